// Package catalog serves the dungeon's floors, tables and items, with their editors and imports.
package catalog

import (
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
)

// Pages holds the services that these pages use.
type Pages struct {
	Catalog     *catalog.Service
	Expeditions *expedition.Service // imports lists of players
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	return []guard.Route{
		site.Page("/admin/items", guard.Admins, h.adminItemsPage),
		site.Form("/admin/items", guard.Admins, h.addItem),
		site.Page("/admin/items/nuevo", guard.Admins, h.newItemPage),
		site.Page("/admin/items/:id", guard.Admins, h.itemPage),
		site.Form("/admin/items/:id", guard.Admins, h.editItem),
		site.Form("/admin/items/:id/eliminar", guard.Admins, h.deleteItem),
		site.Page("/admin/tablas/editar", guard.Admins, h.editorPage),
		site.Form("/admin/tablas/editar", guard.Admins, h.submitTable),
		site.Form("/admin/tablas/revisar", guard.Admins, h.reviewTable),
		site.Form("/admin/tablas/retirar", guard.Admins, h.retireTable),
		site.Form("/admin/tablas/versiones/:id/restaurar", guard.Admins, h.restoreTable),
		site.Page("/admin/tiers", guard.Admins, h.tiersPage),
		site.Form("/admin/tiers", guard.Admins, h.saveTiers),
		site.Form("/admin/tiers/:preset", guard.Admins, h.usePreset),
		site.Form("/admin/planos/:id/restaurar", guard.Admins, h.restorePlan),
		site.Page("/admin/pisos/:floor", guard.Admins, h.editFloorPage),
		site.Form("/admin/pisos/:floor", guard.Admins, h.saveFloor),
		site.Form("/admin/pisos/:floor/enemigos/:form", guard.Admins, h.saveEnemy),
		site.Page("/admin/importar", guard.Admins, h.uploadPage),
		site.UploadForm("/admin/importar", guard.Admins, importLimit, h.upload),
		site.Page("/admin/importar/:id", guard.Admins, h.previewPage),
		site.Form("/admin/importar/:id", guard.Admins, h.confirmImport),
		site.Page("/configuracion/tablas", guard.DMs, h.tablesPage),
		site.Page("/configuracion/tabla", guard.DMs, h.tablePage),
		site.Page("/configuracion/versiones/:id/tabla.csv", guard.DMs, h.exportTable),
		site.Page("/configuracion/versiones/:id/tabla.md", guard.DMs, h.exportTable),
		site.Page("/configuracion/versiones/:id/tabla.json", guard.DMs, h.exportTable),
		site.Page("/configuracion/dungeon.xlsx", guard.DMs, h.exportDungeon),
		site.Page("/configuracion/cobertura", guard.DMs, h.coveragePage),
		site.Page("/configuracion/equilibrio", guard.DMs, h.balancePage),
		site.Page("/configuracion", guard.DMs, h.dungeonPage),
		site.Page("/configuracion/pisos/:floor", guard.DMs, h.floorTablesPage),
		site.Page("/configuracion/items", guard.DMs, h.itemsPage),
	}
}
