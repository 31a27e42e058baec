package web

import "meaculpa/handlers/guard"

func (d *Door) questionRoutes() []guard.Route {
	return []guard.Route{
		d.form("/versus/preguntas/:id/reportar", guard.Members, d.reportQuestion),
		d.page("/versus/preguntas/:id/lectura", guard.Members, d.readTypedNumber),
	}
}
