package dungeon

import (
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Facts are what the item's form would overwrite.
func (item Item) Facts() game.Facts {
	price := ""
	if item.BasePrice != nil {
		price = game.ID(*item.BasePrice)
	}
	return game.Facts{
		{Field: "nombre", Label: game.Say("Nombre"), Value: item.Name},
		{Field: "tipo", Label: game.Say("Tipo"), Value: string(item.Type)},
		{Field: "precio_base", Label: game.Say("Precio base"), Value: price},
		{Field: "dados_precio", Label: game.Say("Dados de precio"), Value: item.PriceDice},
		{Field: "descripcion", Label: game.Say("Descripción"), Value: item.Description},
		{Field: "efecto", Label: game.Say("Efecto"), Value: item.Effect},
		game.Tick("es_base_modificable", game.Say("Mejora con el tier"), item.Modifiable),
		game.Tick("archivado", game.Say("Archivado"), item.Archived),
	}
}

// Facts are what the floor's form would overwrite.
func (f Floor) Facts() game.Facts {
	return game.Facts{
		{Field: "tema", Label: game.Say("Nombre"), Value: f.Theme},
		{Field: "descripcion", Label: game.Say("Descripción"), Value: f.Description},
		{Field: "bonus", Label: game.Say("Bonus de recompensa"), Value: game.ID(f.Bonus)},
		{Field: "salas", Label: game.Say("Salas comunes"), Value: game.ID(f.CommonRooms)},
	}
}

// Facts are what the enemy's form would overwrite.
func (e Enemy) Facts() game.Facts {
	return game.Facts{
		{Field: "nombre", Label: game.Say("Nombre"), Value: e.Name},
		{Field: "descripcion", Label: game.Say("Descripción"), Value: e.Description},
		{Field: "estadisticas", Label: game.Say("Estadísticas"), Value: e.Stats},
	}
}

// EnemyFacts are those of a floor's enemy of that name. If it has gone, they say who lives there now.
func (p Plan) EnemyFacts(floor int, name string) game.Facts {
	var names []string
	for _, enemy := range p.enemiesOn(floor) {
		if enemy.Name == name {
			return enemy.Facts()
		}
		names = append(names, enemy.Name)
	}
	return game.Facts{{Field: "enemigos", Label: game.Say("Enemigos"), Value: strings.Join(names, ", ")}}
}

func (p Plan) enemiesOn(floor int) []Enemy {
	return where(p.Enemies, func(e Enemy) bool { return e.Floor == floor })
}

func (t Tier) facts() game.Facts {
	first := ""
	if t.FirstFloor > 0 {
		first = game.ID(t.FirstFloor)
	}
	return game.Facts{
		{Field: "desde", Label: game.Say("Del piso"), Value: first},
		{Field: "armas", Label: game.Say("Armas"), Value: game.ID(t.WeaponMod)},
		{Field: "armaduras", Label: game.Say("Armaduras"), Value: game.ID(t.ArmourMod)},
		{Field: "descripcion", Label: game.Say("Nombre"), Value: t.Description},
	}
}

// TierFacts are what the form of the tiers would overwrite, with its empty last row.
func (p Plan) TierFacts() (facts game.Facts) {
	for i := range len(p.Tiers) + 1 {
		var tier Tier
		if i < len(p.Tiers) {
			tier = p.Tiers[i]
		}
		for _, fact := range tier.facts() {
			fact.Field += "_" + game.ID(i+1)
			fact.Label = game.Say("%v, %v", game.Say("Tier %d", i+1), fact.Label)
			facts = append(facts, fact)
		}
	}
	return facts
}

// TableFacts are what the editor would overwrite if it was opened on these floors.
func (c *Catalog) TableFacts(at Placement) (facts game.Facts) {
	var shown Table
	for i, place := range at.Places() {
		table := c.Tables[place]
		if i == 0 {
			shown = table
		} else if table.VersionID != shown.VersionID {
			facts = append(facts, game.Fact{Field: "piso " + game.ID(place.Floor), Label: game.Say("Piso %d", place.Floor),
				Value: game.ID(table.VersionID), Words: game.Say("otra tabla")})
		}
	}
	if shown.Die > 0 {
		facts = append(facts, game.Fact{Field: "dados", Label: game.Say("Dados"), Value: shown.Dice().String()})
	}
	for _, row := range shown.Rows {
		span, words := rolltable.Span(row.Min, row.Max), c.describeInFull(row)
		facts = append(facts, game.Fact{Field: span, Label: game.Plain(span), Value: words.String(), Words: words})
	}
	return facts
}
