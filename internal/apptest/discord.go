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
	"sync/atomic"
	"testing"
	"time"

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
	app := Start(t, append(adjust, func(o *handlers.Options) { o.Discord.API = twin.API })...)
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
	Body   string
	SentAt time.Time
}

// Answer is our reply to an Interaction.
type Answer struct {
	Content string
	Private bool
	Buttons []Button
	Choices []string // as name=value
}

// Button is one that an Answer carries.
type Button struct {
	Label string `json:"label"`
	ID    string `json:"custom_id"`
}

var lastInteraction atomic.Int64

func (a *App) interaction(kind int, discordID, data string) *Interaction {
	return &Interaction{a, fmt.Sprintf(`{"id":"%d","type":%d,"token":"interaction-token","guild_id":%q,"data":%s,
		"member":{"nick":null,"user":{"id":%q,"username":"usuario%[5]s","global_name":null,"discriminator":"0","avatar":"abc123"}}}`,
		lastInteraction.Add(1), kind, double.GuildID, data, discordID), a.Env.Now()}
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

// Press presses a button.
func (a *App) Press(discordID string, button Button) Answer {
	a.T.Helper()
	return a.interaction(3, discordID, fmt.Sprintf(`{"custom_id":%q,"component_type":2}`, button.ID)).Send()
}

// Suggest asks for the choices of the first option given.
func (a *App) Suggest(discordID, command string, pairs ...any) []string {
	a.T.Helper()
	return a.interaction(4, discordID, commandData(command, true, pairs)).Send().Choices
}

// Sign gives the signature headers of a body.
func Sign(body string, at time.Time) []string {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return []string{"Content-Type", "application/json", "X-Signature-Timestamp", timestamp,
		"X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(signer, []byte(timestamp+body)))}
}

// Send signs and sends the interaction, and holds the answer to Discord's rules.
func (i *Interaction) Send() Answer {
	i.app.T.Helper()
	reply := i.app.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(i.Body), Sign(i.Body, i.SentAt)...).Expect(http.StatusOK)
	i.app.discord.CheckAnswer(reply.Body)
	var parsed struct {
		Data struct {
			Content    string
			Flags      int
			Components []struct{ Components []Button }
			Choices    []struct {
				Name  string
				Value json.RawMessage
			}
		}
	}
	i.app.Check(json.Unmarshal(reply.Body, &parsed))
	answer := Answer{Content: parsed.Data.Content, Private: parsed.Data.Flags&64 != 0}
	for _, row := range parsed.Data.Components {
		answer.Buttons = append(answer.Buttons, row.Components...)
	}
	for _, choice := range parsed.Data.Choices {
		answer.Choices = append(answer.Choices, choice.Name+"="+string(bytes.Trim(choice.Value, `"`)))
	}
	return answer
}
