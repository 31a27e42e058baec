package discord_test

import (
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAnEncounterIsPostedWithItsLineUp(t *testing.T) {
	b := posting(t, Five)
	b.SQL(`UPDATE enemies SET stats = 'CA 12'`)
	b.Restart()
	b.Play(1, "5")
	b.reads("1", 0, "Encuentro")
	b.Contains("the post", b.discord.Channel("1")[0], "Bandido ×2, Perro de presa ×2")
	view := b.View(1)
	Equal(b.App, "the DM's note", view.CardOf(view.Rooms[0]).LineUp(view.Catalog)[0].Stats, "CA 12")
	b.Lacks("the post", b.discord.Channel("1")[0], "máx", "CA 12")
}
