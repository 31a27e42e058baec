// Package catalog holds the use cases that read and edit the dungeon.
package catalog

import (
	"context"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Service is the catalog use cases.
type Service struct{ env *action.Env }

// New makes the service.
func New(env *action.Env) *Service { return &Service{env} }

// Catalog gives the whole dungeon, to read.
func (s *Service) Catalog(ctx context.Context, by game.User) (*dungeon.Catalog, error) {
	return action.Read(ctx, s.env, by, game.DM, s.env.Catalogs.Get)
}

// PreviewEncounter reads an encounter roll, and stores nothing.
func (s *Service) PreviewEncounter(ctx context.Context, by game.User, spot dungeon.Spot, face int) (dungeon.Result, error) {
	catalog, err := s.Catalog(ctx, by)
	if err != nil {
		return dungeon.Result{}, err
	}
	return catalog.PreviewEncounter(spot, face)
}

// PreviewReward follows one reward, and stores nothing. With no room to go by, a special pick is plainly random.
func (s *Service) PreviewReward(ctx context.Context, by game.User, spot dungeon.Spot, dice dungeon.RewardDice) (dungeon.Reward, error) {
	catalog, err := s.Catalog(ctx, by)
	if err != nil {
		return dungeon.Reward{}, err
	}
	return catalog.PreviewReward(spot, dice, func(int) uint64 { return s.env.Random.Uint64() })
}
