package handlers_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

func uploadBook(dm *Client, book *excelize.File) *Page {
	return dm.Upload("tablas", "dungeon.xlsx", Must(book.WriteToBuffer()).Bytes())
}

func TestAnOldWorkbookListsWhatItWouldUndo(t *testing.T) {
	app, dm := atTable(t)
	book := workbook(dm.Get("/configuracion/dungeon.xlsx"))
	dm.Get("/admin/tiers").Submit("/5x4").Expect(http.StatusOK)
	dm.Post(editor, typeTable(dm, "pantano", "2", "1 2 Daga")).Expect(http.StatusOK)
	dm.Get("/configuracion/tabla?nombre=armas").Submit("/retirar").Confirm()
	preview := uploadBook(dm, book)
	app.Contains("changes", preview.Read(".changes li"), "Tier 2 · Del piso: 5 → 6", "Tier 5: desde el piso 17 → no está",
		"Piso 2 · Bonus de recompensa: 3 → 2", "Tabla «pantano» (Todos los pisos, Cualquier sala): Propio → se retira")
	app.Contains("warning", preview.Read(".asks"), "más antiguo que el dungeon")
	asked := preview.Submit(preview.Path)
	app.Contains("question", asked.Message(), "más antiguo que el dungeon")
	Equal(app, "tiers", len(catalogOf(app).Tiers), 5)
	asked.Confirm()
	Equal(app, "a table brought back", catalogOf(app).Tables[dungeon.Place{Name: "armas"}].Source, dungeon.Community)
}

func TestAWorkbookRenamesItemsAndMarksItsChangedTables(t *testing.T) {
	t.Run("by id", func(t *testing.T) { importEditedWorkbook(t, true) })
	t.Run("by description", func(t *testing.T) { importEditedWorkbook(t, false) })
}

func importEditedWorkbook(t *testing.T, withIDs bool) {
	app, dm := atTable(t)
	items, book := len(catalogOf(app).Items), workbook(dm.Get("/configuracion/dungeon.xlsx"))
	armour := Must(book.SearchSheet(dungeon.TablesSheet, "Acolchada"))[0]
	app.Check(errors.Join(book.SetCellValue(dungeon.ItemsSheet, "A2", "Puñal"), book.SetCellValue(dungeon.TablesSheet, armour, "Bomba")))
	if withIDs {
		app.Check(book.SetCellValue(dungeon.ItemsSheet, "G2", "Otra descripción."))
	} else { // as format 1 exported it
		app.Check(errors.Join(book.RemoveCol(dungeon.ItemsSheet, "J"), book.DeleteSheet(dungeon.StampSheet)))
	}
	preview := uploadBook(dm, book)
	app.Contains("changes", preview.Read(".changes li"), "Daga · Nombre: Daga → Puñal", "1: Acolchada → Bomba", "De la comunidad → Propio")
	app.Contains("done", preview.Submit(preview.Path).Read(".agrees"), "Objetos nuevos: 0")
	c := catalogOf(app)
	Equal(app, "items", fmt.Sprint(len(c.Items), " ", c.Items[1].Name), fmt.Sprint(items, " Puñal"))
	Equal(app, "sources", c.Tables[dungeon.Place{Name: "armaduras"}].Source+" "+c.Tables[dungeon.Place{Name: "armas"}].Source, "custom community")
}

func TestANewTableAsksBeforeItReplacesAnother(t *testing.T) {
	app, dm := atTable(t)
	before := versions(app)
	const question = "se sustituye la tabla «armaduras» que ya hay (De la comunidad) en: Pisos 1 a 20 (todas las salas)"
	app.Contains("editor", dm.Post(editor, typeTable(dm, "Armaduras", "2", "1 2 Daga")).Message(), question)
	preview := dm.Upload("tablas", "Armaduras.csv", []byte("1;Daga\n2;Bomba"))
	app.Contains("preview", preview.Read(".asks"), question)
	app.Contains("import", preview.Submit(preview.Path).Message(), question)
	Equal(app, "versions", versions(app), before)
}

func TestRoomsLeftWithoutATableAreNamed(t *testing.T) {
	app, dm := atTable(t)
	before := versions(app)
	app.Contains("retiring", dm.Get("/configuracion/tabla?nombre=armas").Submit("/retirar").Message(), "la tabla «armas» y no la tendrán: Pisos 1 a ")
	_, values := dm.Get(editor + firstReward).Form(editor)
	values["tipo"][0], values["resultado"][0] = "tabla", "armass"
	app.Contains("while typing", dm.Post("/admin/tablas/revisar", values).Read(".asks"), "«armass» y no la tendrán: Piso 1 (Común)")
	app.Contains("mistyping", dm.Post(editor, values).Message(), "«armass» y no la tendrán: Piso 1 (Común)")
	Equal(app, "versions", versions(app), before)

	gems := typeTable(dm, "gemas", "2", "1 2 Daga")
	gems.Set("desde", "1")
	dm.Post(editor, gems).Expect(http.StatusOK)
	values["resultado"][0] = "gemas"
	values.Set("hasta", "3")
	app.Contains("copying", dm.Post(editor, values).Message(), "«gemas» y no la tendrán: Pisos 2 a 3 (Común)")
}

func TestARunOfFloorsIsEditedRestoredAndRetiredWhole(t *testing.T) {
	app, dm := atTable(t)
	values := typeTable(dm, "gemas", "2", "1 2 Daga")
	values.Set("desde", "10")
	values.Set("hasta", "12")
	dm.Post(editor, values).Expect(http.StatusOK)
	gives := func() (all string) {
		c := catalogOf(app)
		for floor := 10; floor <= 12; floor++ {
			for _, row := range c.Tables[dungeon.Place{Name: "gemas", Floor: floor}].Rows {
				all += c.Describe(row).String()
			}
		}
		return all
	}
	edited := dm.Get("/configuracion/tablas?q=gemas").Follow(".list a", "Pisos 10 a 12").Follow("a", "Editar").Submit(editor, "resultado", "Bomba")
	Equal(app, "edited", gives(), "BombaBombaBomba")
	restored := dm.Get(edited.Find(".versions a").Last().AttrOr("href", "")).Submit("/restaurar")
	Equal(app, "restored", gives(), "DagaDagaDaga")
	restored.Submit("/retirar").Confirm()
	Equal(app, "retired", gives(), "")
}

func TestRestoringEarlierFloorsUndoesAnEnemysRename(t *testing.T) {
	app, dm := atTable(t)
	original := catalogOf(app)
	page := dm.Get("/admin/pisos/2")
	page = page.Submit(firstEnemyForm(page), "nombre", "Momia").Submit("/enemigos/nuevo", "nombre", "Rata")
	page.Submit(firstEnemyForm(page), "nombre", "Faraón").Expect(http.StatusOK)
	tiers := dm.Get("/admin/tiers")
	app.Contains("said first", tiers.Read("#plan-3"), "Faraón → Momia")
	tiers.Submit("/planos/1/restaurar").Expect(http.StatusOK)
	now, place := catalogOf(app), dungeon.Place{Name: dungeon.EncounterTable, Floor: 2, Room: dungeon.CommonRoom}
	Equal(app, "enemies", now.Equal(original.Plan), true)
	Equal(app, "encounters", fmt.Sprint(now.Tables[place].Rows), fmt.Sprint(original.Tables[place].Rows))
}

func TestAnItemThatOnlyOldVersionsNameCanBeRemoved(t *testing.T) {
	app, dm := atTable(t)
	dm.Post(editor, typeTable(dm, "pantano", "2", "1 2 objeto=Arpón")).Confirm()
	item := fmt.Sprint("/admin/items/", catalogOf(app).Workshop().ItemNamed("Arpón").ID)
	app.Contains("in use", dm.Get(item).Submit("/eliminar").Expect(http.StatusConflict).Message(), "pantano")
	table := dm.Get(editor+"?nombre=pantano").Submit(editor, "resultado", "Daga")
	dm.Get(item).Submit("/eliminar").Confirm()
	dm.Get(item).Expect(http.StatusNotFound)
	old := dm.Get(table.Find(".versions a").Last().AttrOr("href", ""))
	app.Contains("the old version", old.Read(".rows"), "Arpón")
	old.Submit("/restaurar").Expect(http.StatusOK)
	dm.Get(item).Expect(http.StatusOK)
}

func TestTheEditorKeepsNotesAndAmountsOnce(t *testing.T) {
	app, dm := atTable(t)
	values := typeTable(dm, "pantano", "2d6", "2 6 El suelo tiembla.", "7 12 tabla=armas")
	values["nota"], values["cantidad"] = []string{"Cuidado", ""}, []string{"", "2"}
	asked := dm.Post(editor, values)
	app.Contains("amount", asked.Message(), "Línea 2", "no lleva cantidad")
	Equal(app, "rows", asked.Confirm().Read(".rows li"), "2-6 El suelo tiembla. · Cuidado 41,67 % | 7-12 Tabla de armas Cantidad: 2 58,33 %")
	_, reopened := dm.Get(editor + "?nombre=pantano").Form(editor)
	Equal(app, "dice", reopened.Get("dado"), "2d6")
	Equal(app, "from 00", dm.Post(editor, typeTable(dm, "olor", "d%", "00 29 Nada", "30 99 Daga")).Read(".rows li"), "0-29 Nada 30 % | 30-99 Daga 70 %")
}

func TestThePreviewGroupsRowsAndTakesTheAdminsWord(t *testing.T) {
	app, dm := atTable(t)
	preview := dm.Upload("tablas", "pantano.csv", []byte("d4;Resultado\n1;Arpón\n2;3 lobos\n3;Cae la niebla\n4;Daga"))
	Equal(app, "groups", preview.Read(".row-group h3"), "Objetos nuevos 1 | Texto 2 | Objetos del catálogo 1")
	checked := preview.Submit(preview.Path, "accion", "revisar", "objeto_1_1", "1", "texto_1_2", "1")
	Equal(app, "new items", checked.Read(".new-items"), "Objetos nuevos (1): Arpón (0 de oro)")
	app.Contains("done", checked.Submit(preview.Path).Read(".agrees"), "Objetos nuevos: 1")
	Equal(app, "made", catalogOf(app).Workshop().ItemNamed("Arpón").ID > 0, true)

	priced := dm.Upload("tablas", "puesto.csv", []byte("d2;Objeto;Precio\n1;Red;7 po\n2;Bomba;20 po"))
	app.Contains("prices", priced.Read("main"), "Red (7 de oro)", "Bomba · Precio base: 30 → 20")
	app.Contains("in the editor", priced.Follow("a", "Arreglarla").Read("#review"), "Red (7 de oro)", "30 → 20")
	kept := priced.Submit(priced.Path, "accion", "revisar", "mantener_1", "1").Read("main")
	app.Contains("kept", kept, "Precio: 20")
	app.Lacks("kept", kept, "30 → 20")
	priced.Submit(priced.Path).Expect(http.StatusOK)
	Equal(app, "priced", catalogOf(app).Workshop().ItemNamed("Bomba").PriceText(), "20")
}

func TestAnImportedTableOfDiceAndCountsSurvivesTheWorkbook(t *testing.T) {
	app, dm := atTable(t)
	for i, file := range []string{"2d6;Resultado\n2-7;1d4 Bomba\n8-12;Nada", "d66;Resultado\n11-36;Daga\n41-66;Nada", "d100;Resultado\n00-29;Daga\n30-99;Nada", "d4;A\n-2 a 1;Daga\n2-4;Nada"} {
		preview := dm.Upload("tablas", fmt.Sprint("t", i, ".csv"), []byte(file))
		app.Contains(file, preview.Submit(preview.Path).Read(".agrees"), "Importado")
	}
	worth := catalogOf(app).Appraiser().Roll("t0", dungeon.Spot{Floor: 1, Type: dungeon.CommonRoom})
	Equal(app, "21 throws of 36 give 2.5 bombs at 30", fmt.Sprintf("%.2f", worth.Items), "43.75")
	again := uploadBook(dm, workbook(dm.Get("/configuracion/dungeon.xlsx")))
	Equal(app, "changes and problems", strings.TrimSpace(again.Read(".changes, .messages")), "")
}

func TestACountedStackCanBeUndoneAndReadsInEnglish(t *testing.T) {
	app, dm := atTable(t)
	dm.Header.Set("Accept-Language", "en")
	preview := dm.Upload("tablas", "recompensa.csv", []byte("2d6;Resultado\n2-12;1d4 Bomba"))
	app.Contains("preview", preview.Read("main"), "Items in the catalogue", "is replaced on: Floors 1 to 8")
	preview.Submit(preview.Path).Confirm()
	card := dm.Get(floor).Type("5", "e1", "7 3", "2")
	Equal(app, "holder", app.View(1).Holder(1), "Bruno")
	card = card.Submit("/deshacer").Submit("/deshacer")
	app.Contains("undone", card.Read("#prompt"), "2d6 for reward")
	Equal(app, "asked again", card.Type("12").Read("#prompt"), "d4 for the number of Bomba")
	Equal(app, "finds", len(app.View(1).Finds), 0)
}
