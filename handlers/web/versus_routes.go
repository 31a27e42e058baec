package web

import "meaculpa/handlers/guard"

func (d *Door) versusRoutes() []guard.Route {
	return []guard.Route{
		d.versusPage("/versus/barra", guard.Members, d.playerBar),
	}
}
