package discord_test

import (
	"testing"

	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

func TestSalesShowWhatIsSoldAndTurnInPlace(t *testing.T) {
	b := posting(t, Five)
	for range 5 {
		b.Hand("Daga", "1")
	}
	Must(b.Expeditions.Settle(t.Context(), b.Admin, 1, dungeon.Settlement{Sales: []dungeon.SaleMark{{LootID: 1, Price: new(int64(7))}}}))
	page := b.Slash(ana, "ventas")
	b.Contains("/ventas", page.Content, "**Daga** · Vendido por 7", "**Daga** · 3 de oro")
	Equal(b.App, "the next page replaces this one", b.Press(ana, b.labelled(page.Buttons, "Más objetos")).Replaces, true)
}
