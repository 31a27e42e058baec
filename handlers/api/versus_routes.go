package api

import "meaculpa/handlers/guard"

func (d *Door) versusRoutes() []guard.Route { return nil }
