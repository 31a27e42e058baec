package dungeon

import (
	"strings"

	"meaculpa/game"
)

// Placement is where a table goes: on a range of floors, or on all of them with 0 to 0.
type Placement struct {
	Name                  string
	FirstFloor, LastFloor int
	Room                  RoomType
}

// Placement is this one place.
func (p Place) Placement() Placement { return Placement{p.Name, p.Floor, p.Floor, p.Room} }

// TableName is the form that a table's name is kept in: "Tesoro menor" is tesoro_menor.
func TableName(typed string) string {
	name := strings.Join(strings.Fields(strings.ReplaceAll(game.Fold(typed), "/", " ")), "_")
	if alias, known := tableAliases[name]; known {
		return alias
	}
	return name
}

var tableAliases = map[string]string{"encuentros": EncounterTable, "recompensas": RewardTable, "botin_del_jefe": BossTable}

// Checked returns the placement with its name in its kept form, or says what is wrong with it.
func (p Placement) Checked() (Placement, error) {
	var err error
	if p.Name, err = game.Line("nombre", TableName(p.Name), game.MaxName); err != nil {
		return p, game.RefuseField("nombre", "Una tabla necesita un nombre, de %d caracteres como mucho.", game.MaxName)
	}
	if p.LastFloor == 0 {
		p.LastFloor = p.FirstFloor
	}
	if everywhere := p.FirstFloor == 0 && p.LastFloor == 0; !everywhere && (p.FirstFloor < 1 || p.LastFloor < p.FirstFloor || p.LastFloor > Floors) {
		return p, game.RefuseField("desde", "Indica un rango de pisos entre 1 y %d, o déjalo vacío para todos.", Floors)
	}
	return p, game.InRange("sala", int(p.Room), int(AnyRoom), int(EventRoom))
}

// Places lists each place of the placement.
func (p Placement) Places() []Place {
	var places []Place
	for floor := p.FirstFloor; floor <= p.LastFloor; floor++ {
		places = append(places, Place{p.Name, floor, p.Room})
	}
	return places
}

// Through is this place on every floor up to the given one. For an earlier floor, or a general table, it is the place alone.
func (p Place) Through(floor int) Placement {
	at := p.Placement()
	if p.Floor > 0 {
		at.LastFloor = max(p.Floor, min(floor, Floors))
	}
	return at
}
