package web

import (
	"net/http"
	"slices"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

// Routes lists every page and form.
func (d *Door) Routes() []guard.Route {
	return slices.Concat(d.accountRoutes(), d.adminRoutes(), d.catalogRoutes(), d.rosterRoutes(), d.expeditionRoutes(), d.boardRoutes(),
		d.discordRoutes(), d.backupRoutes(), d.profileRoutes(), guard.PartOf(game.Versus, d.versusRoutes(), d.matchRoutes(), d.questionRoutes()), guard.PartOf(game.Camp, d.campRoutes()))
}

func (d *Door) accountRoutes() []guard.Route {
	return []guard.Route{
		{Method: http.MethodGet, Path: "/static/:hash/:name", Access: guard.Open, Handler: d.assets.serve},
		d.page("/", guard.Open, d.home),
		d.form("/preferencias", guard.Open, d.setPreferences),
		d.page("/login", guard.Open, d.loginPage),
		d.form("/login", guard.Open, d.login),
		d.form("/logout", guard.Open, d.logout),
		d.page("/register", guard.Open, d.registerPage),
		d.form("/register", guard.Open, d.register),
		d.page("/register/correo", guard.Open, d.signUpPage),
		d.form("/register/correo", guard.Open, d.signUp),
		d.page(LinkPrefix+":token", guard.Open, d.linkPage),
		d.form(LinkPrefix+":token", guard.Open, d.spendLink),
		d.page("/cuenta", guard.Members, d.accountPage),
		d.form("/cuenta/password", guard.Members, d.changePassword),
	}
}

func (d *Door) adminRoutes() []guard.Route {
	return []guard.Route{
		d.page("/admin", guard.Admins, d.communityPage),
		d.form("/admin/ajustes", guard.Admins, d.saveSettings),
		d.page("/admin/whitelist", guard.Admins, d.whitelistPage),
		d.form("/admin/whitelist", guard.Admins, d.allow),
		d.form("/admin/whitelist/:discordId/invitacion", guard.Admins, d.invite),
		d.form("/admin/whitelist/:discordId/renovar", guard.Admins, d.renew),
		d.form("/admin/whitelist/:discordId/retirar", guard.Admins, d.takeBack),
		d.form("/admin/whitelist/:discordId/eliminar", guard.Admins, d.disallow),
		d.page("/admin/promover", guard.Admins, d.promotePage),
		d.page("/admin/usuarios", guard.Admins, d.usersPage),
		d.form("/admin/usuarios/:user/roles/:role", guard.Admins, d.setRole),
		d.form("/admin/usuarios/:user/password", guard.Admins, d.issueReset),
		d.form("/admin/usuarios/:user/vincular", guard.Admins, d.issueMerge),
		d.form("/admin/usuarios/:user/eliminar", guard.Admins, d.deleteUser),
	}
}

func (d *Door) catalogRoutes() []guard.Route {
	return []guard.Route{
		d.page("/admin/items", guard.Admins, d.adminItemsPage),
		d.form("/admin/items", guard.Admins, d.addItem),
		d.page("/admin/items/nuevo", guard.Admins, d.newItemPage),
		d.page("/admin/items/:id", guard.Admins, d.itemPage),
		d.form("/admin/items/:id", guard.Admins, d.editItem),
		d.form("/admin/items/:id/eliminar", guard.Admins, d.deleteItem),
		d.page("/admin/tablas/editar", guard.Admins, d.editorPage),
		d.form("/admin/tablas/editar", guard.Admins, d.submitTable),
		d.form("/admin/tablas/revisar", guard.Admins, d.reviewTable),
		d.form("/admin/tablas/retirar", guard.Admins, d.retireTable),
		d.form("/admin/tablas/versiones/:id/restaurar", guard.Admins, d.restoreTable),
		d.page("/admin/tiers", guard.Admins, d.tiersPage),
		d.form("/admin/tiers", guard.Admins, d.saveTiers),
		d.form("/admin/tiers/:preset", guard.Admins, d.usePreset),
		d.form("/admin/planos/:id/restaurar", guard.Admins, d.restorePlan),
		d.page("/admin/pisos/:floor", guard.Admins, d.editFloorPage),
		d.form("/admin/pisos/:floor", guard.Admins, d.saveFloor),
		d.form("/admin/pisos/:floor/enemigos/:form", guard.Admins, d.saveEnemy),
		d.page("/admin/importar", guard.Admins, d.uploadPage),
		d.form("/admin/importar", guard.Admins, d.upload),
		d.page("/admin/importar/:id", guard.Admins, d.previewPage),
		d.form("/admin/importar/:id", guard.Admins, d.confirmImport),
		d.page("/configuracion/tablas", guard.DMs, d.tablesPage),
		d.page("/configuracion/tabla", guard.DMs, d.tablePage),
		d.page("/configuracion/versiones/:id/tabla.csv", guard.DMs, d.exportTable),
		d.page("/configuracion/versiones/:id/tabla.md", guard.DMs, d.exportTable),
		d.page("/configuracion/versiones/:id/tabla.json", guard.DMs, d.exportTable),
		d.page("/configuracion/dungeon.xlsx", guard.DMs, d.exportDungeon),
		d.page("/configuracion/cobertura", guard.DMs, d.coveragePage),
		d.page("/configuracion/equilibrio", guard.DMs, d.balancePage),
		d.page("/configuracion", guard.DMs, d.dungeonPage),
		d.page("/configuracion/pisos/:floor", guard.DMs, d.floorTablesPage),
		d.page("/configuracion/items", guard.DMs, d.itemsPage),
	}
}

func (d *Door) rosterRoutes() []guard.Route {
	return []guard.Route{
		d.page("/jugadores", guard.DMs, d.playersPage),
		d.form("/jugadores", guard.DMs, d.addPlayer),
		d.page("/jugadores/:discordId", guard.DMs, d.playerPage),
		d.form("/jugadores/:discordId/personajes", guard.DMs, d.addCharacter),
		d.page("/mis-personajes", guard.Members, d.ownCharactersPage),
		d.page("/personajes/:id", guard.Members, d.ledgerPage),
		d.page("/personajes/:id/libro.csv", guard.Members, d.exportLedger),
		d.page("/personajes/:id/libro.xlsx", guard.Members, d.exportLedger),
		d.form("/personajes/:id/nombre", guard.DMs, d.renameCharacter),
		d.form("/personajes/:id/eliminar", guard.DMs, d.deleteCharacter),
		d.form("/personajes/:id/lineas", guard.DMs, d.addLine),
		d.form("/personajes/:id/lineas/:line/anular", guard.DMs, d.voidLine),
	}
}

func (d *Door) expeditionRoutes() []guard.Route {
	const one, member = "/expediciones/:id", "/expediciones/:id/participantes/:member"
	return []guard.Route{
		d.page("/dashboard", guard.DMs, d.dashboard),
		d.page("/papelera", guard.DMs, d.binPage),
		d.page("/expediciones/nueva", guard.DMs, d.newExpeditionPage),
		d.form("/expediciones", guard.DMs, d.createExpedition),
		d.page(one, guard.DMs, d.expeditionPage),
		d.form(one, guard.DMs, d.editExpedition),
		d.form(one+"/estado", guard.DMs, d.setStatus),
		d.form(one+"/eliminar", guard.DMs, d.binExpedition),
		d.form(one+"/restaurar", guard.DMs, d.restoreExpedition),
		d.form(one+"/participantes", guard.DMs, d.join),
		d.page(member, guard.DMs, d.memberPage),
		d.form(member+"/desactivar", guard.DMs, d.leave),
		d.form(member+"/reactivar", guard.DMs, d.comeBack),
		d.form(member+"/quitar", guard.DMs, d.removeMember),
		d.form(member+"/oro", guard.DMs, d.setGold),
		d.page(one+"/resumen", guard.DMs, d.summaryPage),
		d.page(one+"/resumen.csv", guard.DMs, d.exportSummary),
		d.page(one+"/resumen.xlsx", guard.DMs, d.exportSummary),
		d.page(one+"/liquidacion", guard.DMs, d.settlementPage),
		d.form(one+"/liquidacion", guard.DMs, d.settle),
		d.page(one+"/liquidacion.csv", guard.DMs, d.exportSettlement),
		d.page(one+"/liquidacion.xlsx", guard.DMs, d.exportSettlement),
		d.page(one+"/diario", guard.DMs, d.journalPage),
		d.page(one+"/discord", guard.DMs, d.discordTextPage),
		d.page(one+"/compartir", guard.DMs, d.sharePage),
		d.form(one+"/compartir", guard.DMs, d.share),
		d.form(one+"/compartir/revocar", guard.DMs, d.revoke),
		d.page(watchPath, guard.Open, d.watchPage),
		d.page(watchPath+streamSuffix, guard.Open, d.watchStream),
	}
}

func (d *Door) boardRoutes() []guard.Route {
	const one, room = "/expediciones/:id", "/expediciones/:id/salas/:room"
	return []guard.Route{
		d.page(one+"/piso", guard.DMs, d.floorPage),
		d.page(one+streamSuffix, guard.DMs, d.boardStream),
		d.form(one+"/pisos", guard.DMs, d.layout),
		d.form(one+"/deshacer", guard.DMs, d.undo),
		d.form(room+"/entrada", guard.DMs, d.enter),
		d.form(room+"/tiradas", guard.DMs, d.addRoll),
		d.form(room+"/tiradas/:roll", guard.DMs, d.correct),
		d.form(room+"/objetos", guard.DMs, d.addFind),
		d.form(room+"/objetos/:find", guard.DMs, d.move),
		d.form(room+"/oro", guard.DMs, d.addGold),
		d.form(room+"/pago", guard.DMs, d.pay),
		d.form(room+"/reparto", guard.DMs, d.setSharer),
		d.form(room+"/derrotados", guard.DMs, d.setDefeated),
		d.form(room+"/notas", guard.DMs, d.setRoomNotes),
		d.form(room+"/reabrir", guard.DMs, d.reopenRoom),
	}
}
