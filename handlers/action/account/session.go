package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// SessionLifetime is how long a login in the pages lasts.
const SessionLifetime = 30 * 24 * time.Hour

// Session is one login.
type Session = store.Session

func notWhitelisted() error {
	return game.Refuse(game.Forbidden, "Ese ID de Discord no está en la lista de permitidos. Pide a un administrador que lo añada.")
}

// Identify gives a session with its user as they are at this moment.
func (s *Service) Identify(ctx context.Context, sessionID string) (Session, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) { return s.identify(tx, sessionID) })
}

// Visit is what every page needs to know.
type Visit = store.Visit

// Visit reads the settings and the session, which is zero unless the id names a valid one.
func (s *Service) Visit(sessionID string) (visit Visit, err error) {
	err = s.env.DB.Glance(func(tx *db.Tx) (err error) {
		if visit, err = store.FindVisit(tx, sessionID, s.env.Now()); err == nil && checkSession(visit.Session) != nil {
			visit.Session = Session{}
			visit.Settings, err = store.Settings(tx)
		}
		return err
	})
	return visit, err
}

func (s *Service) identify(tx *db.Tx, sessionID string) (Session, error) {
	visit, err := store.FindVisit(tx, sessionID, s.env.Now())
	if err = cmp.Or(err, checkSession(visit.Session)); err != nil {
		return Session{}, err
	}
	return visit.Session, nil
}

func checkSession(session Session) error {
	switch {
	case session.ID == "":
		return game.Refuse(game.Unauthenticated, "La sesión ha terminado. Vuelve a entrar.")
	case session.Way == store.ByDiscordID && !session.User.Whitelisted:
		return notWhitelisted()
	}
	return nil
}

// LoginName is what a login is counted under: the Discord id, or the email in lower case.
func LoginName(typed string) string {
	if id, err := game.DiscordID("", typed); err == nil {
		return id
	}
	return strings.ToLower(strings.TrimSpace(typed))
}

// Login checks a password. The name is a Discord id or, if it holds an @, an email.
func (s *Service) Login(ctx context.Context, name, password string) (Session, error) {
	name, way := LoginName(name), store.ByDiscordID
	if strings.Contains(name, "@") {
		way = store.ByEmail
	}
	var user game.User
	hash, err := action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (hash string, err error) {
		if user, err = findLogin(tx, name, way); err != nil {
			return "", err
		}
		return store.PasswordHash(tx, user.ID)
	})
	if err != nil {
		return Session{}, err
	}
	right, err := s.passwords.matches(ctx, password, hash)
	if err != nil {
		return Session{}, err
	}
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		current, err := store.PasswordHash(tx, user.ID)
		if err != nil {
			return Session{}, err
		}
		if !right || current != hash { // it may have changed while it was being checked
			return Session{}, game.Refuse(game.Forbidden, "La contraseña no es correcta, o la cuenta aún no se ha registrado.")
		}
		return s.startSession(tx, user.ID, way)
	})
}

func findLogin(tx *db.Tx, name string, way store.Way) (game.User, error) {
	if way == store.ByEmail {
		return store.UserByEmail(tx, name)
	}
	entry, err := store.Allowed(tx, name)
	if err != nil {
		return anonymous, err
	}
	if entry.DiscordID == "" {
		return anonymous, notWhitelisted()
	}
	return store.UserByDiscordID(tx, name)
}

// startSession logs a user in. One who is on the whitelist gains dm, and claims their entry.
func (s *Service) startSession(tx *db.Tx, userID string, way store.Way) (Session, error) {
	user, err := store.User(tx, userID)
	if err == nil && user.Whitelisted {
		if err = store.Claim(tx, user.DiscordID, s.env.Now()); err == nil {
			user, err = store.Grant(tx, userID, game.DM)
		}
	}
	if err != nil {
		return Session{}, err
	}
	session := Session{ID: rand.Text(), Way: way, User: user}
	return session, store.AddSession(tx, session, s.env.Now(), s.env.Now().Add(SessionLifetime))
}

// Logout ends a session.
func (s *Service) Logout(ctx context.Context, sessionID string) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		s.env.Publish(tx, live.Access)
		return store.DeleteSession(tx, sessionID)
	})
}

// ChangePassword ends every login of the user, and gives a new one in place of this.
func (s *Service) ChangePassword(ctx context.Context, session Session, current, password string) (Session, error) {
	if err := s.AskAgain(ctx, session.User, "actual", current); err != nil {
		return Session{}, err
	}
	return s.withPassword(ctx, password, func(tx *db.Tx) (string, store.Way, error) {
		_, err := s.identify(tx, session.ID)
		return session.User.ID, session.Way, err
	})
}

// withPassword hashes a password, gives it to the user whom choose names, and logs them in.
func (s *Service) withPassword(ctx context.Context, password string, choose func(*db.Tx) (userID string, way store.Way, err error)) (Session, error) {
	hash, err := s.passwords.hash(ctx, password)
	if err != nil {
		return Session{}, err
	}
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		userID, way, err := choose(tx)
		if err != nil {
			return Session{}, err
		}
		if err := store.SetPassword(tx, userID, hash); err != nil {
			return Session{}, err
		}
		s.env.Publish(tx, live.Access)
		return s.startSession(tx, userID, way)
	})
}
