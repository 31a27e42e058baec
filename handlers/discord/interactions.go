package discord

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
)

// Types of interaction.
const pingType, commandType, buttonType, suggestType = 1, 2, 3, 4

const maxChoices = 25

type interaction struct {
	ID      string `json:"id"`
	Type    int    `json:"type"`
	Token   string `json:"token"`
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

	application discord.Application
	sentAt      time.Time // by Discord's clock
	receivedAt  time.Time
	deadline    time.Time // of the first answer
}

// perform does what an interaction asks, whichever way it came, and gives the answer.
func (d *Door) perform(ctx context.Context, in interaction) response {
	var reply message
	var suggested []choice
	err := job.Try(func() (err error) {
		switch in.Type {
		case pingType:
			err = d.Bridge.NoteVerified(ctx)
		case suggestType:
			suggested, err = d.suggest(ctx, in)
		default:
			reply, err = d.answer(ctx, in)
		}
		return err
	})
	if err != nil && game.KindOf(err) == 0 {
		id := rand.Text()[:10]
		d.log.Error("a Discord command failed", "id", id, "command", in.Data.Name, "err", err)
		err = game.Refuse(game.Conflict, "Algo ha fallado en el servidor. Si se repite, da este código a un administrador: %s.", id)
	}
	switch {
	case in.Type == pingType:
		return response{Type: pongAnswer}
	case in.Type == suggestType:
		return response{choicesAnswer, choices{append([]choice{}, suggested...)}}
	case err != nil:
		return response{messageAnswer, refusal(err)}
	case reply.replaces && in.Type == buttonType:
		return response{updateAnswer, reply.asEdit()}
	default:
		return response{messageAnswer, reply}
	}
}

// begin finds an interaction's command and its caller.
func (d *Door) begin(ctx context.Context, in interaction) (none command, _ *call, err error) {
	if in.GuildID == "" || in.GuildID != in.application.GuildID {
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
	c := &call{id: in.ID, sentAt: in.sentAt, receivedAt: in.receivedAt, options: in.Data.Options}
	if len(c.options) == 1 && c.options[0].Type == subcommandOption {
		c.subcommand, c.options = c.options[0].Name, c.options[0].Options
	}
	in.Member.User.Nick = in.Member.Nick
	c.user, err = d.Bridge.Member(ctx, in.Member.User)
	// Nobody can be asked "are you sure?" here: sending the command is the answer.
	c.ctx = action.WithConfirmation(action.WithRequest(d.inSpanish(ctx, settings, c.user), action.Request{Key: "discord:" + in.ID, BodyHash: []byte{}}))
	return commands[i], c, err
}

func (d *Door) answer(ctx context.Context, in interaction) (reply message, err error) {
	command, c, err := d.begin(ctx, in)
	if err != nil {
		return reply, err
	}
	if err := d.Attempts.Write(c.user); err != nil { // every command counts, since even a refusal is stored
		return reply, err
	}
	if earlier, err := d.Bridge.EarlierRefusal(ctx, c.user, in.ID); err != nil || earlier != "" {
		return private(earlier), err
	}
	if in.Type == buttonType {
		reply, err = d.press(c, command, in.Data.CustomID)
	} else {
		reply, err = command.run(c)
	}
	if game.KindOf(err) == 0 {
		return reply, err
	}
	helpful, _ := errors.AsType[refusalWithButtons](err)
	reply = refusal(err).with(helpful.buttons...)
	return reply, d.Bridge.NoteRefusal(ctx, c.user, in.ID, reply.Content)
}

func (d *Door) suggest(ctx context.Context, in interaction) ([]choice, error) {
	command, c, err := d.begin(ctx, in)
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
