package handlers_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "meaculpa/internal/apptest"
)

func valueOf(page *Page, name string) string {
	field := page.Find(`[name="` + name + `"]`)
	return field.AttrOr("value", field.Text())
}

func TestAStaleSettlementSavesNothingAndShowsWhatChanged(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	first, second := dm.Get(settlement), dm.Get(settlement)
	first.Submit("/liquidacion", "vender_1", "1", "precio_1", "90", "caido_2", "Lava").Expect(http.StatusOK)

	stale := second.Submit("/liquidacion", "completar", "1", "nivel_3", "2").Expect(http.StatusConflict)
	app.Contains("changes", stale.Message(), "Ana vende Espada larga: sí", "«90»", "Bruno pierde el botín: «Lava»")
	Equal(app, "saved nothing", string(app.View(1).Status)+" "+app.Gold(1), "en_curso 92 2 2 2 1")
	Equal(app, "typed, and the other's", valueOf(stale, "nivel_3")+" "+valueOf(stale, "precio_1")+" "+valueOf(stale, "caido_2"), "2 90 Lava")
	stale.Submit("/liquidacion", "completar", "1").Expect(http.StatusOK)
	Equal(app, "both DMs' changes", app.Gold(1), "92 0 2 2 1")
	Equal(app, "level", app.Pack(3).Character.Level, 2)
}

func TestARefusalForAnotherCauseDoesNotMakeAStaleFormFresh(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	second := dm.Get(settlement)
	dm.Get(settlement).Submit("/liquidacion", "vender_1", "1")
	second.Submit("/liquidacion", "precio_2", "x").Expect(http.StatusBadRequest).Submit("/liquidacion", "precio_2", "3").Expect(http.StatusConflict)
}

func TestStaleNotesAreRefusedOrAddedButNeverLost(t *testing.T) {
	app, dm := atTable(t)
	first, second := dm.Get(floor), dm.Get(floor)
	first.Submit("/notas", "notas", "una trampa")
	stale := second.Submit("/notas", "notas", "un cofre").Expect(http.StatusConflict)
	app.Contains("message", stale.Message(), "«una trampa»")
	Equal(app, "typed and stored", valueOf(stale, "notas")+", "+app.View(1).Rooms[0].Notes, "un cofre, una trampa")
	second.Submit("/notas", "notas", "un cofre", "juntar", "1").Expect(http.StatusOK)
	Equal(app, "saved in passing", app.View(1).Rooms[0].Notes, "una trampa\nun cofre")

	action, values := second.Form("/notas", "notas", "sin versión")
	values.Del("visto")
	dm.Post(action, values).Expect(http.StatusOK)
	Equal(app, "a request with no version", app.View(1).Rooms[0].Notes, "sin versión")
}

func TestStaleSettingsKeepBothAdminsChanges(t *testing.T) {
	app, admin := atTable(t)
	first, second := admin.Get("/admin"), admin.Get("/admin")
	first.Submit("/ajustes", "campamento", "").Expect(http.StatusOK)
	stale := second.Submit("/ajustes", "comunidad", "La Taberna").Expect(http.StatusConflict)
	app.Contains("message", stale.Message(), "Abrir el campamento (minar, pescar y pelear): no")
	stale.Submit("/ajustes").Expect(http.StatusOK)
	saved := Must(app.Server.Accounts.Settings(t.Context()))
	Equal(app, "name", saved.Name, "La Taberna")
	Equal(app, "camp", saved.Camp, false)
}

// These forms are drawn with values, and overwrite nothing: they add something, or the values are only suggestions.
var formsThatOnlyAdd = regexp.MustCompile(`^/(expediciones|cargos|admin/(items|importar|tienda/articulos|campamento/ataques))$` +
	`|^/expediciones/\d+/(pisos|mochilas/.*|salas/\d+/(objetos|tiradas|turno))$|^/personajes/\d+/(lineas|traspaso|mochila/.*)$|/comprar$` +
	`|^/campamento/|^/versus/(moderacion/(preguntas|importar)$|[^m])`)

// showsValues reports whether a form has a field that is drawn filled in.
func showsValues(form *goquery.Selection) bool {
	return form.Find("input[name]:not([type=hidden]), textarea, option[selected]").FilterFunction(func(_ int, field *goquery.Selection) bool {
		if field.Is("[type=checkbox], [type=radio]") {
			return field.Is("[checked]")
		}
		return field.AttrOr("value", field.Text()) != ""
	}).Length() > 0
}

// crawl gives one page of each kind that links lead to from the first ones.
func crawl(client *Client, queue ...string) (pages []*Page) {
	variable, seen := regexp.MustCompile(`[0-9a-f-]{36}|\d+|=[^&]*`), map[string]bool{}
	for len(queue) > 0 {
		address := queue[0]
		queue = queue[1:]
		path, _, _ := strings.Cut(address, "?")
		if kind := variable.ReplaceAllString(address, ""); !seen[kind] && strings.HasPrefix(path, "/") && !strings.Contains(path, ".") {
			seen[kind] = true
			page := client.Get(address)
			pages = append(pages, page)
			queue = append(queue, page.Find("a[href]").Map(func(_ int, a *goquery.Selection) string { return a.AttrOr("href", "") })...)
		}
	}
	return pages
}

func TestEveryFormThatEditsRefusesAStaleVersion(t *testing.T) {
	t.Parallel()
	app, _ := StartWithCommands(t)
	app.Play(app.Descend(1, Five...), append(ReferenceRoom, "5")...)
	app.Stock("Daga", new(int64(4)), nil)
	app.SQL(`UPDATE expeditions SET notes = 'nota'; UPDATE rooms SET notes = 'nota'; UPDATE users SET username = 'marta' WHERE discord_id = '` + AdminID + `'`)
	admin, tried := app.Login(AdminID), map[string]bool{}
	for _, page := range crawl(admin, "/", "/settings") {
		for _, form := range page.Find("main form[method=post]").EachIter() {
			action := form.AttrOr("action", "")
			kind := regexp.MustCompile(`[0-9a-f-]{36}|\d+`).ReplaceAllString(action, "#")
			if form.Find("[name=visto]").Length() == 0 {
				if showsValues(form) && !formsThatOnlyAdd.MatchString(action) && !tried[kind] {
					tried[kind] = true
					t.Errorf("%s, on %s, edits with no guard: draw it with ui.EditForm", action, page.Path)
				}
				continue
			}
			if tried[kind] {
				continue
			}
			tried[kind] = true
			typed := []string{"visto", "v.other~version"}
			for _, blank := range form.Find(`input[required][value=""], input[required]:not([value])`).EachIter() {
				typed = append(typed, blank.AttrOr("name", ""), "123456789012345678") // it reads as a name, an id or a secret
			}
			if reply := page.Submit(action, typed...); reply.Status != http.StatusConflict || !strings.Contains(reply.Message(), "ha cambiado") {
				t.Errorf("%s answered a stale form with %d: %s", action, reply.Status, reply.Message())
			}
		}
	}
	for _, kind := range []string{"/expediciones/#", "/expediciones/#/liquidacion", "/expediciones/#/salas/#/notas", "/admin/items/#", "/admin/ajustes",
		"/settings/cuenta", "/settings/avatar",
		"/admin/tiers", "/admin/tablas/editar", "/versus/moderacion/preguntas/#", "/admin/campamento", "/admin/tienda/articulos/#", "/personajes/#/ficha"} {
		if !tried[kind] {
			t.Errorf("the walk never came to %s", kind)
		}
	}
}
