package api

import (
	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

type tokensJSON struct {
	Access  string `json:"access_token"`
	Refresh string `json:"refresh_token"`
}

func toTokens(t account.Tokens) tokensJSON { return tokensJSON(t) }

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
	return d.tokens(c, func() (account.Session, error) {
		return guard.SignUp(d.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) { return d.Accounts.Register(c.ctx, who) })
	})
}

func (d *Door) login(c *call, in credentialsBody) (tokensJSON, error) {
	who := c.credentials(in)
	return d.tokens(c, func() (account.Session, error) {
		return guard.Login(d.Attempts, c.RealIP(), who.DiscordID, func() (account.Session, error) {
			return d.Accounts.Login(c.ctx, who.DiscordID, who.Password)
		})
	})
}

func (d *Door) tokens(c *call, enter func() (account.Session, error)) (tokensJSON, error) {
	return answer(c, toTokens, func() (account.Tokens, error) {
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
