package handlers_test

import (
	"net/http"
	"testing"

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
