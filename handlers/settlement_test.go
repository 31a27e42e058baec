package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

func threeDaggers(t *testing.T) (*App, *Client) {
	app, dm := atTable(t)
	for _, item := range []string{"Daga", "Bomba", "Daga", "Daga"} {
		app.Hand(item, "1")
	}
	return app, dm
}

func TestIdenticalItemsAreOneRowAndCanBeSoldInPart(t *testing.T) {
	app, dm := threeDaggers(t)
	page := dm.Get(settlement)
	Equal(app, "rows", page.Read(".sale b"), "Bomba | 3 × Daga")
	app.Contains("too many kept", page.Submit("/liquidacion", "vender_1", "1", "quedar_1", "4").Expect(http.StatusBadRequest).Message(), "entre 0 y 3")

	page = page.Submit("/liquidacion", "vender_1", "1", "quedar_1", "1", "precio_1", "10").Expect(http.StatusOK)
	Equal(app, "two at 10", app.Gold(1), "20 0 0 0 0")
	Equal(app, "drawn as saved", page.Read(".sale b")+" "+valueOf(page, "quedar_1")+" "+valueOf(page, "precio_1"), "Bomba | 3 × Daga 1 10")
	done := page.Submit("/liquidacion", "completar", "1").Expect(http.StatusOK)
	app.Contains("completed", done.Read(".sale .badge"), "2 de 3", "Vendido por 20")
	Equal(app, "Ana", app.Owns(1), "20, 1 Bomba, 1 Daga")
}

func TestALotSellsOnlyWhatItsFormShowed(t *testing.T) {
	app, dm := threeDaggers(t)
	earlier, stale := dm.Get(settlement), dm.Get(settlement)
	app.Hand("Daga", "1")
	earlier.Submit("/liquidacion", "vender_1", "1").Expect(http.StatusOK)
	Equal(app, "three at 3", app.Gold(1), "9 0 0 0 0")
	again := stale.Submit("/liquidacion", "vender_2", "1").Expect(http.StatusConflict)
	again.Submit("/liquidacion").Expect(http.StatusOK)
	Equal(app, "the other DM's sale stands, beside the bomb's", app.Gold(1), "39 0 0 0 0")
}

func TestALotKeepsWhatWasTypedWhenItsFirstItemIsSpent(t *testing.T) {
	for used, gold := range map[int]string{1: "20", 2: "10"} {
		t.Run(fmt.Sprint(used, " used"), func(t *testing.T) {
			app, dm := threeDaggers(t)
			stale := dm.Get(settlement)
			dm.Post("/expediciones/1/mochilas/1/usar", url.Values{"objeto": {"Daga"}, "cantidad": {game.ID(used)}, "confirmado": {"1"}}).Expect(http.StatusOK)
			stale.Submit("/liquidacion", "vender_1", "1", "precio_1", "10").Expect(http.StatusConflict).Submit("/liquidacion").Expect(http.StatusOK)
			Equal(app, "those left, at 10", app.Gold(1), gold+" 0 0 0 0")
		})
	}
}

func TestTheReleasedFormSellsOneOfIdenticalItems(t *testing.T) {
	app, dm := threeDaggers(t)
	dm.Post(settlement, url.Values{"botin": {"1", "3", "4"}, "vender_3": {"1"}, "precio_1": {"3"}, "precio_3": {"7"}, "precio_4": {"3"}}).Expect(http.StatusOK)
	Equal(app, "gold", app.Gold(1), "7 0 0 0 0")
	Equal(app, "another price is another row", dm.Get(settlement).Read(".sale b"), "Bomba | 2 × Daga | Daga")
}

func TestASettlementOfSixThousandItems(t *testing.T) {
	const items = 6000
	app, dm := atTable(t)
	app.Hand("Daga", "1")
	// No two have the same price, so each has a row of its own.
	app.SQL(fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO finds (id, expedition_id, room_id, item_id, name, modifier, quantity, price, price_dice, whereabouts, sold_for, face, sub_face, made_in)
		SELECT i, expedition_id, room_id, item_id, name, 0, 1, 2 + i, '', whereabouts, 0, 0, 0, made_in FROM n, finds WHERE id = 1;
		INSERT INTO ledger (kind, character_id, expedition_id, participation_id, room_id, find_id, item, item_id, quantity, gold, spare, reason, made_in, created_at)
		SELECT kind, character_id, l.expedition_id, participation_id, l.room_id, f.id, item, l.item_id, 1, 0, 0, '', l.made_in, created_at
		FROM ledger l, finds f WHERE l.id = 1 AND f.id > 1;
		UPDATE expeditions SET revision = revision + 1`, items))
	action, values := dm.Get(settlement).Form("/liquidacion")
	for _, id := range values["botin"] {
		values.Set("vender_"+id, "1")
	}
	dm.Post(action, values).Expect(http.StatusOK)
	Equal(app, "3 + 4 + … + 6,002", strings.Fields(app.Gold(1))[0], game.ID((3+items+2)*items/2))
	Equal(app, "status", app.View(1).Status, dungeon.Underway)
}
