package double

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// Where Discord's own description keeps the shape of each thing that we send.
const (
	postShape     = "/components/schemas/IncomingWebhookRequestPartial"
	editShape     = "/components/schemas/IncomingWebhookUpdateRequestPartial"
	jsonBody      = "/requestBody/content/application~1json/schema"
	answerShape   = "/paths/~1interactions~1{interaction_id}~1{interaction_token}~1callback/post" + jsonBody
	commandsShape = "/paths/~1applications~1{application_id}~1guilds~1{guild_id}~1commands/put" + jsonBody
)

// shapes is compiled once for all tests. It stays nil if the description is not there.
var shapes struct {
	sync.Once
	byPlace map[string]*jsonschema.Schema
	err     error
}

func compileShapes(path string) (map[string]*jsonschema.Schema, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	description, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	compiler, compiled := jsonschema.NewCompiler(), map[string]*jsonschema.Schema{}
	err = compiler.AddResource("discord.json", description)
	for _, place := range []string{postShape, editShape, answerShape, commandsShape} {
		if err == nil {
			compiled[place], err = compiler.Compile("discord.json#" + place)
		}
	}
	return compiled, err
}

func checkShape(place string, body []byte) error {
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil || shapes.byPlace == nil {
		return err
	}
	return shapes.byPlace[place].Validate(value)
}

// The description lets through much that Discord refuses, so the rest is checked here.

func decodeStrictly[T any](body []byte) (value T, err error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&value)
	return value, err
}

const ephemeral = 64

// message is one as the application sends it.
type message struct {
	Content    string
	Flags      int
	Mentions   struct{ Parse, Users []string } `json:"allowed_mentions"`
	Components []struct {
		Type       int
		Components []struct {
			Type, Style int
			Button
		}
	}
	Choices      []Choice
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`
}

// Message is one as players see it.
type Message struct {
	Content string
	Private bool
	Buttons []Button
	Pinged  []string // the ids of those who were notified
	Choices []Choice
}

// Button is one that a Message carries.
type Button struct {
	Label    string `json:"label"`
	ID       string `json:"custom_id"`
	Disabled bool   `json:"disabled"`
}

// Choice is one that autocomplete offers.
type Choice struct {
	Name  string
	Value json.RawMessage
}

func (m message) shown() Message {
	shown := Message{Content: m.Content, Private: m.Flags&ephemeral != 0, Choices: m.Choices}
	for _, row := range m.Components {
		for _, component := range row.Components {
			shown.Buttons = append(shown.Buttons, component.Button)
		}
	}
	for _, id := range m.Mentions.Users {
		if strings.Contains(m.Content, "<@"+id+">") {
			shown.Pinged = append(shown.Pinged, id)
		}
	}
	return shown
}

func (m message) check() error {
	switch size := len(utf16.Encode([]rune(m.Content))); {
	case strings.TrimSpace(m.Content) == "" || size > 2000:
		return fmt.Errorf("a message of %d units", size)
	case m.Mentions.Parse == nil || len(m.Mentions.Parse) > 0:
		return errors.New("a message that may ping")
	case len(m.Nonce) > 25:
		return fmt.Errorf("the nonce %s", m.Nonce)
	}
	seen := map[string]bool{}
	for _, button := range m.shown().Buttons {
		if seen[button.ID] {
			return fmt.Errorf("two buttons with the id %s", button.ID)
		}
		seen[button.ID] = true
	}
	return nil
}

func readMessage(place string, body []byte) (message, error) {
	m, err := decodeStrictly[message](body)
	return m, errors.Join(err, m.check(), checkShape(place, body))
}

type command struct {
	Name, Description      string
	Required, Autocomplete bool
	Choices                []json.RawMessage
	Options                []command
}

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\d]{1,32}$`)

func checkCommands(commands []command) (err error) {
	for i, c := range commands {
		switch size := len([]rune(c.Description)); {
		case !commandName.MatchString(c.Name) || slices.ContainsFunc(commands[:i], func(other command) bool { return other.Name == c.Name }):
			return fmt.Errorf("the name %q", c.Name)
		case size < 1 || size > 100:
			return fmt.Errorf("the description of %s", c.Name)
		case c.Required && i > 0 && !commands[i-1].Required:
			return fmt.Errorf("%s is required, and follows an option that is not", c.Name)
		case c.Autocomplete && len(c.Choices) > 0:
			return fmt.Errorf("%s has both choices and autocomplete", c.Name)
		}
		err = errors.Join(err, checkCommands(c.Options))
	}
	return err
}
