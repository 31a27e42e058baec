package dungeon

import (
	"time"

	"meaculpa/game"
)

// Facts are what the form of an expedition's date, notes and rotation would overwrite.
func (t Terms) Facts(zone *time.Location) game.Facts {
	return game.Facts{
		{Field: "fecha", Label: game.Say("Fecha"), Value: t.Date.In(zone).Format(time.DateOnly)},
		{Field: "notas", Label: game.Say("Notas"), Value: t.Notes},
		game.Tick("rotar", game.Say("Rotar las monedas sobrantes"), t.RotateSpare),
	}
}

// NotesFacts are what the form of a room's notes would overwrite.
func (r Room) NotesFacts() game.Facts {
	return game.Facts{{Field: "notas", Label: game.Say("Notas"), Value: r.Notes}}
}

// DefeatedFacts are what the form of a room's defeated enemies would overwrite.
func (r Room) DefeatedFacts() game.Facts {
	return game.Facts{{Field: "enemigos_derrotados", Label: game.Say("Derrotados"), Value: game.ID(r.Defeated)}}
}

// Facts are what the form of a character's name would overwrite.
func (c Character) Facts() game.Facts {
	return game.Facts{{Field: "nombre", Label: game.Say("Nombre del personaje"), Value: c.Name}}
}

// Facts are what the form of a member's total would overwrite.
func (a Account) Facts() game.Facts {
	return game.Facts{{Field: "total", Label: game.Say("Oro de esta expedición"), Value: game.ID(a.Total())}}
}

// ExitFacts are what the form for leaving was drawn from.
func (s *State) ExitFacts(member Member) game.Facts {
	return game.Facts{
		game.Tick("activo", game.Say("%s sigue en el grupo", member.Name()), member.Active),
		{Field: "sala_salida", Label: game.Say("Última sala jugada"), Value: game.ID(s.LastRolledRoom())},
	}
}

// SettlementFacts are what the settlement's form would overwrite. It leaves alone the rows that it does not list.
func (v View) SettlementFacts() (facts game.Facts) {
	add := func(field string, id int64, label game.Text, value string) {
		facts = append(facts, game.Fact{Field: field + game.ID(id), Label: label, Value: value})
	}
	for _, a := range v.Summary() {
		for _, loot := range a.Items {
			facts = append(facts, game.Tick("vender_"+game.ID(loot.Line.ID), game.Say("%s vende %s", a.Name(), loot.Label()), loot.Sale != nil))
			add("precio_", loot.Line.ID, game.Say("Precio de %s (%s)", loot.Label(), a.Name()), game.ID(loot.Price()))
			add("unidades_", loot.Line.ID, game.Say("Unidades de %s (%s)", loot.Find.Title(), a.Name()), game.ID(loot.Quantity))
		}
		for _, lot := range a.Lots() {
			if len(lot) > 1 {
				add("quedar_", lot[0].Line.ID, game.Say("%s se queda de %s", a.Name(), lot[0].Label()), game.ID(lot.Kept(lot.Sold())))
			}
		}
		add("caido_", a.ID, game.Say("%s pierde el botín", a.Name()), a.Fallen)
		add("nivel_", a.ID, game.Say("Nivel de %s", a.Name()), game.ID(v.LevelAfter(a.Member)))
		facts = append(facts, game.Tick("muerto_"+game.ID(a.ID), game.Say("%s ha muerto", a.Name()), a.Died))
	}
	for _, find := range v.Bag() {
		add("valor_", find.ID, game.Say("Precio de %s", find.Label()), game.ID(find.PriceOf(find.Quantity)))
	}
	for i := range facts {
		facts[i].Optional = true
	}
	return facts
}
