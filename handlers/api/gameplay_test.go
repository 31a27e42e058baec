package api_test

import (
	"net/http"
	"sync"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestPlayPassesBetweenTheAPIAndThePages(t *testing.T) {
	b := connect(t)
	b.Descend(12, "Ana", "Bruno")
	dm := b.Login(AdminID)
	b.post("/gameplay/resolver-encuentro-habitacion", `{"historial_habitacion_id":1,"tirada":20}`)
	b.post("/gameplay/resolver-encuentro-habitacion", `{"historial_habitacion_id":1,"tirada":1}`).is("cantidad_total", "6")
	b.post("/gameplay/asignar-item", `{"historial_habitacion_id":1,"participacion_id":2,"item_id":4,"tirada_original":11,"modificador_tier":2}`)
	page := dm.Get("/expediciones/1/piso")
	b.Contains("card", page.Read(".room.open"), "enemigo 1 de 6", "Espada larga +2 Bruno")
	page.Type("e2", "11 1 1", "v", "4").Expect(http.StatusOK)
	b.get("/historial/habitaciones/1").is("tirada_encuentro enemigos_derrotados completada", "1 2 true")
	b.get("/historial/habitaciones/1/recompensas").is("*.oro_obtenido", "0 12 11")

	dm.Get("/expediciones/1/piso").Type("1", "e1", "11 4", "v")
	b.post("/gameplay/completar-habitacion/2", "")
	b.post("/gameplay/completar-habitacion/2", "").is("id completada", "2 true")
	Equal(b.App, "gold counted in the pages is not lost", b.Gold(1), "20 18")
	b.post("/expediciones/1/deshacer", "").is("descripcion deshecho_por", "Sala 2: completada, con 15 de oro Marta")
	b.try("/expediciones/1/deshacer", `{"paso_id":1}`).expect(http.StatusConflict)
	b.get("/expediciones/1/diario").is("0.deshecho_por 1.deshecho_por", "Marta <nil>")
}

func TestPreviewsStoreNothingAndAreNoReroll(t *testing.T) {
	b := connect(t)
	b.Descend(1, "Ana")
	before := b.Revision()
	preview := func() reply {
		return b.post("/gameplay/procesar-recompensas-habitacion", `{"historial_habitacion_id":1,"tiradas":[
			{"tirada_d20":19},{"tirada_d20":20,"tirada_subtabla":3},{"tirada_d20":16},{"tirada_d20":10},{"tirada_d20":14,"tirada_subtabla":7}]}`)
	}
	first := preview().is("items_pendientes.*.indice oro_dados.* resultados.2.subtabla_nombre resultados.1.tirada_subtabla", "0 1 4 2d6 objetos_curiosos 0")
	for range 5 {
		Equal(b.App, "again", preview().Body, first.Body)
	}
	Equal(b.App, "revision", b.Revision(), before)
	b.Play(1, "3 19")
	Equal(b.App, "the pages pick the same", b.View(1).Finds[0].Name, first.text("items_pendientes.0.item_nombre"))

	reward := func(floor, face, second int) reply {
		return b.post("/gameplay/resolver-recompensa", `{"piso":%d,"tipo_habitacion_id":1,"tirada_d20":%d,"tirada_subtabla":%d}`, floor, face, second)
	}
	reward(5, 17, 6).is("tirada_con_bonus bonus_recompensa dados_subtabla tirada_subtabla item_nombre", "20 8 1d4 4 Anillo de la Última Muralla")
	reward(12, 11, 4).is("item_nombre modificador_tier item_con_modificador", "Espada larga 2 Espada larga +2")
	reward(6, 13, 20).is("item_nombre modificador_tier item_con_modificador", "Espadón +1 0")
	reward(6, 14, 20).is("item_nombre", "Cota de malla")
	reward(6, 1, 0).is("dados_oro oro_por_unidad descripcion", "2d4 2 2d4 × 2 de oro")
	b.try("/gameplay/resolver-encuentro", `{"piso":25,"tipo_habitacion_id":1,"tirada":1}`).expect(http.StatusNotFound).is("message", "Piso 25 no encontrado.")
	b.post("/gameplay/resolver-encuentro", `{"piso":1,"tipo_habitacion_id":4,"tirada":1}`).is("cantidad_total enemigos", "0 []")
}

func TestOrdersThatMustNotBeRefused(t *testing.T) {
	b := connect(t)
	b.Descend(11, "Ana", "Bruno", "Carla")
	b.put("/expediciones/1", `{"piso_actual":17}`).is("piso_actual", "17")
	b.put("/expediciones/participaciones/1/desactivar", `{"sala_salida":2}`)
	split := func(room, gold int) reply {
		return b.try("/gameplay/repartir-oro-habitacion", `{"historial_habitacion_id":%d,"oro_total":%d}`, room, gold)
	}
	split(5, 0).is("repartos.*.oro", "0 0")
	split(2, 4).is("repartos.*.oro", "2 1 1")
	b.post("/gameplay/repartir-oro", `{"historial_habitacion_id":5,"oro_total":3,"participacion_ids":[3,1]}`).is("repartos.*.participacion_id repartos.*.oro", "3 1 2 1")
	stack := b.post("/gameplay/resolver-recompensa", `{"piso":11,"tipo_habitacion_id":1,"tirada_d20":17,"tirada_subtabla":6}`).text("item_id")
	b.post("/historial/recompensas", `{"historial_habitacion_id":3,"participacion_id":1,"tirada_original":17,"tirada_subtabla":6,"item_id":%s,
		"oro_obtenido":5,"vendido":true,"precio_venta":2}`, stack).is("cantidad oro_obtenido vendido precio_venta", "4 5 true 2")
	for range 2 {
		b.post("/gameplay/liquidar-recompensas", `{"expedicion_id":1,"decisiones":[]}`).is("participantes.*.oro_total", "10 1 3")
	}
	b.put("/expediciones/participaciones/2/oro", `{"oro":100}`).is("oro_acumulado", "100")
	split(6, 2)
	b.post("/gameplay/completar-habitacion/6", "")
	split(6, 2).expect(http.StatusBadRequest)
	b.put("/expediciones/1", `{"estado":"completada"}`)
	b.get("/expediciones/1/participaciones").is("*.oro_acumulado", "10 101 4")
	b.call(http.MethodPut, "/expediciones/1", `{"estado":"pendiente"}`).expect(http.StatusConflict)

	b.Descend(1, "Ana")
	b.put("/expediciones/2", `{"estado":"cancelada"}`)
	b.call(http.MethodDelete, "/expediciones/2", "").expect(http.StatusOK)
	b.call(http.MethodGet, "/expediciones/2", "").expect(http.StatusNotFound)
	b.call(http.MethodGet, "/historial/habitaciones/8", "").expect(http.StatusNotFound)
}

func TestAnIdempotencyKeyReplaysTheFirstAnswer(t *testing.T) {
	b := connect(t)
	b.Descend(1, "Ana", "Bruno")
	for _, write := range [][3]string{
		{"POST", "/expediciones", `{}`},
		{"POST", "/usuarios/jugadores", `{"discord_id":"5","nombre":"a"}`},
		{"POST", "/usuarios/5/personajes", `{"nombre":"a"}`},
		{"POST", "/expediciones/1/participaciones", `{"usuario_id":"5","personaje_id":3}`},
		{"DELETE", "/expediciones/participaciones/3", ``},
		{"POST", "/usuarios/promover-dm", `{"discord_id":"5"}`},
		{"POST", "/configuracion/items", `{"nombre":"a","tipo":"otro","precio_base":0}`},
		{"POST", "/gameplay/generar-layout-piso", `{"expedicion_id":1,"piso":2}`},
		{"POST", "/gameplay/resolver-encuentro-habitacion", `{"historial_habitacion_id":1,"tirada":5}`},
		{"POST", "/historial/recompensas", `{"historial_habitacion_id":1,"participacion_id":1,"tirada_original":14,"tirada_subtabla":2,"item_id":2}`},
		{"POST", "/gameplay/repartir-oro-habitacion", `{"historial_habitacion_id":1,"oro_total":9}`},
		{"PUT", "/historial/habitaciones/1", `{"completada":true}`},
		{"POST", "/gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":1,"precio_venta":0}]}`},
		{"POST", "/expediciones/1/deshacer", ``},
	} {
		send := func() reply { return b.call(write[0], write[1], write[2], "Idempotency-Key", write[1]) }
		replies := make([]reply, 4)
		var copies sync.WaitGroup
		for i := range replies {
			copies.Go(func() { replies[i] = send() })
		}
		copies.Wait()
		before := b.Revision()
		for _, other := range append(replies, send()) {
			if other.Status >= 300 || other.Body != replies[0].Body {
				t.Errorf("%s: %d %s, after %s", other.what, other.Status, other.Body, replies[0].Body)
			}
		}
		Equal(b.App, "revision", b.Revision(), before)
	}
	Equal(b.App, "gold", b.Gold(1), "5 4")
	b.Restart()
	b.call("POST", "/expediciones", `{}`, "Idempotency-Key", "/expediciones").is("id", "2")
	b.call("POST", "/expediciones", `{"notas":"otra"}`, "Idempotency-Key", "/expediciones").expect(http.StatusConflict)
	b.AddDM("7", "Siete")
	b.as(b.login("7").text("access_token")).call("POST", "/expediciones", `{}`, "Idempotency-Key", "/expediciones").is("id", "3")
}

func TestReadingDice(t *testing.T) {
	b := connect(t)
	b.try("/dados/leer", `{"texto":"Result: 4d6kh3 (1, 3, 6, 4) + 2\nTotal: 15"}`).expect(http.StatusOK).is("caras.* total", "3 6 4 15")
	b.try("/dados/leer", `{"texto":"350 po"}`).expect(http.StatusOK).is("caras total", "[] 350")
	b.Contains("reason", b.try("/dados/leer", `{"texto":"2d6"}`).expect(http.StatusBadRequest).text("message"), "aún no se ha tirado")
}

func TestItemsPlayersAndTheWhitelist(t *testing.T) {
	b := connect(t)
	b.Descend(1, "Ana")
	b.try("/configuracion/items", `{"nombre":"Vara","tipo":"arma"}`).expect(http.StatusBadRequest)
	item := "/configuracion/items/" + b.post("/configuracion/items", `{"nombre":"Vara","tipo":"arma","dados_precio":"1d6+10"}`).text("id")
	b.put(item, `{"precio_base":150,"nombre":null,"efecto":"brilla"}`)
	b.get(item).is("nombre precio_base dados_precio descripcion es_base_modificable efecto", "Vara 150 1d6+10 <nil> false brilla")
	b.post("/usuarios/promover-dm", `{"discord_id":"5","nota":"buena"}`)
	b.get("/usuarios/allowed").is("0.discord_id 0.nota", "5 buena")
	b.post("/usuarios/"+PlayerID(0)+"/personajes", `{"nombre":"Otra"}`)
	for _, c := range []struct {
		path   string
		status int
	}{
		{item, 200}, {item, 404}, {"/configuracion/items/1", 409}, {"/usuarios/personajes/1", 409}, {"/usuarios/personajes/2", 200},
		{"/usuarios/allowed/5", 200}, {"/usuarios/allowed/5", 404}, {"/usuarios/allowed/" + AdminID, 409},
	} {
		b.call(http.MethodDelete, c.path, "").expect(c.status)
	}
	b.try("/usuarios/jugadores", `{"discord_id":%q,"nombre":"a"}`, AdminID).expect(http.StatusConflict)
	b.get("/usuarios/"+PlayerID(0)+"/personajes").is("*.nombre", "Ana")
	b.get("/usuarios/"+AdminID).is("roles.*", "dm admin")
	Must(b.Server.Accounts.SignUp(t.Context(), "correo", "a@example.com", Password))
	b.get("/usuarios").is("*.discord_id", PlayerID(0)+" "+AdminID)
}
