package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/guard"
)

// interactByHTTP answers an interaction that Discord has posted to our public address.
func (d *Door) interactByHTTP(c echo.Context) error {
	ctx, deadline := c.Request().Context(), time.Now().Add(answerWithin)
	application, err := d.Bridge.Application(ctx)
	if err != nil {
		return err
	}
	in, err := d.readSigned(c, application)
	if err != nil {
		status, why := guard.Explain(c, err)
		return c.String(status, why.Error())
	}
	in.deadline = deadline
	return c.JSON(http.StatusOK, d.respond(ctx, in))
}

func (d *Door) readSigned(c echo.Context, application discord.Application) (in interaction, err error) {
	body, err := guard.ReadBody(c, guard.MaxBody)
	if err != nil {
		return in, err
	}
	timestamp := c.Request().Header.Get("X-Signature-Timestamp")
	seconds, unreadable := strconv.ParseInt(timestamp, 10, 64)
	if unreadable != nil || !application.Signed(timestamp, body, c.Request().Header.Get("X-Signature-Ed25519")) {
		return in, game.Refuse(game.Unauthenticated, "La firma no es válida.")
	}
	sentAt := time.Unix(seconds, 0)
	if drift := d.Env.Now().Sub(sentAt); drift.Abs() > discord.MaxDrift {
		d.log.Warn("a signed command was refused for its time: check this server's clock", "ahead_by", drift.Round(time.Second))
		return in, game.Refuse(game.Unauthenticated, "La firma es de hace demasiado, o el reloj de este servidor no está en hora.")
	}
	in, err = d.readInteraction(body, application)
	in.sentAt = sentAt
	return in, err
}

func (d *Door) readInteraction(body []byte, application discord.Application) (interaction, error) {
	in := interaction{application: application, receivedAt: d.Env.Now()}
	if json.Unmarshal(body, &in) != nil || in.Type < pingType || in.Type > suggestType || (in.Type != pingType && in.ID == "") {
		return in, game.Refuse(game.Invalid, "Esto no es una interacción de Discord.")
	}
	return in, nil
}

// interactByGateway answers an interaction that has come over the socket. A replayed one was sent while we were away.
func (d *Door) interactByGateway(ctx context.Context, application discord.Application, body []byte, replayed bool) {
	ctx = context.WithoutCancel(ctx) // the answer goes by HTTP, and outlives the socket
	in, err := d.readInteraction(body, application)
	if err != nil || in.Type == pingType {
		return
	}
	in.sentAt, in.deadline = discord.TimeOf(in.ID), time.Now().Add(answerWithin)
	if in.receivedAt.Sub(in.sentAt).Abs() > discord.MaxDrift { // our clock is too far off to compare with
		in.sentAt = in.receivedAt
	}
	callback := "/interactions/" + url.PathEscape(in.ID) + "/" + url.PathEscape(in.Token) + "/callback"
	if in.Type == suggestType || (!replayed && in.receivedAt.Sub(in.sentAt) < answerWithin) {
		d.reply(ctx, http.MethodPost, callback, d.respond(ctx, in))
		return
	}
	// Discord may have told the player that it failed. It counts only if Discord still takes an answer to it.
	if d.reply(ctx, http.MethodPost, callback, d.placeholder(in)) {
		d.complete(ctx, in, d.perform(ctx, in))
	}
}
