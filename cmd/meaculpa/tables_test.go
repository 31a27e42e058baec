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
	admin.press("Es un objeto")
	admin.fill("nombre_1", "recompensa", "desde_1", "9", "sala_1", "1")
	admin.press("Comprobar")
	admin.sees(".new-items", "Arpón de turba")
	admin.sees(".rows", "35 %")
	admin.audit()
	admin.touch("button", "Importar")
	admin.sees("#question", "se sustituye la tabla «recompensa»")
	admin.press("Sí, adelante")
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

func TestAPasted2d6TablePlaysToAnAssignedStack(t *testing.T) {
	app, admin := atTable(t, 1, phone)
	admin.open("/admin/importar")
	admin.fill("texto", "2d6 Recompensa\n2-5 Nada\n6-8 1d4 Bomba\n9-12 Cae polvo del techo")
	admin.press("Ver la vista previa")
	admin.sees("main", "Bomba ×1d4 44,44 %")
	admin.audit()
	admin.fill("desde_1", "1")
	admin.touch("button", "Importar")
	admin.press("Sí, adelante")
	admin.sees(".agrees", "Objetos nuevos: 0.")

	admin.open(floorPage)
	admin.answer("5")
	admin.sees("#prompt", "2d6 de recompensa")
	admin.is(`[...document.querySelectorAll(".pad button")].map(b => b.value).join(" ")`, "2 3 4 5 6 7 8 9 10 11 12")
	admin.audit()
	for _, total := range []string{"7", "2", "3", "12"} {
		admin.answer(total)
	}
	admin.sees("#prompt", "d4 para la cantidad de Bomba")
	admin.answer("3")
	admin.sees("#prompt", "¿Para quién es Bomba ×3?")
	admin.answer("2")
	admin.sees(".strands", "7 3 Bomba ×3")
	view := app.View(1)
	Equal(app, "stack", view.Finds[0].Label()+" "+view.Holder(1), "Bomba ×3 Bruno")
}

func TestANameCorrectedWhileTheQuestionShowsIsSavedAsCorrected(t *testing.T) {
	app, admin := atTable(t, 1, laptop)
	admin.open("/admin/tablas/editar?nombre=armaduras")
	admin.fill("resultado", "Dagaa")
	admin.press("Guardar")
	admin.sees("#question", "Dagaa")
	admin.fill("resultado", "Daga")
	admin.press("Sí, adelante")
	admin.sees(".agrees", "Guardado")
	admin.sees(".rows", "1 Daga ")
	Equal(app, "the typo", Value[int](app, `SELECT count(*) FROM items WHERE name = 'Dagaa'`), 0)
}

func TestSavingOneFormOfAFloorKeepsWhatIsTypedInAnother(t *testing.T) {
	_, admin := atTable(t, 1, laptop)
	admin.open("/admin/pisos/2")
	admin.fill("tema", "Cripta", "nombre", "Momia")
	admin.touch("form.enemy button", "Guardar")
	admin.sees(".agrees", "Guardado")
	admin.is(`document.querySelector("[name=antes]").value + " " + document.querySelector("[name=tema]").value`, "Momia Cripta")
	admin.press("Guardar")
	admin.sees("h1", "Cripta")
}
