package expedition

import (
	"cmp"
	"context"
	"time"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
)

// Draft is a new expedition.
type Draft struct {
	Date        string // empty for now
	Notes       string
	RotateSpare bool
	PartyOf     int64 // an earlier expedition whose active members join this one
	Notice      NoticeChange
}

// Create makes a pending expedition.
func (s *Service) Create(ctx context.Context, by game.User, draft Draft) (dungeon.Expedition, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Expedition, error) {
		var party []dungeon.Character
		if draft.PartyOf != 0 {
			earlier, err := s.load(tx, draft.PartyOf)
			if err != nil {
				return dungeon.Expedition{}, err
			}
			packs, err := owned.Packs(tx, earlier.CharacterIDs())
			if err != nil {
				return dungeon.Expedition{}, err
			}
			for _, member := range earlier.Party {
				if member.Active && packs[member.Character.ID].Character.Life == belongings.Active {
					party = append(party, member.Character)
				}
			}
		}
		return s.create(ctx, tx, by, draft, party)
	})
}

func (s *Service) create(ctx context.Context, tx *db.Tx, by game.User, draft Draft, party []dungeon.Character) (none dungeon.Expedition, err error) {
	terms := dungeon.Terms{Status: dungeon.Pending, Date: s.env.Now(), Floor: 1, RotateSpare: draft.RotateSpare}
	if terms.Notes, err = game.Notes("notas", draft.Notes); err != nil {
		return none, err
	}
	if draft.Date != "" {
		if terms.Date, err = readDate(tx, draft.Date); err != nil {
			return none, err
		}
	}
	id, err := store.AddExpedition(tx, by.ID, terms, s.env.Now())
	if err != nil {
		return none, err
	}
	for _, character := range party {
		if _, err := s.join(ctx, tx, by, id, character); err != nil {
			return none, err
		}
	}
	if err := s.editNotice(ctx, tx, by, id, draft.Notice, draft.Date == ""); err != nil {
		return none, err
	}
	return header(tx, id)
}

func readDate(tx *db.Tx, text string) (time.Time, error) {
	settings, err := accounts.Settings(tx)
	if err != nil {
		return time.Time{}, err
	}
	return dungeon.ParseDate(text, settings.Zone())
}

// Update changes an expedition's terms or state. An empty date leaves the date alone.
func (s *Service) Update(ctx context.Context, by game.User, id int64, date string, edit dungeon.Edit) (dungeon.Expedition, error) {
	return s.UpdateWithNotice(ctx, by, id, date, edit, NoticeChange{})
}

// UpdateWithNotice is Update and EditNotice as one change.
func (s *Service) UpdateWithNotice(
	ctx context.Context, by game.User, id int64, date string, edit dungeon.Edit, notice NoticeChange,
) (dungeon.Expedition, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Expedition, err error) {
		if err := s.editNotice(ctx, tx, by, id, notice, date == ""); err != nil {
			return none, err
		}
		play, err := s.beginWithPacks(ctx, tx, by, id)
		if err != nil {
			return none, err
		}
		settings, err := accounts.Settings(tx)
		if err := cmp.Or(err, action.Fresh(ctx, play.Facts(settings.Zone()))); err != nil {
			return none, err
		}
		if date != "" {
			parsed, err := dungeon.ParseDate(date, settings.Zone())
			if err != nil {
				return none, err
			}
			edit.Date = &parsed
		}
		if err := play.Edit(edit); err != nil {
			return none, err
		}
		err = s.saveAndRefill(ctx, tx, play)
		return play.Expedition, err
	})
}

// Bin takes an expedition out of every list and total.
func (s *Service) Bin(ctx context.Context, by game.User, id int64) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		play, err := s.begin(ctx, tx, by, id)
		if err != nil {
			return err
		}
		if err := play.SetBinned(true); err != nil {
			return err
		}
		return s.saveAndRefill(ctx, tx, play)
	})
}

// Restore brings it back.
func (s *Service) Restore(ctx context.Context, by game.User, id int64) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		expedition, err := store.Expedition(tx, id)
		if err != nil {
			return err
		}
		state, err := s.env.States.Get(tx, expedition)
		if err != nil {
			return err
		}
		play, err := s.beginFrom(ctx, tx, by, state)
		if err != nil {
			return err
		}
		if err := play.SetBinned(false); err != nil {
			return err
		}
		return s.saveAndRefill(ctx, tx, play)
	})
}

// Layout makes a floor's rooms.
func (s *Service) Layout(ctx context.Context, by game.User, id int64, floor int, bonus, event bool) ([]dungeon.Room, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) ([]dungeon.Room, error) {
		state, err := s.apply(ctx, tx, by, id, func(p *dungeon.Play) error { return p.Layout(floor, bonus, event) })
		if err != nil {
			return nil, err
		}
		return state.RoomsOn(floor), nil
	})
}

// Settle marks sales and works out the final gold, and completes the expedition if asked.
func (s *Service) Settle(ctx context.Context, by game.User, id int64, settlement dungeon.Settlement) (dungeon.Summary, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Summary, error) {
		return s.settle(ctx, tx, by, id, settlement)
	})
}

// SettleSales is Settle for a client that shows no marks, and that may change a completed expedition.
// It answers the marks of the loot that it names, or they would fill in the page's form against it.
func (s *Service) SettleSales(ctx context.Context, by game.User, id int64, sales []dungeon.SaleMark) (dungeon.Summary, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Summary, error) {
		marks, err := s.marksOn(tx, id, sales)
		if err != nil {
			return nil, err
		}
		return s.settle(ctx, tx, by, id, dungeon.Settlement{Sales: sales, Marks: marks, EvenIfCompleted: true})
	})
}

func (s *Service) settle(ctx context.Context, tx *db.Tx, by game.User, id int64, settlement dungeon.Settlement) (dungeon.Summary, error) {
	play, err := s.beginWithPacks(ctx, tx, by, id)
	if err != nil {
		return nil, err
	}
	if !play.Status.Closed() { // or the rule has a plainer reason to give
		if err := action.Fresh(ctx, dungeon.View{State: play.Before, Packs: play.Packs}.SettlementFacts()); err != nil {
			return nil, err
		}
	}
	for _, mark := range settlement.Sales {
		if err := store.RequireLine(tx, mark.LootID); err != nil {
			return nil, err
		}
	}
	if err := settleMarks(tx, id, settlement.Marks); err != nil {
		return nil, err
	}
	if err := play.Settle(settlement); err != nil {
		return nil, err
	}
	return play.Summary(), s.saveAndRefill(ctx, tx, play)
}

// Undo takes back the last step. If stepID is not 0, it must be that step.
func (s *Service) Undo(ctx context.Context, by game.User, id, stepID int64) (dungeon.Step, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Step, error) {
		before, err := s.load(tx, id)
		if err != nil {
			return dungeon.Step{}, err
		}
		step, err := store.LastStep(tx, id)
		if err == nil {
			err = before.MayUndo(by, step, stepID)
		}
		if err != nil {
			return step, err
		}
		owing, err := owned.Owing(tx, before.CharacterIDs())
		if err != nil {
			return step, err
		}
		step.UndoneBy, step.UndoneAt = by.Name, s.env.Now()
		after, err := store.UndoIn(tx, before, step.ID, by.ID, step.UndoneAt)
		if err != nil {
			return step, err
		}
		if dungeon.MayLeaveShort(before, after) {
			debts, err := books.Debts(tx, owing)
			if err == nil && !books.Accepted(ctx, debts) {
				err = belongings.AskAbout(debts)
			}
			if err != nil {
				return step, err
			}
		}
		s.env.States.Keep(tx, after)
		return step, s.follow(tx, before, after)
	})
}

// SaveSnapshot keeps the React client's own state, or clears it with "", and gives the time.
func (s *Service) SaveSnapshot(ctx context.Context, by game.User, id int64, body string) (time.Time, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (time.Time, error) {
		now := s.env.Now()
		if _, err := header(tx, id); err != nil {
			return now, err
		}
		return now, store.SaveSnapshot(tx, id, body, now)
	})
}
