package handlers_test

import (
	"net/http"
	"testing"

	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

func listOfOne(dm *Client, cells string) *Page {
	return dm.Upload("jugadores", "a.csv", []byte("ID;Jugador;Personaje;Oro;Objetos\n77;"+cells))
}

func importOne(dm *Client, cells string) *Page {
	preview := listOfOne(dm, cells)
	return preview.Submit(preview.Path).Expect(http.StatusOK)
}

// openings lists every live opening line, with its character.
func openings(app *App) string {
	return Value[string](app, `SELECT ifnull(group_concat(c.name || ' ' || iif(l.item = '', l.gold, l.quantity || ' ' || l.item), ', ' ORDER BY l.id), '')
		FROM ledger l JOIN characters c ON c.id = l.character_id WHERE l.kind = 'opening' AND l.voided_in IS NULL`)
}

func TestARenamedCharacterIsNotGivenItsOpeningGoldTwice(t *testing.T) {
	app, dm := atTable(t)
	importOne(dm, "Sara;Sombra;50;")
	app.Check(app.Expeditions.RenameCharacter(t.Context(), app.Admin, 6, "Penumbra"))
	app.Contains("preview", listOfOne(dm, "Sara;Sombra;60;").Read(".changes"), "ahora es «Penumbra»", "50 de oro → 60 de oro")
	importOne(dm, "Sara;Sombra;60;")
	Equal(app, "by its old name", openings(app), "Penumbra 60")

	asked := importOne(dm, "Sara;Tiniebla;60;")
	app.Contains("by a name never seen", asked.Message(), "tomo a «Tiniebla» por «Penumbra»")
	asked.Confirm()
	Equal(app, "still once", openings(app), "Penumbra 60")
	app.Contains("another balance", importOne(dm, "Sara;Luz;9;").Message(), "«Luz» será un personaje nuevo")
}

func TestImportingAgainChangesOnlyWhatTheListSays(t *testing.T) {
	app, dm := atTable(t)
	importOne(dm, "Sara;Sombra;2 500 mo;3 bombas, Jabalinas (x3), 10 pies de cuerda")
	const items = "Sombra 3 Bomba, Sombra 1 Jabalinas (x3), Sombra 1 10 pies de cuerda"
	importOne(dm, "Sara;Sombra;;")
	Equal(app, "blank cells", openings(app), "Sombra 2500, "+items)

	gold := Value[string](app, `SELECT CAST(id AS TEXT) FROM ledger WHERE kind = 'opening' AND item = ''`)
	dm.Get("/personajes/6").Submit("/" + gold + "/anular").Confirm()
	app.Contains("preview", listOfOne(dm, "Sarita;Sombra;2500;").Read(".changes"), "Sara → Sarita", "un DM lo anuló")
	importOne(dm, "Sarita;Sombra;2500;")
	Equal(app, "a voided line", openings(app), items)
	Equal(app, "name", Value[string](app, `SELECT name FROM users WHERE discord_id = '77'`), "Sarita")

	importOne(dm, "Sarita;Sombra;40;Ninguno")
	Equal(app, "a new figure, and none", openings(app), "Sombra 40")
	app.Contains("dice", listOfOne(dm, "Sarita;Sombra;;1d4 Bomba").Read(".wrong"), "Línea 2: «1d4 Bomba» aún no se ha tirado")
}

func TestTheSampleListOfPlayersHasItsCountsRead(t *testing.T) {
	app, dm := atTable(t)
	preview := dm.Upload("jugadores", "a.csv", samples.Read(t, "samples/imports/players-count.csv"))
	preview.Submit(preview.Path).Expect(http.StatusOK)
	Equal(app, "lines", openings(app), "Zarza 40, Zarza 3 Bomba, Zarza 2 Daga, Grajo 10")
}

func TestAListGivesLevelsClassesAndSheets(t *testing.T) {
	app, dm := atTable(t)
	list := func(cells string) *Page {
		return dm.Upload("jugadores", "a.csv", []byte("Ficha;ID;Nivel;Personaje;Clase\n"+cells))
	}
	for _, cells := range []string{"https://fichas.test/1;77;3;Sombra;Pícara", ";77;4;Sombra;"} {
		preview := list(cells)
		preview.Submit(preview.Path).Expect(http.StatusOK)
	}
	Equal(app, "profile", Value[string](app, `SELECT level || ' ' || class || ' ' || sheet_url FROM characters WHERE id = 6`), "4 Pícara https://fichas.test/1")
	app.Contains("change", list(";77;5;Sombra;").Read(".changes"), "Sombra · Nivel: 4 → 5")
	app.Contains("problems", list(";77;21;Sombra;\nhttp://a.test;77;;Luz;").Read(".wrong"), "Línea 2: «21» no es un número entero entre 1 y 20", "Línea 3: El enlace")
}

func TestALowerOpeningBalanceAsksBeforeItLeavesADebt(t *testing.T) {
	app, dm := atTable(t)
	importOne(dm, "Sara;Sombra;50;Maza")
	app.Check(app.Expeditions.AddLine(t.Context(), app.Admin, 6, expedition.OwnLine{Gold: -40, Reason: "Posada"}))
	app.Contains("question", importOne(dm, "Sara;Sombra;10;").Message(), "Sombra deberá 30 de oro")
	app.Contains("a bare number", listOfOne(dm, "Sara;Sombra;;3").Read(".wrong"), "no dice de qué objeto")
}

func TestAnItemThatSomeoneHoldsCannotBeDeleted(t *testing.T) {
	app, dm := atTable(t)
	dm.Get("/admin/items/nuevo").Submit("/admin/items", "nombre", "Arpón", "precio_base", "5").Expect(http.StatusOK)
	importOne(dm, "Sara;Sombra;;Arpón")
	item := dm.Get("/admin/items?q=Arpón").Follow(".list a", "Editar")
	app.Contains("refusal", item.Submit("/eliminar").Expect(http.StatusConflict).Message(), "ya ha entrado en juego")
}
