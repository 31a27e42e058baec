package stomp

import (
	"maps"
	"sync"

	"meaculpa/handlers/action/account"
)

const maxSocketsPerUser = 5

// userSockets holds the authenticated sockets.
type userSockets struct {
	mu       sync.Mutex
	sessions map[string]map[*socket]string // by user, the session id of each socket
}

func (m *userSockets) add(s *socket, session account.Session) (remove func(), err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	user := session.User.ID
	if len(m.sessions[user]) == maxSocketsPerUser {
		return nil, protocolErrorf("a user may hold at most %d sockets", maxSocketsPerUser)
	}
	if m.sessions[user] == nil {
		m.sessions[user] = map[*socket]string{}
	}
	m.sessions[user][s] = session.ID
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if delete(m.sessions[user], s); len(m.sessions[user]) == 0 {
			delete(m.sessions, user)
		}
	}, nil
}

// all gives every socket with its session id.
func (m *userSockets) all() map[*socket]string {
	m.mu.Lock()
	defer m.mu.Unlock()
	all := map[*socket]string{}
	for _, sockets := range m.sessions {
		maps.Copy(all, sockets)
	}
	return all
}
