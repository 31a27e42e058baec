package dungeon

import (
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// Worth is what rolls are expected to give. It is computed from every face, not sampled.
// Of several variants, the first counts.
type Worth struct{ Gold, Items, Enemies float64 }

func (w Worth) plus(other Worth, times float64) Worth {
	return Worth{w.Gold + other.Gold*times, w.Items + other.Items*times, w.Enemies + other.Enemies*times}
}

// Appraiser computes and caches the expected value of rolls, rooms and floors.
type Appraiser struct {
	catalog *Catalog
	tables  map[appraised]Worth
	means   map[string]float64
}

type appraised struct {
	name string
	Spot
}

// Appraiser makes one for this catalog.
func (c *Catalog) Appraiser() *Appraiser {
	return &Appraiser{c, map[appraised]Worth{}, map[string]float64{}}
}

// Roll is the worth of one roll on a table, with all that it leads to.
func (a *Appraiser) Roll(name string, spot Spot) Worth {
	worth, known := a.tables[appraised{name, spot}]
	table, found := a.catalog.Table(name, spot.Floor, spot.Type)
	if known || !found {
		return worth
	}
	a.tables[appraised{name, spot}] = Worth{} // stops the recursion if the tables form a loop
	floor, _ := a.catalog.Floor(spot.Floor)
	throws := float64(table.Dice().Throws())
	for i, odds := range table.Odds(Throw{Table: table, Floor: floor}.Bonus()) {
		if odds.FirstFaces > 0 {
			worth = worth.plus(a.row(table.Rows[i], spot), float64(odds.FirstFaces)/throws)
		}
	}
	a.tables[appraised{name, spot}] = worth
	return worth
}

func (a *Appraiser) row(row rolltable.Row, spot Spot) Worth {
	switch row.Outcome {
	case rolltable.Gold:
		return Worth{Gold: a.mean(row.GoldDice) * float64(row.GoldRate)}
	case rolltable.Subtable:
		return a.Roll(row.Table, spot)
	}
	if row.Event.Kind != "" {
		return a.event(row.Event, spot)
	}
	worth := Worth{Enemies: float64(row.Enemies)}
	quantity := float64(row.Quantity)
	if row.QuantityDice != "" {
		quantity = a.mean(row.QuantityDice)
	}
	for _, id := range row.Items {
		item := a.catalog.Items[id]
		price := a.mean(item.PriceDice)
		if item.BasePrice != nil {
			price = float64(*item.BasePrice)
		}
		worth.Items += price * quantity / float64(len(row.Items))
	}
	return worth
}

// event counts a chest's rolls, and one for a rescue or a trial. What has to be paid for is not loot.
func (a *Appraiser) event(event rolltable.Event, spot Spot) Worth {
	if event.Trades() {
		return Worth{}
	}
	return Worth{}.plus(a.Roll(event.Tables[0], spot), float64(max(event.Rolls, 1)))
}

func (a *Appraiser) mean(notation string) float64 {
	if _, known := a.means[notation]; !known {
		a.means[notation] = 0
		if expr, err := dice.Parse(notation); err == nil {
			a.means[notation] = expr.Mean()
		}
	}
	return a.means[notation]
}

// Room is the worth of a room whose enemies are all defeated.
func (a *Appraiser) Room(spot Spot) Worth {
	worth := a.Roll(EncounterTable, spot)
	worth = worth.plus(a.Roll(RewardTable, spot), worth.Enemies)
	if spot.Type == BossRoom {
		worth = worth.plus(a.Roll(BossTable, spot), 1)
	}
	return worth
}

// Floor is the worth of a floor's common rooms and its boss.
func (a *Appraiser) Floor(floor Floor) Worth {
	return a.Room(Spot{floor.Number, BossRoom}).plus(a.Room(Spot{floor.Number, CommonRoom}), float64(floor.CommonRooms))
}

// Unreachable counts the rows of a floor's reward tables that no face can reach once the floor's bonus is added.
func (c *Catalog) Unreachable(floor Floor) (rows int) {
	for _, table := range c.TablesOn(floor.Number) {
		if table.Name == RewardTable {
			rows += len(where(table.Odds(floor.Bonus), func(o rolltable.Odds) bool { return o.Faces == 0 }))
		}
	}
	return rows
}
