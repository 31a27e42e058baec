package expedition

import (
	"cmp"
	"context"
	"slices"
	"time"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// calledOffShown is how long a player's home goes on saying that an expedition was called off.
const calledOffShown = 3 * 24 * time.Hour

// Board gives the board, with the user's own expeditions.
func (s *Service) Board(ctx context.Context, by game.User) (dungeon.NoticeBoard, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (board dungeon.NoticeBoard, err error) {
		published, err := store.Published(tx)
		if err != nil {
			return board, err
		}
		if board.Open, err = s.entries(tx, published); err != nil {
			return board, err
		}
		own, err := store.SignedUpFor(tx, by.ID, s.env.Now().Add(-calledOffShown))
		if err != nil {
			return board, err
		}
		if board.Own, err = s.entries(tx, own); err != nil {
			return board, err
		}
		if board.Characters, err = owned.CharactersOf(tx, by.ID); err != nil {
			return board, err
		}
		board.Characters = slices.DeleteFunc(board.Characters, func(c belongings.Character) bool { return c.Life != belongings.Active })
		board.Rules, err = store.SignUpRules(tx)
		return board, err
	})
}

// BoardEntry gives one expedition as the board shows it, called off or not. Until it is published,
// only DMs and those signed up can see it.
func (s *Service) BoardEntry(ctx context.Context, by game.User, id int64) (dungeon.BoardEntry, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (dungeon.BoardEntry, error) {
		entry, err := s.entry(tx, id)
		if err == nil && !entry.Notice.Published && !by.Can(game.DM) && entry.Of(by.ID).State == "" {
			return dungeon.BoardEntry{}, notOnBoard()
		}
		return entry, err
	})
}

func notOnBoard() error { return game.Refuse(game.NotFound, "Esa expedición no está en el tablón.") }

func (s *Service) entry(tx *db.Tx, id int64) (none dungeon.BoardEntry, err error) {
	expedition, err := store.Expedition(tx, id)
	if err != nil {
		return none, err
	}
	state, err := s.env.States.Get(tx, expedition)
	if err != nil {
		return none, err
	}
	requests, err := store.SignUps(tx, id)
	return dungeon.NewBoardEntry(state, requests), err
}

func (s *Service) entries(tx *db.Tx, expeditions []dungeon.Expedition) (entries []dungeon.BoardEntry, err error) {
	for _, expedition := range expeditions {
		entry, err := s.entry(tx, expedition.ID)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// NoticeChange is an edit of what the board says. Start is read by dungeon.ParseStart, and nil leaves it alone.
type NoticeChange struct {
	dungeon.NoticeEdit
	Start *string
}

// EditNotice changes what the board says of an expedition, and publishes it or takes it off.
func (s *Service) EditNotice(ctx context.Context, by game.User, id int64, change NoticeChange) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		expedition, err := header(tx, id)
		if err != nil {
			return err
		}
		settings, err := accounts.Settings(tx)
		if err := cmp.Or(err, action.Fresh(ctx, expedition.Notice.Facts(settings.Zone()))); err != nil {
			return err
		}
		if change.Start != nil && *change.Start == expedition.Notice.LocalStart(settings.Zone()) {
			change.Start = nil // read again, an hour that the clocks repeat could become the other one
		}
		return s.editNotice(ctx, tx, by, id, change, true)
	})
}

// editNotice stores a change. With setDate, a pending expedition's date follows its start.
func (s *Service) editNotice(ctx context.Context, tx *db.Tx, by game.User, id int64, change NoticeChange, setDate bool) error {
	if change == (NoticeChange{}) {
		return nil
	}
	was, err := header(tx, id)
	if err != nil {
		return err
	}
	if change.Start != nil {
		settings, err := accounts.Settings(tx)
		if err != nil {
			return err
		}
		start, err := dungeon.ParseStart(*change.Start, settings.Zone())
		if err != nil {
			return err
		}
		change.StartsAt = &start
	}
	notice, err := was.Notice.Edited(change.NoticeEdit)
	if err != nil || notice == was.Notice {
		return err
	}
	if err := store.SaveNotice(tx, id, notice); err != nil {
		return err
	}
	moved := !notice.StartsAt.Equal(was.Notice.StartsAt)
	if moved && setDate && was.Status == dungeon.Pending && !notice.StartsAt.IsZero() {
		if _, err := s.apply(ctx, tx, by, id, func(p *dungeon.Play) error { return p.Edit(dungeon.Edit{Date: &notice.StartsAt}) }); err != nil {
			return err
		}
	}
	if moved {
		if err := s.postMove(tx, id); err != nil {
			return err
		}
	}
	s.env.Publish(tx, live.Expedition(id))
	return s.fillSeats(ctx, tx, by, id)
}

// EditSignUpRules replaces the rules that bind players' sign-ups, and seats those whom they no longer hold back.
func (s *Service) EditSignUpRules(ctx context.Context, by game.User, rules dungeon.SignUpRules) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := store.SignUpRules(tx)
		if err := cmp.Or(err, action.Fresh(ctx, stored.Facts()), rules.Check()); err != nil || rules == stored {
			return err
		}
		if err := store.SaveSignUpRules(tx, rules); err != nil {
			return err
		}
		published, err := store.Published(tx)
		for i := 0; err == nil && i < len(published); i++ {
			err = s.seatWaiting(ctx, tx, by, published[i].ID)
		}
		return err
	})
}
