// Package catalog is the API of the dungeon's tiers, floors, room types and items.
package catalog

import (
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{MaxBody: guard.MaxBody, Error: call.StatusError}

// API serves the catalog.
type API struct {
	Identify call.Identify
	Catalog  *catalog.Service
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	return []guard.Route{
		call.Get(r, "/configuracion/tiers", guard.DMs, api.listTiers),
		call.Get(r, "/configuracion/pisos", guard.DMs, api.listFloors),
		call.Get(r, "/configuracion/tipos-habitacion", guard.DMs, api.listRoomTypes),
		call.Get(r, "/configuracion/items", guard.DMs, api.listItems),
		call.Post(r, "/configuracion/items", guard.Admins, api.addItem),
		call.Get(r, "/configuracion/items/:id", guard.DMs, api.getItem),
		call.Put(r, "/configuracion/items/:id", guard.Admins, api.editItem),
		call.Delete(r, "/configuracion/items/:id", guard.Admins, api.deleteItem),
	}
}
