package discord

import (
	"slices"
	"strconv"
	"strings"

	"meaculpa/views/chat"
)

// Flags of a message.
const (
	noPreviews = 4
	ephemeral  = 64
)

// message is a post, an edit or a reply.
type message struct {
	Content  string `json:"content"`
	Mentions struct {
		Parse []string `json:"parse"`
		Users []string `json:"users,omitempty"`
	} `json:"allowed_mentions"`
	Flags      int         `json:"flags"`
	Components []component `json:"components,omitzero"`
	// Discord makes one message of the bot's posts that share a nonce.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`

	replaces bool // it takes the place of the message whose button was pressed
}

// asEdit is the message as a change to an earlier one, which keeps its audience and loses its old buttons.
func (m message) asEdit() message {
	m.Flags &^= ephemeral
	if m.Components == nil {
		m.Components = []component{}
	}
	return m
}

// fingerprint is all that a reader sees of the message or can press.
func (m message) fingerprint() string {
	parts := []string{m.Content}
	for _, row := range m.Components {
		for _, button := range row.Components {
			parts = append(parts, button.CustomID, button.Label, strconv.FormatBool(button.Disabled))
		}
	}
	return strings.Join(parts, "\t")
}

// newMessage pings nobody. Discord's default does, on edits too.
func newMessage(text string) message {
	m := message{Content: text, Flags: noPreviews}
	m.Mentions.Parse = []string{}
	return m
}

// public is a reply that the channel sees. Its lines must already be escaped.
func public(lines ...string) message { return newMessage(chat.One(lines)) }

// private is a reply that only the caller sees.
func private(lines ...string) message {
	m := public(lines...)
	m.Flags |= ephemeral
	return m
}

// component is a row of buttons, or a button.
type component struct {
	Type       int         `json:"type"`
	Style      int         `json:"style,omitempty"`
	Label      string      `json:"label,omitempty"`
	CustomID   string      `json:"custom_id,omitempty"`
	Disabled   bool        `json:"disabled,omitempty"`
	Components []component `json:"components,omitempty"`
}

// button has a command's pressed function run with an argument. Anyone who sees it can press it.
func button(label, command, argument string) component {
	return component{Type: 2, Style: 1, Label: clip(label, 80), CustomID: command + ":" + argument}
}

// with adds buttons, in rows of five.
func (m message) with(buttons ...component) message {
	for row := range slices.Chunk(buttons[:min(len(buttons), 25)], 5) {
		m.Components = append(m.Components, component{Type: 1, Components: row})
	}
	return m
}

// clip shortens a label to a number of characters.
func clip(text string, limit int) string {
	if letters := []rune(text); len(letters) > limit {
		return string(letters[:limit-1]) + "…"
	}
	return text
}
