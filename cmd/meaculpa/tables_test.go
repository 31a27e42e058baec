package main

import (
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAPastedTableGivesItsLootOnFloorNine(t *testing.T) {
	app, admin := atTable(t, 9, laptop)
	admin.open("/admin/importar")
	admin.audit()
	admin.fill("texto", "Botín del pantano\nd20\tResultado\n1–10\tNada\n11–19\t2d6 de oro\n20+\tArpón de turba")
	admin.press("Ver la vista previa")
	admin.sees(".new-items", "Arpón de turba")
	admin.fill("nombre_1", "recompensa", "desde_1", "9", "sala_1", "1")
	admin.press("Comprobar")
	admin.sees(".rows", "Arpón de turba 35 %")
	admin.audit()
	admin.touch("button", "Importar")
	admin.sees(".agrees", "Tablas: 1. Filas: 3.")

	admin.open(floorPage)
	admin.enter("1", "e2", "14 5")
	admin.sees("#prompt", "Arpón de turba")
	admin.enter("2", "10")
	Equal(app, "loot", app.Gold(1)+" "+app.View(1).Holder(1), "2 2 2 2 2 Bruno")
}

func TestOnePresetGivesTheCommunitysLaterTiers(t *testing.T) {
	_, admin := atTable(t, 18, phone)
	admin.open("/admin/tiers")
	admin.press("5 tiers de 4 pisos, con bonus 0, 3, 4, 5")
	admin.sees(".agrees", "Guardado")
	admin.audit()
	admin.open("/configuracion")
	admin.sees("main", "Pisos 17 a 20 · armas +4 · armaduras +4")
	admin.is(`[...document.querySelectorAll(".floors .hint")].map(e => e.textContent.match(/\d+/)).join("")`, "03450345034503450345")
	admin.open(floorPage)
	admin.sees(".floor-heading", "Tier 5")
	admin.enter("1", "e1", "10 4")
	admin.sees(".strands", "10 + 3 = 13 4 Espada larga +4")
}

func TestTheEditorShowsAGapAsItIsTyped(t *testing.T) {
	_, admin := atTable(t, 1, laptop)
	admin.open("/admin/tablas/editar?nombre=recompensa&piso=1&sala=1")
	admin.fill("max", "4")
	admin.sees("#review", "hueco en 5")
	admin.is("document.activeElement.name", "max")
	admin.audit()
	admin.press("Añadir fila")
	admin.is(`[...document.querySelectorAll("[name=min]")].at(-1).value`, "21")
	admin.sees("#review", "hueco en 5")
}
