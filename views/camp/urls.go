// Package camp draws the pages of the camp.
package camp

import (
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/views"
)

var t = views.T

// The camp's addresses.
const (
	HomeURL    = "/campamento"
	BagURL     = HomeURL + "/inventario"
	ShopURL    = HomeURL + "/tienda"
	BreaksURL  = HomeURL + "/roturas"
	LedgerURL  = HomeURL + "/monedas"
	GuideURL   = HomeURL + "/guia"
	WeaponURL  = HomeURL + "/arma"
	AdminURL   = "/admin/campamento"
	AttacksURL = AdminURL + "/ataques"
)

// The fields that hold a button to what it says.
const (
	TaskField  = "tarea"  // a camp.FarmTask
	PriceField = "precio" // of a sale or a repair, which changes with play
)

// OnlyPending is the filter of the attacks still to come.
const OnlyPending = "pendientes"

// AreaURL takes the form of a run.
func AreaURL(area camp.Area) string { return HomeURL + "/" + area.Command }

func toolURL(tool camp.Tool, rest string) string {
	return HomeURL + "/herramientas/" + game.ID(tool.ID) + rest
}

// PerUseField names the box of a tool's wear in the admins' form.
func PerUseField(item camp.Item) string { return "desgaste-" + string(item.Key) }

// EnabledField names the tick that says whether it wears at all.
func EnabledField(item camp.Item) string { return "activo-" + string(item.Key) }
