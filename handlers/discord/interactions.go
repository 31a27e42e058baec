package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/guard"
)

// Types of interaction, and of answer.
const (
	pingType, commandType, buttonType, suggestType = 1, 2, 3, 4
	pongAnswer, messageAnswer, choicesAnswer       = 1, 4, 8
)

const maxChoices = 25

type interaction struct {
	ID      string `json:"id"`
	Type    int    `json:"type"`
	GuildID string `json:"guild_id"`
	Member  struct {
		Nick string         `json:"nick"`
		User discord.Person `json:"user"`
	} `json:"member"`
	Data struct {
		Name     string         `json:"name"`
		CustomID string         `json:"custom_id"`
		Options  []filledOption `json:"options"`
	} `json:"data"`

	sentAt time.Time
}

type response[T any] struct {
	Type int `json:"type"`
	Data T   `json:"data,omitzero"`
}

type choices struct {
	Choices []choice `json:"choices"`
}

func (d *Door) interact(c echo.Context) error {
	ctx := c.Request().Context()
	application, err := d.Bridge.Application(ctx)
	if err != nil {
		return err
	}
	in, err := d.readSigned(c, application)
	switch {
	case err != nil:
		status, refusal := guard.Explain(c, err)
		return c.String(status, refusal.Error())
	case in.Type == pingType:
		if err := d.Bridge.NoteVerified(ctx); err != nil {
			return err
		}
		return c.JSON(http.StatusOK, response[struct{}]{Type: pongAnswer})
	case in.Type == suggestType:
		suggested, err := d.suggest(ctx, application, in)
		if err != nil && game.KindOf(err) == 0 {
			return err
		}
		return c.JSON(http.StatusOK, response[choices]{choicesAnswer, choices{append([]choice{}, suggested...)}})
	}
	reply, err := d.answer(ctx, application, in)
	if err != nil {
		_, refusal := guard.Explain(c, err)
		reply = (&call{ctx: d.inSpanish(ctx, game.Settings{}, game.User{})}).refusal(refusal)
	}
	return c.JSON(http.StatusOK, response[message]{messageAnswer, reply})
}

func (d *Door) readSigned(c echo.Context, application discord.Application) (in interaction, err error) {
	body, err := guard.ReadBody(c, guard.MaxBody)
	if err != nil {
		return in, err
	}
	timestamp := c.Request().Header.Get("X-Signature-Timestamp")
	seconds, unreadable := strconv.ParseInt(timestamp, 10, 64)
	in.sentAt = time.Unix(seconds, 0)
	if unreadable != nil || d.Env.Now().Sub(in.sentAt).Abs() > discord.MaxDrift ||
		!application.Signed(timestamp, body, c.Request().Header.Get("X-Signature-Ed25519")) {
		return in, game.Refuse(game.Unauthenticated, "La firma no es válida, o es de hace demasiado.")
	}
	if json.Unmarshal(body, &in) != nil || in.Type < pingType || in.Type > suggestType || (in.Type != pingType && in.ID == "") {
		return in, game.Refuse(game.Invalid, "Esto no es una interacción de Discord.")
	}
	return in, nil
}

// begin finds an interaction's command and its caller.
func (d *Door) begin(ctx context.Context, application discord.Application, in interaction) (none command, _ *call, err error) {
	if in.GuildID == "" || in.GuildID != application.GuildID {
		return none, nil, game.Refuse(game.Forbidden, "Solo respondo en el servidor de Discord de mi comunidad.")
	}
	name, commands := in.Data.Name, d.commands()
	if in.Type == buttonType {
		name, _, _ = strings.Cut(in.Data.CustomID, ":")
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.Name == name })
	if i < 0 || (in.Type == buttonType && commands[i].pressed == nil) || (in.Type == suggestType && commands[i].suggest == nil) {
		return none, nil, game.Refuse(game.NotFound, "No conozco ese comando. Pide a un administrador que los registre de nuevo.")
	}
	settings, err := d.Accounts.Settings(ctx)
	if err == nil {
		err = settings.Allow(commands[i].pastime)
	}
	if err != nil {
		return none, nil, err
	}
	c := &call{sentAt: in.sentAt, options: in.Data.Options}
	if len(c.options) == 1 && c.options[0].Type == subcommandOption {
		c.subcommand, c.options = c.options[0].Name, c.options[0].Options
	}
	in.Member.User.Nick = in.Member.Nick
	c.user, err = d.Bridge.Member(ctx, in.Member.User)
	// Nobody can be asked "are you sure?" here: sending the command is the answer.
	c.ctx = action.WithConfirmation(action.WithRequest(d.inSpanish(ctx, settings, c.user), action.Request{Key: "discord:" + in.ID, BodyHash: []byte{}}))
	return commands[i], c, err
}

func (d *Door) answer(ctx context.Context, application discord.Application, in interaction) (reply message, err error) {
	command, c, err := d.begin(ctx, application, in)
	if err != nil {
		return reply, err
	}
	if earlier, err := d.Bridge.EarlierRefusal(ctx, c.user, in.ID); err != nil || earlier != "" {
		return private(earlier), err
	}
	if _, argument, _ := strings.Cut(in.Data.CustomID, ":"); in.Type == buttonType {
		reply, err = command.pressed(c, argument)
	} else {
		reply, err = command.run(c)
	}
	if game.KindOf(err) == 0 {
		return reply, err
	}
	helpful, _ := errors.AsType[refusalWithButtons](err)
	reply = c.refusal(err).with(helpful.buttons...)
	return reply, d.Bridge.NoteRefusal(ctx, c.user, in.ID, reply.Content)
}

func (d *Door) suggest(ctx context.Context, application discord.Application, in interaction) ([]choice, error) {
	command, c, err := d.begin(ctx, application, in)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(c.options, func(g filledOption) bool { return g.Focused })
	if i < 0 {
		return nil, nil
	}
	all, err := command.suggest(c, c.options[i].Name)
	typed := game.Fold(c.options[i].text())
	all = slices.DeleteFunc(all, func(c choice) bool { return !strings.Contains(game.Fold(c.Name), typed) })
	return all[:min(len(all), maxChoices)], err
}
