package discord

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/action"
)

// ticketLifetime is how long a single-use button works. It is shorter than the time for which its use is remembered.
const ticketLifetime = 24 * time.Hour

// once makes a button single-use, by ending its id with a ticket: when it was drawn, and for which interaction.
func (c *call) once(button component) component {
	hash := sha256.Sum256([]byte(c.id))
	button.CustomID += fmt.Sprintf("#%s.%x", strconv.FormatInt(c.receivedAt.Unix(), 36), hash[:5])
	return button
}

// press runs a command's button. A single-use one takes its id as the key of its write, so only its first press applies.
func (d *Door) press(c *call, command command, customID string) (message, error) {
	id, ticket, singleUse := strings.Cut(customID, "#")
	_, argument, _ := strings.Cut(id, ":")
	if !singleUse {
		return command.pressed(c, argument)
	}
	drawn, _, _ := strings.Cut(ticket, ".")
	if seconds, err := strconv.ParseInt(drawn, 36, 64); err != nil || c.receivedAt.Sub(time.Unix(seconds, 0)) > ticketLifetime {
		return message{}, game.Refuse(game.Conflict, "Ese botón es de un mensaje antiguo, y no he hecho nada. Repite el comando.")
	}
	request := action.Request{Key: "button:" + customID, BodyHash: []byte(c.id)}
	c.ctx = action.WithRequest(c.ctx, request)
	reply, err := command.pressed(c, argument)
	if game.KindOf(err) == game.Conflict {
		if used, failed := d.Bridge.WasApplied(c.ctx, c.user, request.Key); used && failed == nil {
			err = game.Refuse(game.Conflict, "Ya habías pulsado ese botón, y no lo he repetido.")
		}
	}
	return reply, err
}

// argumentsOf joins a verb and numbers into a button's argument.
func argumentsOf(verb string, numbers ...int64) string {
	for _, n := range numbers {
		verb += ":" + game.ID(n)
	}
	return verb
}

// readArguments splits it again. A number that is missing or cannot be read is 0, which no row has.
func readArguments(argument string) (verb string, numbers [4]int64) {
	parts := strings.Split(argument, ":")
	for i, part := range parts[1:min(len(parts), len(numbers)+1)] {
		numbers[i], _ = strconv.ParseInt(part, 10, 64)
	}
	return parts[0], numbers
}

// quiet draws a button as the lesser choice.
func (b component) quiet() component {
	b.Style = 2
	return b
}

func unknownButton() error {
	return game.Refuse(game.NotFound, "Ese botón es de un mensaje antiguo, y no he hecho nada. Repite el comando.")
}
