package expedition

import (
	"context"
	"slices"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Recruiting lists the pending expeditions, newest first and without their notes, for any member.
func (s *Service) Recruiting(ctx context.Context, by game.User) ([]dungeon.Listing, error) {
	return action.Read(ctx, s.env, by, game.Player, recruiting)
}

func recruiting(tx *db.Tx) ([]dungeon.Listing, error) {
	page, err := store.Expeditions(tx, Filter{Status: dungeon.Pending}, game.Query{Page: 1})
	for i := range page.Rows {
		page.Rows[i].Notes = ""
	}
	return page.Rows, err
}

// AskToJoin signs the user up with a character's name. With id 0 it is for the one pending expedition.
// Off the board, it leaves a request for the DM.
func (s *Service) AskToJoin(ctx context.Context, by game.User, id int64, character string) (dungeon.JoinRequest, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none dungeon.JoinRequest, err error) {
		name, err := game.Name("personaje", character)
		if err != nil {
			return none, err
		}
		if id == 0 {
			if id, err = onlyRecruiting(tx); err != nil {
				return none, err
			}
		}
		named, err := namedCharacter(tx, by, id, name)
		if err != nil {
			return none, err
		}
		return s.signUp(ctx, tx, by, id, named)
	})
}

// namedCharacter finds the user's character of a name, or gives one that is only that name.
func namedCharacter(tx *db.Tx, by game.User, id int64, name string) (none dungeon.Character, err error) {
	own, err := store.CharactersOf(tx, by.ID)
	if err != nil {
		return none, err
	}
	if character, found := withName(own, name); found {
		return character, nil
	}
	named := dungeon.Character{Name: name, UserID: by.ID, PlayerName: by.Name}
	expedition, err := header(tx, id)
	if err == nil && expedition.Notice.Published {
		err = mayMakeUnseen(tx, named)
	}
	return named, err
}

// mayMakeUnseen refuses a character that is only a name, unless the board may make it by itself.
func mayMakeUnseen(tx *db.Tx, named dungeon.Character) error {
	own, err := store.CharactersOf(tx, named.UserID)
	if err != nil {
		return err
	}
	rules, err := owned.Rules(tx)
	if err != nil {
		return err
	}
	return dungeon.MayMakeUnseen(named.Name, own, rules)
}

func onlyRecruiting(tx *db.Tx) (int64, error) {
	switch pending, err := recruiting(tx); {
	case err != nil:
		return 0, err
	case len(pending) == 0:
		return 0, game.Refuse(game.NotFound, "Ahora no hay ninguna expedición buscando grupo. Pide a un DM que cree una.")
	case len(pending) > 1:
		return 0, game.Refuse(game.Invalid, "Hay varias expediciones buscando grupo. Elige una con la opción «expedicion».")
	default:
		return pending[0].ID, nil
	}
}

// JoinRequests lists who is waiting for an answer, in the order in which the DM should see them.
func (s *Service) JoinRequests(ctx context.Context, by game.User, id int64) ([]dungeon.JoinRequest, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) ([]dungeon.JoinRequest, error) {
		entry, err := s.entry(tx, id)
		if err != nil || entry.Status == dungeon.Pending {
			return entry.Applicants(), err
		}
		return store.JoinRequests(tx, id) // once it has started, the DM may still take one as a replacement
	})
}

// AnswerRequest accepts or turns down a request, if it is still for the character that the DM saw.
func (s *Service) AnswerRequest(ctx context.Context, by game.User, id int64, userID, character string, accepted bool) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		if _, err := header(tx, id); err != nil {
			return err
		}
		requests, err := store.JoinRequests(tx, id)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(requests, func(r dungeon.JoinRequest) bool { return r.Character.UserID == userID && r.Character.Name == character })
		if i < 0 {
			return game.Refuse(game.Conflict, "Esa solicitud ha cambiado o ya se respondió.")
		}
		if !accepted {
			return s.decline(ctx, tx, by, id, userID)
		}
		if err := s.seat(ctx, tx, by, requests[i]); err != nil {
			return err
		}
		_, err = s.warnOfRules(ctx, tx, id, requests[i].Character)
		return err
	})
}

// decline stores the DM's no to a user's sign-up, if they have one, and passes on any seat that is free.
func (s *Service) decline(ctx context.Context, tx *db.Tx, by game.User, id int64, userID string) error {
	if err := store.DeclineJoinRequest(tx, id, userID); err != nil {
		return err
	}
	if err := s.postRefusal(tx, id, userID); err != nil {
		return err
	}
	return s.fillSeats(ctx, tx, by, id)
}
