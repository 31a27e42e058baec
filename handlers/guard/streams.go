package guard

import (
	"sync"
	"time"

	"meaculpa/game"
)

const (
	// maxStreams is how many event streams and sockets may be open at once, those of DMs apart.
	maxStreams = 2000
	// streamsPerUser allows for several devices, and for connections that died unnoticed.
	streamsPerUser = 30
	streamRetry    = 30 * time.Second
)

// Streams counts the connections that stay open, so that no link, member or address can use up the server's files.
type Streams struct {
	total int
	open  holds
}

// NewStreams lets streams have up to half of the files that the process may open. The rest are for requests, and for DMs.
func NewStreams() *Streams { return &Streams{total: min(maxStreams, openFileLimit()/2)} }

// ForLink admits a viewer of a player link. Closed must be called when the stream ends.
func (s *Streams) ForLink(address, token string) (closed func(), err error) {
	link := share{"link " + token, s.total / 10, game.Say("Este enlace ya tiene %d páginas abiertas en directo, que es el límite.", s.total/10)}
	return s.open.take(streamRetry, link, s.ofAddress(address), s.ofServer())
}

// ForUser admits a stream of someone who is logged in. A DM's counts only against that DM.
func (s *Streams) ForUser(address string, user game.User) (closed func(), err error) {
	own := share{"user " + user.ID, streamsPerUser,
		game.Say("Ya tienes %d páginas abiertas en directo, que es el límite. Cierra alguna.", streamsPerUser)}
	if user.Can(game.DM) {
		return s.open.take(streamRetry, own)
	}
	return s.open.take(streamRetry, own, s.ofAddress(address), s.ofServer())
}

// ForSocket admits a duel's socket, whose user is not known yet.
func (s *Streams) ForSocket(address string) (closed func(), err error) {
	return s.open.take(streamRetry, addressShare("sockets ", address, s.total/5), s.ofAddress(address), s.ofServer())
}

// ofAddress is large, since a whole community may come through one tunnel.
func (s *Streams) ofAddress(address string) share {
	return addressShare("address ", address, s.total*3/5)
}

func addressShare(prefix, address string, limit int) share {
	return share{prefix + network(address), limit, game.Say("Tu dirección ya tiene %d conexiones en directo, que es el límite.", limit)}
}

func (s *Streams) ofServer() share {
	return share{"server", s.total, game.Say("El servidor ya tiene %d conexiones en directo, que es el límite.", s.total)}
}

// share is how many of something one key may hold at once, and what to say past that.
type share struct {
	key     string
	limit   int
	refusal game.Text
}

// holds counts what each key is holding. The zero value is ready.
type holds struct {
	mu   sync.Mutex
	held map[string]int
}

// take holds one of every share, or none.
func (h *holds) take(retryAfter time.Duration, shares ...share) (release func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.held == nil {
		h.held = map[string]int{}
	}
	for _, s := range shares {
		if h.held[s.key] >= s.limit {
			return nil, &game.Error{Kind: game.TooMany, RetryAfter: retryAfter, Text: s.refusal}
		}
	}
	for _, s := range shares {
		h.held[s.key]++
	}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		for _, s := range shares {
			if h.held[s.key]--; h.held[s.key] == 0 {
				delete(h.held, s.key)
			}
		}
	}, nil
}
