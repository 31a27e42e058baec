package api_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func (b *bot) signUpRaul() reply {
	b.T.Helper()
	return b.post("/auth/register", `{"username":"raul","email":"raul@example.com","password":%q}`, Password)
}

func (b *bot) emailLogin(name, password string) reply {
	b.T.Helper()
	return b.try("/auth/login", `{"email":"%s@example.com","password":%q}`, name, password)
}

func (b *bot) loggedOut() {
	b.T.Helper()
	b.call(http.MethodGet, "/users/me", "").is("status error", "401 UNAUTHORIZED")
}

func TestTheFieldsOfARequestChooseTheAuthDialect(t *testing.T) {
	b := connect(t)
	b.signUpRaul().is("user.username user.role user.avatarUrl", "raul PLAYER <nil>")
	for body, want := range map[string]string{
		`{"username":"RAUL","email":"otro@example.com","password":"12345678"}`:       "409 CONFLICT",
		`{"username":"ra\u200bul","email":"otro@example.com","password":"12345678"}`: "409 CONFLICT",
		`{"username":"otro","email":"RAUL@example.com","password":"12345678"}`:       "409 CONFLICT",
		`{"username":"yo","email":"otro@example.com","password":"12345678"}`:         "400 VALIDATION_ERROR",
		`{"username":"otro","email":"otro@example.com","password":"1234567"}`:        "400 VALIDATION_ERROR",
		`{"username":"otro","password":"12345678"}`:                                  "400 VALIDATION_ERROR",
		`{"email":5}`: "400 VALIDATION_ERROR",
	} {
		b.try("/auth/register", "%s", body).is("status error", want)
	}
	for _, body := range []string{`{`, `{}`, `{"discord_id":"5","email":"raul@example.com"}`} {
		b.try("/auth/login", "%s", body).is("statusCode", "400")
	}
	b.emailLogin("raul", "no es esta").is("status error", "401 UNAUTHORIZED")
	b.emailLogin("nadie", Password).is("status error", "401 UNAUTHORIZED")

	first := b.emailLogin("RAUL", Password).expect(http.StatusOK)
	second := b.try("/auth/refresh", `{"refreshToken":%q}`, first.text("refreshToken")).expect(http.StatusOK).is("user.username", "raul")
	raul := b.as(second.text("accessToken"))
	raul.get("/users/me").is("email role xp", "raul@example.com PLAYER 0")
	raul.call(http.MethodGet, "/expediciones", "").is("statusCode", "403")
	for range 2 {
		b.try("/auth/logout", `{"refreshToken":%q}`, second.text("refreshToken")).expect(http.StatusNoContent)
	}
	raul.loggedOut()
	b.try("/auth/refresh", `{"refreshToken":%q}`, second.text("refreshToken")).is("status error", "401 UNAUTHORIZED")
}

func TestEditingAProfile(t *testing.T) {
	b := connect(t)
	login := b.signUpRaul()
	raul := b.as(login.text("accessToken"))
	b.get("/users/me").is("username email role", "Marta <nil> ADMIN")
	b.call(http.MethodPut, "/users/me", `{"username":"Raul"}`).expect(http.StatusConflict)
	b.put("/users/me", `{"username":"La Jefa"}`).is("username", "La Jefa")
	b.get("/usuarios/"+AdminID).is("nombre", "Marta")

	raul.put("/users/me", `{"username":"RAUL","avatarUrl":"/avatares/rana.svg"}`).is("username avatarUrl", "RAUL /avatares/rana.svg")
	for _, address := range []string{"https://elsewhere.test/a.png", "/avatares/nada.svg", "data:image/png;base64,AA==", ""} {
		raul.call(http.MethodPut, "/users/me", `{"username":"otro","avatarUrl":"`+address+`"}`).expect(http.StatusBadRequest)
		raul.call(http.MethodPut, "/users/me/avatar", `{"avatarUrl":"`+address+`"}`).expect(http.StatusBadRequest)
	}
	public := b.get("/users/"+login.text("user.id")).is("username avatarUrl", "RAUL /avatares/rana.svg")
	b.Lacks("a public profile", public.Body, "example.com")
	for address := range strings.FieldsSeq(raul.get("/users/avatars").text("*")) {
		raul.put("/users/me/avatar", `{"avatarUrl":"`+address+`"}`).is("avatarUrl", address)
		Equal(b.App, address, b.Visitor().Get(address).Header.Get("Content-Type"), "image/svg+xml")
	}

	raul.call(http.MethodPut, "/users/me/password", `{"currentPassword":"no es esta","newPassword":"nueva1234"}`).expect(http.StatusForbidden)
	raul.call(http.MethodPut, "/users/me/password", `{"currentPassword":"`+Password+`","newPassword":"corta"}`).expect(http.StatusBadRequest)
	raul.call(http.MethodPut, "/users/me/password", `{"currentPassword":"`+Password+`","newPassword":"nueva1234"}`).expect(http.StatusNoContent)
	raul.loggedOut()
	b.emailLogin("raul", "nueva1234").expect(http.StatusOK)
}

func TestUploadingAnAvatar(t *testing.T) {
	b := connect(t)
	upload := func(token, field string, file []byte) *Page {
		client := b.Visitor()
		client.Header.Set("Authorization", "Bearer "+token)
		return client.SendFile(http.MethodPut, "/api/users/me/avatar", field, "foto.png", file)
	}
	var picture bytes.Buffer
	b.Check(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 20))))
	padded := append(picture.Bytes(), bytes.Repeat([]byte("secreto"), 200_000)...)
	upload("none", "file", nil).Expect(http.StatusUnauthorized)
	upload(b.token, "other", padded).Expect(http.StatusBadRequest)
	b.Contains("not a picture", string(upload(b.token, "file", []byte("<svg/>")).Expect(http.StatusBadRequest).Body), "PNG o JPEG")
	for _, size := range []int{game.MaxAvatar + 1, 2 * game.MaxAvatar} {
		b.Contains("large", string(upload(b.token, "file", make([]byte, size)).Expect(http.StatusRequestEntityTooLarge).Body), "2 MB")
	}

	answer := upload(b.token, "file", padded).Expect(http.StatusOK)
	profile := b.get("/users/me")
	Equal(b.App, "reply", string(answer.Body), profile.Body)
	address := profile.text("avatarUrl")
	served := b.Visitor().Get(address).Expect(http.StatusOK)
	config, format, err := image.DecodeConfig(bytes.NewReader(served.Body))
	Equal(b.App, "a small JPEG", err == nil && format == "jpeg" && config.Width == 256 && config.Height == 256, true)
	b.Lacks("the picture", string(served.Body), "secreto")
	b.put("/users/me", `{"username":"Marta","avatarUrl":"`+address+`"}`).is("avatarUrl", address)
	b.as(b.signUpRaul().text("accessToken")).call(http.MethodPut, "/users/me", `{"avatarUrl":"`+address+`"}`).expect(http.StatusBadRequest)
	b.put("/users/me/avatar", `{"avatarUrl":"/avatares/gato.svg"}`)
	b.Visitor().Get(address).Expect(http.StatusNotFound)
}

func TestDeletingOnesOwnAccount(t *testing.T) {
	b := connect(t)
	login := b.signUpRaul()
	raul, id := b.as(login.text("accessToken")), login.text("user.id")
	raul.put("/users/me/avatar", `{"avatarUrl":"/avatares/gato.svg"}`)
	b.RecordDuel(b.Admin, game.User{ID: id}, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: id})
	raul.call(http.MethodDelete, "/users/me", "").expect(http.StatusNoContent)
	raul.loggedOut()
	b.try("/auth/refresh", `{"refreshToken":%q}`, login.text("refreshToken")).expect(http.StatusUnauthorized)
	b.emailLogin("raul", Password).expect(http.StatusUnauthorized)
	b.call(http.MethodGet, "/users/"+id, "").expect(http.StatusNotFound)
	b.get("/admin/users").is("0.id 0.username 0.email 0.avatarUrl 0.status", id+" Usuario eliminado <nil> <nil> DELETED")
	b.get("/stats/me/history").is("0.opponent.username 0.eloDelta", "Usuario eliminado -16")
	b.get("/ranking/SABOTAGE").is("*.user.username", "Marta")
	b.as(b.signUpRaul().text("accessToken")).get("/users/me").is("xp", "0")
	b.call(http.MethodDelete, "/users/me", "").expect(http.StatusConflict)
}

func TestAdministeringUsers(t *testing.T) {
	b := connect(t)
	login := b.signUpRaul()
	raul, id := b.as(login.text("accessToken")), login.text("user.id")
	b.AddDM("7", "Íñigo")
	Equal(b.App, "total", b.get("/admin/users?size=2").is("*.username", "Íñigo raul").Header.Get("X-Total-Count"), "3")
	b.get("/admin/users?q=RAUL@").is("*.id", id)
	dm := b.get("/admin/users?q=inigo").text("*.id")
	setRole := func(id, role string) reply {
		return b.call(http.MethodPut, "/admin/users/"+id+"/role", `{"role":"`+role+`"}`)
	}
	setRole(id, "MODERATOR").is("role", "MODERATOR")
	raul.get("/users/me").is("role", "MODERATOR")
	raul.call(http.MethodDelete, "/admin/users/"+dm, "").expect(http.StatusForbidden)
	setRole(id, "ADMIN").expect(http.StatusConflict)
	setRole(id, "DM").expect(http.StatusBadRequest)
	setRole(id, "PLAYER").is("role", "PLAYER")
	setRole(b.Admin.ID, "MODERATOR").expect(http.StatusConflict)
	b.call(http.MethodDelete, "/admin/users/"+b.Admin.ID, "").expect(http.StatusConflict)
	setRole(dm, "ADMIN").is("role", "ADMIN")
	setRole(dm, "PLAYER").is("role", "PLAYER")
	b.get("/usuarios/7").is("roles.*", "dm")

	b.call(http.MethodDelete, "/admin/users/"+id, "").expect(http.StatusNoContent)
	raul.loggedOut()
	b.call(http.MethodDelete, "/admin/users/"+id, "").expect(http.StatusNotFound)
	setRole(id, "MODERATOR").expect(http.StatusNotFound)
}

func TestDeletingADMAndAPlayerLeavesTheBooksWhole(t *testing.T) {
	b := connect(t)
	b.Play(b.Descend(1, "Ana", "Bruno"), ReferenceRoom...)
	gold, marta := b.Gold(1), b.Admin
	b.AddDM("7", "Relevo")
	b.put("/admin/users/"+b.get("/admin/users?q=relevo").text("0.id")+"/role", `{"role":"ADMIN"}`)
	b.token = b.login("7").text("access_token")
	for _, id := range []string{marta.ID, b.get("/admin/users?q=de+ana").text("0.id")} {
		b.call(http.MethodDelete, "/admin/users/"+id, "").expect(http.StatusNoContent)
	}
	Equal(b.App, "gold", b.Gold(1), gold)
	b.get("/usuarios/allowed").is("*.discord_id", "7")
	standIn := b.get("/expediciones/1/participaciones").text("0.usuario_id")
	b.get("/usuarios/"+standIn+"/personajes").is("*.nombre", "Ana")
	for _, path := range []string{"/usuarios", "/expediciones", "/expediciones/1/participaciones", "/expediciones/1/diario",
		"/historial/expedicion/1", "/gameplay/resumen-expedicion/1", "/usuarios/personajes/1/libro", "/admin/users"} {
		b.Lacks(path, b.get(path).Body, "Marta", AdminID, "Jugador de Ana", PlayerID(0))
	}
	pages := b.Login("7")
	for _, path := range []string{"/dashboard", "/expediciones/1", "/expediciones/1/piso", "/expediciones/1/diario", "/expediciones/1/liquidacion",
		"/expediciones/1/resumen.csv", "/jugadores", "/jugadores/" + standIn, "/personajes/1", "/admin/usuarios"} {
		b.Lacks(path, string(pages.Get(path).Expect(http.StatusOK).Body), "Marta", AdminID, "Jugador de Ana", PlayerID(0))
	}
	b.post("/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[]}`)

	b.post("/usuarios/promover-dm", `{"discord_id":%q}`, standIn)
	b.try("/auth/register", `{"discord_id":%q,"nombre":"a","password":%q}`, standIn, Password).expect(http.StatusConflict)
	b.post("/usuarios/jugadores", `{"discord_id":%q,"nombre":"De vuelta"}`, PlayerID(0))
}
