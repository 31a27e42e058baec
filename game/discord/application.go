// Package discord holds the rules for Discord: its addresses, its users, and the outbox.
package discord

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"regexp"
	"strings"
	"time"

	"meaculpa/game"
)

// Application is the community's application in Discord's developer portal.
type Application struct {
	ID, PublicKey, GuildID   string
	BotToken, ClientSecret   string
	RegisteredAt, VerifiedAt time.Time
	BadSecret                bool  // Discord has rejected the client secret
	GatewayFault             Fault // not empty while the Gateway must not be dialled
}

// Setup is the state of every part, with no secret in it.
type Setup struct {
	Application
	HasToken, HasSecret bool
	KeyByFlag           bool
	Webhook             Webhook
	Backlogs            []Backlog
	Channel             Webhook // the bot's
	Connection          Connection
}

var (
	snowflake = regexp.MustCompile(`^\d{1,20}$`)
	secret    = regexp.MustCompile(`^[\w.-]{8,200}$`)
)

func readID(field, text string) (string, error) {
	if text = strings.TrimSpace(text); !snowflake.MatchString(text) {
		return "", game.RefuseField(field, "Un ID de Discord son solo cifras. Cópialo de nuevo.")
	}
	return text, nil
}

// readSecret keeps the stored secret when none is typed, since the form never shows it.
func readSecret(field, typed, stored string) (string, error) {
	typed = strings.TrimPrefix(strings.TrimSpace(typed), "Bot ")
	if typed != "" && !secret.MatchString(typed) {
		return "", game.RefuseField(field, "Eso no parece un secreto de Discord. Cópialo entero, sin espacios.")
	}
	if cmp.Or(typed, stored) == "" {
		return "", game.RefuseField(field, "Este campo es obligatorio.")
	}
	return cmp.Or(typed, stored), nil
}

// ReadPublicKey checks the key that interactions are signed with.
func ReadPublicKey(text string) (string, error) {
	key, err := hex.DecodeString(strings.TrimSpace(text))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return "", game.RefuseField("clave", "La clave pública son 64 cifras y letras de la a a la f.")
	}
	return hex.EncodeToString(key), nil
}

// WithCommands takes the typed settings of slash commands. With no public key, they come over the Gateway.
func (a Application) WithCommands(typed Application) (next Application, err error) {
	next = a
	if next.ID, err = readID("aplicacion", typed.ID); err != nil {
		return a, err
	}
	if next.PublicKey = strings.TrimSpace(typed.PublicKey); next.PublicKey != "" {
		if next.PublicKey, err = ReadPublicKey(next.PublicKey); err != nil {
			return a, err
		}
	}
	if next.GuildID, err = readID("servidor", typed.GuildID); err != nil {
		return a, err
	}
	if next.ID != a.ID || next.GuildID != a.GuildID {
		next.RegisteredAt = time.Time{}
	}
	if next.PublicKey != a.PublicKey {
		next.VerifiedAt = time.Time{}
	}
	next.GatewayFault = ""
	next.BotToken, err = readSecret("token", typed.BotToken, a.BotToken)
	return next, err
}

// WithLogin takes the typed settings of logging in.
func (a Application) WithLogin(typed Application) (next Application, err error) {
	next = a
	if next.ID, err = readID("aplicacion", typed.ID); err != nil {
		return a, err
	}
	next.BadSecret = false
	next.ClientSecret, err = readSecret("secreto", typed.ClientSecret, a.ClientSecret)
	return next, err
}

// WithoutCommands forgets the settings of slash commands.
func (a Application) WithoutCommands() Application {
	return Application{ID: a.ID, ClientSecret: a.ClientSecret, BadSecret: a.BadSecret}
}

// LoginFacts are what the form of logging in would overwrite. A secret is never drawn, and one left blank is kept.
func (a Application) LoginFacts() game.Facts {
	return game.Facts{{Field: "aplicacion", Label: game.Say("ID de la aplicación"), Value: a.ID}}
}

// CommandsFacts are what the form of slash commands would overwrite.
func (a Application) CommandsFacts() game.Facts {
	return append(a.LoginFacts(),
		game.Fact{Field: "servidor", Label: game.Say("ID de tu servidor de Discord"), Value: a.GuildID},
		game.Fact{Field: "clave", Label: game.Say("Clave pública"), Value: a.PublicKey})
}

// MaxDrift is how far an interaction's timestamp may be from our clock.
const MaxDrift = 5 * time.Minute

// Signed reports whether Discord signed a timestamp and a body with the application's key.
func (a Application) Signed(timestamp string, body []byte, signature string) bool {
	key, badKey := hex.DecodeString(a.PublicKey)
	raw, badSignature := hex.DecodeString(signature)
	return badKey == nil && badSignature == nil && len(key) == ed25519.PublicKeySize &&
		ed25519.Verify(key, append([]byte(timestamp), body...), raw)
}
