package api

import "meaculpa/handlers/guard"

func (d *Door) questionRoutes() []guard.Route { return nil }
