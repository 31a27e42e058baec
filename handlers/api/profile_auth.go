package api

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

type loginJSON struct {
	Access  string     `json:"accessToken"`
	Refresh string     `json:"refreshToken"`
	User    memberJSON `json:"user"`
}

func toLogin(t account.Tokens) loginJSON { return loginJSON{t.Access, t.Refresh, toMember(t.User)} }

type emailBody struct {
	Username string  `json:"username"`
	Email    string  `json:"email"`
	Password *string `json:"password"`
}

func (c *call) emailAndPassword(in emailBody) (email, password string) {
	email, err := game.Email(in.Email)
	c.fault(err)
	return email, required(c, "password", in.Password)
}

func (d *Door) signUp(c *call, in emailBody) (loginJSON, error) {
	email, password := c.emailAndPassword(in)
	return issue(d, c, toLogin, func() (account.Session, error) {
		return guard.SignUp(d.Attempts, c.RealIP(), email, func() (account.Session, error) {
			return d.Accounts.SignUp(c.ctx, in.Username, email, password)
		})
	})
}

func (d *Door) loginByEmail(c *call, in emailBody) (loginJSON, error) {
	email, password := c.emailAndPassword(in)
	return unauthorized(issue(d, c, toLogin, func() (account.Session, error) {
		return guard.Login(d.Attempts, c.RealIP(), email, func() (account.Session, error) { return d.Accounts.Login(c.ctx, email, password) })
	}))
}

type refreshTokenBody struct {
	Token *string `json:"refreshToken"`
}

func (d *Door) refreshLogin(c *call, in refreshTokenBody) (loginJSON, error) {
	token := required(c, "refreshToken", in.Token)
	return unauthorized(answer(c, toLogin, func() (account.Tokens, error) { return d.Accounts.Refresh(c.ctx, token) }))
}

// logoutBody names the token as either game does.
type logoutBody struct {
	Versus      *string `json:"refreshToken"`
	Expeditions *string `json:"refresh_token"`
}

func (d *Door) logout(c *call, in logoutBody) (empty, error) {
	token := required(c, "refreshToken", cmp.Or(in.Versus, in.Expeditions))
	return done(c, func() error { return d.Accounts.Revoke(c.ctx, token) })
}

// unauthorized answers wrong credentials with 401, as Versus does, where the expeditions say 403.
func unauthorized(login loginJSON, err error) (loginJSON, error) {
	if game.KindOf(err) == game.Forbidden {
		err = &game.Error{Kind: game.Unauthenticated, Text: game.TextOf(err)}
	}
	return login, err
}
