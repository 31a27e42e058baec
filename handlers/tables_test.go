package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

const (
	editor      = "/admin/tablas/editar"
	firstReward = "?nombre=recompensa&piso=1&sala=1"
)

func catalogOf(app *App) *dungeon.Catalog { return app.View(1).Catalog }

func versions(app *App) int { return Value[int](app, `SELECT count(*) FROM table_versions`) }

// typeTable fills a new table's form. Each row is "min max result".
func typeTable(dm *Client, name, die string, rows ...string) url.Values {
	_, values := dm.Get(editor).Form(editor, "nombre", name, "dado", die)
	for _, field := range []string{"min", "max", "tipo", "resultado"} {
		values.Del(field)
	}
	for _, row := range rows {
		parts := strings.SplitN(row, " ", 3)
		kind, result, stated := strings.Cut(parts[2], "=")
		if !stated {
			kind, result = "", kind
		}
		for field, value := range map[string]string{"min": parts[0], "max": parts[1], "tipo": kind, "resultado": result} {
			values.Add(field, value)
		}
	}
	return values
}

func typedIn(page *Page, field string) string {
	var values []string
	for _, input := range page.Find(".editor-row [name=" + field + "]").EachIter() {
		values = append(values, input.AttrOr("value", ""))
	}
	return strings.Join(values, " ")
}

func TestAddingARowLeavesTheOthersAndBadRangesAreNotSaved(t *testing.T) {
	app, dm := atTable(t)
	before := versions(app)
	values := typeTable(dm, "pantano", "12", "1 3 Daga", "4 7 2d6", "8 10 Nada")
	values.Set("accion", "fila")
	page := dm.Post(editor, values)
	Equal(app, "ranges", typedIn(page, "min")+" / "+typedIn(page, "max"), "1 4 8 11 / 3 7 10 12")
	for high, want := range map[string]string{"8": "se solapa en 8", "6": "hueco en 7"} {
		_, values := page.Form(editor)
		values["max"][1] = high
		app.Contains("while typing", dm.Post("/admin/tablas/revisar", values).Read(".wrong"), want)
		refused := dm.Post(editor, values).Expect(http.StatusBadRequest)
		app.Contains("on saving", refused.Message(), want)
		Equal(app, "kept", typedIn(refused, "max"), "3 "+high+" 10 12")
	}
	Equal(app, "versions", versions(app), before)
	Equal(app, "saved", page.Submit(editor).Read(".rows li"), "1-3 Daga 25 % | 4-7 2d6 de oro 33,33 % | 8-10 Nada 25 % | 11-12 Nada 16,67 %")
	card := dm.Get(floor+"?sala=1&a_mano=1").Submit("/tiradas", "tabla", "pantano", "cara", "7 8")
	app.Contains("7 and 8", card.Read(".strands li"), "7 2d6 de oro", "8 Nada")
}

func TestLoopsAreRefusedByName(t *testing.T) {
	app, dm := atTable(t)
	save := func(name string, rows ...string) *Page { return dm.Post(editor, typeTable(dm, name, "2", rows...)) }
	save("c", "1 2 Daga").Expect(http.StatusOK)
	save("a", "1 1 tabla=b", "2 2 tabla=c").Expect(http.StatusOK)
	app.Contains("two", save("b", "1 2 tabla=a").Expect(http.StatusBadRequest).Message(), "a → b → a")
	app.Contains("itself", save("c", "1 2 tabla=c").Expect(http.StatusBadRequest).Message(), "c → c")
	save("b", "1 1 tabla=c", "2 2 tabla=c").Expect(http.StatusOK)
	looped := dm.Upload("tablas", "c.csv", []byte("1-2;Tabla de a"))
	app.Contains("an import", looped.Submit(looped.Path).Expect(http.StatusBadRequest).Message(), "a → b → c → a")

	app.SQL(`UPDATE table_rows SET outcome = 'table', next_table = 'recompensa' WHERE next_table = 'armas'`)
	dm.Get("/configuracion/equilibrio").Expect(http.StatusOK)
	dm.Get("/configuracion/cobertura").Expect(http.StatusOK)
}

func TestSavingWithNoChangeAltersNoRow(t *testing.T) {
	app, dm := atTable(t)
	item := dm.Get("/admin/items/1")
	item.Submit(item.Path, "nombre", "Puñal | raro", "archivado", "1").Expect(http.StatusOK)
	before := versions(app)
	for _, place := range []string{"?nombre=armas", "?nombre=armaduras", firstReward, "?nombre=encuentro&piso=6&sala=3", "?nombre=encuentro&piso=9&sala=4", "?nombre=recompensa&piso=9&sala=4"} {
		app.Contains(place, dm.Get(editor+place).Submit(editor).Read(".agrees"), "Guardado")
	}
	Equal(app, "versions", versions(app), before)
}

func TestAnEditKeepsTheVersionBeforeAndNoRollChanges(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "5 1")
	stale := dm.Get(editor + firstReward)
	_, values := stale.Form(editor, "hasta", "3")
	values["tipo"][0], values["resultado"][0] = "objeto", "Arpón"
	asked := dm.Post(editor, values)
	app.Contains("new item", asked.Message(), "Arpón")
	saved := asked.Confirm()
	app.Contains("card", dm.Get(floor).Type("1").Read(".strands li"), "Enemigo 1 1 Nada", "Enemigo 2 1 Arpón")
	gives := func(floor int) string {
		return Must(catalogOf(app).PreviewReward(dungeon.Spot{Floor: floor, Type: 1}, dungeon.RewardDice{Face: 1}, func(int) uint64 { return 0 })).Result.Label().String()
	}
	Equal(app, "copied to floors 1 to 3", gives(1)+gives(3)+gives(4), "ArpónArpón1d6 de oro")
	app.Contains("another admin", stale.Submit(editor).Expect(http.StatusConflict).Message(), "ha cambiado", "Arpón")
	saved.Follow(".versions a", "La original").Submit("/restaurar").Expect(http.StatusOK)
	Equal(app, "back on floor 1", gives(1)+gives(2), "NadaArpón")

	dm.Get("/configuracion/tabla?nombre=armas").Submit("/retirar").Confirm()
	app.AddDM("7", "Siete")
	reader := app.Login("7")
	app.Contains("grid", reader.Get("/configuracion/cobertura").Read("tbody tr:first-child td:first-of-type"), "encuentro De la comunidad", "Falta la tabla de armas")
	Equal(app, "a DM's forms", reader.Get("/configuracion/tabla"+firstReward).Find("main form, main [href^='/admin']").Length(), 0)
	dm.Get("/configuracion/tablas").Follow("#vacated a", "armas").Submit("/restaurar")
	app.Lacks("grid", reader.Get("/configuracion/cobertura").Read("tbody"), "Falta")
}

func TestOddsAreExact(t *testing.T) {
	app, dm := atTable(t)
	// Floor 4 adds 6, so totals run from 7 to 26.
	Equal(app, "rows", dm.Get("/configuracion/tabla?nombre=recompensa&piso=4&sala=1").Read(".rows li > :last-child"),
		"No sale | 5 % | 10 % | 20 % | 10 % | 5 % | 5 % | 5 % | 5 % | 35 %")
	// Floor 1 has 4 common rooms of 5.35 enemies, each worth 0.35 + 0.45 + 1.4 gold, and a boss room
	// of 8.2 enemies, each worth 1.125 + 1.75 + 1.575 and 0.13125 through tesoro_menor.
	Equal(app, "enemies and gold", strings.Join(dm.Get("/configuracion/equilibrio").Texts(".table td")[:2], " "), "29,6 84,6")
}

func TestTiersFloorsAndEnemiesCanBeEditedAndRestored(t *testing.T) {
	app, dm := atTable(t)
	original := catalogOf(app).Plan
	app.Contains("twins", dm.Get("/admin/tiers").Submit("/admin/tiers", "desde_2", "1").Expect(http.StatusBadRequest).Message(), "piso distinto")
	dm.Get("/admin/tiers").Submit("/admin/tiers", "desde_2", "", "desde_5", "19", "armas_5", "7").Expect(http.StatusOK)
	tiers := catalogOf(app).Tiers
	Equal(app, "tiers", fmt.Sprint(len(tiers), tiers[0].LastFloor, tiers[3].FirstFloor, tiers[3].WeaponMod), "4 10 19 7")

	page := dm.Get("/admin/pisos/2").Submit("/admin/pisos/2", "salas", "1", "bonus", "9")
	Equal(app, "layout", len(Must(app.Expeditions.Layout(t.Context(), app.Admin, 1, 2, false, false))), 2)
	app.Contains("in use", page.Submit(firstEnemyForm(page), "quitar", "1").Expect(http.StatusConflict).Message(), "sale en los encuentros")
	page.Submit(firstEnemyForm(page), "nombre", "Momia").Submit("/enemigos/nuevo", "nombre", "momia").Expect(http.StatusBadRequest)
	app.Contains("renamed in its tables", dm.Get(floor).Type("5", "1").Read(".strands"), "Momia (máx. 3)", "1 + 9 = 10")

	dm.Get("/admin/tiers").Submit("/planos/1/restaurar").Expect(http.StatusOK)
	Equal(app, "restored", slices.Equal(catalogOf(app).Floors, original.Floors), true)
}
