package dungeon

import (
	"slices"
	"time"

	"meaculpa/game"
)

// Limits on a plan.
const (
	MaxBonus       = 100
	MaxCommonRooms = 20
)

// Tier is a run of floors whose gear has the same modifiers.
type Tier struct {
	Number      int    `json:"number"`
	FirstFloor  int    `json:"first_floor"`
	LastFloor   int    `json:"-"`
	WeaponMod   int    `json:"weapon_mod"`
	ArmourMod   int    `json:"armour_mod"`
	Description string `json:"description"`
}

// Floor is one level of the dungeon.
type Floor struct {
	Number      int    `json:"number"`
	Tier        Tier   `json:"-"`
	Bonus       int    `json:"bonus"` // added to the reward d20
	CommonRooms int    `json:"common_rooms"`
	Theme       string `json:"theme"`
	Description string `json:"description"`
}

// Enemy is a kind of creature that lives on a floor.
type Enemy struct {
	Floor       int    `json:"floor"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Stats       string `json:"stats"` // an admin's note, for DMs only
}

// Plan is the dungeon apart from its tables and items. Earlier plans are stored as its JSON.
type Plan struct {
	Tiers   []Tier  `json:"tiers"`
	Floors  []Floor `json:"floors"`
	Enemies []Enemy `json:"enemies"`
}

// EarlierPlan is a plan as it was until someone changed it.
type EarlierPlan struct {
	ID int64
	Plan
	ReplacedBy string
	ReplacedAt time.Time
}

// Equal reports whether two plans are the same.
func (p Plan) Equal(other Plan) bool {
	return slices.Equal(p.Tiers, other.Tiers) && slices.Equal(p.Floors, other.Floors) && slices.Equal(p.Enemies, other.Enemies)
}

// Checked numbers the tiers, ends each where the next begins and gives every floor its own, or says what is wrong.
func (p Plan) Checked() (Plan, error) {
	p = Plan{slices.Clone(p.Tiers), slices.Clone(p.Floors), slices.Clone(p.Enemies)}
	slices.SortStableFunc(p.Tiers, func(a, b Tier) int { return a.FirstFloor - b.FirstFloor })
	slices.SortStableFunc(p.Floors, func(a, b Floor) int { return a.Number - b.Number })
	slices.SortStableFunc(p.Enemies, func(a, b Enemy) int { return a.Floor - b.Floor })
	for _, check := range []func() error{p.checkTiers, p.checkFloors, p.checkEnemies} {
		if err := check(); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (p Plan) checkTiers() (err error) {
	if len(p.Tiers) == 0 || p.Tiers[0].FirstFloor != 1 {
		return game.Refuse(game.Invalid, "El primer tier debe empezar en el piso 1.")
	}
	for i := range p.Tiers {
		tier := &p.Tiers[i]
		if tier.Number, tier.LastFloor = i+1, Floors; i+1 < len(p.Tiers) {
			tier.LastFloor = p.Tiers[i+1].FirstFloor - 1
		}
		if tier.LastFloor < tier.FirstFloor || tier.LastFloor > Floors {
			return game.Refuse(game.Invalid, "Cada tier debe empezar en un piso distinto, de 1 a %d.", Floors)
		}
		if min(tier.WeaponMod, tier.ArmourMod) < 0 || max(tier.WeaponMod, tier.ArmourMod) > MaxModifier {
			return game.Refuse(game.Invalid, "Los modificadores del tier %d van de 0 a %d.", tier.Number, MaxModifier)
		}
		if tier.Description, err = game.OptionalLine("", tier.Description, game.MaxName); err != nil {
			return err
		}
	}
	return nil
}

func (p Plan) checkFloors() (err error) {
	for i := range max(len(p.Floors), Floors) {
		if len(p.Floors) != Floors || p.Floors[i].Number != i+1 {
			return game.Refuse(game.Invalid, "Deben estar los pisos 1 a %d, una vez cada uno.", Floors)
		}
		floor := &p.Floors[i]
		floor.Tier = *first(p.Tiers, func(t Tier) bool { return floor.Number <= t.LastFloor })
		if floor.Bonus < 0 || floor.Bonus > MaxBonus || floor.CommonRooms < 0 || floor.CommonRooms > MaxCommonRooms {
			return game.Refuse(game.Invalid, "En el piso %d, el bonus va de 0 a %d y las salas comunes de 0 a %d.", floor.Number, MaxBonus, MaxCommonRooms)
		}
		if floor.Theme, err = game.Line("tema", floor.Theme, game.MaxName); err != nil {
			return err
		}
		if floor.Description, err = game.Notes("descripcion", floor.Description); err != nil {
			return err
		}
	}
	return nil
}

func (p Plan) checkEnemies() (err error) {
	seen := map[Enemy]bool{}
	for i := range p.Enemies {
		enemy := &p.Enemies[i]
		if enemy.Floor < 1 || enemy.Floor > Floors {
			return game.Refuse(game.Invalid, "Piso %d no encontrado.", enemy.Floor)
		}
		if enemy.Name, err = game.Line("nombre", enemy.Name, game.MaxName); err != nil {
			return err
		}
		if enemy.Description, err = game.Notes("descripcion", enemy.Description); err != nil {
			return err
		}
		if enemy.Stats, err = game.Notes("estadisticas", enemy.Stats); err != nil {
			return err
		}
		if seen[enemy.key()] {
			return game.RefuseField("nombre", "«%s» ya vive en el piso %d.", enemy.Name, enemy.Floor)
		}
		seen[enemy.key()] = true
	}
	return nil
}

func (e Enemy) key() Enemy { return Enemy{Floor: e.Floor, Name: game.Fold(e.Name)} }

// Preset is an arrangement of tiers: one bonus for each floor of a tier, and modifiers that grow by one.
type Preset struct {
	Key     string
	Bonuses []int
}

// Presets are the arrangement that the dungeon starts with, and the one that the community later adopted.
var Presets = []Preset{{"4x5", []int{0, 2, 4, 6, 8}}, {"5x4", []int{0, 3, 4, 5}}}

// UsePreset rearranges the tiers and the floors' bonuses.
func (w *Workshop) UsePreset(key string) error {
	preset := first(Presets, func(p Preset) bool { return p.Key == key })
	if preset == nil {
		return game.Refuse(game.NotFound, "Esa distribución de tiers no existe.")
	}
	size := len(preset.Bonuses)
	w.Tiers = nil
	for i, name := range []string{"Principiante", "Intermedio", "Avanzado", "Experto", "Legendario"}[:Floors/size] {
		w.Tiers = append(w.Tiers, Tier{FirstFloor: i*size + 1, WeaponMod: i, ArmourMod: i, Description: name})
	}
	for i := range w.Floors {
		w.Floors[i].Bonus = preset.Bonuses[i%size]
	}
	return nil
}
