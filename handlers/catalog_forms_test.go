package handlers_test

import (
	"net/http"
	"testing"

	. "meaculpa/internal/apptest"
)

// firstEnemyForm gives the action of a floor's first enemy.
func firstEnemyForm(page *Page) string { return page.Find("form.enemy").First().AttrOr("action", "") }

func TestAStaleFormOfTheCatalogUndoesNothing(t *testing.T) {
	app, dm := atTable(t)
	for _, c := range []struct{ path, form, theirs, mine string }{
		{"/admin/items/1", "/admin/items/1", "precio_base", "efecto"},
		{"/admin/pisos/2", "/admin/pisos/2", "bonus", "tema"},
		{"/admin/pisos/2", firstEnemyForm(dm.Get("/admin/pisos/2")), "descripcion", ""},
		{"/admin/tiers", "/admin/tiers", "desde_5", "descripcion_1"},
	} {
		stale := dm.Get(c.path)
		dm.Get(c.path).Submit(c.form, c.theirs, "19").Expect(http.StatusOK)
		refused := stale.Submit(c.form, c.mine, "Mío").Expect(http.StatusConflict)
		app.Contains(c.form, refused.Message(), "«19»")
		refused.Submit(c.form).Expect(http.StatusOK)
		_, stored := dm.Get(c.path).Form(c.form)
		Equal(app, c.form+": theirs", stored.Get(c.theirs), "19")
		Equal(app, c.form+": mine", stored.Get(c.mine) == "Mío", c.mine != "")
	}
}

func TestAFormWhoseEnemyWasRenamedKeepsWhatWasTyped(t *testing.T) {
	app, dm := atTable(t)
	stale := dm.Get("/admin/pisos/2")
	form := firstEnemyForm(stale)
	dm.Get(stale.Path).Submit(form, "nombre", "Momia").Expect(http.StatusOK)
	refused := stale.Submit(form, "descripcion", "Cojea.").Expect(http.StatusConflict)
	app.Contains("message", refused.Message(), "Momia")
	_, kept := refused.Form(form)
	Equal(app, "typed", kept.Get("descripcion"), "Cojea.")
}

func TestTheEditorStaysStaleAfterARowIsAdded(t *testing.T) {
	app, dm := atTable(t)
	stale := dm.Get(editor + "?nombre=armas")
	dm.Post(editor, typeTable(dm, "pantano", "2", "1 2 Nada")).Expect(http.StatusOK)
	_, theirs := dm.Get(editor + "?nombre=armas").Form(editor)
	theirs["resultado"][0] = "Bomba"
	dm.Post(editor, theirs).Expect(http.StatusOK)
	refused := stale.Submit(editor, "accion", "fila").Submit(editor).Expect(http.StatusConflict)
	app.Contains("what changed", refused.Message(), "1: Bomba")
	app.Contains("sent again", refused.Submit(editor).Read(".agrees, .rows li:first-child"), "Guardado", "Daga")
}

func TestAnEffectGoesThroughTheEditorListsAndImports(t *testing.T) {
	app, dm := atTable(t)
	app.Contains("list", dm.Get("/admin/items/1").Submit("/admin/items/1", "efecto", "daño 1d4").Read(".effect"), "daño 1d4")
	book := dm.Get("/configuracion/dungeon.xlsx").Body
	for _, c := range [][2]string{{"Nombre;Precio\nDaga;4", "daño 1d4"}, {"Efecto;Nombre\nsangra;Daga", "sangra"}} {
		preview := dm.Upload("objetos", "a.csv", []byte(c[0]))
		preview.Submit(preview.Path).Expect(http.StatusOK)
		Equal(app, c[0], catalogOf(app).Items[1].Effect, c[1])
	}
	preview := dm.Upload("objetos", "dungeon.xlsx", book)
	preview.Submit(preview.Path).Expect(http.StatusOK)
	Equal(app, "from the workbook", catalogOf(app).Items[1].Effect, "daño 1d4")
}
