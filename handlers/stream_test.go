package handlers_test

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	. "meaculpa/internal/apptest"
)

// listen opens a stream, and gives what reads its next event: "" once it has ended.
func listen(app *App, client *Client, path string) func() string {
	// Shorter than the heartbeat, so that only a prompt event can pass.
	ctx, cancel := context.WithTimeout(app.T.Context(), 15*time.Second)
	reply, err := client.HTTP.Do(Must(http.NewRequestWithContext(ctx, http.MethodGet, app.URL+path, nil))) //nolint:bodyclose // closed on cleanup
	app.Check(err)
	app.T.Cleanup(func() { cancel(); reply.Body.Close() })
	lines := bufio.NewScanner(reply.Body)
	return func() string {
		for lines.Scan() {
			if line := lines.Text(); line == "event: gone" || (strings.HasPrefix(line, "data: ") && line != "data: ") {
				return line
			}
		}
		app.Check(lines.Err())
		return ""
	}
}

func TestThePlayerViewHidesWhatIsTheDMsAndStopsWhenRevoked(t *testing.T) {
	app, dm := atTable(t)
	link, player := dm.PlayerLink(), app.Visitor()
	dm.Get("/expediciones/1").Submit("/expediciones/1", "notas", "secreto uno")
	dm.Get(floor).Submit("/notas", "notas", "secreto dos").Type(ReferenceRoom...)
	page := player.Get(link).Expect(http.StatusOK)
	app.Contains("Ana's treasure", page.Read("#treasure-1"), "Ana", "Espada larga")
	Equal(app, "gold", page.Read(".totals .gold"), "2 de oro | 2 de oro | 2 de oro | 2 de oro | 1 de oro")
	app.Contains("the first room, folded", page.Read("details.earlier:not([open])"), "Sala 1", "9 de oro", "Espada larga")
	app.Lacks("view", string(page.Body), "secreto", PlayerID(0), AdminID, "/expediciones/", "/configuracion")
	player.Get(link[:len(link)-1] + "0").Expect(http.StatusNotFound)
	app.Lacks("the log", app.Log(), strings.TrimPrefix(link, "/ver/"))

	next := listen(app, player, link+"/eventos")
	Equal(app, "on connecting", next(), fmt.Sprint("data: ", app.View(1).Revision))
	app.Play(1, "5")
	Equal(app, "after a roll", next(), fmt.Sprint("data: ", app.View(1).Revision))
	dm.Get("/expediciones/1/compartir").Submit("/revocar")
	Equal(app, "after revoking", next()+next(), "event: gone")
	player.Get(link).Expect(http.StatusNotFound)
	player.Get(link + "/eventos").Expect(http.StatusNotFound)
}

func TestADMsStreamEndsWithTheirAccess(t *testing.T) {
	app, admin := atTable(t)
	app.AddDM("7", "Siete")
	next := listen(app, app.Login("7"), "/expediciones/1/eventos")
	next()
	admin.Get("/admin/whitelist").Submit("/7/eliminar").Confirm()
	Equal(app, "after removal", next()+next(), "event: gone")
}
