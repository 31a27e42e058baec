package api

import "meaculpa/handlers/guard"

func (d *Door) matchRoutes() []guard.Route { return nil }
