package camp

import "meaculpa/game"

// The bounds of what admins may set.
const (
	MinPerUse            = 1
	MaxPerUse            = 100
	MinFarmingFactor     = 10
	MaxFarmingFactor     = 200
	DefaultFarmingFactor = 75
)

// Tuning is what admins decide about wear.
type Tuning struct {
	FarmingFactor int          // percent
	Wear          map[Key]Wear // of the tools that they have set
}

// Wear is how one tool wears.
type Wear struct {
	PerUse  int
	Enabled bool // if not, it never wears or breaks
}

// Of gives a tool's wear.
func (t Tuning) Of(key Key) Wear {
	if wear, set := t.Wear[key]; set {
		return wear
	}
	return Wear{key.Item().PerUse, true}
}

// Facts are what the admins' form would overwrite.
func (t Tuning) Facts() (facts game.Facts) {
	for _, item := range Tools {
		wear := t.Of(item.Key)
		facts = append(facts,
			game.Fact{Field: "desgaste-" + string(item.Key), Label: game.Say("%v, desgaste por uso", item.Name), Value: game.ID(wear.PerUse)},
			game.Tick("activo-"+string(item.Key), game.Say("%v se desgasta", item.Name), wear.Enabled))
	}
	return append(facts, game.Fact{Field: "factor", Label: game.Say("Factor de cultivo (%%)"), Value: game.ID(t.FarmingFactor)})
}

// TuningChange sets part of the tuning. What is nil or left out stays.
type TuningChange struct {
	FarmingFactor *int         `json:"farmingFactor"`
	Tools         []WearChange `json:"tools"`
}

// WearChange sets part of one tool's wear.
type WearChange struct {
	Key     Key   `json:"key"`
	PerUse  *int  `json:"perUse"`
	Enabled *bool `json:"enabled"`
}

// With gives the tuning after a change, or says what is wrong with the change.
func (t Tuning) With(change TuningChange) (Tuning, error) {
	next := Tuning{t.FarmingFactor, map[Key]Wear{}}
	for _, item := range Tools {
		next.Wear[item.Key] = t.Of(item.Key)
	}
	if change.FarmingFactor != nil {
		next.FarmingFactor = *change.FarmingFactor
	}
	for _, tool := range change.Tools {
		wear, known := next.Wear[tool.Key]
		if !known {
			return t, game.RefuseField("key", "«%s» no es una herramienta del campamento.", game.Brief(string(tool.Key)))
		}
		if tool.PerUse != nil {
			wear.PerUse = *tool.PerUse
		}
		if tool.Enabled != nil {
			wear.Enabled = *tool.Enabled
		}
		if err := game.InRange("perUse", wear.PerUse, MinPerUse, MaxPerUse); err != nil {
			return t, err
		}
		next.Wear[tool.Key] = wear
	}
	return next, game.InRange("farmingFactor", next.FarmingFactor, MinFarmingFactor, MaxFarmingFactor)
}
