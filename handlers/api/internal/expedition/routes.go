// Package expedition is the API of expeditions, their rooms and loot, and players with their characters.
package expedition

import (
	"net/http"
	"slices"

	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{MaxBody: guard.MaxBody, Error: call.StatusError}

// API serves expeditions and their players.
type API struct {
	Identify    call.Identify
	Expeditions *expedition.Service
	Catalog     *catalog.Service // for previews of rolls
	Accounts    *account.Service // for lists of players
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	return slices.Concat(api.playerRoutes(r), api.expeditionRoutes(r), api.gameplayRoutes(r), api.boardRoutes(r))
}

func (api API) playerRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Get(r, "/usuarios", guard.DMs, api.listUsers),
		call.Get(r, "/usuarios/jugadores", guard.DMs, api.listPlayers),
		call.Post(r, "/usuarios/jugadores", guard.DMs, api.addPlayer),
		call.Get(r, "/usuarios/:discordId", guard.DMs, api.getUser),
		call.Get(r, "/usuarios/:discordId/personajes", guard.DMs, api.listCharacters),
		call.Post(r, "/usuarios/:discordId/personajes", guard.DMs, api.addCharacter),
		call.Delete(r, "/usuarios/personajes/:id", guard.DMs, api.deleteCharacter),
		call.Get(r, "/usuarios/personajes/:id/libro", guard.DMs, api.getLedger),
	}
}

func (api API) expeditionRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Get(r, "/expediciones", guard.DMs, api.listExpeditions),
		call.Post(r, "/expediciones", guard.DMs, api.createExpedition),
		call.Get(r, "/expediciones/:id", guard.DMs, api.getExpedition),
		call.Put(r, "/expediciones/:id", guard.DMs, api.updateExpedition),
		call.Delete(r, "/expediciones/:id", guard.DMs, api.deleteExpedition),
		call.Get(r, "/expediciones/:id/snapshot", guard.DMs, api.getSnapshot),
		call.Put(r, "/expediciones/:id/snapshot", guard.DMs, api.putSnapshot),
		call.Get(r, "/expediciones/:id/diario", guard.DMs, api.getJournal),
		call.Post(r, "/expediciones/:id/deshacer", guard.DMs, api.undo),
		call.Get(r, "/expediciones/:id/participaciones", guard.DMs, api.listParticipations),
		call.Post(r, "/expediciones/:id/participaciones", guard.DMs, api.join),
		call.Delete(r, "/expediciones/participaciones/:id", guard.DMs, api.removeParticipation),
		call.Put(r, "/expediciones/participaciones/:id/oro", guard.DMs, api.setGold),
		call.Put(r, "/expediciones/participaciones/:id/desactivar", guard.DMs, api.leave),
		call.Put(r, "/expediciones/participaciones/:id/reactivar", guard.DMs, api.rejoin),
		call.Get(r, "/historial/expedicion/:id", guard.DMs, api.getHistory),
		call.Get(r, "/historial/habitaciones/:id", guard.DMs, api.getRoom),
		call.Put(r, "/historial/habitaciones/:id", guard.DMs, api.editRoom),
		call.Get(r, "/historial/habitaciones/:id/recompensas", guard.DMs, api.getRoomLoot),
		call.Post(r, "/historial/recompensas", guard.DMs, api.recordLoot),
	}
}

func (api API) gameplayRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Post(r, "/gameplay/generar-layout-piso", guard.DMs, api.layout),
		call.Post(r, "/gameplay/resolver-encuentro-habitacion", guard.DMs, api.setEncounter),
		call.Post(r, "/gameplay/procesar-recompensas-habitacion", guard.DMs, api.previewRoomRewards),
		call.Post(r, "/gameplay/asignar-item", guard.DMs, api.assignItem),
		call.Post(r, "/gameplay/repartir-oro-habitacion", guard.DMs, api.splitAmongActive),
		call.Post(r, "/gameplay/completar-habitacion/:id", guard.DMs, api.finishRoom),
		call.Get(r, "/gameplay/participantes-activos/:id", guard.DMs, api.listActiveParticipations),
		call.Get(r, "/gameplay/resumen-expedicion/:id", guard.DMs, api.getSummary),
		call.Post(r, "/gameplay/liquidar-recompensas", guard.DMs, api.settle),
		call.Post(r, "/gameplay/resolver-encuentro", guard.DMs, api.previewEncounter),
		call.Post(r, "/gameplay/resolver-recompensa", guard.DMs, api.previewReward),
		call.Post(r, "/gameplay/repartir-oro", guard.DMs, api.splitAmongGiven),
		call.Route(r, http.MethodPost, "/dados/leer", http.StatusOK, guard.DMs, api.readDice),
	}
}
