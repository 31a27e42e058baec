package bridge

import (
	"context"
	"time"

	"meaculpa/db"
	store "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// Redial is published when the connection to the Gateway should start over, with the settings as they now are.
var Redial = live.Topic{Subject: "gateway"}

// Connection gives the state of the connection to the Gateway.
func (s *Service) Connection() discord.Connection {
	s.mu.Lock()
	defer s.mu.Unlock()
	connection := s.connection
	connection.Endpoint = s.endpoint
	return connection
}

// NoteConnection records it.
func (s *Service) NoteConnection(connection discord.Connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connection = connection
}

// NoteEndpoint records the interactions address that Discord's portal holds, or "".
func (s *Service) NoteEndpoint(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endpoint = address
}

// NextIdentify gives the earliest time at which a Gateway session may be started.
func (s *Service) NextIdentify(ctx context.Context) (time.Time, error) {
	return action.Write(ctx, s.env, server, action.Anyone, func(tx *db.Tx) (time.Time, error) {
		allowance, err := store.Allowance(tx)
		if err != nil {
			return time.Time{}, err
		}
		allowance = allowance.At(s.env.Now())
		return allowance.Next(), store.SaveAllowance(tx, allowance)
	})
}

// NoteIdentify counts a session that is about to be started. It is stored first, so that a crash cannot lose it.
func (s *Service) NoteIdentify(ctx context.Context) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		allowance, err := store.Allowance(tx)
		if err != nil {
			return err
		}
		return store.SaveAllowance(tx, allowance.Spend(s.env.Now()))
	})
}

// StopGateway keeps the Gateway from being dialled until an admin acts, unless the token has been replaced meanwhile.
func (s *Service) StopGateway(ctx context.Context, token string, fault discord.Fault) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		if a, err := s.application(tx); err != nil || a.BotToken != token {
			return err
		}
		return store.NoteGatewayFault(tx, fault)
	})
}

// Reconnect has the Gateway dialled afresh.
func (s *Service) Reconnect(ctx context.Context, by game.User) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		s.env.Publish(tx, Redial)
		return store.NoteGatewayFault(tx, "")
	})
}

// Trouble tells a DM of posts that have not gone out, and of commands that cannot come in.
func (s *Service) Trouble(ctx context.Context, by game.User) (discord.Trouble, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (trouble discord.Trouble, err error) {
		a, err := s.application(tx)
		switch {
		case err != nil:
			return trouble, err
		case a.UsesGateway() && a.GatewayFault != "":
			trouble.Commands = a.GatewayFault.Words()
		case a.UsesGateway() && s.Connection().Endpoint != "":
			trouble.Commands = game.Say("Discord los envía a otra dirección.")
		}
		trouble.Backlogs, err = store.Backlogs(tx)
		return trouble, err
	})
}
