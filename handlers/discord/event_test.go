package discord_test

import (
	"testing"
	"time"

	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestPlayersRollAnEventAndItsChests(t *testing.T) {
	b := posting(t, Five)
	room := expedition.Ref{ID: b.View(1).Rooms[5].ID}
	Must(b.Expeditions.SetEncounter(t.Context(), b.Admin, room, 15))
	b.Play(1, "2")
	b.open("")
	b.Advance(2 * time.Second)
	b.LoadDie(6, 1, 5)
	first := b.Slash(ana, "tirar")
	b.Contains("the first chest", first.Content, "d6 de cofre", "Tabla de armas")
	b.Contains("the button", first.Buttons[0].Label, "premio 2 de 2")
	second := b.Press(bruno, first.Buttons[0])
	b.LoadD20(4)
	b.Contains("its weapon", b.Press(ana, second.Buttons[0]).Content, "Espada larga +1")
}
