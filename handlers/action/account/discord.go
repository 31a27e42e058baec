package account

import (
	"context"
	"time"

	"meaculpa/db"
	store "meaculpa/db/account"
	profiles "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// TripLifetime is how long a user has to come back from Discord.
const TripLifetime = 10 * time.Minute

// Trip is a Discord login in progress. The browser holds it, signed.
type Trip struct {
	State   string
	Began   time.Time
	Next    string // the page to go on to
	Linking string // the id of the email account that is to be linked, if one is
}

// EndTrip uses up a trip's state, if it is the one that Discord sent back.
func (s *Service) EndTrip(ctx context.Context, trip Trip, state string) error {
	stale := game.Refuse(game.Forbidden, "Esta entrada con Discord ha caducado, ya se usó o empezó en otro navegador. Vuelve a empezar.")
	expires := trip.Began.Add(TripLifetime)
	if state == "" || state != trip.State || !s.env.Now().Before(expires) {
		return stale
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		spent, err := db.FindRequest(tx, "", state)
		if err != nil {
			return err
		}
		if spent.Reply != "" {
			return stale
		}
		return db.SaveRequest(tx, "", state, db.Request{BodyHash: []byte{}, Reply: "spent"}, expires)
	})
}

// LoginWithDiscord logs in someone whom Discord has identified.
func (s *Service) LoginWithDiscord(ctx context.Context, person discord.Person) (Session, error) {
	return s.loginVerified(ctx, person, func(tx *db.Tx, known game.User) (game.User, error) {
		if known.ID != "" {
			return known, nil
		}
		entry, err := store.Allowed(tx, person.ID)
		if err == nil && entry.DiscordID == "" {
			err = checkSignUpOpen(tx, game.Refuse(game.Forbidden, "Aún no eres de esta comunidad, y el registro está cerrado. Pide a un DM que te añada como jugador."))
		}
		if err != nil {
			return anonymous, err
		}
		return s.addUser(tx, game.User{Name: person.Name(), DiscordID: person.ID}, game.Player)
	})
}

// LinkDiscord gives an email account the id that Discord has confirmed, with the player who has it if there is one.
func (s *Service) LinkDiscord(ctx context.Context, by game.User, person discord.Person) (Session, error) {
	return s.loginVerified(ctx, person, func(tx *db.Tx, player game.User) (game.User, error) {
		account, err := store.ActiveUser(tx, by.ID)
		switch {
		case err != nil:
			return anonymous, err
		case account.DiscordID != "":
			return anonymous, game.Refuse(game.Conflict, "Tu cuenta ya está vinculada a Discord.")
		case player.ID == "":
			return account, nil
		}
		if err := canReceiveEmail(player); err != nil {
			return anonymous, err
		}
		s.env.Publish(tx, live.Access)
		return player, mergeAccounts(tx, account, player)
	})
}

// loginVerified logs in the user whom choose names. It is given the one who has the person's id, or nobody.
func (s *Service) loginVerified(ctx context.Context, person discord.Person, choose func(*db.Tx, game.User) (game.User, error)) (Session, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		user, err := store.UserByDiscordID(tx, person.ID)
		if err == nil {
			user, err = choose(tx, user)
		}
		if err == nil {
			err = store.ProveDiscordID(tx, user.ID, person.ID)
		}
		if err == nil {
			err = profiles.SaveAvatar(tx, user.ID, person.AvatarURL())
		}
		if err != nil {
			return Session{}, err
		}
		return s.startSession(tx, user.ID, store.ByDiscord)
	})
}
