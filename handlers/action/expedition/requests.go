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

// AskToJoin leaves a request for the DM. With id 0 it is for the one pending expedition.
func (s *Service) AskToJoin(ctx context.Context, by game.User, id int64, character string) (dungeon.JoinRequest, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (request dungeon.JoinRequest, err error) {
		request = dungeon.JoinRequest{ExpeditionID: id, Character: dungeon.Character{UserID: by.ID, PlayerName: by.Name}, CreatedAt: s.env.Now()}
		if request.Character.Name, err = game.Name("personaje", character); err != nil {
			return request, err
		}
		if id == 0 {
			if request.ExpeditionID, err = onlyRecruiting(tx); err != nil {
				return request, err
			}
		}
		state, err := s.load(tx, request.ExpeditionID)
		if err == nil {
			err = state.MayAskToJoin(by.ID)
		}
		if err != nil {
			return request, err
		}
		return request, store.SaveJoinRequest(tx, request)
	})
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

// JoinRequests lists who is waiting for an answer.
func (s *Service) JoinRequests(ctx context.Context, by game.User, id int64) ([]dungeon.JoinRequest, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) ([]dungeon.JoinRequest, error) { return store.JoinRequests(tx, id) })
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
		if err := store.DeleteJoinRequest(tx, id, userID); err != nil || !accepted {
			return err
		}
		joining, err := s.enrol(tx, Joiner{DiscordID: requests[i].Character.DiscordID, CharacterName: character})
		if err == nil {
			_, err = s.join(ctx, tx, by, id, joining)
		}
		return err
	})
}
