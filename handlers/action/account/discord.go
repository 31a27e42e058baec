package account

import (
	"context"
	"crypto/rand"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/account"
	profiles "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// ErrPasswordUnproven holds back the first Discord login to an account that has a password, which a stranger
// may have set. Hold gives a trip that KeepPassword or DisownPassword can finish.
var ErrPasswordUnproven = game.Refuse(game.Conflict, "Tu cuenta ya tiene contraseña. Di si la pusiste tú para entrar con Discord.")

// LoginWithDiscord logs in someone whom Discord has vouched for.
func (s *Service) LoginWithDiscord(ctx context.Context, person discord.Person) (Session, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		user, err := store.UserByDiscordID(tx, person.ID)
		if err == nil && user.ID == "" {
			user, err = s.admitFromDiscord(tx, person)
		}
		if err != nil {
			return Session{}, err
		}
		if user.HasPassword && !user.DiscordLogin {
			return Session{}, ErrPasswordUnproven
		}
		return s.startDiscordSession(tx, user.ID, person)
	})
}

func (s *Service) admitFromDiscord(tx *db.Tx, person discord.Person) (game.User, error) {
	entry, err := store.Allowed(tx, person.ID)
	if err == nil && entry.DiscordID == "" {
		err = checkSignUpOpen(tx, game.Refuse(game.Forbidden, "Aún no eres de esta comunidad, y el registro está cerrado. Pide a un DM que te añada como jugador."))
	}
	if err != nil {
		return anonymous, err
	}
	return store.AddDiscordPlayer(tx, uuid.NewString(), person, s.env.Now())
}

// startDiscordSession records that Discord has vouched for a user, and logs them in.
func (s *Service) startDiscordSession(tx *db.Tx, userID string, person discord.Person) (Session, error) {
	if err := store.ProveDiscordID(tx, userID, person.ID); err != nil {
		return Session{}, err
	}
	if err := profiles.SaveAvatar(tx, userID, person.AvatarURL()); err != nil {
		return Session{}, err
	}
	return s.startSession(tx, userID, store.ByDiscord)
}

// Hold keeps a trip open while the person whom Discord vouched for answers a question. It can be finished once.
func (s *Service) Hold(trip Trip, person discord.Person) Trip {
	trip.State, trip.Began, trip.Person = rand.Text(), s.env.Now(), person
	return trip
}

// heldUser gives the user who has the Discord id of a held trip.
func (s *Service) heldUser(tx *db.Tx, held Trip) (game.User, error) {
	if held.Person.ID == "" {
		return anonymous, staleTrip()
	}
	if err := s.checkTrip(tx, held); err != nil {
		return anonymous, err
	}
	return store.KnownUser(tx, held.Person.ID)
}

// HeldUser gives the user whom a held trip is for, without spending it.
func (s *Service) HeldUser(ctx context.Context, held Trip) (game.User, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (game.User, error) { return s.heldUser(tx, held) })
}

// KeepPassword finishes a held login for someone who knows the account's password.
func (s *Service) KeepPassword(ctx context.Context, held Trip, password string) (Session, error) {
	user, err := s.HeldUser(ctx, held)
	if err != nil {
		return Session{}, err
	}
	stored, err := action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (string, error) {
		return store.PasswordHash(tx, user.ID)
	})
	if err == nil {
		err = s.checkPassword(ctx, "password", password, stored)
	}
	if err != nil {
		return Session{}, err
	}
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		current, err := store.PasswordHash(tx, user.ID)
		if err != nil {
			return Session{}, err
		}
		if current != stored { // it changed while it was being checked
			return Session{}, ErrPasswordUnproven
		}
		if err := s.spendTrip(tx, held); err != nil {
			return Session{}, err
		}
		return s.startDiscordSession(tx, user.ID, held.Person)
	})
}

// DisownPassword finishes a held login by clearing the account's password, which ends its other sessions.
func (s *Service) DisownPassword(ctx context.Context, held Trip) (Session, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		user, err := s.heldUser(tx, held)
		if err != nil {
			return Session{}, err
		}
		if user.DiscordLogin { // the question was answered in another browser
			return Session{}, staleTrip()
		}
		if err := s.spendTrip(tx, held); err != nil {
			return Session{}, err
		}
		if err := s.disown(tx, user); err != nil {
			return Session{}, err
		}
		if err := store.ClearProfile(tx, user.ID); err != nil {
			return Session{}, err
		}
		return s.startDiscordSession(tx, user.ID, held.Person)
	})
}

func (s *Service) disown(tx *db.Tx, user game.User) error {
	if err := store.ClearPassword(tx, user.ID); err != nil {
		return err
	}
	hasAdmin, err := store.HasAdmin(tx)
	if err != nil {
		return err
	}
	if !hasAdmin {
		return game.Refuse(game.Conflict, "Eres el último administrador con contraseña, y no se puede borrar. Escríbela, o cámbiala en el servidor con meaculpa admin reset-password.")
	}
	s.env.Publish(tx, live.Access)
	return s.record(tx, user, onUser(game.PasswordDisowned, user.ID))
}
