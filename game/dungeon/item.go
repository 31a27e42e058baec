package dungeon

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dice"
)

// ItemType is a kind of item.
type ItemType string

// The types that take a tier's modifier.
const (
	Weapon ItemType = "arma"
	Armour ItemType = "armadura"
)

// ItemTypes lists every type.
var ItemTypes = []ItemType{Weapon, Armour, "equipo", "consumible", "material", "otro"}

// Label is the type's name for people.
func (t ItemType) Label() game.Text {
	return map[ItemType]game.Text{Weapon: game.Say("Arma"), Armour: game.Say("Armadura"), "equipo": game.Say("Equipo"),
		"consumible": game.Say("Consumible"), "material": game.Say("Material"), "otro": game.Say("Otro")}[t]
}

// Item is something that can be found.
type Item struct {
	ID          int64
	Name        string
	Key         string // the name folded, for sorting and matching
	Type        ItemType
	BasePrice   *int64
	PriceDice   string
	Description string
	Effect      string // what it does in play
	Modifiable  bool
	Archived    bool
	Source      Source
}

// Checked returns the item trimmed, or says what is wrong with it.
func (item Item) Checked() (Item, error) {
	var err error
	if item.Name, err = game.Line("nombre", item.Name, game.MaxItemName); err != nil {
		return item, err
	}
	item.Key = game.Fold(item.Name)
	if !slices.Contains(ItemTypes, item.Type) {
		return item, game.RefuseField("tipo", "El tipo debe ser arma, armadura, equipo, consumible, material u otro.")
	}
	if item.Description, err = game.Notes("descripcion", item.Description); err != nil {
		return item, err
	}
	if item.Effect, err = game.Notes("efecto", item.Effect); err != nil {
		return item, err
	}
	if item.PriceDice, err = game.OptionalLine("dados_precio", item.PriceDice, 20); err != nil {
		return item, err
	}
	if item.PriceDice != "" {
		if _, err := dice.Parse(item.PriceDice); err != nil {
			return item, game.InField("dados_precio", err)
		}
	}
	if item.BasePrice != nil {
		return item, game.InRange("precio_base", *item.BasePrice, 0, game.MaxGold)
	}
	if item.PriceDice == "" {
		return item, game.RefuseField("precio_base", "Indica un precio base o unos dados de precio.")
	}
	return item, nil
}

// Equal reports whether two items are the same in every field.
func (item Item) Equal(other Item) bool { return reflect.DeepEqual(item, other) }

// price is what one of the item is worth: its base price, or a throw of its price dice.
func (item Item) price(random *rand.Rand) int64 {
	if item.BasePrice != nil {
		return *item.BasePrice
	}
	expr, err := dice.Parse(item.PriceDice)
	if err != nil {
		return 0
	}
	return max(expr.Roll(random), 0)
}

var namedModifier = regexp.MustCompile(`\+\d`)

// Modifier is what the tier adds to an item found in it.
func (t Tier) Modifier(item Item) int {
	switch {
	case !item.Modifiable || namedModifier.MatchString(item.Name):
		return 0
	case item.Type == Weapon:
		return t.WeaponMod
	case item.Type == Armour:
		return t.ArmourMod
	default:
		return 0
	}
}

// WithModifier writes a name as players say it: never "+0", never "+1 +1".
func WithModifier(name string, modifier int) string { return belongings.Title(name, modifier) }
