package handlers_test

import (
	"net/http"
	"testing"

	. "meaculpa/internal/apptest"
)

// withLootWaiting plays the reference room up to its two items: a sword, find 1, and spices, find 2.
func withLootWaiting(t *testing.T) (app *App, dm *Client, mark func(player int, find, choice string) *Page) {
	app = Start(t)
	app.Play(app.Descend(1, "Ana", "Bruno", "Carla"), ReferenceRoom[:7]...)
	players := phones(app, 3)
	return app, app.Login(AdminID), func(player int, find, choice string) *Page {
		return players[player].Get("/partidas/1").Submit("/objetos/"+find, "marca", choice)
	}
}

func TestAMarkIsNoStepAndChangesNoButtonAlreadyShown(t *testing.T) {
	t.Parallel()
	app, dm, mark := withLootWaiting(t)
	before := app.View(1)
	mark(0, "1", "quiero").Expect(http.StatusOK)
	mark(1, "2", "quiero")
	mark(2, "1", "paso")
	floor := dm.Get("/expediciones/1/piso")
	Equal(app, "the card", floor.Read(".wishes"), "Lo quiere: Ana (lleva 0). Pasa: Carla.")
	mark(2, "1", "quiero")
	Equal(app, "revision", app.View(1).Revision, before.Revision)
	Equal(app, "last step", app.View(1).LastStep.ID, before.LastStep.ID)

	shown := floor.Find("[name=dar]").AttrOr("value", "")
	floor.Submit("/no-disputado", "dar", shown).Expect(http.StatusOK)
	Equal(app, "holders", app.View(1).Holder(1)+" "+app.View(1).Holder(2), "Ana Bruno")
	dm.Post("/expediciones/1/salas/1/no-disputado", map[string][]string{"dar": {shown}}).Expect(http.StatusConflict)
	Must(app.Expeditions.Undo(t.Context(), app.Admin, 1, 0))
	Equal(app, "one undo, and the marks stay", dm.Get("/expediciones/1/piso").Read(".wishes"), "Lo quiere: Ana (lleva 0), Carla (lleva 0).")
	Equal(app, "waiting", len(app.View(1).Bag()), 2)
}

func TestARollOffBreaksTiesAndIsOneStep(t *testing.T) {
	t.Parallel()
	app, dm, mark := withLootWaiting(t)
	for player := range 3 {
		mark(player, "1", "quiero")
	}
	mark(2, "2", "quiero")
	app.LoadD20(15, 3, 15, 2, 9)
	floor := dm.Get("/expediciones/1/piso")
	floor = floor.Submit("/suertes", "entre", floor.Find("[name=entre]").AttrOr("value", "")).Expect(http.StatusOK)
	const dice = "Espada larga para Carla, a suertes (Ana saca 15; Bruno saca 3; Carla saca 15; Ana saca 2; Carla saca 9)"
	app.Contains("the DM", floor.Read(".undo"), dice)
	Equal(app, "the value received", floor.Read(".wishes"), "Lo quiere: Carla (lleva 15).")
	app.Contains("a player", mark(0, "2", "paso").Read(".roll-off"), dice)
	Must(app.Expeditions.Undo(t.Context(), app.Admin, 1, 0))
	Equal(app, "undone", mark(0, "2", "paso").Read(".roll-off")+app.View(1).Holder(1), "")
}

func TestSaleMarksFillInTheFormAndSellNothing(t *testing.T) {
	t.Parallel()
	app, dm, mark := withLootWaiting(t)
	app.Play(1, ReferenceRoom[7:]...)
	earlier := dm.Get("/expediciones/1/liquidacion")
	mark(0, "1", "vender").Expect(http.StatusOK)
	app.Contains("another's item", app.Enter(app.PersonalLink(PlayerID(2))).Post("/partidas/1/objetos/1", map[string][]string{"marca": {"vender"}}).Message(), "no tienes")
	earlier.Submit("/liquidacion").Expect(http.StatusOK)
	Equal(app, "a form drawn before the mark is not stale, and sells nothing", app.Gold(1), "3 3 3")

	form := dm.Get("/expediciones/1/liquidacion")
	Equal(app, "ticked", form.Find("[name^=vender_][checked]").Length(), 1)
	action, values := form.Form("/liquidacion")
	values.Del(form.Find("[name^=vender_][checked]").AttrOr("name", ""))
	Equal(app, "the DM's decision stays", dm.Post(action, values).Expect(http.StatusOK).Find("[name^=vender_][checked]").Length(), 0)
	mark(0, "1", "vender")
	dm.Get("/expediciones/1/liquidacion").Submit("/liquidacion", "completar", "1").Expect(http.StatusOK)
	Equal(app, "sold", app.Owns(1), "18")
}

func TestARefusedSettlementKeepsTheDMsDecisionOverAMark(t *testing.T) {
	t.Parallel()
	app, dm, mark := withLootWaiting(t)
	app.Play(1, ReferenceRoom[7:]...)
	mark(0, "1", "vender").Expect(http.StatusOK)
	form := dm.Get("/expediciones/1/liquidacion")
	box := form.Find("[name^=vender_][checked]").AttrOr("name", "")
	action, values := form.Form("/liquidacion")
	values.Del(box)
	values.Set("nivel_1", "mucho")
	saved := dm.Post(action, values).Expect(http.StatusBadRequest).Submit("/liquidacion", "nivel_1", "1").Expect(http.StatusOK)
	Equal(app, "ticked", saved.Find("[name^=vender_][checked]").Length(), 0)
}
