package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "meaculpa/internal/apptest"
)

// shopping starts a server with five characters and a dagger on sale, and gives a DM and Ana's player.
func shopping(t *testing.T) (dm, ana *bot) {
	dm = connect(t)
	dm.Enrol(Five...)
	dm.Stock("Daga", new(int64(10)), nil)
	return dm, dm.as(dm.Token(dm.PlayerSession(0)))
}

// says sends a request, and checks its status and the values at some paths of its reply.
func (b *bot) says(status int, request, body, paths, want string) {
	b.T.Helper()
	method, path, _ := strings.Cut(request, " ")
	r := b.call(method, path, body)
	if got := ReadPaths(r.value, paths); r.Status != status || !strings.Contains(got, want) {
		b.T.Errorf("%s: %d with %s, want %d with %q", r.what, r.Status, r.Body, status, want)
	}
}

func TestBelongingsFromTheShopToACharge(t *testing.T) {
	dm, ana := shopping(t)
	const pack = "oro oro_pendiente oro_disponible objetos.*.nombre objetos.*.cantidad"
	dm.Endow(1, 73, "", 0)
	dm.says(201, "POST /tienda/articulos", `{"item_id":4,"modificador":1,"precio":null,"existencias":2}`, "id nombre precio", "2 Espada larga +1 15")
	dm.says(200, "PUT /tienda/articulos/2", `{"precio":4,"existencias":2}`, "precio", "4")
	dm.says(409, "POST /tienda/articulos", `{"item_id":4,"modificador":1}`, "message", "ya está a la venta")
	dm.says(200, "PUT /tienda/articulos/2", `{"precio":null}`, "precio existencias", "15 2")
	dm.says(200, "PUT /tienda/articulos/2", `{"precio":4}`, "precio existencias", "4 2")
	dm.says(200, "PUT /tienda/articulos/2", `{"existencias":2}`, "precio", "4")
	dm.says(400, "PUT /tienda/articulos/2", `{"existencias":"dos"}`, "message", "existencias")
	ana.says(201, "POST /tienda/comprar", `{"personaje_id":1,"articulo_id":2,"cantidad":2}`, pack, "65 0 65 Espada larga +1 2")
	dm.says(404, "POST /cargos/"+Value[string](dm.App, `SELECT max(id) FROM steps`)+"/anular", "", "message", "no existe")
	ana.says(201, "POST /tienda/vender", `{"personaje_id":1,"objeto":"Espada larga +1"}`, pack, "69 0 69 Espada larga +1 1")
	dm.says(200, "GET /usuarios/personajes/1/libro", "", "lineas.0.tipo lineas.0.concepto", "ajuste Venta en la tienda")
	ana.says(201, "POST /traspasos", `{"de":1,"para":2,"oro":9}`, "id estado", "1 completado")
	ana.says(201, "POST /traspasos", `{"de":1,"para":2,"objetos":[{"objeto":"espada larga +1"}],"a_cambio":{"oro":9}}`, "id estado", "2 pendiente")
	ana.says(200, "GET /personajes/1/ofertas", "", "*.id", "2")
	dm.says(201, "POST /traspasos/2/aceptar", "", "estado", "completado")
	dm.says(409, "POST /traspasos/1/anular", "", "message", "Bruno deberá 9 de oro")
	dm.says(201, "POST /traspasos/1/anular", `{"deuda":true}`, "estado", "anulado")
	dm.says(200, "POST /cargos/previa", `{"personajes":[1,2],"oro":-8,"motivo":"Tasa"}`, "total no_alcanzan.*.nombre", "-16 Bruno")
	dm.says(409, "POST /cargos", `{"personajes":[1,2],"oro":-8,"motivo":"Tasa"}`, "message", "a Bruno le falta 8")
	dm.says(201, "POST /cargos", `{"personajes":[1,2,1],"oro":-8,"motivo":"Tasa","si_no_alcanza":"omitir"}`, "total", "-8")
	dm.says(200, "GET /personajes?orden=-oro", "", "*.oro_disponible", "70 0 0 0 -9")
	ana.says(201, "POST /mis-personajes", `{"nombre":"Otra","clase":"Pícara"}`, "id nivel clase", "6 1 Pícara")
	dm.says(200, "PUT /tienda", `{"abierta":false}`, "abierta recompra", "false 50")
	ana.says(409, "POST /tienda/comprar", `{"personaje_id":1,"articulo_id":1}`, "message", "cerrada")
}

func TestUsingInsideAnExpeditionIsOneOfItsSteps(t *testing.T) {
	dm, ana := shopping(t)
	dm.Play(dm.Descend(1, Five...), ReferenceRoom...)
	use := `{"objeto":"Espada larga","expedicion_id":1}`
	ana.says(409, "POST /personajes/1/usar", `{"objeto":"Espada larga"}`, "message", "le falta 1")
	ana.says(403, "POST /personajes/1/usar", use, "", "")
	dm.says(201, "POST /personajes/1/usar", use, "oro_pendiente", "2")
	dm.says(409, "POST /gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":1,"precio_venta":30}]}`, "message", "ya no tiene")
	dm.says(201, "POST /expediciones/1/deshacer", "", "descripcion", "Ana usa 1 × Espada larga")
	dm.says(201, "POST /expediciones/1/dar", `{"de":1,"para":3,"objeto":"Espada larga"}`, "descripcion", "a Carla")
	dm.says(201, "POST /expediciones/1/todos-usan", `{"objeto":"Espada larga"}`, "descripcion", "Ana no tenía")

	dm.says(200, "PUT /expediciones/1", `{"estado":"completada"}`, "", "")
	dm.says(201, "POST /tienda/vender", `{"personaje_id":2,"objeto":"Bolsa especias raras"}`, "", "")
	dm.says(409, "POST /gameplay/liquidar-recompensas", `{"expedicion_id":1,"ventas":[{"recompensa_id":2,"precio_venta":30}]}`, "message", "ya no tiene")
	dm.says(200, "PUT /expediciones/1", `{"estado":"en_curso"}`, "estado", "en_curso")
}

func TestOfTwentyAtOnceOneGetsTheLastUnit(t *testing.T) {
	dm, _ := shopping(t)
	last := dm.Stock("Maza", nil, new(int64(1)))
	for id := range int64(5) {
		dm.Endow(id+1, 100, "", 0)
	}
	dm.Endow(1, 0, "Daga", 1)
	for path, body := range map[string]string{
		"/tienda/comprar": fmt.Sprintf(`{"personaje_id":%%d,"articulo_id":%d}`, last),
		"/traspasos":      `{"de":1,"para":%d,"objetos":[{"objeto":"Daga","cantidad":1}]}`,
	} {
		var created, refused atomic.Int32
		var all sync.WaitGroup
		for i := range 20 {
			all.Go(func() {
				switch dm.call(http.MethodPost, path, fmt.Sprintf(body, 2+i%4)).Status {
				case http.StatusCreated:
					created.Add(1)
				case http.StatusConflict:
					refused.Add(1)
				}
			})
		}
		all.Wait()
		Equal(dm.App, path, [2]int32{created.Load(), refused.Load()}, [2]int32{1, 19})
	}
}

func TestABadDealSaysWhyAndChangesNothing(t *testing.T) {
	dm, ana := shopping(t)
	dm.Endow(1, 50, "Daga", 2)
	dm.Endow(3, 50, "Daga", 2)
	dm.says(200, "PUT /personajes/3", `{"estado":"muerto"}`, "estado", "muerto")
	before := Value[int](dm.App, `SELECT count(*) FROM steps`)
	for _, amount := range []string{"0", "-1", "9223372036854775807"} {
		ana.says(400, "POST /personajes/1/usar", `{"objeto":"Daga","cantidad":`+amount+`}`, "message", "cantidad")
		ana.says(400, "POST /tienda/comprar", `{"personaje_id":1,"articulo_id":1,"cantidad":`+amount+`}`, "message", "cantidad")
		ana.says(400, "POST /tienda/vender", `{"personaje_id":1,"objeto":"Daga","cantidad":`+amount+`}`, "message", "cantidad")
		ana.says(400, "POST /traspasos", `{"de":1,"para":2,"objetos":[{"objeto":"Daga","cantidad":`+amount+`}]}`, "message", "cantidad")
		ana.says(400, "POST /traspasos", `{"de":1,"para":2,"oro":`+amount+`}`, "message", "oro")
	}
	dm.says(400, "POST /cargos", `{"personajes":[1],"oro":-9223372036854775808,"motivo":"x"}`, "message", "oro")
	for request, body := range map[string]string{"POST /personajes/3/usar": `{"objeto":"Daga"}`, "POST /traspasos": `{"de":3,"para":1,"oro":1}`,
		"POST /tienda/comprar": `{"personaje_id":3,"articulo_id":1}`, "POST /tienda/vender": `{"personaje_id":3,"objeto":"Daga"}`} {
		ana.says(403, request, body, "message", "no es tuyo")
		dm.says(409, request, body, "message", "Carla ha muerto")
	}
	ana.says(409, "POST /traspasos", `{"de":1,"para":3,"oro":1}`, "message", "Carla ha muerto")
	ana.says(400, "POST /traspasos", `{"de":1,"para":1,"oro":1}`, "message", "a sí mismo")
	ana.says(409, "POST /tienda/comprar", `{"personaje_id":1,"articulo_id":1,"cantidad":6}`, "message", "le faltan 10 de oro")
	ana.says(409, "POST /traspasos", `{"de":1,"para":2,"oro":5,"objetos":[{"objeto":"Daga","cantidad":2},{"objeto":"daga"}]}`, "message", "le falta 1 × Daga")
	Equal(dm.App, "steps", Value[int](dm.App, `SELECT count(*) FROM steps`), before)
}
