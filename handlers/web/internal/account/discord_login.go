package account

import (
	"crypto/rand"
	"encoding/json"
	"net/url"

	"meaculpa/handlers/web/internal/page"

	"context"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

// DiscordLogin is the part of the Discord door that logging in needs.
type DiscordLogin interface {
	AuthorizeURL(query url.Values) string
	Identify(ctx context.Context, code, redirectURI string) (discord.Person, error)
}

const (
	discordLoginPath = "/login/discord"
	tripCookie       = "meaculpa_discord"
	maxNext          = 500 // a cookie holds little
)

func (h *Pages) logInWithDiscord(r *page.Request) error {
	var trip account.Trip
	if next := r.QueryParam("siguiente"); len(next) <= maxNext {
		trip.Next = next
	}
	return h.leaveForDiscord(r, trip)
}

// linkDiscord asks for the password, since it adds a way in that a new password would not close.
func (h *Pages) linkDiscord(r *page.Request) error {
	if err := r.AskAgain(); err != nil {
		return err
	}
	return h.leaveForDiscord(r, account.Trip{Linking: r.User.ID, Next: "/mis-personajes"})
}

func (h *Pages) leaveForDiscord(r *page.Request, trip account.Trip) error {
	if !r.Page.Settings.DiscordLogin {
		return game.Refuse(game.NotFound, "Aquí no se entra con Discord. Un administrador puede activarlo.")
	}
	application, err := h.Bridge.Application(r.Ctx)
	if err != nil {
		return err
	}
	trip.State, trip.Began = rand.Text(), r.Page.Now
	carried, err := json.Marshal(trip)
	if err == nil {
		err = r.SetSigned(tripCookie, string(carried))
	}
	if err != nil {
		return err
	}
	return r.ThenLoad(nil, h.Discord.AuthorizeURL(url.Values{"response_type": {"code"}, "client_id": {application.ID},
		"scope": {"identify"}, "state": {trip.State}, "redirect_uri": {r.Absolute(page.DiscordReturnPath)}}))
}

func (h *Pages) returnFromDiscord(r *page.Request) error {
	var trip account.Trip
	_ = json.Unmarshal([]byte(r.Signed(tripCookie)), &trip) // with no cookie there is no state to match
	if err := r.SetSigned(tripCookie, ""); err != nil {
		return err
	}
	session, err := guard.Login(h.Attempts, r.RealIP(), discordLoginPath, func() (none account.Session, err error) {
		if err := h.Accounts.EndTrip(r.Ctx, trip, r.QueryParam("state")); err != nil {
			return none, err
		}
		if r.QueryParam("code") == "" {
			return none, game.Refuse(game.Forbidden, "No has dado permiso en Discord, así que no has entrado.")
		}
		person, err := h.Discord.Identify(r.Ctx, r.QueryParam("code"), r.Absolute(page.DiscordReturnPath))
		switch {
		case err != nil:
			return none, err
		case trip.Linking != "" && trip.Linking == r.User.ID:
			return h.Accounts.LinkDiscord(r.Ctx, r.User, person)
		default:
			return h.Accounts.LoginWithDiscord(r.Ctx, person)
		}
	})
	return r.Then(r.KeepSession(session, err), page.LocalPath(trip.Next, homeOf(session.User, r.Page.Settings)))
}
