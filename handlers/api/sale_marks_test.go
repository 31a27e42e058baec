package api_test

import (
	"net/http"
	"testing"

	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

func TestASaleAnswersTheMarksOfItsOwnLoot(t *testing.T) {
	b := connect(t)
	b.Descend(1, "Ana")
	ana := b.PlayerSession(0).User
	for i, choice := range []dungeon.MarkChoice{dungeon.Keeps, dungeon.Sells, dungeon.Sells} {
		b.Hand([]string{"Daga", "Maza", "Bomba"}[i], "1")
		b.Check(b.Expeditions.Mark(t.Context(), ana, int64(i+1), choice))
	}
	b.post("/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":1,"precio_venta":7}],
		"decisiones":[{"recompensa_id":2,"vendido":false}]}`)
	b.Login(AdminID).Get("/expediciones/1/liquidacion").Submit("/liquidacion", "completar", "1").Expect(http.StatusOK)
	Equal(b.App, "the dagger at 7, and the bomb at 30 by her mark", b.Owns(1), "37, 1 Maza")
}
