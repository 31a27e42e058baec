package discord

import (
	"context"
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views/chat"
)

// maxRows is how many rows of buttons a message may have.
const maxRows = 5

// lootMessages gives each of a room's items a row of buttons. One that has been given keeps its row,
// switched off, so that no button moves under a finger.
func lootMessages(ctx context.Context, v dungeon.View, roomID int64) (messages []message) {
	room, err := v.Room(roomID)
	if err != nil {
		return nil
	}
	for finds := range slices.Chunk(v.FindsIn(roomID), maxRows) {
		messages = append(messages, lootMessage(ctx, v, chat.LootHeading(ctx, v, *room), finds))
	}
	return messages
}

func lootMessage(ctx context.Context, v dungeon.View, heading string, finds []dungeon.Find) message {
	lines := []string{heading}
	for _, find := range finds {
		lines = append(lines, chat.Loot(ctx, v, find))
	}
	m := public(lines...)
	if !slices.ContainsFunc(finds, v.OpenToWishes) {
		return m
	}
	for _, find := range finds {
		want := button("Lo quiero: "+find.Label(), "botin", argumentsOf(string(dungeon.Wants), v.ID, find.ID))
		pass := button("Paso", "botin", argumentsOf(string(dungeon.Passes), v.ID, find.ID)).quiet()
		want.Disabled, pass.Disabled = !v.OpenToWishes(find), !v.OpenToWishes(find)
		m = m.with(want, pass)
	}
	return m
}

// showLoot lists the newest items that wait for a holder, for a party whose bot has no channel.
func (d *Door) showLoot(c *call) (message, error) {
	standing, err := d.Expeditions.Standing(c.ctx, c.user, c.whole("expedicion", 0))
	if err != nil {
		return message{}, err
	}
	view, err := d.Expeditions.PlayerView(c.ctx, c.player(), standing.ID)
	if err != nil {
		return message{}, err
	}
	waiting := slices.DeleteFunc(view.Bag(), func(f dungeon.Find) bool { return !view.OpenToWishes(f) })
	if len(waiting) == 0 {
		return private("Ahora no hay ningún objeto sin dueño."), nil
	}
	m := lootMessage(c.ctx, view.View, "🎁 **Lo último que espera dueño**", waiting[max(len(waiting)-maxRows, 0):])
	m.Flags |= ephemeral
	return m, nil
}

func (d *Door) markLoot(c *call, argument string) (message, error) {
	verb, numbers := readArguments(argument)
	choice, findID := dungeon.MarkChoice(verb), numbers[1]
	view, err := d.Expeditions.PlayerView(c.ctx, c.player(), numbers[0])
	if err != nil {
		return message{}, err
	}
	find, err := view.Find(findID)
	if err != nil {
		return message{}, game.Refuse(game.Conflict, "El DM ha corregido esa tirada, y ese objeto ya no está.")
	}
	if view.OpenToWishes(*find) && view.Marks.Of(findID, view.Member.ID, false).Choice == choice {
		return message{}, game.Refuse(game.Conflict, "Ya lo habías marcado así. Decide el DM.")
	}
	if err := d.Expeditions.Mark(c.ctx, c.player(), findID, choice); err != nil {
		return message{}, err
	}
	if choice == dungeon.Wants {
		return private("🙋 " + chat.Escape(view.Member.Name()+" quiere "+find.Label()+". Decide el DM.")), nil
	}
	return private(chat.Escape(view.Member.Name() + " pasa de " + find.Label() + ".")), nil
}
