package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
)

// Registration is what a new DM types.
type Registration struct{ DiscordID, Name, Password string }

func (r Registration) checked() (_ Registration, err error) {
	if r.DiscordID, err = game.DiscordID("discord_id", r.DiscordID); err != nil {
		return r, err
	}
	r.Name, err = game.Name("nombre", r.Name)
	return r, err
}

// Register makes a DM of a whitelisted id. A player whom a DM added keeps role, characters and history.
func (s *Service) Register(ctx context.Context, in Registration) (Session, error) {
	return s.register(ctx, in, func(_ *db.Tx, _ game.User, entry game.Allowed) error {
		if !entry.IsOpen(s.env.Now()) {
			return game.Refuse(game.Forbidden, "Ese ID solo puede registrarse con su enlace de invitación. Pídeselo a un administrador.")
		}
		return nil
	})
}

func (s *Service) register(ctx context.Context, in Registration, admit func(*db.Tx, game.User, game.Allowed) error) (Session, error) {
	in, err := in.checked()
	if err != nil {
		return Session{}, err
	}
	return s.withPassword(ctx, in.Password, func(tx *db.Tx) (string, store.Way, error) {
		entry, err := store.Allowed(tx, in.DiscordID)
		if err != nil {
			return "", "", err
		}
		if entry.DiscordID == "" {
			return "", "", notWhitelisted()
		}
		user, err := s.unclaimedUser(tx, in)
		if err != nil {
			return "", "", err
		}
		return user.ID, store.ByDiscordID, admit(tx, user, entry)
	})
}

// unclaimedUser finds or makes the user that a registration is for. One who can already log in is refused.
func (s *Service) unclaimedUser(tx *db.Tx, in Registration) (game.User, error) {
	user, err := store.UserByDiscordID(tx, in.DiscordID)
	switch {
	case err != nil:
		return anonymous, err
	case user.Deleted:
		return anonymous, accountDeleted()
	case user.HasWayIn():
		return anonymous, game.Refuse(game.Conflict, "Esa cuenta ya está registrada. Inicia sesión, o pide a un administrador un enlace para cambiar la contraseña.")
	}
	if err := checkNotAdminsName(tx, in.Name, user); err != nil {
		return anonymous, err
	}
	if user.ID == "" {
		return s.addUser(tx, game.User{DiscordID: in.DiscordID, Name: in.Name}, game.DM)
	}
	return user, store.RenameOnClaim(tx, user.ID, in.Name)
}

// checkNotAdminsName lets two DMs share a name, as two people can, but lets nobody pass for an admin.
func checkNotAdminsName(tx *db.Tx, name string, user game.User) error {
	taken, err := store.NameOfAdmin(tx, name)
	if taken && game.NameKey(name) != game.NameKey(user.Name) {
		return game.InField("nombre", game.Refuse(game.Conflict, "Ese es el nombre de un administrador. Añade algo que te distinga."))
	}
	return err
}

// SignUp makes a player's account from an email.
func (s *Service) SignUp(ctx context.Context, username, email, password string) (Session, error) {
	username, err := game.Username(username)
	if err != nil {
		return Session{}, err
	}
	if email, err = game.Email(email); err != nil {
		return Session{}, err
	}
	return s.withPassword(ctx, password, func(tx *db.Tx) (string, store.Way, error) {
		if err := checkSignUp(tx, username, email); err != nil {
			return "", "", err
		}
		user, err := s.addUser(tx, game.User{Name: username, Username: username, Email: email}, game.Player)
		return user.ID, store.ByEmail, err
	})
}

func checkSignUpOpen(tx *db.Tx, closed error) error {
	settings, err := store.Settings(tx)
	if err != nil {
		return err
	}
	hasAdmin, err := store.HasAdmin(tx)
	if err != nil {
		return err
	}
	if !settings.SignUpOpen || !hasAdmin {
		return closed
	}
	return nil
}

// CheckSignUpOpen refuses while nobody can sign up with an email.
func (s *Service) CheckSignUpOpen(ctx context.Context) error {
	return s.env.DB.Read(ctx, checkEmailSignUpOpen)
}

func checkEmailSignUpOpen(tx *db.Tx) error {
	return checkSignUpOpen(tx, game.Refuse(game.Forbidden, "El registro con correo está cerrado. Pide a un administrador que lo abra."))
}

func checkSignUp(tx *db.Tx, username, email string) error {
	if err := checkEmailSignUpOpen(tx); err != nil {
		return err
	}
	if err := checkUsernameFree(tx, username, anonymous); err != nil {
		return err
	}
	twin, err := store.UserByEmail(tx, email)
	if err == nil && twin.ID != "" {
		return game.InField("email", game.Refuse(game.Conflict, "Ya hay una cuenta con ese correo. Inicia sesión."))
	}
	return err
}
