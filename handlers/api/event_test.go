package api_test

import "testing"

func TestAnEventIsAnEncounterWithNoEnemiesToTheAPI(t *testing.T) {
	b := connect(t)
	b.Descend(1, "Ana")
	for _, face := range []string{"1", "8", "15"} { // a chest, a merchant, a rescue
		b.post("/gameplay/resolver-encuentro-habitacion", `{"historial_habitacion_id":6,"tirada":%s}`, face).is("cantidad_total", "0")
	}
	b.Contains("the card", b.View(1).CardOf(b.View(1).Rooms[5]).Next().Words(b.View(1).Rooms[5]).String(), "salvado")
	b.post("/gameplay/completar-habitacion/6", "").is("id completada", "6 true")
	b.put("/expediciones/1", `{"estado":"completada"}`).is("estado", "completada")
}
