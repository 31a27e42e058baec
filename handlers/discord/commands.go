package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"meaculpa/game"
	"meaculpa/views"
	"meaculpa/views/chat"
)

// Types of option.
const (
	subcommandOption = 1
	textOption       = 3
	wholeOption      = 4
)

// command is a slash command: what Discord is told of it, and what answers it.
type command struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Options     []option `json:"options,omitempty"`

	pastime game.Pastime
	public  bool // its usual answer is for the whole channel
	run     func(*call) (message, error)
	pressed func(c *call, argument string) (message, error) // one of its buttons
	suggest func(c *call, option string) ([]choice, error)  // for an option with Autocomplete; the door narrows them to what is typed
}

type option struct {
	Type         int      `json:"type"`
	Name         string   `json:"name"`
	Description  string   `json:"description"`
	Required     bool     `json:"required,omitempty"`
	Autocomplete bool     `json:"autocomplete,omitempty"`
	Min          int      `json:"min_value,omitempty"`
	Max          int      `json:"max_value,omitempty"`
	Choices      []choice `json:"choices,omitempty"`
	Options      []option `json:"options,omitempty"`
}

func subcommandOf(name, description string, options ...option) option {
	return option{Type: subcommandOption, Name: name, Description: description, Options: options}
}

func (o option) required() option {
	o.Required = true
	return o
}

// maxChoice is the most characters in a choice's name, or in its value.
const maxChoice = 100

// choice is a value that an option offers. Its name is plain text.
type choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

func choiceOf[T string | int64](name string, value T) choice {
	text, _ := json.Marshal(value) // text and numbers always encode
	return choice{clip(name, maxChoice), text}
}

func (d *Door) commands() []command {
	return slices.Concat(d.expeditionCommands(), d.boardCommands(), d.packCommands(),
		[]command{d.marketCommand(), d.characterCommand()}, d.campCommands())
}

// filledOption is an option as the caller filled it in.
type filledOption struct {
	Type    int             `json:"type"`
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Focused bool            `json:"focused"`
	Options []filledOption  `json:"options"`
}

func (g filledOption) text() (text string) {
	if json.Unmarshal(g.Value, &text) != nil {
		return string(g.Value)
	}
	return text
}

// call is one interaction, with who made it. Its context selects Spanish, and makes a repeated write apply once.
type call struct {
	ctx        context.Context
	user       game.User
	id         string
	sentAt     time.Time // by Discord's clock
	receivedAt time.Time
	subcommand string
	options    []filledOption
}

// player is the caller without a DM's or an admin's powers, which would let a press act for someone else.
func (c *call) player() game.User {
	player := c.user
	player.Roles = []game.Role{game.Player}
	return player
}

// text reads an option, or gives "".
func (c *call) text(name string) string {
	if i := slices.IndexFunc(c.options, func(g filledOption) bool { return g.Name == name }); i >= 0 {
		return c.options[i].text()
	}
	return ""
}

// whole reads a number, or gives absent. One that cannot be read is -1, which no level or id is.
func (c *call) whole(name string, absent int64) int64 {
	n, err := strconv.ParseInt(cmp.Or(c.text(name), game.ID(absent)), 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// refusal formats a refusal for the caller alone.
func refusal(err error) message {
	return private(chat.Escape(views.Spanish.Say(game.TextOf(err))))
}

// refusalWithButtons is a refusal that comes with buttons that would help.
type refusalWithButtons struct {
	error
	buttons []component
}

func (o refusalWithButtons) Unwrap() error { return o.error }
