package expedition

import (
	"context"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// OpenTurn lets one member, or with 0 the whole party, roll a stage of the room.
func (s *Service) OpenTurn(ctx context.Context, by game.User, room Ref, stage dungeon.Stage, memberID int64) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error { return r.OpenTurn(stage, memberID) })
}

// CloseTurn takes the dice back.
func (s *Service) CloseTurn(ctx context.Context, by game.User, room Ref) error {
	return s.play(ctx, by, room, func(r dungeon.RoomPlay) error {
		r.Turn = dungeon.Turn{}
		return nil
	})
}

// RollTurn throws the die that a player has been asked for. With id 0 it is in whichever expedition is asking them.
func (s *Service) RollTurn(ctx context.Context, by game.User, id int64, attempt dungeon.Attempt) (dungeon.Thrown, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (thrown dungeon.Thrown, err error) {
		state, err := s.loadAsking(tx, by, id)
		if err != nil {
			return thrown, err
		}
		play, err := s.beginFrom(ctx, tx, by, state)
		if err != nil {
			return thrown, err
		}
		if thrown, err = play.RollTurn(attempt); err != nil {
			return thrown, err
		}
		return thrown, s.save(tx, play)
	})
}

func (s *Service) loadAsking(tx *db.Tx, by game.User, id int64) (*dungeon.State, error) {
	if id != 0 {
		return s.load(tx, id)
	}
	switch asking, err := store.TurnsOpenTo(tx, by.ID); {
	case err != nil:
		return nil, err
	case len(asking) > 1:
		return nil, game.Refuse(game.Conflict, "Te piden tirar en varias expediciones (%s). Di en cuál con la opción «expedicion».", dungeon.ListFaces(asking))
	case len(asking) == 1:
		return s.load(tx, asking[0])
	}
	id, err := latestOf(tx, by)
	if err != nil {
		return nil, err
	}
	return s.load(tx, id) // its rule says why there is nothing to roll
}

func latestOf(tx *db.Tx, by game.User) (int64, error) {
	own, err := store.OpenExpeditionsOf(tx, by.ID)
	if err != nil {
		return 0, err
	}
	if len(own) == 0 {
		return 0, game.Refuse(game.NotFound, "No estás en ninguna expedición abierta. Pide sitio en una con /unirse.")
	}
	return own[0].ID, nil
}

// Standing shows a player an expedition of theirs: with id 0, the one last played.
func (s *Service) Standing(ctx context.Context, by game.User, id int64) (dungeon.View, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (view dungeon.View, err error) {
		if id == 0 {
			if id, err = latestOf(tx, by); err != nil {
				return view, err
			}
		}
		if view, err = s.view(tx, id); err != nil {
			return view, err
		}
		if !by.Can(game.DM) && !slices.ContainsFunc(view.Party, func(m dungeon.Member) bool { return m.Character.UserID == by.ID }) {
			return dungeon.View{}, game.Refuse(game.Forbidden, "Solo puedes ver las expediciones en las que participas.")
		}
		return view.ForPlayers(), nil
	})
}
