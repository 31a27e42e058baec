package discord

import (
	"context"

	"meaculpa/game"
	"meaculpa/handlers/action/bridge"
	"meaculpa/views/chat"
)

// compose gives the messages that a post should now have.
func (d *Door) compose(ctx context.Context, delivery bridge.Delivery) (messages []message) {
	for _, text := range chat.Post(d.inSpanish(ctx, game.Settings{}, game.User{}), delivery.View, delivery.Post) {
		messages = append(messages, newMessage(text))
	}
	return messages
}
