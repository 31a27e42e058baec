package api

import "meaculpa/handlers/guard"

func (d *Door) profileRoutes() []guard.Route { return nil }
