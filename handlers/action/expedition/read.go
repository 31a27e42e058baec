package expedition

import (
	"context"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	outbox "meaculpa/db/discord"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Filter narrows a list of expeditions.
type Filter = store.Filter

// List gives expeditions, newest first.
func (s *Service) List(ctx context.Context, by game.User, filter Filter, q game.Query) (game.Page[dungeon.Listing], error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.Page[dungeon.Listing], error) {
		return store.Expeditions(tx, filter, q)
	})
}

// Header gives an expedition without its rows.
func (s *Service) Header(ctx context.Context, by game.User, id int64) (dungeon.Expedition, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Expedition, error) { return header(tx, id) })
}

// Tally gives each member's gold, without their items.
func (s *Service) Tally(ctx context.Context, by game.User, id int64) (dungeon.Summary, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Summary, error) {
		state, err := s.load(tx, id)
		if err != nil {
			return nil, err
		}
		return state.Tally(), nil
	})
}

// View gives everything that an expedition's pages show.
func (s *Service) View(ctx context.Context, by game.User, id int64) (dungeon.View, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.View, error) { return s.view(tx, id) })
}

// FloorView is View for the floor screen with no Mochila open, and a room or, with 0, the current one. Of the packs it has what that shows.
func (s *Service) FloorView(ctx context.Context, by game.User, id, roomID int64) (dungeon.View, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.View, error) {
		view, err := s.viewWithoutPacks(tx, id)
		if err == nil {
			err = addShownPacks(tx, &view, roomID)
		}
		return view, err
	})
}

// addShownPacks reads whole packs only for a room with a stall, which shows what each can spend. The party's totals need two figures.
func addShownPacks(tx *db.Tx, view *dungeon.View, roomID int64) (err error) {
	if _, err := view.Room(roomID); err != nil {
		roomID = view.CurrentRoomID
	}
	if view.EventIn(roomID).Trades() {
		view.Packs, err = owned.Packs(tx, view.CharacterIDs())
	} else if !view.SameTally {
		view.Carried, err = owned.Carried(tx, view.CharacterIDs(), view.ID)
	}
	return err
}

func (s *Service) view(tx *db.Tx, id int64) (dungeon.View, error) {
	view, err := s.viewWithoutPacks(tx, id)
	if err == nil {
		view.Packs, err = owned.Packs(tx, view.CharacterIDs())
	}
	return view, err
}

func (s *Service) viewWithoutPacks(tx *db.Tx, id int64) (view dungeon.View, err error) {
	if view.State, err = s.load(tx, id); err != nil {
		return view, err
	}
	if view.Catalog, err = s.env.Catalogs.Get(tx); err != nil {
		return view, err
	}
	if view.StuckPosts, err = outbox.IsStuck(tx, id); err != nil {
		return view, err
	}
	if view.Marks, err = store.Marks(tx, id); err != nil {
		return view, err
	}
	view.LastStep, err = store.LastStep(tx, id)
	return view, err
}

// readRoom runs a query on one room.
func readRoom[T any](ctx context.Context, s *Service, by game.User, roomID int64, read func(dungeon.View, dungeon.Room) (T, error)) (T, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (none T, err error) {
		id, err := store.ExpeditionOfRoom(tx, roomID)
		if err != nil {
			return none, err
		}
		view, err := s.viewWithoutPacks(tx, id)
		if err != nil {
			return none, err
		}
		room, err := view.Room(roomID)
		if err != nil {
			return none, err
		}
		return read(view, *room)
	})
}

// Record gives a room's history.
func (s *Service) Record(ctx context.Context, by game.User, roomID int64) (dungeon.RoomRecord, error) {
	return readRoom(ctx, s, by, roomID, func(view dungeon.View, room dungeon.Room) (dungeon.RoomRecord, error) {
		return view.Record(room), nil
	})
}

// Preview is what some reward rolls would give in a room.
type Preview struct {
	Room    dungeon.Room
	Rewards []dungeon.Reward
}

// PreviewRewards reads one reward for each enemy, and stores nothing.
func (s *Service) PreviewRewards(ctx context.Context, by game.User, roomID int64, dice []dungeon.RewardDice) (Preview, error) {
	return readRoom(ctx, s, by, roomID, func(view dungeon.View, room dungeon.Room) (Preview, error) {
		preview := Preview{Room: room}
		for i, given := range dice {
			reward, err := view.Catalog.PreviewReward(dungeon.Spot{Floor: room.Floor, Type: room.Type}, given,
				func(face int) uint64 { return dungeon.SpecialSeed(room.ID, i+1, face) })
			if err != nil {
				return preview, err
			}
			preview.Rewards = append(preview.Rewards, reward)
		}
		return preview, room.RequireOpen()
	})
}

// Journal lists an expedition's steps, newest first.
func (s *Service) Journal(ctx context.Context, by game.User, id int64, q game.Query) (game.Page[dungeon.Step], error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.Page[dungeon.Step], error) {
		if _, err := header(tx, id); err != nil {
			return game.Page[dungeon.Step]{}, err
		}
		return store.Journal(tx, id, q)
	})
}

// Snapshot gives the React client's stored state, or "".
func (s *Service) Snapshot(ctx context.Context, by game.User, id int64) (string, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (string, error) {
		if _, err := header(tx, id); err != nil {
			return "", err
		}
		return store.Snapshot(tx, id)
	})
}
