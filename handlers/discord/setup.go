package discord

import (
	"context"
	"encoding/base64"
	"net/http"
	"net/url"
	"slices"

	"meaculpa/game"
	"meaculpa/game/discord"
)

func refuseFor(fault discord.Fault) error {
	return &game.Error{Kind: game.Conflict, Text: fault.Words()}
}

// notSaved says that a setting which failed its test has replaced nothing.
func notSaved(err error) error {
	return game.Refuse(game.Conflict, "No se ha guardado. %v", game.TextOf(err))
}

// RegisterCommands gives Discord the commands of the games that are open, in place of any it had.
func (d *Door) RegisterCommands(ctx context.Context, by game.User) error {
	application, err := d.applicationFor(ctx, by)
	if err != nil {
		return err
	}
	return d.register(ctx, application)
}

func (d *Door) applicationFor(ctx context.Context, by game.User) (discord.Application, error) {
	if err := by.Require(game.Admin); err != nil {
		return discord.Application{}, err
	}
	return d.Bridge.Application(ctx)
}

// refreshCommands registers them at the start of a session, so that an upgrade needs no admin.
func (d *Door) refreshCommands(ctx context.Context, application discord.Application) {
	if err := d.register(ctx, application); err != nil && ctx.Err() == nil {
		d.log.Warn("Discord did not take the commands", "err", err)
	}
}

func (d *Door) register(ctx context.Context, application discord.Application) error {
	if application.BotToken == "" {
		return game.Refuse(game.Invalid, "Falta el token del bot. Pégalo y guarda.")
	}
	settings, err := d.Accounts.Settings(ctx)
	if err != nil {
		return err
	}
	open := slices.DeleteFunc(d.commands(), func(c command) bool { return settings.Allow(c.pastime) != nil })
	switch reply := d.client.putCommands(ctx, application, open); {
	case reply.ok():
		return d.Bridge.NoteRegistered(ctx)
	case reply.Status == http.StatusUnauthorized:
		return refuseFor(discord.BadToken)
	case reply.Code == cloudflareBlock:
		return refuseFor(discord.Blocked)
	case reply.Status == http.StatusForbidden:
		return game.Refuse(game.Conflict, "La aplicación no está instalada en ese servidor, o el token es de otra. Instálala con el enlace de esta página.")
	case reply.Status == http.StatusNotFound:
		return game.Refuse(game.Conflict, "Discord no conoce esa aplicación o ese servidor. Revisa los dos ID.")
	case reply.fault() == discord.Refused:
		return game.Refuse(game.Conflict, "Discord ha rechazado los comandos, con el código %s.", game.ID(reply.Code))
	default:
		return refuseFor(reply.fault())
	}
}

func (c client) putCommands(ctx context.Context, a discord.Application, commands []command) answer {
	return send(ctx, c, http.MethodPut, "/applications/"+a.ID+"/guilds/"+a.GuildID+"/commands", "Bot "+a.BotToken, commands)
}

// SaveCommands stores the settings of slash commands. If they move to another server or application,
// it takes the commands out of the old menus, and reports false if it could not.
func (d *Door) SaveCommands(ctx context.Context, by game.User, typed discord.Application) (cleared bool, err error) {
	before, err := d.applicationFor(ctx, by)
	if err != nil {
		return false, err
	}
	if err := d.Bridge.SaveCommands(ctx, by, typed); err != nil {
		return false, err
	}
	after, err := d.Bridge.Application(ctx)
	if err != nil || before.RegisteredAt.IsZero() || (after.ID == before.ID && after.GuildID == before.GuildID) {
		return true, err
	}
	return d.client.putCommands(ctx, before, []command{}).ok(), nil
}

// DisableCommands takes the commands out of the players' menus, and forgets their settings.
// It reports false if Discord will never let us clear the menus. While it may yet, the token is kept.
func (d *Door) DisableCommands(ctx context.Context, by game.User) (cleared bool, err error) {
	application, err := d.applicationFor(ctx, by)
	if err == nil {
		err = d.Bridge.ConfirmForgetCommands(ctx)
	}
	if err != nil {
		return false, err
	}
	cleared = application.RegisteredAt.IsZero()
	if !cleared {
		reply := d.client.putCommands(ctx, application, []command{})
		if reply.Status/100 != 4 && !reply.ok() || reply.Status == http.StatusTooManyRequests || reply.Code == cloudflareBlock {
			return false, game.Refuse(game.Conflict, "Siguen activos, porque no se han podido quitar de los menús. %v", reply.fault().Words())
		}
		cleared = reply.ok()
	}
	return cleared, d.Bridge.ForgetCommands(ctx, by)
}

// CheckPortal asks Discord whether an address in its portal is taking the commands.
func (d *Door) CheckPortal(ctx context.Context, by game.User) error {
	application, err := d.applicationFor(ctx, by)
	if err != nil {
		return err
	}
	switch reply := d.askPortal(ctx, application); {
	case reply.ok():
		return nil
	case reply.Status == http.StatusUnauthorized:
		return refuseFor(discord.BadToken)
	default:
		return refuseFor(unavailable(reply))
	}
}

func (d *Door) askPortal(ctx context.Context, application discord.Application) answer {
	var portal struct {
		Endpoint string `json:"interactions_endpoint_url"`
	}
	reply := d.client.get(ctx, "/applications/@me", "Bot "+application.BotToken)
	if reply.ok() && reply.decodes(&portal) {
		d.Bridge.NoteEndpoint(clip(portal.Endpoint, 200))
	}
	return reply
}

// SaveLogin stores the settings of logging in, if Discord accepts them.
func (d *Door) SaveLogin(ctx context.Context, by game.User, typed discord.Application) error {
	candidate, err := d.Bridge.ReadLogin(ctx, by, typed)
	if err != nil {
		return err
	}
	if err := tokenRefusal(d.client.requestToken(ctx, candidate, ownCredentials)); err != nil {
		return notSaved(err)
	}
	return d.Bridge.SaveLogin(ctx, by, typed)
}

// ownCredentials asks for a token of the application itself, which proves its id and secret.
var ownCredentials = url.Values{"grant_type": {"client_credentials"}, "scope": {"identify"}}

func (c client) requestToken(ctx context.Context, a discord.Application, form url.Values) answer {
	basic := base64.StdEncoding.EncodeToString([]byte(a.ID + ":" + a.ClientSecret))
	return c.call(ctx, http.MethodPost, "/oauth2/token", "Basic "+basic, "application/x-www-form-urlencoded", []byte(form.Encode()))
}

func tokenRefusal(reply answer) error {
	switch {
	case reply.ok():
		return nil
	case reply.Status == http.StatusUnauthorized:
		return game.Refuse(game.Conflict, "Discord no acepta el ID o el secreto de la aplicación. Un administrador debe pegarlos de nuevo.")
	case reply.Status == http.StatusBadRequest:
		return game.Refuse(game.Forbidden, "Discord no ha confirmado la entrada. Vuelve a intentarlo.")
	default:
		return refuseFor(unavailable(reply))
	}
}

// fetchToken asks for a token with the stored secret, and notes for the admin's page whether Discord still accepts that.
func (d *Door) fetchToken(ctx context.Context, form url.Values) (string, error) {
	application, err := d.Bridge.Application(ctx)
	if err != nil {
		return "", err
	}
	reply := d.client.requestToken(ctx, application, form)
	if rejected := reply.Status == http.StatusUnauthorized; (rejected || reply.ok()) && rejected != application.BadSecret {
		if err := d.Bridge.NoteBadSecret(ctx, rejected); err != nil {
			return "", err
		}
	}
	return reply.AccessToken, tokenRefusal(reply)
}
