package apptest

import (
	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action/account"
)

// AddDM whitelists and registers a DM.
func (a *App) AddDM(discordID, name string) {
	Must(a.Server.Accounts.Allow(a.T.Context(), a.Admin, discordID, "", false))
	Must(a.Server.Accounts.Register(a.T.Context(), account.Registration{DiscordID: discordID, Name: name, Password: Password}))
}

// AddPlayer signs a player up, as name@example.com.
func (a *App) AddPlayer(name string) account.Session {
	return Must(a.Server.Accounts.SignUp(a.T.Context(), name, name+"@example.com", Password))
}

// AddMember stores a player who has no password, which is quicker than AddPlayer.
func (a *App) AddMember(name string) game.User { return a.addUser(name, name) }

func (a *App) addUser(name, username string) (user game.User) {
	a.T.Helper()
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) (err error) {
		user, err = store.AddUser(tx, game.User{ID: uuid.NewString(), Name: name, Username: username}, game.Player, a.Env.Now())
		return err
	}))
	return user
}

// Token is an access token of a session.
func (a *App) Token(session account.Session) string {
	return Must(a.Server.Accounts.IssueTokens(a.T.Context(), session)).Access
}

// AdminToken is an access token of the first admin.
func (a *App) AdminToken() string {
	return a.Token(Must(a.Server.Accounts.Login(a.T.Context(), AdminID, Password)))
}
