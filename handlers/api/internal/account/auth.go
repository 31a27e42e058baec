package account

import (
	"encoding/json"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// eitherDialect serves two routes at one path. A body with only the fields of Versus goes to its route,
// and any other body to that of the expeditions.
func eitherDialect(expeditions, versus guard.Route) guard.Route {
	both := expeditions
	both.Handler = func(c echo.Context) error {
		body, err := guard.ReadBody(c, guard.MaxBody)
		if err != nil {
			return err
		}
		var fields map[string]json.RawMessage
		has := func(name string) bool { return fields[name] != nil && string(fields[name]) != "null" }
		if call.Decode(body, &fields) != nil || has("discord_id") || has("refresh_token") {
			return expeditions.Handler(c)
		}
		if !has("email") && !has("username") && !has("refreshToken") {
			return expeditions.Handler(c)
		}
		return versus.Handler(c)
	}
	return both
}

type tokensJSON struct {
	Access  string `json:"access_token"`
	Refresh string `json:"refresh_token"`
}

func toTokens(t account.Tokens) tokensJSON { return tokensJSON{t.Access, t.Refresh} }

type credentialsBody struct {
	DiscordID call.DiscordID `json:"discord_id"`
	Name      string         `json:"nombre"`
	Password  *string        `json:"password"`
}

func readCredentials(c *call.Call, in credentialsBody) account.Registration {
	id, err := game.DiscordID("discord_id", string(in.DiscordID))
	c.Check(err)
	return account.Registration{DiscordID: id, Name: in.Name, Password: call.Required(c, "password", in.Password)}
}

func (api API) register(c *call.Call, in credentialsBody) (tokensJSON, error) {
	who := readCredentials(c, in)
	return issueTokens(api, c, toTokens, func() (account.Session, error) {
		return guard.SignUp(api.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) {
			return api.Accounts.Register(c.Ctx, who)
		})
	})
}

func (api API) login(c *call.Call, in credentialsBody) (tokensJSON, error) {
	who := readCredentials(c, in)
	return issueTokens(api, c, toTokens, func() (account.Session, error) {
		return guard.Login(api.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) {
			return api.Accounts.Login(c.Ctx, who.DiscordID, who.Password)
		})
	})
}

// issueTokens answers with the tokens of a new session.
func issueTokens[Out any](
	api API, c *call.Call, shape func(account.Tokens) Out, startSession func() (account.Session, error),
) (Out, error) {
	return call.Answer(c, shape, func() (account.Tokens, error) {
		session, err := startSession()
		if err != nil {
			return account.Tokens{}, err
		}
		return api.Accounts.IssueTokens(c.Ctx, session)
	})
}

type refreshBody struct {
	Token *string `json:"refresh_token"`
}

func (api API) refresh(c *call.Call, in refreshBody) (tokensJSON, error) {
	token := call.Required(c, "refresh_token", in.Token)
	return call.Answer(c, toTokens, func() (account.Tokens, error) { return api.spendRefreshToken(c, token) })
}

// spendRefreshToken counts as a write of the token's owner.
func (api API) spendRefreshToken(c *call.Call, token string) (account.Tokens, error) {
	owner, err := api.Accounts.RefreshTokenOwner(c.Ctx, token)
	if err == nil {
		err = api.Attempts.Write(owner)
	}
	if err != nil {
		return account.Tokens{}, err
	}
	return api.Accounts.Refresh(c.Ctx, token)
}
