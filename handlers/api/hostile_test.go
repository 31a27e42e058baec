package api_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

// plausible values let a request reach its action, so that the one odd field is what gets tried.
var plausible = map[string]string{
	"discord_id": `"5"`, "usuario_id": `"5"`, "nombre": `"a"`, "password": `"x"`, "refresh_token": `"a"`, "texto": `"1"`, "tipo": `"otro"`,
	"tiradas": `[{"tirada_d20":14}]`, "participacion_ids": `[1]`, "estado_snapshot": `{}`,
	"currentPassword": `"x"`, "newPassword": `"otra más larga"`, "avatarUrl": `"/avatares/zorro.svg"`, "role": `"PLAYER"`, "code": `"ABCDEF"`, "mode": `"SABOTAGE"`,
	"key": `"pickaxe.basic"`, "player": `"` + AdminID + `"`, "mob": `"slime"`, "reason": `"OTHER"`, "action": `"DISMISS"`, "status": `"ACTIVE"`,
	"objeto": `"Daga"`, "motivo": `"a"`, "personajes": `[1]`, "para": `2`,
}

// plausibleBody fills an operation's required fields. An answer gets the ids of a game that is open.
func (b *bot) plausibleBody(path string, required []string) map[string]json.RawMessage {
	values, body := maps.Clone(plausible), map[string]json.RawMessage{}
	if mode, answers := map[string]trivia.Mode{"/game/survival/answer": trivia.Survival, "/game/precision/answer": trivia.Precision}[path]; answers {
		solo := b.PlaySolo(b.Admin, mode, "")
		values["sessionId"], values["questionId"] = strconv.Quote(solo.ID), strconv.Quote(solo.Question.ID)
		if mode == trivia.Survival {
			values["optionId"] = strconv.Quote(solo.Question.Right().ID)
		}
	}
	for _, name := range required {
		body[name] = json.RawMessage(cmp.Or(values[name], "1"))
	}
	return body
}

var odd = []string{`null`, `""`, `"x\u0000"`, `true`, `0`, `-1`, `1.5`, `1e30`, `999999`, `9223372036854775807`, `99999999999999999999`,
	`[]`, `[null]`, `[{"recompensa_id":1,"precio_venta":-1}]`, `{}`}

// Every reply is also checked for its shape, and apptest fails a test on any 500.
func TestNoInputGivesA500(t *testing.T) {
	b := connect(t)
	b.Enrol("Ana", "Bruno")
	b.Endow(1, 5, "", 0) // the line to void
	b.Endow(1, 5000, "Daga", 500)
	b.Stock("Maza", nil, nil)
	b.post("/traspasos", `{"de":1,"para":2,"oro":1}`)
	charge := b.post("/cargos", `{"personajes":[1],"oro":-1,"motivo":"Impuesto"}`).text("id")
	b.Play(b.Descend(1, "Ana", "Bruno"), "3 14 4", "1")
	inPath := regexp.MustCompile(`{\w+}`)
	question := b.SetQuestions(BinaryQuestions(9), NumericQuestions(9, "100"))[0].ID
	ana := b.AddMember("ana")
	ids := map[string]string{"/questions": question, "/moderation/questions": question, "/admin/questions": question, "/admin/users": ana.ID,
		"/moderation/reports": Must(b.Server.Questions.Report(t.Context(), ana, question, "OTHER", "")).ID, "/usuarios": AdminID,
		"/cargos": charge, "/tablon": strconv.FormatInt(b.Publish("La cripta", 5, false), 10)}
	tried := 0
	for _, path := range b.description.Paths.InMatchingOrder() {
		for method, operation := range b.description.Paths.Value(path).Operations() {
			for _, id := range []string{"abc", "0", "-1", "999999", "99999999999999999999", "%00"} {
				// Any text can be a Discord id, and this test has registered some of these.
				if inPath.MatchString(path) && b.call(method, inPath.ReplaceAllString(path, id), "{}").Status < 400 && strings.Contains(path, "{id}") {
					t.Errorf("%s %s took the id %s", method, path, id)
				}
			}
			if operation.RequestBody == nil {
				continue
			}
			collection, _, _ := strings.Cut(path, "/{")
			target, schema := inPath.ReplaceAllString(path, cmp.Or(ids[collection], "1")), operation.RequestBody.Value.Content.Get("application/json").Schema.Value
			for _, body := range []string{`{`, `[]`, `"a"`, "{\"a\":\"\xff\"}", strings.Repeat("[", 20_000)} {
				b.call(method, target, body).expect(http.StatusBadRequest)
			}
			if plain := b.call(method, target, string(Must(json.Marshal(b.plausibleBody(path, schema.Required))))); strings.Contains(plain.Body, "Se esperaba") ||
				(plain.Status == http.StatusNotFound && path != "/match/room/join") {
				t.Errorf("%s does not reach its action: %s", plain.what, plain.Body)
			}
			for _, field := range slices.Sorted(maps.Keys(schema.Properties)) {
				for _, value := range odd {
					body := b.plausibleBody(path, schema.Required)
					body[field] = json.RawMessage(value)
					b.call(method, target, string(Must(json.Marshal(body))))
					tried++
				}
			}
		}
	}
	if tried < 1000 {
		t.Errorf("only %d bodies were tried", tried)
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	b := connect(t)
	b.call(http.MethodGet, "/nada", "").expect(http.StatusNotFound)
	b.call(http.MethodPatch, "/expediciones", "").expect(http.StatusMethodNotAllowed)
	b.try("/expediciones", `{"notas":%q}`, strings.Repeat("a", 1<<20)).expect(http.StatusRequestEntityTooLarge)
	b.try("/expediciones", `{"notas":5}`).is("message", "notas: Se esperaba un texto.")
	b.try("/tienda/vender", `{"objeto":5}`).is("message", "objeto: Se esperaba un texto.")
	b.try("/traspasos", `{"a_cambio":{"oro":"5"}}`).is("message", "a_cambio.oro: Se esperaba un número entero, de 18 cifras como mucho.")
	b.try("/gameplay/resolver-encuentro", `{"piso":1,"tipo_habitacion_id":1,"tirada":21}`).is("message", "tirada: Escribe un número entero entre 1 y 20.")
}

func TestAnotherExpeditionsRowsAreRefusedAndChangeNothing(t *testing.T) {
	b := connect(t)
	b.Play(b.Descend(1, "Ana"), "3 14 4", "1")
	b.Play(b.Descend(1, "Ana", "Bruno"), "3 14 4", "1")
	before := b.Revision()
	for _, c := range []struct {
		path, body string
		status     int
	}{
		{"/gameplay/asignar-item", `{"historial_habitacion_id":1,"participacion_id":2,"item_id":1,"tirada_original":1}`, 400},
		{"/gameplay/asignar-item", `{"historial_habitacion_id":1,"participacion_id":99,"item_id":1,"tirada_original":1}`, 404},
		{"/gameplay/repartir-oro", `{"historial_habitacion_id":1,"oro_total":5,"participacion_ids":[1,2]}`, 400},
		{"/gameplay/repartir-oro", `{"historial_habitacion_id":1,"oro_total":5,"participacion_ids":[1,1]}`, 400},
		{"/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":1,"precio_venta":5},{"recompensa_id":2,"precio_venta":5}]}`, 400},
		{"/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":1,"precio_venta":5},{"recompensa_id":99,"precio_venta":5}]}`, 404},
		{"/expediciones/1/participaciones", `{"usuario_id":"` + PlayerID(1) + `","personaje_id":1}`, 400},
		{"/expediciones/1/participaciones", `{"usuario_id":"` + PlayerID(0) + `","personaje_id":1}`, 409},
		{"/gameplay/generar-layout-piso", `{"expedicion_id":1,"piso":1}`, 409},
	} {
		b.call(http.MethodPost, c.path, c.body).expect(c.status)
	}
	b.call(http.MethodDelete, "/expediciones/participaciones/1", "").expect(http.StatusConflict)
	Equal(b.App, "revision", b.Revision(), before)
}

func TestADiscordIDSentAsANumberIsNeverRounded(t *testing.T) {
	b := connect(t)
	b.post("/usuarios/jugadores", `{"discord_id":18446744073709551615,"nombre":"a"}`).is("discord_id", "18446744073709551615")
	for _, number := range []string{"1.2345678901234567e17", "123456789012345678.0", "-5"} {
		b.try("/usuarios/jugadores", `{"discord_id":%s,"nombre":"a"}`, number).expect(http.StatusBadRequest)
	}
}
