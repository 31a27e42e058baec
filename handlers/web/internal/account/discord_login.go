package account

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/url"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
)

// DiscordLogin is the part of the Discord door that logging in needs.
type DiscordLogin interface {
	AuthorizeURL(query url.Values) string
	Identify(ctx context.Context, code, redirectURI string) (discord.Person, error)
}

const (
	discordLoginPath = "/login/discord"
	linkedPath       = "/mis-personajes" // where someone goes after linking their account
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
	return h.leaveForDiscord(r, account.Trip{Linking: r.User.ID, Next: linkedPath})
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
	if err := keepTrip(r, trip); err != nil {
		return err
	}
	return r.ThenLoad(nil, h.Discord.AuthorizeURL(url.Values{"response_type": {"code"}, "client_id": {application.ID},
		"scope": {"identify"}, "state": {trip.State}, "redirect_uri": {r.Absolute(page.DiscordReturnPath)}}))
}

func keepTrip(r *page.Request, trip account.Trip) error {
	carried, err := json.Marshal(trip)
	if err != nil {
		return err
	}
	return r.SetSigned(tripCookie, string(carried))
}

// readTrip gives the zero Trip if there is no cookie, and every use case refuses that.
func readTrip(r *page.Request) (trip account.Trip) {
	_ = json.Unmarshal([]byte(r.Signed(tripCookie)), &trip)
	return trip
}

func (h *Pages) returnFromDiscord(r *page.Request) error {
	trip := readTrip(r)
	if err := r.SetSigned(tripCookie, ""); err != nil {
		return err
	}
	person, err := guard.LoginElsewhere(h.Attempts, r.RealIP(), func() (none discord.Person, err error) {
		if err := h.Accounts.EndTrip(r.Ctx, trip, r.QueryParam("state")); err != nil {
			return none, err
		}
		if r.QueryParam("code") == "" {
			return none, game.Refuse(game.Forbidden, "No has dado permiso en Discord, así que no has entrado.")
		}
		return h.Discord.Identify(r.Ctx, r.QueryParam("code"), r.Absolute(page.DiscordReturnPath))
	})
	if err != nil {
		return err
	}
	if trip.Linking != "" {
		return h.linkOrAsk(r, trip, person)
	}
	session, err := h.Accounts.LoginWithDiscord(r.Ctx, person)
	if errors.Is(err, account.ErrPasswordUnproven) {
		return r.Then(keepTrip(r, h.Accounts.Hold(trip, person)), passwordQuestionPath)
	}
	return r.Then(r.KeepSession(session, err), page.LocalPath(trip.Next, homeOf(session.User, r.Page.Settings)))
}

func (h *Pages) linkOrAsk(r *page.Request, trip account.Trip, person discord.Person) error {
	if err := trip.CheckLinker(r.User); err != nil {
		return err
	}
	preview, err := h.Accounts.PreviewLink(r.Ctx, r.User, person)
	if err != nil {
		return err
	}
	if len(preview.Clashes) > 0 {
		return r.Then(keepTrip(r, h.Accounts.Hold(trip, person)), historyQuestionPath)
	}
	err = r.KeepSession(h.Accounts.LinkDiscord(r.Ctx, r.User, person))
	return r.ThenSay(err, linkedPath, linkedMessage(preview.Player))
}

func linkedMessage(player game.User) game.Text {
	if player.KeepsPasswordOnLink() {
		return game.Say("Cuenta vinculada. %s es administrador y conserva su contraseña; la de tu cuenta de correo ya no vale.", player.Name)
	}
	if player.HasPassword {
		return game.Say("Cuenta vinculada. Conservas la contraseña de tu cuenta de correo; la que tenía %s ya no vale, y sus sesiones se han cerrado.", player.Name)
	}
	return game.Say("Cuenta vinculada.")
}
