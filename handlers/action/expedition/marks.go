package expedition

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// rollOffsShown is how many roll-offs a player's page lists.
const rollOffsShown = 3

// PlayerView gives an expedition to a member of its party.
func (s *Service) PlayerView(ctx context.Context, by game.User, id int64) (dungeon.PlayerView, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (none dungeon.PlayerView, err error) {
		view, err := s.view(tx, id)
		if err != nil {
			return none, err
		}
		member := view.MemberOf(by.ID)
		if member == nil {
			return none, dungeon.NotInParty()
		}
		view.State, view.LastStep = view.Clone(), dungeon.Step{}
		view.Notes = ""
		for i := range view.Rooms {
			view.Rooms[i].Notes = ""
		}
		rollOffs, err := store.RollOffs(tx, id, rollOffsShown)
		return dungeon.PlayerView{View: view, Member: *member, RollOffs: rollOffs}, err
	})
}

// PlayerRevision gives an expedition's revision to a member of its party.
func (s *Service) PlayerRevision(ctx context.Context, by game.User, id int64) (int64, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (int64, error) {
		state, err := s.load(tx, id)
		if err != nil {
			return 0, err
		}
		if state.MemberOf(by.ID) == nil {
			return 0, dungeon.NotInParty()
		}
		return state.Revision, nil
	})
}

// Mark stores a party member's say on an item. It is no step and leaves the revision alone,
// so nothing that a DM has on screen goes stale.
func (s *Service) Mark(ctx context.Context, by game.User, findID int64, choice dungeon.MarkChoice) error {
	return action.Do(ctx, s.env, by, game.Player, func(tx *db.Tx) error {
		id, err := store.ExpeditionOfFind(tx, findID)
		if err != nil {
			return err
		}
		if id == 0 {
			return game.Refuse(game.NotFound, "Ese objeto no existe.")
		}
		view, err := s.view(tx, id)
		if err != nil {
			return err
		}
		mark, err := view.NewMark(by.ID, findID, choice)
		if err != nil {
			return err
		}
		s.env.Publish(tx, live.Expedition(id))
		if err := store.SaveMark(tx, id, mark); err != nil || choice.AboutSale() {
			return err
		}
		find, err := view.Find(findID)
		if err != nil {
			return err
		}
		return s.postLoot(tx, view.State, find.RoomID)
	})
}

// LastMark gives a number that grows with an expedition's marks, as its revision does with its steps.
func (s *Service) LastMark(ctx context.Context, by game.User, id int64) (int64, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (int64, error) { return store.LastMark(tx, id) })
}

// RollOff gives a waiting item to whichever of some members rolls highest, in one step.
func (s *Service) RollOff(ctx context.Context, by game.User, room Ref, findID int64, memberIDs []int64) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.RollOff(findID, memberIDs) })
}

// GiveAll hands out several of a room's waiting items in one step.
func (s *Service) GiveAll(ctx context.Context, by game.User, room Ref, gifts []dungeon.Gift) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.GiveAll(gifts) })
}

// settleMarks stops the marks that a saved form showed from filling it in again, over the DM's decision.
func settleMarks(tx *db.Tx, id int64, shown []dungeon.Mark) error {
	for _, mark := range shown {
		if err := store.SettleMark(tx, id, mark); err != nil {
			return err
		}
	}
	return nil
}

// marksOn lists what the holders of some loot have asked about its sale.
func (s *Service) marksOn(tx *db.Tx, id int64, sales []dungeon.SaleMark) (found []dungeon.Mark, err error) {
	state, err := s.load(tx, id)
	if err != nil {
		return nil, err
	}
	marks, err := store.Marks(tx, id)
	if err != nil {
		return nil, err
	}
	named := map[int64]bool{}
	for _, sale := range sales {
		named[sale.LootID] = true
	}
	for _, line := range state.Lines {
		if mark := marks.Of(line.FindID, line.MemberID, true); named[line.ID] && mark.Choice != "" {
			found = append(found, mark)
		}
	}
	return found, nil
}
