package discord

import (
	"context"
	"encoding/json"
	"net/url"

	"meaculpa/game/discord"
)

// AuthorizeURL is Discord's page that asks a user to allow something.
func (d *Door) AuthorizeURL(query url.Values) string {
	base, _ := url.Parse(d.client.base) // checked with the flags
	return (&url.URL{Scheme: base.Scheme, Host: base.Host, Path: "/oauth2/authorize", RawQuery: query.Encode()}).String()
}

// unavailable is the fault of a call that is not on a webhook.
func unavailable(reply answer) discord.Fault {
	if fault := reply.fault(); fault == discord.Silent || fault == discord.RateLimited {
		return fault
	}
	return discord.Down
}

// CheckLogin asks Discord whether it knows the application's id and secret.
func (d *Door) CheckLogin(ctx context.Context) error {
	_, err := d.fetchToken(ctx, ownCredentials)
	return err
}

// Identify trades the code that a user came back with for who they are. The token is not kept.
func (d *Door) Identify(ctx context.Context, code, redirectURI string) (person discord.Person, err error) {
	token, err := d.fetchToken(ctx, url.Values{"grant_type": {"authorization_code"}, "code": {code}, "redirect_uri": {redirectURI}})
	if err != nil {
		return person, err
	}
	reply := d.client.get(ctx, "/users/@me", "Bearer "+token)
	if !reply.ok() || json.Unmarshal(reply.body, &person) != nil || person.ID == "" {
		return person, refuseFor(unavailable(reply))
	}
	return person, nil
}
