package handlers_test

import (
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/internal/samples"

	. "meaculpa/internal/apptest"
)

// everyRoll words what each face of each table gives in every room, and all else that the rules read.
func everyRoll(c *dungeon.Catalog) (lines []string) {
	for _, floor := range c.Floors {
		lines = append(lines, fmt.Sprint(floor))
		for _, room := range dungeon.RoomTypes {
			for _, name := range c.TableNames() {
				table, _ := c.Table(name, floor.Number, room)
				for face := 1; face <= table.Die; face++ {
					for seed, variant := range []string{"", "metal", "cofre", "penitente"} {
						result, err := c.Resolve(dungeon.Throw{Table: table, Floor: floor, Face: face, Seed: uint64(seed), Variants: []string{name + "/" + variant}})
						item := c.Items[result.ItemID]
						if result.ItemID, item.ID = 0, 0; item.BasePrice != nil {
							item.PriceDice, item.BasePrice = fmt.Sprint(*item.BasePrice), nil
						}
						lines = append(lines, fmt.Sprint(floor.Number, room, name, face, table.Source, result, item, err))
					}
				}
			}
		}
	}
	return append(lines, fmt.Sprint(c.Enemies, c.Tiers))
}

func TestTheExportedDungeonGivesTheSameRollsInAnEmptyOne(t *testing.T) {
	app, dm := atTable(t)
	dm.Get("/admin/tiers").Submit("/5x4").Expect(http.StatusOK)
	book := dm.Get("/configuracion/dungeon.xlsx").Expect(http.StatusOK).Body
	before := versions(app)
	same := dm.Upload("tablas", "dungeon.xlsx", book)
	app.Lacks("into itself", same.Read("#report"), "cambian")
	same.Submit(same.Path).Expect(http.StatusOK)
	Equal(app, "versions", versions(app), before)

	empty := Start(t)
	empty.SQL(`DELETE FROM roll_tables; DELETE FROM row_items; DELETE FROM row_foes; DELETE FROM table_rows; DELETE FROM table_versions;
		DELETE FROM items; DELETE FROM enemies; DELETE FROM floors; DELETE FROM tiers`)
	preview := empty.Login(AdminID).Upload("tablas", "copia.xlsx", book).Expect(http.StatusOK)
	empty.Contains("report", preview.Submit(preview.Path).Read(".agrees"), "Importado")
	want, got := everyRoll(catalogOf(app)), everyRoll(empty.View(empty.Descend(1)).Catalog)
	Equal(app, "lines", len(got), len(want))
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("got %s\nwant %s", got[i], want[i])
		}
	}
}

func TestAnExportedTableImportsAsItWas(t *testing.T) {
	app, dm := atTable(t)
	item := dm.Get("/admin/items/21")
	item.Submit(item.Path, "nombre", `=<b>*Ñ*</b>; "a" | [b]_c_ &amp;`).Expect(http.StatusOK)
	before := versions(app)
	for _, place := range []dungeon.Place{{Name: "armaduras"}, {Name: "recompensa", Floor: 5, Room: 1}, {Name: "encuentro", Floor: 9, Room: 4}, {Name: "tesoro_menor", Floor: 12}} {
		table := dm.Get(fmt.Sprintf("/configuracion/tabla?nombre=%s&piso=%d&sala=%d", place.Name, place.Floor, place.Room))
		for _, format := range []string{"CSV", "Markdown", "Foundry"} {
			preview := dm.Upload("tablas", place.Name+".x", table.Follow("a[download]", format).Expect(http.StatusOK).Body)
			done := preview.Submit(preview.Path, "desde_1", strings.TrimPrefix(fmt.Sprint(place.Floor), "0"), "sala_1", fmt.Sprint(int(place.Room)))
			app.Contains(place.Name+" as "+format, done.Read(".agrees")+done.Message(), "Tablas: 1", "Objetos nuevos: 0")
			Equal(app, place.Name+" as "+format+": versions", versions(app), before)
		}
	}
}

func TestAnImportIsAllOrNothing(t *testing.T) {
	app, dm := atTable(t)
	stored := func() string {
		return Value[string](app, `SELECT (SELECT count(*) FROM items) || ' ' || (SELECT count(*) FROM roll_tables)`)
	}
	before := stored()
	for content, want := range map[string]string{"": "vacío", "{\"results\":\n[{": "Línea 2", `{"type":"character"}`: "ficha", strings.Repeat("a", 12<<20): "10 MB"} {
		refused := dm.Upload("tablas", "a.json", []byte(content))
		app.Contains("message", refused.Read(".field:has([type=file]) .problem"), want)
	}
	preview := dm.Upload("tablas", "notas.md", []byte("# Bien\n1-2 2 x Arpón\n3 El suelo tiembla.\n4 Tabla de armas\n\n# Mal\n1 Red\n3 daga\n"))
	app.Contains("preview", preview.Read("main"), "Objetos nuevos (1): Arpón (0 de oro)", "Arpón ×2", "Línea 7: hay un hueco en 2", "Tabla de armas")
	preview.Submit(preview.Path).Expect(http.StatusBadRequest)
	Equal(app, "stored", stored(), before)
	Equal(app, "in the editor", typedIn(dm.Get(preview.Find("a[href$='tabla=2']").AttrOr("href", "")), "resultado"), "Red daga")

	asked := preview.Submit(preview.Path, "omitir_2", "1", "nombre_1", "Recompensas", "desde_1", "1")
	app.Contains("hidden by others", asked.Message(), "más específicas")
	app.Contains("report", asked.Confirm().Read(".agrees"), "Tablas: 1. Filas: 3. Objetos nuevos: 1.")
	app.Contains("played", dm.Get(floor).Type("3 3").Read(".strands"), "El suelo tiembla.")
}

func TestItemListsAddAndUpdate(t *testing.T) {
	app, dm := atTable(t)
	bad := dm.Upload("objetos", "a.csv", []byte("Nombre;Precio\nArpón;12\nRed;2,5"))
	app.Contains("by row", bad.Submit(bad.Path).Expect(http.StatusBadRequest).Message(), "Línea 3")
	good := dm.Upload("objetos", "a.csv", []byte("Nombre;Precio\nArpón;12\nDAGA;1d4"))
	app.Contains("report", good.Submit(good.Path).Read(".agrees"), "Objetos en la lista: 2. Nuevos: 1.")
	daga := catalogOf(app).Items[1]
	Equal(app, "only its price changed", fmt.Sprintln(daga.Name, daga.Type, daga.BasePrice, daga.PriceDice, daga.Modifiable), "Daga arma <nil> 1d4 true\n")
}

func TestTheCommunitysItemsAreAllKnown(t *testing.T) {
	app, dm := atTable(t)
	community := dm.Upload("objetos", "items.csv", samples.Read(t, "dungeon/items.csv"))
	app.Contains("the community's list", community.Submit(community.Path).Read(".agrees"), "Objetos en la lista: 157. Nuevos: 0.")
}

func TestImportingPlayersAgainNeverDoublesTheirGold(t *testing.T) {
	app, dm := atTable(t)
	list := func(gold string) *Page {
		return dm.Upload("jugadores", "a.csv", []byte("ID;Jugador;Personaje;Oro;Objetos\n"+PlayerID(0)+";Otra;ana;"+gold+";daga x2, Mapa raro\n77;Sara;Sombra;50;\n77;Sara;Luz;;"))
	}
	balance := func() string { return dm.Get("/personajes/1").Read(".fortune, .holdings li") }
	preview := list("1.200")
	app.Contains("preview", preview.Read("#report"), "Jugadores nuevos: 1. Personajes nuevos: 2. Saldo inicial: 1.250 de oro y 3 objetos")
	Equal(app, "a preview stores nothing", balance(), "0 de oro")
	for range 2 {
		preview.Submit(preview.Path).Expect(http.StatusOK)
		Equal(app, "balance", balance(), "1.200 de oro | Daga ×2 | Mapa raro")
		preview = list("1200")
	}
	Equal(app, "lines", Value[int](app, `SELECT count(*) FROM ledger`), 4)
	preview = list("900")
	app.Contains("a changed figure", preview.Submit(preview.Path).Read(".agrees"), "se sustituyen: 1")
	Equal(app, "replaced", balance(), "900 de oro | Daga ×2 | Mapa raro")

	doubtful := dm.Upload("jugadores", "a.csv", []byte("id,personaje\n123456789012345000,Cero"))
	app.Contains("asks", doubtful.Submit(doubtful.Path).Message(), "acaba en ceros")
	bad := dm.Upload("jugadores", "a.csv", []byte("id,personaje\n5,Uno\n1.23457E+17,Dos"))
	bad.Submit(bad.Path).Expect(http.StatusBadRequest)
	Equal(app, "characters", Value[int](app, `SELECT count(*) FROM characters`), 7)
}

// Work is counted in allocations, which unlike time do not depend on the machine. It runs alone, so that they are its own.
func TestTheWorkOfAnImportGrowsInLineWithItsSize(t *testing.T) {
	work := func(rows int) float64 {
		app := Start(t)
		dm := app.Login(AdminID)
		var file strings.Builder
		for i := range rows {
			fmt.Fprintf(&file, "%d;Objeto %[1]d\n", i+1)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		preview := dm.Upload("tablas", "grande.csv", []byte(file.String()))
		preview.Submit(preview.Path).Expect(http.StatusOK)
		runtime.ReadMemStats(&after)
		Equal(app, "rows", Value[int](app, `SELECT count(*) FROM table_rows WHERE version_id = (SELECT max(id) FROM table_versions)`), rows)
		return float64(after.Mallocs - before.Mallocs)
	}
	ratio := work(10_000) / work(1000)
	t.Logf("ten times the rows took %.1f times the allocations", ratio)
	if ratio > 12 {
		t.Error("that is more than 12")
	}
}

func TestAWorkbookThatLacksPartOfThePlanIsRefused(t *testing.T) {
	app, dm := atTable(t)
	book := workbook(dm.Get("/configuracion/dungeon.xlsx"))
	upload := func() *Page { return dm.Upload("tablas", "dungeon.xlsx", Must(book.WriteToBuffer()).Bytes()) }
	app.Check(book.SetCellValue(dungeon.FloorsSheet, "B2", 3))
	app.Contains("a changed bonus", upload().Read("#report"), "cambian 1")
	app.Check(errors.Join(book.DeleteSheet(dungeon.EnemiesSheet), book.RemoveCol(dungeon.FloorsSheet, "B")))
	preview := upload()
	app.Contains("refusal", preview.Submit(preview.Path).Expect(http.StatusBadRequest).Read("main"), "Falta la hoja «Enemigos»", "la columna «Bonus»")
}

func TestAListOfPlayersThatAllFailIsStillOneOfPlayers(t *testing.T) {
	app, dm := atTable(t)
	preview := dm.Upload("jugadores", "a.csv", []byte("ID de Discord;Personaje\n1,23457E+17;Zoe"))
	app.Contains("report", preview.Read("main"), "Jugadores nuevos: 0", "redondeó")
	preview.Submit(preview.Path).Expect(http.StatusBadRequest)
}

func TestTheEditorKeepsALinkToAnotherTableOfTheFile(t *testing.T) {
	app, dm := atTable(t)
	const file = "| d2 | Cofre |\n|---|---|\n| 1 | Nada |\n| 2 | `dice: [[Botín^joyas]]` |\n\n# Joyas\n| d2 | Joya |\n|---|---|\n| 1-2 | Daga |\n^joyas\n"
	editor := dm.Upload("tablas", "cofre.md", []byte(file)).Follow("a", "Arreglarla")
	_, values := editor.Form(editor.Find("main form[method=post]").AttrOr("action", ""))
	app.Contains("the row", values.Encode(), "=tabla", "=joyas")
}
