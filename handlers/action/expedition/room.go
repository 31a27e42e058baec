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

// beginInRoom is begin for the rules of one room.
func (s *Service) beginInRoom(ctx context.Context, tx *db.Tx, by game.User, room Ref) (r dungeon.RoomPlay, err error) {
	if room.ExpeditionID == 0 {
		if room.ExpeditionID, err = store.ExpeditionOfRoom(tx, room.ID); err != nil {
			return r, err
		}
	}
	play, err := s.begin(ctx, tx, by, room.ExpeditionID)
	if err != nil {
		return r, err
	}
	return play.In(room.ID)
}

// inRoom runs a DM's rule on one room, saves what it changed, and gives the rule's answer.
func inRoom[T any](ctx context.Context, s *Service, by game.User, room Ref, rule func(*db.Tx, dungeon.RoomPlay) (T, error)) (T, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (result T, err error) {
		r, err := s.beginInRoom(ctx, tx, by, room)
		if err != nil {
			return result, err
		}
		if result, err = rule(tx, r); err != nil {
			return result, err
		}
		return result, s.save(tx, r.Play)
	})
}

// play is inRoom for a rule that has no answer.
func (s *Service) play(ctx context.Context, by game.User, room Ref, rule func(dungeon.RoomPlay) error) error {
	_, err := inRoom(ctx, s, by, room, func(_ *db.Tx, r dungeon.RoomPlay) (action.Done, error) { return action.Done{}, rule(r) })
	return err
}

// Enter answers what the room's card is asking. Expect is the key of the prompt that the DM saw.
// It gives the view that results, which saves reading it again, or nil if this request changed nothing.
func (s *Service) Enter(ctx context.Context, by game.User, room Ref, text, expect string) (*dungeon.View, error) {
	var view *dungeon.View
	_, err := action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (done action.Done, err error) {
		r, err := s.beginInRoom(ctx, tx, by, room)
		if err != nil {
			return done, err
		}
		if err := r.Enter(text, expect); err != nil {
			return done, err
		}
		if err := s.save(tx, r.Play); err != nil || r.Step.ID == 0 {
			return done, err
		}
		view = &dungeon.View{State: r.State, Catalog: r.Catalog, LastStep: r.Step, SameTally: dungeon.SameTally(r.Before, r.State)}
		if err := addShownPacks(tx, view, 0); err != nil {
			return done, err
		}
		if len(view.Bag()) > 0 {
			if view.Marks, err = store.Marks(tx, r.ID); err != nil {
				return done, err
			}
		}
		view.StuckPosts, err = outbox.IsStuck(tx, r.ID)
		return done, err
	})
	if err != nil {
		return nil, err
	}
	return view, nil
}

// Correct replaces a roll.
func (s *Service) Correct(ctx context.Context, by game.User, room Ref, rollID int64, text string) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.Correct(rollID, text) })
}

// Move sends a find to a member, the bag or the market. Expect is where the DM saw it.
func (s *Service) Move(ctx context.Context, by game.User, room Ref, findID int64, text, expect string) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.Move(findID, text, expect) })
}

// SetDefeated changes how many enemies give a reward.
func (s *Service) SetDefeated(ctx context.Context, by game.User, room Ref, count int) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error {
		if err := action.Fresh(ctx, r.Room.DefeatedFacts()); err != nil {
			return err
		}
		return r.SetDefeated(count)
	})
}

// Tick marks an enemy of the line-up as fallen or standing. EncounterID is the roll that the DM saw.
func (s *Service) Tick(ctx context.Context, by game.User, room Ref, encounterID int64, number int, fallen bool) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.Tick(encounterID, number, fallen) })
}

// Trade has a member buy from the room's merchant, or make its offering.
func (s *Service) Trade(ctx context.Context, by game.User, room Ref, trade dungeon.Trade) error {
	_, err := inRoom(ctx, s, by, room, func(tx *db.Tx, r dungeon.RoomPlay) (done action.Done, err error) {
		if r.Packs, err = owned.Packs(tx, r.CharacterIDs()); err != nil {
			return done, err
		}
		return done, r.Trade(trade)
	})
	return err
}

// SetSharer ticks a member in or out of the room's gold.
func (s *Service) SetSharer(ctx context.Context, by game.User, room Ref, memberID int64, shares bool) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.SetSharer(memberID, shares) })
}

// AddItem puts an item in the room by hand.
func (s *Service) AddItem(ctx context.Context, by game.User, room Ref, name string, quantity int, modifier *int) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.AddItem(name, quantity, modifier) })
}

// AddGold puts gold in the room's pot by hand.
func (s *Service) AddGold(ctx context.Context, by game.User, room Ref, gold int64) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.AddGold(gold) })
}

// AddRoll rolls on any table by hand.
func (s *Service) AddRoll(ctx context.Context, by game.User, room Ref, table, text string) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.AddRoll(table, text) })
}

// Adjust has one member pay, or be paid, in a room.
func (s *Service) Adjust(ctx context.Context, by game.User, room Ref, memberID, gold int64, reason string) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.Adjust(memberID, room.ID, gold, reason) })
}

// SaveNotes keeps the DM's notes on a room. Notes typed over a version that has since changed are refused
// or, when nobody is there to be told, added after the ones stored.
func (s *Service) SaveNotes(ctx context.Context, by game.User, room Ref, notes string, unattended bool) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error {
		err := action.Fresh(ctx, r.Room.NotesFacts())
		switch {
		case err == nil:
			return r.SetNotes(notes)
		case unattended:
			return r.AppendNotes(notes)
		default:
			return err
		}
	})
}

// EditRoom sets a room's fields directly: its notes, or whether it is completed.
func (s *Service) EditRoom(ctx context.Context, by game.User, room Ref, edit dungeon.RoomEdit) (dungeon.RoomRecord, error) {
	return inRoom(ctx, s, by, room, func(_ *db.Tx, r dungeon.RoomPlay) (dungeon.RoomRecord, error) {
		err := r.Edit(edit)
		return r.Record(*r.Room), err
	})
}

// Encounter is an encounter roll that was stored.
type Encounter struct {
	Room dungeon.Room
	Roll dungeon.Roll
}

// SetEncounter stores an open room's encounter roll, over any earlier one.
func (s *Service) SetEncounter(ctx context.Context, by game.User, room Ref, face int) (Encounter, error) {
	return inRoom(ctx, s, by, room, func(_ *db.Tx, r dungeon.RoomPlay) (Encounter, error) {
		if err := r.Room.RequireOpen(); err != nil {
			return Encounter{}, err
		}
		roll, err := r.SetEncounter(face)
		return Encounter{*r.Room, roll}, err
	})
}

// Grant gives a member loot that a client worked out by itself.
func (s *Service) Grant(ctx context.Context, by game.User, room Ref, grant dungeon.Grant) (dungeon.Loot, error) {
	return inRoom(ctx, s, by, room, func(tx *db.Tx, r dungeon.RoomPlay) (dungeon.Loot, error) {
		if _, err := store.ExpeditionOfMember(tx, grant.MemberID); err != nil {
			return dungeon.Loot{}, err
		}
		return r.Grant(grant)
	})
}

// SplitGold shares a total among the given members or, with nil, among those entitled in an open room.
func (s *Service) SplitGold(ctx context.Context, by game.User, room Ref, total int64, memberIDs []int64) ([]dungeon.Loot, error) {
	return inRoom(ctx, s, by, room, func(tx *db.Tx, r dungeon.RoomPlay) ([]dungeon.Loot, error) {
		for _, id := range memberIDs {
			if _, err := store.ExpeditionOfMember(tx, id); err != nil {
				return nil, err
			}
		}
		return r.SplitGold(total, memberIDs)
	})
}
