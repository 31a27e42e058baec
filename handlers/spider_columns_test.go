package handlers_test

import (
	"net/http"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAnAdminPicksTheColumnsOfAPageThatHasChanged(t *testing.T) {
	t.Parallel()
	wiki := NewWiki(t)
	app := Start(t, wiki.Only)
	app.SetQuestions()
	app.PointSpider("geography", 0, wiki.Publish("/people", `<table><tr><th>País<th>Proyección<tr><td>Uno<td>1 000</table>`))
	app.PointSpider("geography", 1, wiki.Publish("/capitals", `<table><tr><th>Color<th>Leyenda<tr><td>Rojo<td>En disputa</table>
		<h2>Lista</h2><table><tr><th>Sede &lt;b&gt;<th>Territorio<tr><td>Lisboa<td>Portugal<tr><td>Oslo<td>Noruega</table>`))
	admin := app.Login(AdminID)
	admin.Get("/admin/spiders/geography").Submit("/lanzar")
	app.AwaitSpider("geography")
	app.Contains("the list", admin.Get("/admin/spiders").Read("#spider-geography"), "Ha leído solo una parte", "No encuentro la tabla")

	page, inAnotherTab := admin.Get("/admin/spiders/geography"), admin.Get("/admin/spiders/geography")
	Equal(app, "tables", page.Read(".found-tables summary"), "Tabla 1 · 1 fila | Tabla 2 · Lista · 2 filas")
	Equal(app, "columns", page.Read(".found-columns *"), "Color | Rojo | Leyenda | En disputa | Sede <b> | Lisboa | Territorio | Portugal")
	app.Contains("none", page.Submit("/tablas/2").Expect(http.StatusBadRequest).Message(), "Elige una columna")
	page = page.Submit("/tablas/2", "subject", "2", "value", "2").Expect(http.StatusBadRequest)
	app.Contains("the same", page.Message(), "distinta cabecera")
	page.Submit("/tablas/2", "value", "1").Expect(http.StatusOK)
	app.AwaitSpider("geography")
	inAnotherTab.Submit("/tablas/1", "subject", "1", "value", "2").Expect(http.StatusConflict)

	page = admin.Get("/admin/spiders/geography")
	app.Contains("preview", page.Read("#preview"), "¿Cuál es la capital de Noruega?", "Oslo")
	Equal(app, "tables, once it reads", page.Read(".found-tables"), "")
}
