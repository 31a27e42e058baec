package api

import (
	"net/http"
	"slices"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

const get, post, put, remove = http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete

// Routes lists every route of the API.
func (d *Door) Routes() []guard.Route {
	return slices.Concat(d.authRoutes(), d.accountRoutes(), d.expeditionRoutes(), d.gameplayRoutes(), d.catalogRoutes(), d.profileRoutes(),
		guard.PartOf(game.Versus, d.versusRoutes(), d.matchRoutes(), d.questionRoutes()), guard.PartOf(game.Camp, d.campRoutes()))
}

func (d *Door) accountRoutes() []guard.Route {
	return []guard.Route{
		{Method: get, Path: Prefix + "/openapi.yaml", Access: guard.Open, Handler: serveDescription},
		route(d, get, "/usuarios", guard.DMs, d.listUsers),
		route(d, get, "/usuarios/jugadores", guard.DMs, d.listPlayers),
		route(d, post, "/usuarios/jugadores", guard.DMs, d.addPlayer),
		route(d, get, "/usuarios/:discordId", guard.DMs, d.getUser),
		route(d, post, "/usuarios/promover-dm", guard.Admins, d.promote),
		route(d, get, "/usuarios/allowed", guard.Admins, d.listAllowed),
		route(d, remove, "/usuarios/allowed/:discordId", guard.Admins, d.disallow),
		route(d, get, "/usuarios/:discordId/personajes", guard.DMs, d.listCharacters),
		route(d, post, "/usuarios/:discordId/personajes", guard.DMs, d.addCharacter),
		route(d, remove, "/usuarios/personajes/:id", guard.DMs, d.deleteCharacter),
		route(d, get, "/usuarios/personajes/:id/libro", guard.DMs, d.getLedger),
	}
}

func (d *Door) expeditionRoutes() []guard.Route {
	return []guard.Route{
		route(d, get, "/expediciones", guard.DMs, d.listExpeditions),
		route(d, post, "/expediciones", guard.DMs, d.createExpedition),
		route(d, get, "/expediciones/:id", guard.DMs, d.getExpedition),
		route(d, put, "/expediciones/:id", guard.DMs, d.updateExpedition),
		route(d, remove, "/expediciones/:id", guard.DMs, d.binExpedition),
		route(d, get, "/expediciones/:id/snapshot", guard.DMs, d.getSnapshot),
		route(d, put, "/expediciones/:id/snapshot", guard.DMs, d.putSnapshot),
		route(d, get, "/expediciones/:id/diario", guard.DMs, d.getJournal),
		route(d, post, "/expediciones/:id/deshacer", guard.DMs, d.undo),
		route(d, get, "/expediciones/:id/participaciones", guard.DMs, d.listParts),
		route(d, post, "/expediciones/:id/participaciones", guard.DMs, d.join),
		route(d, remove, "/expediciones/participaciones/:id", guard.DMs, d.removePart),
		route(d, put, "/expediciones/participaciones/:id/oro", guard.DMs, d.setGold),
		route(d, put, "/expediciones/participaciones/:id/desactivar", guard.DMs, d.leave),
		route(d, put, "/expediciones/participaciones/:id/reactivar", guard.DMs, d.comeBack),
		route(d, get, "/historial/expedicion/:id", guard.DMs, d.getHistory),
		route(d, get, "/historial/habitaciones/:id", guard.DMs, d.getRoom),
		route(d, put, "/historial/habitaciones/:id", guard.DMs, d.editRoom),
		route(d, get, "/historial/habitaciones/:id/recompensas", guard.DMs, d.getRoomLoot),
		route(d, post, "/historial/recompensas", guard.DMs, d.recordLoot),
	}
}

func (d *Door) gameplayRoutes() []guard.Route {
	return []guard.Route{
		route(d, post, "/gameplay/generar-layout-piso", guard.DMs, d.layout),
		route(d, post, "/gameplay/resolver-encuentro-habitacion", guard.DMs, d.setEncounter),
		route(d, post, "/gameplay/procesar-recompensas-habitacion", guard.DMs, d.previewRoomRewards),
		route(d, post, "/gameplay/asignar-item", guard.DMs, d.assignItem),
		route(d, post, "/gameplay/repartir-oro-habitacion", guard.DMs, d.splitAmongActive),
		route(d, post, "/gameplay/completar-habitacion/:id", guard.DMs, d.finishRoom),
		route(d, get, "/gameplay/participantes-activos/:id", guard.DMs, d.listActiveParts),
		route(d, get, "/gameplay/resumen-expedicion/:id", guard.DMs, d.getSummary),
		route(d, post, "/gameplay/liquidar-recompensas", guard.DMs, d.settle),
		route(d, post, "/gameplay/resolver-encuentro", guard.DMs, d.previewEncounter),
		route(d, post, "/gameplay/resolver-recompensa", guard.DMs, d.previewReward),
		route(d, post, "/gameplay/repartir-oro", guard.DMs, d.splitAmongGiven),
		routeWith(d, post, "/dados/leer", http.StatusOK, guard.DMs, d.readDice),
	}
}

func (d *Door) catalogRoutes() []guard.Route {
	return []guard.Route{
		route(d, get, "/configuracion/tiers", guard.DMs, d.listTiers),
		route(d, get, "/configuracion/pisos", guard.DMs, d.listFloors),
		route(d, get, "/configuracion/tipos-habitacion", guard.DMs, d.listRoomTypes),
		route(d, get, "/configuracion/items", guard.DMs, d.listItems),
		route(d, post, "/configuracion/items", guard.Admins, d.addItem),
		route(d, get, "/configuracion/items/:id", guard.DMs, d.getItem),
		route(d, put, "/configuracion/items/:id", guard.Admins, d.editItem),
		route(d, remove, "/configuracion/items/:id", guard.Admins, d.deleteItem),
	}
}
