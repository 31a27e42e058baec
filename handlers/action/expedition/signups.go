package expedition

import (
	"cmp"
	"context"
	"slices"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	outbox "meaculpa/db/discord"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// SignUp puts a character down for a published expedition. Its owner can, or a DM for them, and the players' rules bind both.
func (s *Service) SignUp(ctx context.Context, by game.User, id, characterID int64) (dungeon.JoinRequest, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none dungeon.JoinRequest, err error) {
		profile, err := owned.Character(tx, characterID)
		if err != nil {
			return none, err
		}
		if err := profile.RequireOwner(by); err != nil {
			return none, err
		}
		character, err := store.Character(tx, characterID)
		if err != nil {
			return none, err
		}
		expedition, err := header(tx, id)
		if err == nil && !expedition.Notice.Published {
			err = notOnBoard()
		}
		if err != nil {
			return none, err
		}
		return s.signUp(ctx, tx, by, id, character)
	})
}

// signUp stores a sign-up, and seats it if seats go by arrival. Off the board it is only a request to the DM, which no rule binds.
func (s *Service) signUp(ctx context.Context, tx *db.Tx, by game.User, id int64, character dungeon.Character) (none dungeon.JoinRequest, err error) {
	state, err := s.load(tx, id)
	if err == nil {
		err = state.MayAskToJoin(character.UserID)
	}
	if err == nil && character.ID != 0 {
		err = requireActive(tx, character)
	}
	if err == nil && state.Notice.Published {
		err = s.allowedByRules(tx, id, character)
	}
	if err != nil {
		return none, err
	}
	declined, err := store.WasDeclined(tx, id, character.UserID)
	if err != nil {
		return none, err
	}
	if declined && state.Notice.Published {
		return none, game.Refuse(game.Conflict, "El DM ya ha respondido que esta vez no hay plaza. Escríbele si algo ha cambiado.")
	}
	if err := store.SaveJoinRequest(tx, dungeon.JoinRequest{ExpeditionID: id, Character: character, CreatedAt: s.env.Now()}); err != nil {
		return none, err
	}
	if err := s.fillSeats(ctx, tx, by, id); err != nil {
		return none, err
	}
	entry, err := s.entry(tx, id)
	request := entry.Of(character.UserID)
	if err == nil && by.ID == character.UserID { // whoever is seated at once has the answer in front of them
		err = outbox.Unqueue(tx, id, dungeon.Announcement{Subject: dungeon.OfSeat, RoomID: request.ID})
	}
	return request, err
}

// allowedByRules refuses a player who is in too many other expeditions, or is resting.
func (s *Service) allowedByRules(tx *db.Tx, id int64, character dungeon.Character) error {
	rules, err := store.SignUpRules(tx)
	if err != nil {
		return err
	}
	commitments, err := store.Commitments(tx, character.UserID, id)
	if err != nil {
		return err
	}
	return rules.Allow(character.PlayerName, commitments, s.env.Now())
}

// fillSeats brings the board's message up to date, and passes on any seat that is free.
// Every change to an expedition's notice or sign-ups ends here.
func (s *Service) fillSeats(ctx context.Context, tx *db.Tx, by game.User, id int64) error {
	expedition, err := store.Expedition(tx, id)
	if err == nil {
		err = s.postBoard(tx, expedition)
	}
	if err != nil {
		return err
	}
	return s.seatWaiting(ctx, tx, by, id)
}

// seatWaiting gives free seats to the head of the list, if they go by arrival. Someone who cannot take one now keeps their place.
func (s *Service) seatWaiting(ctx context.Context, tx *db.Tx, by game.User, id int64) error {
	entry, err := s.entry(tx, id)
	if err != nil || !entry.SeatsByArrival() {
		return err
	}
	free := entry.FreeSeats()
	for _, request := range entry.Unanswered() {
		if free == 0 {
			break
		}
		err := s.maySeat(tx, request)
		if game.KindOf(err) != 0 || request.Record.Life != belongings.Active {
			continue
		}
		if err == nil {
			err = s.seat(ctx, tx, by, request)
		}
		if err != nil {
			return err
		}
		free--
	}
	return nil
}

// maySeat refuses a sign-up that cannot have a seat with no word from the DM.
func (s *Service) maySeat(tx *db.Tx, request dungeon.JoinRequest) error {
	state, err := s.load(tx, request.ExpeditionID)
	if err == nil {
		err = state.MayAskToJoin(request.Character.UserID)
	}
	if err == nil && request.Character.ID == 0 {
		err = mayMakeUnseen(tx, request.Character)
	}
	if err != nil {
		return err
	}
	return s.allowedByRules(tx, request.ExpeditionID, request.Character)
}

// saveAndRefill is save for a step that may free a seat or a player. An undo refills nothing, or it would put a seat straight back.
func (s *Service) saveAndRefill(ctx context.Context, tx *db.Tx, play *dungeon.Play) error {
	if err := s.save(tx, play); err != nil {
		return err
	}
	if dungeon.FreesSeat(play.Before, play.State) {
		if err := s.seatWaiting(ctx, tx, play.By, play.ID); err != nil {
			return err
		}
	}
	return s.seatElsewhere(ctx, tx, play.By, dungeon.FreedPlayers(play.Before, play.State)...)
}

// seatElsewhere fills the expeditions that some freed users wait for, soonest first.
func (s *Service) seatElsewhere(ctx context.Context, tx *db.Tx, by game.User, userIDs ...string) error {
	if len(userIDs) == 0 {
		return nil
	}
	published, err := store.Published(tx)
	if err != nil {
		return err
	}
	for _, expedition := range published {
		waiting, err := store.JoinRequests(tx, expedition.ID)
		if slices.ContainsFunc(waiting, func(r dungeon.JoinRequest) bool { return slices.Contains(userIDs, r.Character.UserID) }) {
			err = s.seatWaiting(ctx, tx, by, expedition.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// seat adds a sign-up's character to the party, and makes it first if it is only a name.
func (s *Service) seat(ctx context.Context, tx *db.Tx, by game.User, request dungeon.JoinRequest) error {
	joiner := Joiner{CharacterID: request.Character.ID}
	if joiner.CharacterID == 0 {
		joiner = Joiner{DiscordID: request.Character.DiscordID, CharacterName: request.Character.Name}
	}
	character, err := s.joining(tx, joiner)
	if err == nil {
		_, err = s.join(ctx, tx, by, request.ExpeditionID, character)
	}
	return err
}

// Withdraw takes the user out of an expedition that has not started, or off its list.
func (s *Service) Withdraw(ctx context.Context, by game.User, id int64) error {
	return action.Do(ctx, s.env, by, game.Player, func(tx *db.Tx) error { return s.withdraw(ctx, tx, by, id, by.ID) })
}

// CancelSignUp is Withdraw by a sign-up's id, for its owner or a DM.
func (s *Service) CancelSignUp(ctx context.Context, by game.User, signUpID int64) error {
	return action.Do(ctx, s.env, by, game.Player, func(tx *db.Tx) error {
		request, err := store.SignUpOwner(tx, signUpID)
		if err != nil {
			return err
		}
		if request.Character.UserID != by.ID && !by.Can(game.DM) {
			return game.Refuse(game.Forbidden, "Esa inscripción es de otro jugador.")
		}
		return s.withdraw(ctx, tx, by, request.ExpeditionID, request.Character.UserID)
	})
}

func (s *Service) withdraw(ctx context.Context, tx *db.Tx, by game.User, id int64, userID string) error {
	state, err := s.load(tx, id)
	if err != nil {
		return err
	}
	entry, err := s.entry(tx, id)
	switch standing := entry.Of(userID).State; {
	case err != nil:
		return err
	case standing != "" && state.Status != dungeon.Pending:
		return game.Refuse(game.Conflict, "La expedición ya ha empezado o se ha cerrado. Para dejarla, habla con su DM.")
	case standing == "" || standing == dungeon.Refused:
		return game.Refuse(game.Conflict, "No hay ninguna inscripción que retirar.")
	}
	after := state
	if member := state.MemberOf(userID); member != nil {
		if after, err = s.apply(ctx, tx, by, id, func(p *dungeon.Play) error { return p.Remove(member.ID) }); err != nil {
			return err
		}
	}
	if err := store.DeleteJoinRequest(tx, id, userID); err != nil {
		return err
	}
	if err := s.fillSeats(ctx, tx, by, id); err != nil {
		return err
	}
	return s.seatElsewhere(ctx, tx, by, dungeon.FreedPlayers(state, after)...)
}

// AddToParty is Join for a DM who is there to be told that the players' rules or the seats would not allow it.
// On the board that is a question. Off it, the character joins and the warning is given back.
func (s *Service) AddToParty(ctx context.Context, by game.User, id int64, joiner Joiner) (warning game.Text, err error) {
	err = action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		if _, err := header(tx, id); err != nil {
			return err
		}
		character, err := s.joining(tx, joiner)
		if err != nil {
			return err
		}
		if _, err := s.join(ctx, tx, by, id, character); err != nil {
			return err
		}
		warning, err = s.warnOfRules(ctx, tx, id, character)
		return err
	})
	return warning, err
}

// warnOfRules looks at a character whom a DM has just added.
func (s *Service) warnOfRules(ctx context.Context, tx *db.Tx, id int64, character dungeon.Character) (none game.Text, err error) {
	entry, err := s.entry(tx, id)
	if err != nil {
		return none, err
	}
	objection := s.allowedByRules(tx, id, character)
	if entry.Notice.Published && len(entry.Party) > entry.Notice.Seats {
		objection = cmp.Or(objection, game.Refuse(game.Conflict, "Todas las plazas están ocupadas."))
	}
	switch {
	case game.KindOf(objection) == 0:
		return none, objection
	case entry.Notice.Published:
		return none, action.Confirm(ctx, "%v ¿Agregar a %s igualmente?", game.TextOf(objection), character.Name)
	default:
		return game.TextOf(objection), nil
	}
}
