package web

import "meaculpa/handlers/guard"

func (d *Door) campRoutes() []guard.Route { return nil }
