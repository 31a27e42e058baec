package camp

import (
	"context"
	"log/slog"
	"time"

	"meaculpa/db"
	store "meaculpa/db/camp"
	"meaculpa/game/camp"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
)

const attackCheckInterval = 5 * time.Second

// Prepare applies the attacks that fell due while the server was stopped.
func (s *Service) Prepare(ctx context.Context) error {
	s.checkAttacks(ctx)
	return nil
}

// Run applies attacks as they fall due, until the context ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(attackCheckInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.checkAttacks(ctx)
		}
	}
}

// checkAttacks applies everyone's due attacks. One that fails stays pending for a later round, and holds nobody else's up.
func (s *Service) checkAttacks(ctx context.Context) {
	if err := job.Try(func() error { return s.applyDueAttacks(ctx) }); err != nil {
		slog.Error("camp attacks failed", "err", err)
	}
}

func (s *Service) applyDueAttacks(ctx context.Context) error {
	now := s.env.Now()
	var players []string
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		players, err = store.Besieged(tx, now)
		return err
	})
	for _, userID := range players {
		if ctx.Err() == nil {
			s.backoff.Run("apply a camp's attacks", userID, now, func() error { return s.applyAttacksOf(ctx, userID) })
		}
	}
	return err
}

// applyAttacksOf applies one player's due attacks.
func (s *Service) applyAttacksOf(ctx context.Context, userID string) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		_, err := change(s, tx, userID, func(c *camp.Camp) (action.Done, error) {
			c.Endure(s.dice)
			return action.Done{}, nil
		})
		return err
	})
}
