package api

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

func (d *Door) authRoutes() []guard.Route {
	return []guard.Route{
		eitherDialect(route(d, post, "/auth/register", guard.Open, d.register), route(d, post, "", guard.Open, d.signUp)),
		eitherDialect(route(d, post, "/auth/login", guard.Open, d.login), routeWith(d, post, "", http.StatusOK, guard.Open, d.loginByEmail)),
		eitherDialect(route(d, post, "/auth/refresh", guard.Open, d.refresh), routeWith(d, post, "", http.StatusOK, guard.Open, d.refreshLogin)),
	}
}

// eitherDialect serves both games at one path. The fields of the request choose, and the expeditions win a doubt.
func eitherDialect(expeditions, versus guard.Route) guard.Route {
	both := expeditions
	both.Handler = func(c echo.Context) error {
		body, err := guard.ReadBody(c, guard.MaxBody)
		if err != nil {
			return err
		}
		var fields map[string]json.RawMessage
		has := func(name string) bool { return fields[name] != nil && string(fields[name]) != "null" }
		if decode(body, &fields) != nil || has("discord_id") || has("refresh_token") || (!has("email") && !has("username") && !has("refreshToken")) {
			return expeditions.Handler(c)
		}
		c.Set(versusKey, true)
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
	DiscordID discordID `json:"discord_id"`
	Name      string    `json:"nombre"`
	Password  *string   `json:"password"`
}

func (c *call) credentials(in credentialsBody) account.Registration {
	id, err := game.DiscordID("discord_id", string(in.DiscordID))
	c.fault(err)
	return account.Registration{DiscordID: id, Name: in.Name, Password: required(c, "password", in.Password)}
}

func (d *Door) register(c *call, in credentialsBody) (tokensJSON, error) {
	who := c.credentials(in)
	return issue(d, c, toTokens, func() (account.Session, error) {
		return guard.SignUp(d.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) { return d.Accounts.Register(c.ctx, who) })
	})
}

func (d *Door) login(c *call, in credentialsBody) (tokensJSON, error) {
	who := c.credentials(in)
	return issue(d, c, toTokens, func() (account.Session, error) {
		return guard.Login(d.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) {
			return d.Accounts.Login(c.ctx, who.DiscordID, who.Password)
		})
	})
}

// issue answers with the tokens of a new session.
func issue[Out any](d *Door, c *call, shape func(account.Tokens) Out, enter func() (account.Session, error)) (Out, error) {
	return answer(c, shape, func() (account.Tokens, error) {
		session, err := enter()
		if err != nil {
			return account.Tokens{}, err
		}
		return d.Accounts.IssueTokens(c.ctx, session)
	})
}

type refreshBody struct {
	Token *string `json:"refresh_token"`
}

func (d *Door) refresh(c *call, in refreshBody) (tokensJSON, error) {
	token := required(c, "refresh_token", in.Token)
	return answer(c, toTokens, func() (account.Tokens, error) { return d.Accounts.Refresh(c.ctx, token) })
}
