package api_test

import (
	"net/http"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAParticipantCanBeAddedByTheCharactersName(t *testing.T) {
	b := connect(t)
	b.Enrol("Ana", "Íñigo el Rojo", "Carla")
	b.post("/expediciones", "")
	join := func(player int, name string) reply {
		return b.try("/expediciones/1/participaciones", `{"usuario_id":%q,"nombre_personaje":%q}`, PlayerID(player), name)
	}
	join(0, "Lyra").expect(http.StatusCreated).is("personaje_id", "4").is("nombre_personaje", "Lyra")
	join(1, " iñigo  el rojo ").expect(http.StatusCreated).is("personaje_id", "2")
	join(0, "Otra").expect(http.StatusConflict)
	join(9, "Nadie").expect(http.StatusNotFound)
	b.Contains("a blank name", join(2, " ").expect(http.StatusBadRequest).Body, "nombre_personaje")
	b.try("/expediciones/1/participaciones", `{"usuario_id":%q}`, PlayerID(2)).expect(http.StatusBadRequest)
	Equal(b.App, "characters", Value[int](b.App, `SELECT count(*) FROM characters`), 4)
	b.post("/expediciones/1/participaciones", `{"usuario_id":%q,"personaje_id":3,"nombre_personaje":"Ignorada"}`, PlayerID(2)).is("nombre_personaje", "Carla")
}
