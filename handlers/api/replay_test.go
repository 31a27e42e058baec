package api_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestTheDescriptionAndTheRouteMapAgree(t *testing.T) {
	b := connect(t)
	b.Check(b.description.Validate(t.Context()))
	served := map[string]bool{}
	for _, route := range b.Server.Routes {
		if path, ours := strings.CutPrefix(route.Path, "/api"); ours {
			path = regexp.MustCompile(`:(\w+)`).ReplaceAllString(path, "{$1}")
			if served[route.Method+" "+path] {
				t.Errorf("%s %s is served twice", route.Method, path)
			}
			served[route.Method+" "+path] = true
			if item := b.description.Paths.Value(path); item == nil || item.GetOperation(route.Method) == nil {
				t.Errorf("openapi.yaml lacks %s %s", route.Method, path)
			}
		}
	}
	for path, item := range b.description.Paths.Map() {
		for method := range item.Operations() {
			if !served[method+" "+path] {
				t.Errorf("openapi.yaml describes %s %s, which is not served", method, path)
			}
		}
	}
}

// The React client's calls, in the order that it makes them.
func TestTheExistingClientFromLoginToLiquidation(t *testing.T) {
	b := connect(t)
	Equal(b.App, "an empty list", strings.TrimSpace(b.get("/expediciones").Body), "[]")
	b.post("/expediciones", `{"fecha":"2026-03-01"}`).is("id estado piso_actual notas fecha organizador_id", "1 pendiente 1 <nil> 2026-03-01T12:00:00.000Z "+AdminID)
	snapshot := func() {
		b.put("/expediciones/1/snapshot", `{"estado_snapshot":{"fase":"sala","n":123456789012345678901}}`)
	}
	b.get("/expediciones/1")
	b.get("/expediciones/1/participaciones")
	b.get("/usuarios/jugadores")
	for i, name := range []string{"Aldric", "Lyra"} {
		b.post("/usuarios/jugadores", `{"discord_id":%q,"nombre":"Jugador"}`, PlayerID(i)).is("roles.*", "player")
		character := b.post("/usuarios/"+PlayerID(i)+"/personajes", `{"nombre":%q}`, name).text("id")
		b.post("/expediciones/1/participaciones", `{"usuario_id":%q,"personaje_id":%s}`, PlayerID(i), character).
			is("usuario_nombre nombre_personaje oro_acumulado activo", "Jugador "+name+" 0 true")
	}
	b.put("/expediciones/1", `{"estado":"en_curso","piso_actual":1}`)
	b.get("/configuracion/pisos").is("2.bonus_recompensa 11.tier_numero", "4 3")
	b.get("/configuracion/items")
	b.put("/expediciones/1", `{"piso_actual":1}`)
	b.post("/gameplay/generar-layout-piso", `{"expedicion_id":1,"piso":1,"incluir_bonus":false,"incluir_evento":false}`).
		is("total_habitaciones habitaciones.*.tipo_nombre", "5 comun comun comun comun jefe")
	snapshot()
	b.get("/expediciones/1").is("tiene_snapshot", "true")
	b.get("/expediciones/1/snapshot").is("estado_snapshot.n", "123456789012345678901")
	for _, room := range [][3]string{{"1", "5", "4"}, {"1", "3", "1"}, {"1", "3", "1"}, {"1", "3", "1"}, {"3", "1", "6"}} {
		b.post("/gameplay/resolver-encuentro", `{"piso":1,"tipo_habitacion_id":%s,"tirada":%s}`, room[0], room[1]).is("cantidad_total", room[2])
	}

	reward := func(kind, rolls string) reply {
		return b.post("/gameplay/resolver-recompensa", `{"piso":1,"tipo_habitacion_id":%s,"tirada_d20":%s}`, kind, rolls)
	}
	give := func(part, face, second string, item reply) reply {
		return b.post("/historial/recompensas", `{"historial_habitacion_id":1,"participacion_id":%s,"tirada_original":%s,"tirada_subtabla":%s,
			"item_id":%s,"modificador_tier":0,"oro_obtenido":0,"vendido":false}`, part, face, second, item.text("item_id"))
	}
	split := func(room, gold string) reply {
		return b.post("/gameplay/repartir-oro-habitacion", `{"historial_habitacion_id":%s,"oro_total":%s,"expedicion_id":1}`, room, gold)
	}
	complete := func(room string) {
		snapshot()
		b.put("/historial/habitaciones/"+room, `{"completada":true}`).is("completada tirada_encuentro enemigos_derrotados", "true <nil> 0")
	}
	reward("1", "1").is("tipo_resultado", "nada")
	reward("1", "10").is("tipo_resultado dados_oro", "oro 2d6")
	reward("1", "14").is("tipo_resultado requiere_subtabla subtabla_nombre dados_subtabla item_id", "subtabla true armas 1d20")
	sack := give("1", "18", "null", reward("1", "18").is("requiere_subtabla subtabla_nombre tirada_subtabla item_nombre dados_subtabla", "false especial 0 Saco de raciones"))
	give("2", "14", "4", reward("1", `14,"tirada_subtabla":4`).is("item_nombre modificador_tier item_con_modificador", "Espada larga 0"))
	split("1", "9").is("repartos.*.nombre_personaje repartos.*.oro", "Aldric Lyra 5 4")
	complete("1")
	complete("2")
	b.call(http.MethodPut, "/expediciones/participaciones/2/desactivar", "", "Content-Type", "").expect(http.StatusOK).is("activo sala_salida", "false <nil>")
	b.get("/gameplay/participantes-activos/1").is("*.nombre_personaje", "Aldric")
	reward("1", "17").is("item_nombre", "Poción de fortuna")
	split("3", "10").is("repartos.*.oro", "10")
	complete("3")
	b.put("/expediciones/participaciones/2/reactivar", "")
	complete("4")
	for range 6 {
		reward("3", "1")
	}
	complete("5")

	b.get("/gameplay/resumen-expedicion/1").is("participantes.*.total_oro participantes.*.items.*.item_nombre", "15 4 Saco de raciones Espada larga")
	b.post("/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":%s,"precio_venta":15}]}`, sack.text("id")).
		is("decisiones_aplicadas participantes.*.oro_total oro_total_expedicion", "1 30 4 34")
	b.get("/gameplay/resumen-expedicion/1").is("participantes.*.total_oro participantes.*.oro_acumulado_actual", "30 4 30 4")
	b.put("/expediciones/1", `{"estado":"completada"}`)
	snapshot()
	b.get("/expediciones").is("*.estado", "completada")
	b.get("/historial/expedicion/1").is("0.recompensas.*.oro_obtenido 0.recompensas.*.tirada_original", "0 0 5 4 18 14 0 0")
	b.get("/usuarios/personajes/1/libro").is("oro oro_pendiente objetos.* lineas.*.tipo", "30 0 venta reparto reparto objeto")
	for _, list := range []string{"tiers", "tipos-habitacion"} {
		b.get("/configuracion/"+list).is("*.id", "1 2 3 4")
	}
}
