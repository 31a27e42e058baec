package api_test

import "testing"

func TestTheBoardFromPublishingToTheWaitingList(t *testing.T) {
	dm, ana := shopping(t)
	const notice = "titulo empieza piso_objetivo plazas publicada"
	dm.says(201, "POST /expediciones", `{"notas":"Secreto","titulo":"La cripta","empieza":"2030-03-30T21:00:00+01:00","piso_objetivo":3,"plazas":1}`,
		notice, "La cripta 2030-03-30T20:00:00.000Z 3 1 false")
	ana.says(404, "POST /tablon/1/inscripciones", `{"personaje_id":1}`, "message", "no está en el tablón")
	dm.says(400, "PUT /expediciones/1", `{"empieza":"mañana"}`, "message", "empieza")
	dm.says(200, "PUT /expediciones/1", `{"publicada":true}`, notice, "La cripta 2030-03-30T20:00:00.000Z 3 1 true")
	ana.says(403, "POST /tablon/1/inscripciones", `{"personaje_id":2}`, "", "")
	ana.says(201, "POST /tablon/1/inscripciones", `{"personaje_id":1}`, "id estado", "1 apuntado")
	dm.says(201, "POST /tablon/1/inscripciones", `{"personaje_id":2}`, "id estado", "2 en_espera")
	const seats = "0.apuntados.*.nombre_personaje 0.en_espera.*.nombre_personaje"
	ana.says(200, "GET /tablon", "", seats, "Ana Bruno")
	dm.Lacks("the board", ana.call("GET", "/tablon", "").Body, "Secreto", "1234567890")
	ana.says(403, "DELETE /tablon/inscripciones/2", "", "", "")
	ana.says(200, "DELETE /tablon/inscripciones/1", "", "", "")
	ana.says(200, "GET /tablon", "", "0.apuntados.*.nombre_personaje", "Bruno")

	dm.says(201, "POST /expediciones", `{"publicada":true,"elige_dm":true}`, "plazas", "5")
	dm.says(409, "POST /tablon/2/inscripciones", `{"personaje_id":2}`, "message", "expediciones abiertas")
	dm.says(201, "POST /expediciones/2/participaciones", `{"personaje_id":2,"usuario_id":"123456789012345602"}`, "nombre_personaje", "Bruno")
	ana.says(201, "POST /tablon/2/inscripciones", `{"personaje_id":1}`, "estado", "solicitado")
}
