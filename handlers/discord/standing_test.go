package discord_test

import (
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestTheStandingLeavesOutSpentItems(t *testing.T) {
	b := posting(t, Five)
	b.Hand("Bomba", "1")
	b.Hand("Daga", "1")
	Must(b.Expeditions.Spend(t.Context(), b.Admin, 1, dungeon.Used, expedition.Spending{CharacterID: 1, Item: "Bomba", Quantity: 1}))
	b.Contains("/expedicion", b.Slash(ana, "expedicion").Content, "Ana · 0 de oro · 1 obj")
}
