package handlers_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"meaculpa/game/belongings"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

// spend sends the form of an item in a Mochila on the page.
func spend(page *Page, item string, typed ...string) *Page {
	return page.Submit(page.Find(`form.holding:has([name=objeto][value="`+item+`"])`).AttrOr("action", "none"), typed...)
}

const anasPack = floor + "?mochila=1"

// findBombs has Ana find three in the room being played.
func findBombs(app *App) {
	app.Check(app.Expeditions.AddItem(app.T.Context(), app.Admin, expedition.Ref{ID: app.View(1).CurrentRoomID}, "Bomba", 3, nil))
	view := app.View(1)
	app.Check(app.Expeditions.Move(app.T.Context(), app.Admin, expedition.Ref{ID: view.CurrentRoomID}, view.Finds[len(view.Finds)-1].ID, "1", ""))
}

func TestTheTableShowsWhatACharacterCarries(t *testing.T) {
	app, dm := atTable(t)
	app.Endow(1, 73, "poción de curación", 1)
	app.Contains("panel", dm.Get(floor).Texts(".totals li")[0], "Jugador de Ana", "lleva 73", "1 obj.")
	app.Contains("mochila", dm.Get(anasPack).Read("#pack"), "73 guardado", "Poción de curación", "cura 2d4+2 PV")
	used := spend(dm.Get(anasPack), "Poción de curación")
	Equal(app, "used", app.Owns(1)+" | "+used.Read("#prompt"), "73 | d20 de encuentro")
	used.Submit("/deshacer")
	Equal(app, "undone", app.Owns(1), "73, 1 Poción de curación")
	spend(dm.Get(anasPack), "Poción de curación", "uso", "tirar")
	dm.Get("/expediciones/1").Submit("/estado").Confirm()
	Equal(app, "cancelling gives it back", app.Owns(1), "73, 1 Poción de curación")
}

func TestTheSettlementOffersOnlyWhatIsStillHeld(t *testing.T) {
	app, dm := atTable(t)
	findBombs(app)
	app.Contains("by hand, outside", dm.Get("/personajes/1").Submit("/lineas", "motivo", "usada", "objeto", "Bomba", "cantidad", "-1").Expect(http.StatusConflict).Message(), "solo se gasta dentro")
	app.Contains("too many", spend(dm.Get(anasPack), "Bomba", "cantidad", "4").Expect(http.StatusConflict).Read("#pack [role=alert]"), "le falta 1 × Bomba")
	stale := dm.Get(settlement)
	spend(dm.Get(anasPack), "Bomba")
	stale.Submit("/liquidacion", "vender_1", "1").Expect(http.StatusConflict)
	page := dm.Get(settlement)
	Equal(app, "offered", page.Read(".sale b")+" "+valueOf(page, "precio_1"), "Bomba ×2 60")

	spend(dm.Get(anasPack), "Bomba", "uso", "dar", "para", "2")
	page = dm.Get(settlement)
	Equal(app, "after a gift", page.Read(".sale b"), "Bomba | Bomba")
	page.Submit("/liquidacion", "vender_"+page.Find("[name=botin]").Last().AttrOr("value", ""), "1", "completar", "1").Expect(http.StatusOK)
	Equal(app, "saved", app.Owns(1)+" | "+app.Owns(2), "0, 1 Bomba | 30")
}

func TestTheFallenLoseTheGainsLeftAndNeverWhatWasSaved(t *testing.T) {
	app, dm := atTable(t)
	app.Endow(1, 73, "Bomba", 1)
	app.Play(1, "3 10", "10")
	findBombs(app)
	spend(dm.Get(anasPack), "Bomba")
	dm.Get(floor+"?sala=2&a_mano=1").Submit("/pago", "participante", "1", "oro", "50", "motivo", "peaje")
	Equal(app, "pending losses count at once", app.Owns(1), "25, 1 Bomba")
	done := dm.Get(settlement).Submit("/liquidacion", "caido_1", "Lava", "muerto_1", "1", "nivel_2", "3", "completar", "1").Expect(http.StatusOK)
	Equal(app, "fallen", app.Owns(1), "25, 1 Bomba")
	ana, bruno := app.Pack(1).Character, app.Pack(2).Character
	Equal(app, "lives", fmt.Sprintln(ana.Life, ana.Reason, bruno.Level, bruno.Games, bruno.DeepestFloor), "muerto Lava 3 1 1\n")

	again := dm.Get("/expediciones/1").Submit("/expediciones")
	app.Lacks("the same party again", again.Read(".members"), "Ana")
	app.Contains("joining", again.Submit("/participantes", "personaje_id", "1").Expect(http.StatusConflict).Message(), "Ana ha muerto")
	done.Submit("/estado")
	ana, bruno = app.Pack(1).Character, app.Pack(2).Character
	Equal(app, "reopened", fmt.Sprintln(ana.Life, bruno.Level, bruno.Games), "activo 1 0\n")
}

func TestEveryoneUsesARation(t *testing.T) {
	app, dm := atTable(t)
	for id := range int64(4) {
		app.Endow(id+1, 0, "Saco de raciones", 2)
	}
	page := dm.Get(floor + "?mochila=todos").Submit("/todos-usan")
	app.Contains("said", page.Read(".notice"), "Todos usan Saco de raciones: Elsa no tenía")
	Equal(app, "left", app.Owns(4), "0, 1 Saco de raciones")
}

func TestTakingBackWhatWasSpentFirstNamesWhoIsShort(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	spend(dm.Get(anasPack), "Espada larga", "uso", "tirar")
	asked := dm.Get(floor+"?sala=1").Follow("a.face", "14").Type("2")
	app.Contains("a correction", asked.Message(), "Ana deberá 1 × Espada larga", "Ana pierde «Espada larga»")
	app.Contains("a payment", dm.Get(floor+"?sala=2&a_mano=1").Submit("/pago", "oro", "5", "motivo", "peaje").Message(), "Ana deberá 3 de oro")

	dm.Get(settlement).Submit("/liquidacion", "completar", "1")
	Must(app.Server.Belongings.Buy(t.Context(), app.Admin, 2, app.Stock("Daga", new(int64(2)), nil), 1, nil))
	for what, asked := range map[string]*Page{
		"reopening": dm.Get(settlement).Submit("/estado"),
		"undo":      dm.Get(journal).Submit("/deshacer"),
		"the bin":   dm.Get("/expediciones/1").Submit("/eliminar"),
	} {
		app.Contains(what, asked.Message(), "Bruno deberá 2 de oro")
	}
	Equal(app, "nothing yet", app.Owns(2), "0, 1 Bolsa especias raras, 1 Daga")
	dm.Get(settlement).Submit("/estado").Confirm()
	for _, path := range []string{"/personajes/2", "/personajes/2/mochila"} {
		Equal(app, path, dm.Get(path).Read(".fortune"), "Debe 2 de oro")
	}
	_, err := app.Server.Belongings.Buy(t.Context(), app.Admin, 2, app.Stock("Maza", new(int64(0)), nil), 1, nil)
	app.Contains("a debt stops purchases", fmt.Sprint(err), "debe 2 de oro")
}

// inTown starts a server with five characters who are on no expedition, and logs in Ana's player.
func inTown(t *testing.T) (app *App, dm, ana *Client) {
	t.Helper()
	t.Parallel()
	app = Start(t)
	app.Enrol(Five...)
	return app, app.Login(AdminID), app.Login(app.PlayerLogin(0))
}

func TestTheShop(t *testing.T) {
	app, admin, ana := inTown(t)
	app.Endow(1, 40, "", 0)
	app.Contains("closed", ana.Get("/tienda").Message(), "cerrada")
	admin.Get("/admin/tienda").Submit("/admin/tienda", "abierta", "1", "precio_por_mejora", "10").
		Submit("/articulos", "buscar", "espada larga", "modificador", "1", "existencias", "1").Expect(http.StatusOK)
	app.Contains("many at once", admin.Get("/admin/tienda").Submit("/articulos", "tipo", "consumible").Confirm().Read("[role=status]"), "puestos a la venta")

	shop := ana.Get("/tienda?q=espada+larga")
	app.Contains("listing", shop.Read(".wares"), "Espada larga +1", "queda 1", "categoría marcial", "25 de oro")
	admin.Get("/admin/tienda?q=espada+larga").Submit("/articulos/1", "precio", "30")
	changed := shop.Submit("/1/comprar").Expect(http.StatusConflict)
	app.Contains("a new price", changed.Message(), "de 25 a 30")
	app.Contains("sold out", changed.Submit("/1/comprar").Read(".wares"), "Agotado")
	Equal(app, "bought", app.Owns(1), "10, 1 Espada larga +1")

	admin.Get("/personajes/1").Submit("/anular").Confirm()
	Equal(app, "voided", app.Owns(1)+" | "+ana.Get("/tienda?q=espada+larga").Read(".wares .badge"), "40 | queda 1")
	ana.Get("/tienda?q=espada+larga").Submit("/1/comprar")
	app.SQL(`UPDATE items SET name = 'Mandoble' WHERE name = 'Espada larga'`)
	app.Endow(1, 0, "mandoble +1", 1)
	Equal(app, "one stack after a renaming", app.Owns(1), "10, 2 Mandoble +1")
	spend(ana.Get("/personajes/1/mochila"), "Mandoble +1", "uso", "vender", "cantidad", "2")
	Equal(app, "sold at half of 25", app.Owns(1), "34")

	app.Descend(1, "Ana")
	app.Contains("on an expedition", shop.Submit("/1/comprar", "precio", "30", "nonce", "other").Expect(http.StatusConflict).Message(), "de expedición")
}

func TestAnOfferWaitsIsCheckedAgainAndIsVoidedWhole(t *testing.T) {
	app, dm, ana := inTown(t)
	bruno := app.Login(app.PlayerLogin(1))
	app.Endow(1, 0, "Daga", 2)
	offer := func() {
		ana.Get("/mis-personajes").Follow(".holding a", "Dar").Submit("/traspaso", "para", "brun", "oro_a_cambio", "5").Expect(http.StatusOK)
	}
	offer()
	app.Contains("too poor", bruno.Get("/mis-personajes").Submit("/aceptar").Expect(http.StatusConflict).Message(), "le faltan 5")
	ana.Post("/traspasos/1/aceptar", nil).Expect(http.StatusForbidden)
	app.Endow(2, 12, "", 0)
	bruno.Get("/mis-personajes").Submit("/aceptar").Expect(http.StatusOK)
	Equal(app, "traded", app.Owns(1)+" | "+app.Owns(2), "5, 1 Daga | 7, 1 Daga")

	spend(bruno.Get("/mis-personajes"), "Daga", "uso", "tirar")
	asked := dm.Get("/personajes/1").Submit("/anular")
	app.Contains("question", asked.Message(), "Bruno deberá 1 × Daga", "traspaso entero")
	asked.Confirm()
	Equal(app, "voided", app.Owns(1)+" | "+app.Owns(2), "0, 2 Daga | 12, -1 Daga")
	for _, path := range []string{"/personajes/2", "/mis-personajes"} {
		app.Contains(path, bruno.Get(path).Read(".holdings, .stacks"), "Daga debe 1")
	}

	offer()
	waiting := bruno.Get("/mis-personajes")
	app.Advance(7 * 24 * time.Hour)
	app.Contains("lapsed", waiting.Submit("/aceptar").Expect(http.StatusConflict).Message(), "caducado")
	Must(app.Server.Belongings.EditRules(t.Context(), app.Admin, func(r *belongings.Rules) { r.PlayersTransfer = false }))
	ana.Get("/personajes/1/traspaso?objeto=Daga").Submit("/traspaso", "para", "2").Expect(http.StatusForbidden)
	dm.Get("/personajes/1/traspaso?objeto=Daga").Submit("/traspaso", "para", "3").Expect(http.StatusOK)
}

func TestPlayersMakeAndDescribeTheirOwnCharacters(t *testing.T) {
	app, dm, ana := inTown(t)
	create := func(name string) *Page { return ana.Get("/mis-personajes").Submit("/mis-personajes", "nombre", name) }
	for _, name := range []string{"B", "C", "D", "E"} {
		create(name).Expect(http.StatusOK)
	}
	app.Contains("a sixth", create("F").Expect(http.StatusConflict).Message(), "como mucho 5")
	app.Contains("the sheet", ana.Get("/personajes/1/ficha").Submit("/ficha", "ficha", "javascript:alert(1)").Expect(http.StatusBadRequest).Message(), "https://")
	ana.Get("/personajes/1/ficha").Submit("/ficha", "nivel", "20").Expect(http.StatusForbidden)
	ana.Get("/personajes/1/ficha").Submit("/ficha", "clase", "Barda", "ficha", "https://fichas.example/1").Expect(http.StatusOK)
	for _, path := range []string{"/ficha", "/mochila", "/traspaso"} {
		ana.Get("/personajes/2" + path).Expect(http.StatusForbidden)
	}
	retired := dm.Get("/personajes/1/ficha").Submit("/ficha", "estado", "retirado", "motivo", "Abre una posada", "nivel", "4")
	app.Contains("retired", retired.Read("main"), "Nivel 4 · Barda · Retirado", "Abre una posada")
	create("F").Expect(http.StatusOK)
}

func TestTheRosterSortsExportsAndCharges(t *testing.T) {
	app, dm, _ := inTown(t)
	app.Endow(1, 4, "", 0)
	app.Endow(2, 30, "", 0)
	Equal(app, "by gold", dm.Get("/personajes?orden=-oro").Read("tbody th"), "Bruno | Ana | Carla | Dario | Elsa")
	Equal(app, "export", fmt.Sprint(csvRows(app, dm.Get("/personajes.csv?q=bruno"))[1][3:8]), "[1  Activo 30 0]")
	everyone := func() string { return strings.Join([]string{app.Owns(1), app.Owns(2), app.Owns(3)}, " ") }
	tax := func() *Page {
		return dm.Get("/personajes").Submit("/cargos", "todos", "1", "oro", "10", "motivo", "Impuesto")
	}
	app.Contains("preview", tax().Read("main"), "4 no pueden pagar", "Ana le falta 6 de oro", "Omitirlos · en total, 10 de oro", "deuda · en total, 50")
	for choice, want := range map[string]string{"omitir": "4 20 0", "lo_que_tenga": "0 20 0", "deuda": "-6 20 -10"} {
		done := tax().Submit("/cargos", "si_no_alcanza", choice)
		Equal(app, choice, everyone(), want)
		done.Submit("/anular").Confirm()
		Equal(app, "voided as one", everyone(), "4 30 0")
	}
	shown := tax()
	app.Endow(2, -25, "", 0)
	app.Contains("short since", shown.Submit("/cargos", "si_no_alcanza", "deuda").Expect(http.StatusConflict).Message(), "Bruno: le falta 5 de oro")
	dm.Get("/personajes").Submit("/cargos", "personaje", "3", "objeto", "bomba", "cantidad", "2", "motivo", "Premio", "sentido", "dar").Submit("/cargos", "si_no_alcanza", "omitir")
	Equal(app, "granted", app.Owns(3), "0, 2 Bomba")
}

func TestAYesCoversOnlyTheDebtsThatItsQuestionNamed(t *testing.T) {
	app, dm, _ := inTown(t)
	app.Endow(1, 100, "", 0)
	asked := dm.Get("/personajes/1").Submit("/anular")
	app.Endow(1, -60, "", 0)
	again := asked.Confirm()
	app.Contains("asked again", again.Read("#question"), "Ana deberá 60 de oro")
	Equal(app, "before the second yes", app.Owns(1), "40")
	again.Confirm().Expect(http.StatusOK)
	Equal(app, "after it", app.Owns(1), "-60")
}

func TestAYesToReopeningCoversOnlyTheDebtsThatItNamed(t *testing.T) {
	t.Run("by its button", func(t *testing.T) { reopenAfterMoreSpending(t, settlement, "/estado") })
	t.Run("by an undo", func(t *testing.T) { reopenAfterMoreSpending(t, journal, "/deshacer") })
}

func reopenAfterMoreSpending(t *testing.T, page, form string) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	dm.Get(settlement).Submit("/liquidacion", "completar", "1", "confirmado", "1").Expect(http.StatusOK)
	gold := Value[int64](app, `SELECT sum(gold) FROM ledger WHERE character_id = 1`)
	app.Endow(1, -gold, "", 0)
	asked := dm.Get(page).Submit(form)
	app.Endow(2, -Value[int64](app, `SELECT sum(gold) FROM ledger WHERE character_id = 2`), "", 0)
	again := asked.Confirm()
	app.Contains("asked again", again.Read("#question"), "Ana deberá", "Bruno deberá")
	again.Confirm().Expect(http.StatusOK)
}

func TestANameOfDigitsIsNotTakenForAnID(t *testing.T) {
	app, _, _ := inTown(t)
	create := func(name string) int64 {
		return Must(app.Server.Belongings.CreateCharacter(t.Context(), app.Admin, name, belongings.ProfileEdit{})).ID
	}
	for text, want := range map[string]int64{"2": create("2"), "004": create("004"), "3": 3, "2 · Marta #5": 5} {
		Equal(app, text, Must(app.Server.Belongings.FindCharacter(t.Context(), app.Admin, "para", text)), want)
	}
}
