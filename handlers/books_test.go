package handlers_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

const settlement = "/expediciones/1/liquidacion"

func csvRows(app *App, page *Page) [][]string {
	text, marked := bytes.CutPrefix(page.Expect(http.StatusOK).Body, []byte("\ufeff"))
	Equal(app, "byte order mark and CRLF", marked && bytes.HasSuffix(text, []byte("\r\n")), true)
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma = ';'
	return Must(reader.ReadAll())
}

func workbook(page *Page) *excelize.File {
	return Must(excelize.OpenReader(bytes.NewReader(page.Expect(http.StatusOK).Body)))
}

func TestLargeSumsAreExactEverywhere(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Descend(1, "Ana")
	dm := app.Login(AdminID)
	dm.Get(floor+"?sala=1&a_mano=1").Submit("/oro", "oro", "1.000.000.000").Type("5 14 14 1 1 1 2", "1 1", "")
	sell := func(first, second string) *Page {
		return dm.Get(settlement).Submit("/liquidacion", "vender_1", "1", "precio_1", first, "vender_2", "1", "precio_2", second)
	}
	for _, bad := range []string{"2,5", "-3"} {
		page := sell("1", bad).Expect(http.StatusBadRequest)
		Equal(app, "kept beside its message", page.Find(".field:has(.problem) input").AttrOr("value", ""), bad)
		Equal(app, "ticks kept", page.Find(".sale [checked]").Length(), 2)
	}
	Equal(app, "1.000", sell("1.000", "0").Texts("#gold td")[1], "1.000")
	Equal(app, "page", sell("1", "2").Texts("#gold td")[3], "1.000.000.003")
	Equal(app, "csv", csvRows(app, dm.Get(settlement+".csv"))[1][6], "1000000003")
	Equal(app, "xlsx", Must(workbook(dm.Get(settlement+".xlsx")).GetCellValue("Liquidación", "G2")), "1000000003")
	app.Contains("api", string(dm.Do(http.MethodGet, "/api/gameplay/resumen-expedicion/1", nil, "Authorization", "Bearer "+app.AdminToken()).Body), `"total_oro":1000000003,`)
}

func TestNamesShowAsTyped(t *testing.T) {
	t.Parallel()
	const odd, formula = `<b>Ñandú</b> 🐉 100%d "x"`, `=1+1;@everyone **x**`
	app := Start(t)
	app.Play(app.Descend(1, odd, formula), ReferenceRoom...)
	dm := app.Login(AdminID)
	link := dm.PlayerLink()
	for _, path := range []string{"/dashboard", "/expediciones/1", floor, floor + "?sala=1", settlement, "/expediciones/1/resumen",
		"/expediciones/1/diario", "/jugadores", "/personajes/1", "/admin/usuarios", "/expediciones/nueva", link} {
		page := dm.Get(path).Expect(http.StatusOK)
		app.Contains(path, page.Read("main"), odd)
		app.Lacks(path, string(page.Body), "<b>Ñandú", "%!")
	}
	app.Contains("discord", dm.Get("/expediciones/1/discord").Read("textarea"), "=1+1;@\u200beveryone \\*\\*x\\*\\*", `\<b\>Ñandú\</b\> 🐉`)

	rows := csvRows(app, dm.Get(settlement+".csv"))
	Equal(app, "csv", fmt.Sprint(rows[1][0], rows[1][2], rows[2][0]), odd+`="`+PlayerID(0)+`"'`+formula)
	for _, path := range []string{"/expediciones/1/resumen", "/personajes/2/libro"} {
		app.Contains(path, fmt.Sprint(csvRows(app, dm.Get(path+".csv"))), "'"+formula, `="`+PlayerID(1)+`"`, "Bolsa especias raras")
		book := workbook(dm.Get(path + ".xlsx"))
		app.Contains(path, fmt.Sprint(Must(book.GetRows(book.GetSheetName(0)))), formula+" "+PlayerID(1))
	}
	book := workbook(dm.Get(settlement + ".xlsx"))
	for cell, want := range map[string]string{"A2": odd, "A3": formula, "C2": PlayerID(0)} {
		Equal(app, cell, Must(book.GetCellValue("Liquidación", cell))+Must(book.GetCellFormula("Liquidación", cell)), want)
		Equal(app, cell+" is text", Must(book.GetCellType("Liquidación", cell)), excelize.CellTypeSharedString)
	}
}

func TestLootCountsOnlyOnceCompletedAndOutOfTheBin(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	balance := func() string { return dm.Get("/personajes/1").Read(".fortune, .pending-gold, .holdings li") }
	Equal(app, "under way", balance(), "0 de oro | +2 de oro pendiente, de expediciones sin completar | Espada larga 1 pendiente")
	line := dm.Get("/personajes/1").Find(".entries li:contains('Espada larga')")
	app.Contains("line", line.Text()+line.Find("a").AttrOr("href", ""), "tirada 14, 4", "DM Marta", floor+"?sala=1")

	asked := dm.Get("/expediciones/1").Submit("/estado")
	app.Contains("warning", asked.Message(), "Cancelar no paga nada")
	asked.Confirm()
	Equal(app, "cancelled", balance(), "0 de oro")
	app.AddDM("7", "Otro DM")
	other := app.Login("7")
	other.Get(settlement).Submit("/estado").Expect(http.StatusForbidden)
	other.Get("/expediciones/1/diario").Submit("/deshacer").Expect(http.StatusForbidden)
	dm.Get(settlement).Submit("/estado").Submit("/liquidacion", "completar", "1", "caido_2", "una trampa")
	Equal(app, "completed", balance(), "2 de oro | Espada larga")
	Equal(app, "fallen", dm.Get("/personajes/2").Read(".fortune, .holdings li"), "0 de oro")

	dm.Get("/expediciones/1").Submit("/eliminar").Confirm()
	Equal(app, "binned", balance()+dm.Get("/dashboard").Read(".listings"), "0 de oro")
	dm.Get(floor).Expect(http.StatusNotFound)
	app.Contains("character", dm.Get("/jugadores/"+PlayerID(0)).Submit("/eliminar").Expect(http.StatusConflict).Message(), "alguna expedición")
	dm.Get("/papelera").Submit("/restaurar").Expect(http.StatusOK)
	Equal(app, "restored", balance(), "2 de oro | Espada larga")

	add := func(typed ...string) *Page { return dm.Get("/personajes/1").Submit("/lineas", typed...) }
	app.Contains("too many", add("motivo", "regalo", "objeto", "espada larga", "cantidad", "-2").Expect(http.StatusBadRequest).Message(), "Solo tiene 1")
	add("motivo", "venta", "oro", "30", "objeto", "espada larga", "cantidad", "-1")
	Equal(app, "by hand", balance(), "32 de oro")
	dm.Get("/personajes/1").Submit("/anular").Confirm()
	Equal(app, "voided", balance(), "2 de oro | Espada larga")
}

func TestTheSamePartyAgainLeavesOutThoseWhoLeft(t *testing.T) {
	app, dm := atTable(t)
	dm.Get(floor).Follow(".totals a", "Bruno").Submit("/desactivar", "discord_id", "77", "nombre", "Sara", "personaje", "Sombra")
	again := dm.Get("/expediciones/1").Submit("/expediciones")
	Equal(app, "party", again.Path+" "+again.Read(".members b"), "/expediciones/2 1. Ana | 2. Carla | 3. Dario | 4. Elsa | 5. Sombra")
	app.Contains("twice", again.Submit("/participantes", "discord_id", "77", "personaje", "Otra").Expect(http.StatusConflict).Message(), "ya participa")
	Equal(app, "no stray character", Value[int](app, `SELECT count(*) FROM characters`), 6)
}

func TestTheSummaryDrawsItsCharts(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	dm.Get(floor).Submit("/pisos", "piso", "6").Type("1 1 1 1 1 1 1", "18")
	page := dm.Get("/expediciones/1/resumen")
	Equal(app, "values", page.Read(".chart dt, .chart dd"), "Ana | 10 | Bruno | 9 | Carla | 9 | Dario | 9 | Elsa | 8 | Piso 1 | 9 | Piso 6 | 36")
	var widths []string
	for _, bar := range page.Find("rect.main").EachIter() {
		widths = append(widths, bar.AttrOr("width", ""))
	}
	Equal(app, "bars", strings.Join(widths, " "), "100.0% 90.0% 90.0% 90.0% 80.0% 25.0% 100.0%")
}

func TestALongSettlementIsCopiedInParts(t *testing.T) {
	t.Parallel()
	app := Start(t)
	var names []string
	for i := range 50 {
		names = append(names, fmt.Sprint(strings.Repeat("🐉*", 40), i))
	}
	app.Play(app.Descend(1, names...), ReferenceRoom...)
	dm := app.Login(AdminID)
	for _, query := range []string{"", "?sala=1", "?piso=1"} {
		var parts []string
		for _, part := range dm.Get("/expediciones/1/discord" + query).Find("textarea").EachIter() {
			parts = append(parts, part.Text())
		}
		if len(parts) < 2 || slices.ContainsFunc(parts, func(p string) bool { return len(utf16.Encode([]rune(p))) > 2000 }) {
			t.Errorf("%q came in %d parts, or one is too long", query, len(parts))
		}
		app.Contains(query, strings.ReplaceAll(strings.Join(parts, ""), `\`, ""), names...)
	}
	_, err := app.Expeditions.Join(t.Context(), app.Admin, 1, expedition.Joiner{DiscordID: "5", PlayerName: "a", CharacterName: "b"})
	app.Contains("a 51st", fmt.Sprint(err), "como mucho 50")
}

func TestEnglishAndTheCommunitysTimeZone(t *testing.T) {
	app, dm := atTable(t)
	dm.Get("/admin").Submit("/ajustes", "zona", "Marte/Olimpo").Expect(http.StatusBadRequest).Submit("/ajustes", "zona", "Pacific/Auckland").Expect(http.StatusOK)
	app.SQL(`UPDATE expeditions SET date = ?`, time.Date(2026, 3, 1, 20, 0, 0, 0, time.UTC).UnixMilli())
	app.Contains("date", dm.Get("/dashboard").Read(".listings"), "02/03/2026")
	dm.Header.Set("Accept-Language", "en-GB")
	page := dm.Get(floor).Type("21")
	Equal(app, "english", page.Find("html").AttrOr("lang", "")+" "+page.Read("#prompt")+": "+page.Message(),
		"en d20 for encounter: A d20 has no face 21. Type the natural number, from 1 to 20.")
	Equal(app, "switched back", page.Submit("/preferencias", "idioma", "es").Read("#prompt"), "d20 de encuentro")
}
