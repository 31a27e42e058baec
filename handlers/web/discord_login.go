package web

import (
	"crypto/rand"
	"encoding/json"
	"net/url"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

const (
	discordLoginPath  = "/login/discord"
	discordReturnPath = discordLoginPath + "/vuelta"
	tripCookie        = "meaculpa_discord"
	maxNext           = 500 // a cookie holds little
)

func (d *Door) logInWithDiscord(r *request) error {
	var trip account.Trip
	if next := r.QueryParam("siguiente"); len(next) <= maxNext {
		trip.Next = next
	}
	return d.leaveForDiscord(r, trip)
}

// linkDiscord asks for the password, since it adds a way in that a new password would not close.
func (d *Door) linkDiscord(r *request) error {
	if err := r.askAgain(); err != nil {
		return err
	}
	return d.leaveForDiscord(r, account.Trip{Linking: r.user.ID, Next: "/mis-personajes"})
}

func (d *Door) leaveForDiscord(r *request, trip account.Trip) error {
	if !r.page.Settings.DiscordLogin {
		return game.Refuse(game.NotFound, "Aquí no se entra con Discord. Un administrador puede activarlo.")
	}
	application, err := d.Bridge.Application(r.ctx)
	if err != nil {
		return err
	}
	trip.State, trip.Began = rand.Text(), d.Env.Now()
	carried, err := json.Marshal(trip)
	if err == nil {
		err = r.setSigned(tripCookie, string(carried))
	}
	if err != nil {
		return err
	}
	return r.thenLoad(nil, d.Bot.AuthorizeURL(url.Values{"response_type": {"code"}, "client_id": {application.ID},
		"scope": {"identify"}, "state": {trip.State}, "redirect_uri": {r.absolute(discordReturnPath)}}))
}

func (d *Door) returnFromDiscord(r *request) error {
	var trip account.Trip
	_ = json.Unmarshal([]byte(r.signed(tripCookie)), &trip) // with no cookie there is no state to match
	if err := r.setSigned(tripCookie, ""); err != nil {
		return err
	}
	session, err := guard.Login(d.Attempts, r.RealIP(), discordLoginPath, func() (none account.Session, err error) {
		if err := d.Accounts.EndTrip(r.ctx, trip, r.QueryParam("state")); err != nil {
			return none, err
		}
		if r.QueryParam("code") == "" {
			return none, game.Refuse(game.Forbidden, "No has dado permiso en Discord, así que no has entrado.")
		}
		person, err := d.Bot.Identify(r.ctx, r.QueryParam("code"), r.absolute(discordReturnPath))
		switch {
		case err != nil:
			return none, err
		case trip.Linking != "" && trip.Linking == r.user.ID:
			return d.Accounts.LinkDiscord(r.ctx, r.user, person)
		default:
			return d.Accounts.LoginWithDiscord(r.ctx, person)
		}
	})
	return r.then(r.enter(session, err), localPath(trip.Next, homeOf(session.User, r.page.Settings)))
}
