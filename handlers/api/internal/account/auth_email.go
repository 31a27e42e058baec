package account

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/api/internal/call"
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

func readEmailAndPassword(c *call.Call, in emailBody) (email, password string) {
	email, err := game.Email(in.Email)
	c.Check(err)
	return email, call.Required(c, "password", in.Password)
}

func (api API) signUp(c *call.Call, in emailBody) (loginJSON, error) {
	email, password := readEmailAndPassword(c, in)
	return issueTokens(api, c, toLogin, func() (account.Session, error) {
		return guard.SignUp(api.Attempts, c.RealIP(), email, func() (account.Session, error) {
			return api.Accounts.SignUp(c.Ctx, in.Username, email, password)
		})
	})
}

func (api API) loginByEmail(c *call.Call, in emailBody) (loginJSON, error) {
	email, password := readEmailAndPassword(c, in)
	return unauthorized(issueTokens(api, c, toLogin, func() (account.Session, error) {
		return guard.Login(api.Attempts, c.RealIP(), email, func() (account.Session, error) {
			return api.Accounts.Login(c.Ctx, email, password)
		})
	}))
}

type refreshTokenBody struct {
	Token *string `json:"refreshToken"`
}

func (api API) refreshLogin(c *call.Call, in refreshTokenBody) (loginJSON, error) {
	token := call.Required(c, "refreshToken", in.Token)
	return unauthorized(call.Answer(c, toLogin, func() (account.Tokens, error) {
		return api.spendRefreshToken(c, token)
	}))
}

// logoutBody accepts the token under the field name of either game.
type logoutBody struct {
	Versus      *string `json:"refreshToken"`
	Expeditions *string `json:"refresh_token"`
}

func (api API) logout(c *call.Call, in logoutBody) (call.Empty, error) {
	token := call.Required(c, "refreshToken", cmp.Or(in.Versus, in.Expeditions))
	return call.Do(c, func() error { return api.Accounts.Revoke(c.Ctx, token) })
}

// unauthorized answers wrong credentials with 401, as Versus does, where the expeditions say 403.
func unauthorized(login loginJSON, err error) (loginJSON, error) {
	if game.KindOf(err) == game.Forbidden {
		err = &game.Error{Kind: game.Unauthenticated, Text: game.TextOf(err)}
	}
	return login, err
}
