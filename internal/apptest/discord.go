package apptest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"meaculpa/db"
	"meaculpa/game/discord"
	"meaculpa/handlers"
	"meaculpa/internal/double"
)

// signer stands for Discord's private key.
var signer = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// PublicKey is the application's key, as the portal shows it.
var PublicKey = hex.EncodeToString(signer[ed25519.SeedSize:])

// StartWithDiscord is Start with a double in place of Discord. Nothing is set up yet.
func StartWithDiscord(t *testing.T, adjust ...func(*handlers.Options)) (*App, *double.Discord) {
	t.Helper()
	twin := double.Start(t)
	app := Start(t, append(adjust, func(o *handlers.Options) { o.Discord.API, o.Discord.Tick = twin.API, 25*time.Millisecond })...)
	app.discord = twin
	return app, twin
}

// StartWithCommands is StartWithDiscord with slash commands set up.
func StartWithCommands(t *testing.T, adjust ...func(*handlers.Options)) (*App, *double.Discord) {
	t.Helper()
	app, twin := StartWithDiscord(t, adjust...)
	app.Check(app.Server.Bridge.SaveCommands(t.Context(), app.Admin,
		discord.Application{ID: double.ApplicationID, PublicKey: PublicKey, GuildID: double.GuildID, BotToken: double.BotToken}))
	return app, twin
}

// Interaction is a request as Discord makes one. It can be changed before it is sent, and sent again.
type Interaction struct {
	app    *App
	Token  string
	Body   string
	SentAt time.Time
}

// Answer is our reply to an Interaction, once it is complete.
type Answer struct {
	Content  string
	Private  bool
	Replaces bool // the message whose button was pressed
	Deferred bool
	Buttons  []Button
	Choices  []string // as name=value
}

// Button is one that an Answer carries.
type Button = double.Button

var lastInteraction atomic.Int64

func (a *App) interaction(kind int, discordID, data string) *Interaction {
	const discordEpoch = 1420070400000
	now := a.Env.Now()
	id := (now.UnixMilli()-discordEpoch)<<22 | lastInteraction.Add(1)
	token := fmt.Sprint("interaction-token", id)
	return &Interaction{a, token, fmt.Sprintf(`{"id":"%d","type":%d,"token":%q,"guild_id":%q,"data":%s,
		"member":{"nick":null,"user":{"id":%q,"username":"usuario%[6]s","global_name":null,"discriminator":"0","avatar":"abc123"}}}`,
		id, kind, token, double.GuildID, data, discordID), now}
}

// commandData takes "name" or "name subcommand", and pairs of an option's name and its value.
func commandData(command string, focused bool, pairs []any) string {
	var options []string
	for i := 0; i < len(pairs); i += 2 {
		kind := 4
		if _, text := pairs[i+1].(string); text {
			kind = 3
		}
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s,"focused":%t}`, pairs[i], kind, Must(json.Marshal(pairs[i+1])), focused && i == 0))
	}
	list := "[" + strings.Join(options, ",") + "]"
	name, subcommand, nested := strings.Cut(command, " ")
	if nested {
		list = fmt.Sprintf(`[{"name":%q,"type":1,"options":%s}]`, subcommand, list)
	}
	return fmt.Sprintf(`{"name":%q,"options":%s}`, name, list)
}

// Command prepares a slash command: "name" or "name subcommand", and pairs of an option's name and its value.
func (a *App) Command(discordID, command string, pairs ...any) *Interaction {
	return a.interaction(2, discordID, commandData(command, false, pairs))
}

// Slash sends one.
func (a *App) Slash(discordID, command string, pairs ...any) Answer {
	a.T.Helper()
	return a.Command(discordID, command, pairs...).Send()
}

// Pressing prepares the press of a button.
func (a *App) Pressing(discordID string, button Button) *Interaction {
	return a.interaction(3, discordID, fmt.Sprintf(`{"custom_id":%q,"component_type":2}`, button.ID))
}

// Press presses a button.
func (a *App) Press(discordID string, button Button) Answer {
	a.T.Helper()
	return a.Pressing(discordID, button).Send()
}

// Suggesting prepares a request for the choices of the first option given.
func (a *App) Suggesting(discordID, command string, pairs ...any) *Interaction {
	return a.interaction(4, discordID, commandData(command, true, pairs))
}

// Suggest sends one.
func (a *App) Suggest(discordID, command string, pairs ...any) []string {
	a.T.Helper()
	var answer Answer
	a.Eventually("choices in time", func() bool { // on a slow machine there may be none, as the answer cannot wait
		start := time.Now()
		answer = a.Suggesting(discordID, command, pairs...).Send()
		return len(answer.Choices) > 0 || time.Since(start) < time.Second
	})
	return answer.Choices
}

// Sign gives the signature headers of a body.
func Sign(body string, at time.Time) []string {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return []string{"Content-Type", "application/json", "X-Signature-Timestamp", timestamp,
		"X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(signer, []byte(timestamp+body)))}
}

// Send sends the interaction, and waits for the whole answer.
func (i *Interaction) Send() Answer {
	i.app.T.Helper()
	i.Begin()
	return i.Await()
}

// Begin sends it the way that the server is set up for, and gives the type of the first answer.
func (i *Interaction) Begin() int {
	app, twin := i.app, i.app.discord
	app.T.Helper()
	twin.Expect(i.Token, false)
	if Must(app.Server.Bridge.Application(app.T.Context())).UsesGateway() {
		twin.Gateway.Interact(i.Body)
		app.Eventually("the first answer", func() bool { return twin.Exchange(i.Token).Type != 0 })
	} else {
		reply := app.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(i.Body), Sign(i.Body, i.SentAt)...)
		twin.TakeAnswer(i.Token, reply.Expect(http.StatusOK).Body)
	}
	return twin.Exchange(i.Token).Type
}

// Await waits until a deferred answer is complete.
func (i *Interaction) Await() Answer {
	i.app.T.Helper()
	var exchange double.Exchange
	var last *double.Message
	i.app.Eventually("the whole answer", func() bool {
		switch exchange = i.app.discord.Exchange(i.Token); {
		case exchange.Type == 0:
		case exchange.Type != 5 && exchange.Type != 6:
			last = &exchange.First
		case len(exchange.FollowUps) > 0:
			last = &exchange.FollowUps[0]
		case exchange.Original != nil && !strings.HasSuffix(exchange.Original.Content, "↓"): // that points to a follow-up
			last = exchange.Original
		}
		return last != nil
	})
	answer := Answer{Content: last.Content, Private: last.Private, Buttons: last.Buttons, Deferred: last != &exchange.First,
		Replaces: exchange.Type == 7 || (exchange.Type == 6 && last == exchange.Original)}
	for _, choice := range last.Choices {
		answer.Choices = append(answer.Choices, choice.Name+"="+string(bytes.Trim(choice.Value, `"`)))
	}
	return answer
}

// StallWriter keeps every write waiting until release is called.
func (a *App) StallWriter() (release func()) {
	stalled, released := make(chan struct{}), make(chan struct{})
	go a.Env.DB.Write(a.T.Context(), func(*db.Tx) error { //nolint:errcheck // it writes nothing
		close(stalled)
		<-released
		return nil
	})
	<-stalled
	return sync.OnceFunc(func() { close(released) })
}
