package handlers_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"meaculpa/db"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
)

func TestAFileThatUnfoldsIsRefusedWithoutTheWriter(t *testing.T) {
	t.Parallel()
	app := Start(t)
	dm := app.Login(AdminID)
	file := "<table><tr><td>1<td colspan=50 rowspan=999>" + strings.Repeat("largo ", 2000) + strings.Repeat("<tr><td>2", 100)
	defer app.StallWriter()()
	refused := dm.Upload("tablas", "a.html", []byte(file)).Expect(http.StatusRequestEntityTooLarge)
	Equal(app, "names the limit", strings.Contains(refused.Message(), "50 MB de texto"), true)
}

func readList(kind dungeon.ImportKind, content string) dungeon.Import {
	return Must(ingest.Read(kind, "lista", []byte(content)))
}

func TestNothingIsImportedForACallerWhoHasGone(t *testing.T) {
	t.Parallel()
	app := Start(t)
	gone, leave := context.WithCancel(t.Context())
	leave()
	const stored = `SELECT (SELECT count(*) FROM items) + (SELECT count(*) FROM users) + (SELECT count(*) FROM questions)`
	before := Value[int](app, stored)
	quiz := Must(app.Server.Questions.Upload(t.Context(), app.Admin, "a", "", []byte("¿Sí? {T}")))
	_, items := app.Server.Catalog.Import(gone, app.Admin, readList(dungeon.ItemsImport, "Nombre;Precio\nArpón;3"), nil)
	_, players := app.Server.Expeditions.ImportPlayers(gone, app.Admin, readList(dungeon.PlayersImport, "ID;Personaje\n77;Sombra"))
	_, questions := app.Server.Questions.Import(gone, app.Admin, quiz)
	for _, err := range []error{items, players, questions} {
		Equal(app, fmt.Sprint(err), errors.Is(err, context.Canceled), true)
	}
	Equal(app, "rows", Value[int](app, stored), before)
}

// The import reads the catalog while an edit is in the writer and not yet committed.
func TestAnImportIsBuiltAgainIfTheCatalogChangesMeanwhile(t *testing.T) {
	t.Parallel()
	app := Start(t)
	imported := make(chan error)
	watched := &watchedContext{Context: t.Context(), asked: make(chan struct{}, 1)}
	app.Check(app.Env.DB.Write(t.Context(), func(tx *db.Tx) error {
		go func() {
			_, err := app.Server.Catalog.Import(watched, app.Admin, readList(dungeon.ItemsImport, "Nombre;Precio\nDaga;777"), nil)
			imported <- err
		}()
		<-watched.asked
		return tx.Exec(`UPDATE items SET description = 'Editada' WHERE name = 'Daga'; UPDATE catalog_revision SET value = random()`)
	}))
	app.Check(<-imported)
	Equal(app, "both changes", Value[string](app, `SELECT description || base_price FROM items WHERE name = 'Daga'`), "Editada777")
}

// watchedContext tells when a use case first looks for its request's key, which it does as it asks for the writer.
type watchedContext struct {
	context.Context
	asked chan struct{}
}

func (c *watchedContext) Value(key any) any {
	select {
	case c.asked <- struct{}{}:
	default:
	}
	return c.Context.Value(key)
}

func TestThePreviewOfALongListOfPlayersSaysWhatConfirmingDoes(t *testing.T) {
	t.Parallel()
	app := Start(t)
	list := "ID;Personaje;Oro\n"
	for row := range 130 { // each player's two rows are far apart
		list += fmt.Sprintf("%d;Personaje %d;10\n", 7000+row%65, row)
	}
	file := readList(dungeon.PlayersImport, list)
	counts := func(o dungeon.Outcome) string { return fmt.Sprint(o.NewPlayers, o.NewCharacters, o.Gold, o.Problems) }
	Equal(app, "preview", counts(Must(app.Server.Expeditions.PreviewPlayers(t.Context(), app.Admin, file))), "65 130 1300 []")
	twice := Must(app.Server.Expeditions.PreviewPlayers(t.Context(), app.Admin, readList(dungeon.PlayersImport, list+"7000;personaje 0;5")))
	Equal(app, "a repeated row", fmt.Sprint(twice.Problems), "[Línea 132: «Personaje 0» ya aparece en la línea 2.]")
	Equal(app, "import", counts(Must(app.Server.Expeditions.ImportPlayers(t.Context(), app.Admin, file))), "65 130 1300 []")
}
