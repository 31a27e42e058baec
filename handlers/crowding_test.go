package handlers_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"meaculpa/handlers"
	"meaculpa/handlers/guard"
	. "meaculpa/internal/apptest"
)

func requireWait(app *App, page *Page, says string) {
	app.T.Helper()
	app.Contains("the refusal", string(page.Expect(http.StatusTooManyRequests).Body), says)
	Equal(app, "has Retry-After", page.Header.Get("Retry-After") != "", true)
}

func TestAFullPlayerLinkLeavesRoomForOthers(t *testing.T) {
	app, dm := atTable(t)
	link, viewer := dm.PlayerLink(), app.Visitor()
	for range 200 {
		app.Contains("the first event", listen(app, viewer, link+"/eventos")(), "data: ")
	}
	requireWait(app, viewer.Get(link+"/eventos"), "Este enlace ya tiene 200")
	requireWait(app, viewer.Do(http.MethodGet, link+"/eventos", nil, "Accept-Language", "en"), "This link already has 200")
	viewer.Get(link).Expect(http.StatusOK)
	app.Contains("the DM's stream", listen(app, dm, "/expediciones/1/eventos")(), "data: ")

	player := app.Login(app.PlayerLogin(0))
	for range 30 {
		app.Contains("the first event", listen(app, player, "/partidas/1/eventos")(), "data: ")
	}
	requireWait(app, player.Get("/partidas/1/eventos"), "Ya tienes 30")
}

func TestAPlayersWritesShareOneRateThroughEveryDoor(t *testing.T) {
	t.Parallel()
	app, _ := StartWithCommands(t, UnhurriedDuels, func(o *handlers.Options) { o.Rates = guard.Rates{guard.Writes: 3, guard.Avatars: 1} })
	app.Enrol("Ana")
	session := app.PlayerSession(0)
	player, tokens := app.Login(app.PlayerLogin(0)), Must(app.Server.Accounts.IssueTokens(t.Context(), session))
	app.Freeze()
	rename := func(client *Client) *Page {
		return client.Post("/settings/cuenta", url.Values{"username": {"Otra"}, "volver": {"/settings"}})
	}
	byAPI := func() *Page {
		return app.Visitor().Do(http.MethodPut, "/api/users/me", strings.NewReader(`{"username":"Otra"}`), "Authorization", "Bearer "+tokens.Access)
	}
	rename(player).Expect(http.StatusOK)
	byAPI().Expect(http.StatusOK)
	app.Contains("Discord", app.Slash(PlayerID(0), "personaje crear", "nombre", "Bruna").Content, "Bruna")

	const tooFast = "el límite es de 3 acciones por minuto"
	requireWait(app, rename(player), tooFast)
	requireWait(app, byAPI(), tooFast)
	requireWait(app, app.Visitor().Do(http.MethodPost, "/api/auth/refresh", strings.NewReader(`{"refresh_token":"`+tokens.Refresh+`"}`)), tooFast)
	app.Contains("Discord", app.Slash(PlayerID(0), "personaje crear", "nombre", "Cloe").Content, tooFast)
	socket := app.Dial("/ws")
	socket.Write("CONNECT\naccept-version:1.2\nAuthorization:Bearer " + tokens.Access + "\n\n\x00")
	socket.Read()
	socket.Write("SEND\ndestination:/app/match/answer\n\n{}\x00")
	socket.Refused(tooFast)
	player.Get("/settings").Expect(http.StatusOK)
	admin := app.Login(AdminID)
	for range 4 {
		admin.Post("/expediciones", nil).Expect(http.StatusOK)
	}

	app.Advance(time.Minute)
	upload := func() *Page {
		return player.SendFile(http.MethodPost, "/settings/avatar/subir", "file", "yo.png", []byte("no picture"), "volver", "/settings")
	}
	upload().Expect(http.StatusBadRequest)
	requireWait(app, upload(), "Demasiadas imágenes")
}

func TestUnfinishedUploadsHoldUpNobodyElse(t *testing.T) {
	t.Parallel()
	app := Start(t)
	answers := make(chan *http.Response, 8)
	for _, name := range Five[:4] {
		token := app.Token(app.AddDuelist(name).Session)
		for range 2 {
			conn := Must(net.Dial("tcp", strings.TrimPrefix(app.URL, "http://")))
			defer conn.Close()
			Must(fmt.Fprintf(conn, "PUT /api/users/me/avatar HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n"+
				"Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 1000000\r\n\r\n%s", token, strings.Repeat("x", 40_000)))
			go func() {
				if reply, err := http.ReadResponse(bufio.NewReader(conn), nil); err == nil { //nolint:bodyclose // its connection is closed
					answers <- reply
				}
			}()
		}
	}
	for range 4 { // each player's second upload; their first ones now hold all of the players' slots
		reply := <-answers
		Equal(app, "a second upload", fmt.Sprint(reply.StatusCode, " ", reply.Header.Get("Retry-After")), "429 10")
		app.Contains("its message", string(Must(io.ReadAll(reply.Body))), "otro archivo tuyo")
	}
	table := "d4,Resultado\n1,Uno\n2,Dos\n3,Tres\n4,Cuatro\n" + strings.Repeat("\n", 80_000)
	app.Login(AdminID).Upload("tablas", "grande.csv", []byte(table)).Expect(http.StatusOK)
}
