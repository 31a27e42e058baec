package handlers_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/xuri/excelize/v2"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

// eventRoom gives the address of the event room of an expedition's only floor.
func eventRoom(app *App, id int64) (string, expedition.Ref) {
	rooms := app.View(id).Rooms
	room := rooms[len(rooms)-2].ID
	return fmt.Sprintf("/expediciones/%d/piso?sala=%d", id, room), expedition.Ref{ID: room}
}

func itemID(app *App, name string) string {
	return game.ID(Value[int64](app, `SELECT id FROM items WHERE name = ?`, name))
}

func TestTicksSurviveAStalePageAReloadAndUndo(t *testing.T) {
	app, dm := atTable(t)
	stale := dm.Get(floor).Type("5")
	ticked := func() string {
		page := dm.Get(floor)
		return fmt.Sprint(page.Find("[name=en_pie]").Length(), page.Find("#foe-3[name=en_pie]").Length(), app.View(1).Rooms[0].Defeated)
	}
	stale.Submit("/enemigos", "caido", "3").Expect(http.StatusOK)
	stale.Submit("/enemigos", "caido", "1").Expect(http.StatusOK)
	app.Restart()
	Equal(app, "both", ticked(), "2 1 2")
	dm.Get(floor).Submit("/enemigos", "en_pie", "3")
	Equal(app, "one stands again", ticked(), "1 0 1")
	for _, want := range []string{"2 1 2", "1 1 1", "0 0 4"} {
		Must(app.Expeditions.Undo(t.Context(), app.Admin, 1, 0))
		Equal(app, "undone", ticked(), want)
	}
	Must(app.Expeditions.Undo(t.Context(), app.Admin, 1, 0))
	app.Play(1, "20")
	app.Contains("another encounter", stale.Submit("/enemigos", "caido", "2").Message(), "La sala ha cambiado")
}

func TestAStatNoteIsForDMsAndSurvivesTheWorkbook(t *testing.T) {
	app, dm := atTable(t)
	const note = "CA 12; =11 PV\nHuye"
	setNote := func(note string) {
		page := dm.Get("/admin/pisos/1")
		page.Submit(page.Find("form.enemy").AttrOr("action", ""), "estadisticas", note).Expect(http.StatusOK)
	}
	setNote(note)
	app.Contains("the line-up", dm.Get(floor).Type("20").Read(".squad"), "Bandido", "Pelea sucio", "CA 12")
	dm.Get(floor).Submit("/enemigos", "caido", "1")
	watched := app.Visitor().Get(dm.PlayerLink()).Expect(http.StatusOK)
	app.Contains("the players' line-up", watched.Read(".foes li"), "Bandido ×", "En pie:")
	app.Lacks("the player link", string(watched.Body), "CA 12")

	restore := func(book []byte) string {
		preview := dm.Upload("tablas", "dungeon.xlsx", book)
		preview.Submit(preview.Path, "confirmado", "1").Expect(http.StatusOK)
		return catalogOf(app).Enemies[0].Stats
	}
	book := dm.Get("/configuracion/dungeon.xlsx").Body
	setNote("otra")
	older := Must(excelize.OpenReader(bytes.NewReader(book)))
	app.Check(older.RemoveCol(dungeon.EnemiesSheet, "D"))
	Equal(app, "a workbook without the column", restore(Must(older.WriteToBuffer()).Bytes()), "otra")
	Equal(app, "the workbook", restore(book), note)
}

func TestAPurchaseSpendsFoundGoldAndIsAStepOfTheExpedition(t *testing.T) {
	app, dm := atTable(t)
	ctx := action.WithConfirmation(t.Context())
	app.Endow(1, 73, "", 0)
	app.Play(1, ReferenceRoom...)
	address, _ := eventRoom(app, 1)
	stall := dm.Get(address).Type("10")
	buy := func(price string) *Page {
		return dm.Get(address).Submit("/trato", "articulo", itemID(app, "Espada larga"), "precio", price, "participante", "1")
	}
	app.Lacks("wares", stall.Read(".stall-choice"), "Casco simple", "Espadón +1")
	before := app.Owns(1)
	app.Contains("73 saved and 2 found", buy("75").Read(".event-log"), "Ana compra Espada larga +1 por 75")
	app.Contains("again", buy("50").Message(), "A Ana le faltan 50 de oro: puede gastar 0")
	app.Contains("Discord", string(dm.Get("/expediciones/1/discord?piso=1").Body), "Ana compra Espada larga")
	Must(app.Expeditions.Undo(ctx, app.Admin, 1, 0))
	Equal(app, "undone", app.Owns(1), before)

	buy("50").Expect(http.StatusOK)
	Equal(app, "totals", app.Gold(1), "-48 2 2 2 1")
	Must(app.Expeditions.Update(ctx, app.Admin, 1, "", dungeon.Edit{Status: new(dungeon.Cancelled)}))
	Equal(app, "cancelled", app.Pack(1).Gold.Available(), 73)
	Must(app.Expeditions.Update(ctx, app.Admin, 1, "", dungeon.Edit{Status: new(dungeon.Underway)}))
	Must(app.Expeditions.Settle(ctx, app.Admin, 1, dungeon.Settlement{Complete: true}))
	sword, _ := app.Pack(1).Named("Espada larga +1", 0)
	Equal(app, "completed", fmt.Sprint(app.Pack(1).Gold.Saved, sword.Saved), "25 1")
}

// atTheMerchant has Ana, with 200 gold, buy a sword. It gives the stall as it was before.
func atTheMerchant(t *testing.T) (app *App, dm *Client, stall *Page, order []string) {
	app, dm = atTable(t)
	app.Endow(1, 200, "", 0)
	address, _ := eventRoom(app, 1)
	dm.Get(address).Type("10")
	stall, order = dm.Get(address), []string{"articulo", itemID(app, "Espada larga"), "precio", "75", "participante", "1"}
	dm.Get(address).Submit("/trato", order...).Expect(http.StatusOK)
	return app, dm, stall, order
}

func TestTwoDMsWhoRecordOnePurchaseChargeItOnce(t *testing.T) {
	app, _, stale, order := atTheMerchant(t)
	refused := stale.Submit("/trato", order...).Expect(http.StatusConflict)
	Equal(app, "gold", app.Gold(1), "-75 0 0 0 0")
	refused.Submit("/trato", order...).Expect(http.StatusOK)
	Equal(app, "a second sword, having seen the first", app.Gold(1), "-150 0 0 0 0")
}

func TestNobodyLeavesBeforeARoomWhereTheyTraded(t *testing.T) {
	app, _, _, _ := atTheMerchant(t)
	_, err := app.Expeditions.LeaveAfter(action.WithConfirmation(t.Context()), app.Admin, expedition.Ref{ID: 1}, 1, expedition.Joiner{})
	app.Contains("refusal", fmt.Sprint(err), "Ana compra Espada larga +1 por 75, así que seguía en el grupo")
}

func TestTheTreasureHasPurchasesAndNothingThatWasLost(t *testing.T) {
	app, dm, _, _ := atTheMerchant(t)
	app.Hand("Daga", "1")
	app.Hand("Bomba", "2")
	link := dm.PlayerLink()
	treasure := func() string { return app.Visitor().Get(link).Read("#treasure li b") }
	Equal(app, "bought", treasure(), "Daga | Espada larga +1 | Bomba")
	app.Contains("the party's count", app.Visitor().Get(link).Read(".totals li:first-child"), "2 obj.")
	dm.Post("/expediciones/1/mochilas/1/usar", url.Values{"objeto": {"Espada larga +1"}, "cantidad": {"1"}, "confirmado": {"1"}}).Expect(http.StatusOK)
	Equal(app, "spent", treasure(), "Daga | Bomba")
	Must(app.Expeditions.Settle(action.WithConfirmation(t.Context()), app.Admin, 1, dungeon.Settlement{Complete: true, Fallen: map[int64]string{2: "Lava"}}))
	Equal(app, "lost", treasure(), "Daga")
}

// playEvent deals once with whatever a room's event offers, and rolls what that leads to.
func playEvent(app *App, dm *Client, address string, page *Page) {
	switch {
	case page.Find("[name=articulo]").Length() > 0:
		ware, price := page.Find("[name=articulo]").AttrOr("value", ""), page.Find("[name=precio]").AttrOr("value", "")
		page = page.Submit("/trato", "participante", page.Find(".payers button").AttrOr("value", ""), "articulo", ware, "precio", price)
		app.Contains(address, page.Read(".event-log"), "compra")
		return
	case page.Find(".payers").Length() > 0:
		page.Submit("/trato", "participante", page.Find(".payers button").AttrOr("value", "")).Expect(http.StatusOK)
	case page.Find("#stall").Length() > 0:
		page.Submit("/trato", "objeto", "Bomba").Expect(http.StatusOK)
	case page.Find(`[name=boton][value="0"]`).Length() > 0:
		page.Type("2").Expect(http.StatusOK)
	}
	dm.Get(address).Type("t").Expect(http.StatusOK)
}

func TestEveryStarterEventPlays(t *testing.T) {
	app, dm := atTable(t)
	app.Endow(1, 1000, "Bomba", 1)
	played := 0
	for _, run := range catalogOf(app).Runs() {
		if run.Name != dungeon.EncounterTable || run.Room != dungeon.EventRoom {
			continue
		}
		for _, row := range run.Table.Rows {
			if (row.Event.Kind == "") == (row.Enemies == 0) {
				t.Errorf("floor %d: %q should be an event or a fight", run.FirstFloor, row.Text)
			}
		}
		if run.FirstFloor > 9 && run.FirstFloor%5 != 1 { // it repeats the floor before
			continue
		}
		id := app.Descend(run.FirstFloor, "Ana")
		address, room := eventRoom(app, id)
		for _, row := range run.Table.Rows {
			Must(app.Expeditions.SetEncounter(action.WithConfirmation(t.Context()), app.Admin, room, row.Min))
			playEvent(app, dm, address, dm.Get(address))
			played++
		}
	}
	Equal(app, "rows", played, 21)
}

func TestAnAdminWritesEventsThatExportAndImport(t *testing.T) {
	app, dm := atTable(t)
	const file = "d6;Tipo;Resultado;Cantidad;Nota\n1;Evento: cofre;armas +2;3;Un arcón\n2;evento rescate;Cofre;;\n3;evento desafío;pociones;;\n" +
		"4;evento ofrenda;critico;objeto;\n5;evento ofrenda;critico;1.000;\n6;evento mercader;armas | pociones +1;1.200 | 90;Buhonero\n"
	place := dungeon.Place{Name: "encuentro", Floor: 1, Room: dungeon.CommonRoom}
	upload := func(content []byte) {
		preview := dm.Upload("tablas", "encuentro.x", content)
		preview.Submit(preview.Path, "desde_1", "1", "sala_1", "1", "confirmado", "1").Expect(http.StatusOK)
	}
	upload([]byte(file))
	const query = "?nombre=encuentro&piso=1&sala=1"
	table, before := dm.Get("/configuracion/tabla"+query), versions(app)
	app.Contains("rows", table.Read("main"), "Cofre +2: 3 × tabla de armas", "Rescate: tabla de cofre por cada uno", "Desafío: tabla de pociones",
		"crítico por un objeto", "Mercader +1: armas; pociones, por 1200 / 90 de oro", "Buhonero")
	Equal(app, "an offering's price", catalogOf(app).Tables[place].Rows[4].Event.Prices[0], 1000)
	for _, format := range []string{"CSV", "Markdown", "Foundry"} {
		upload(table.Follow("a[download]", format).Body)
		Equal(app, "versions after "+format, versions(app), before)
	}
	dm.Get(editor + query).Submit(editor).Expect(http.StatusOK)
	Equal(app, "versions after the editor", versions(app), before)
	app.Contains("in play", dm.Get(floor).Type("1", "4 4 4").Read("#prompt"), "Espada larga +2")
}
