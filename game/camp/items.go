// Package camp holds the rules of the camp: gathering, combat, tool wear and the shop.
// A rule that refuses leaves the camp as it was.
package camp

import (
	"slices"

	"meaculpa/game"
)

// Key names an item.
type Key string

// The items.
const (
	LoanPick    Key = "pickaxe.loan"
	BasicPick   Key = "pickaxe.basic"
	IronPick    Key = "pickaxe.iron"
	BasicRod    Key = "rod.basic"
	StrongRod   Key = "rod.strong"
	IronSword   Key = "sword.iron"
	SteelSword  Key = "sword.steel"
	PlainHoe    Key = "hoe"
	WateringCan Key = "watering_can"
	Armor       Key = "armor"
	Cape        Key = "cape"
	Stone       Key = "stone"
	Copper      Key = "ore.copper"
	IronOre     Key = "ore.iron"
	GoldOre     Key = "ore.gold"
	Gem         Key = "gem"
	CommonFish  Key = "fish.common"
	RareFish    Key = "fish.rare"
	Pearl       Key = "pearl"
	Wheat       Key = "crop.wheat"
	Carrot      Key = "crop.carrot"
	Pumpkin     Key = "crop.pumpkin"
)

// Kind is what an item is for.
type Kind string

// The five kinds of tool, and the two kinds of item that never wear.
const (
	Pick    Kind = "pickaxe"
	Rod     Kind = "rod"
	Sword   Kind = "sword"
	Hoe     Kind = "hoe"
	Can     Kind = "watering_can"
	Upgrade Kind = "upgrade"
	Good    Kind = "good"
)

// Item is a line of the catalogue.
type Item struct {
	Key     Key
	Name    game.Text
	Kind    Kind
	Price   int64 // what the shop asks; for a good, what it pays
	Tier    int
	Max     int // a new tool's durability
	PerUse  int // until an admin changes it
	Damage  int
	Defence int
	ExtraHP int
}

// The catalogue. Within a kind, tools go from the lowest tier up.
var (
	Tools = []Item{
		{Key: LoanPick, Name: game.Say("Pico Prestado"), Kind: Pick, Tier: 0, Max: 50, PerUse: 5},
		{Key: BasicPick, Name: game.Say("Pico Básico"), Kind: Pick, Tier: 1, Max: 100, PerUse: 5, Price: 100},
		{Key: IronPick, Name: game.Say("Pico de Hierro"), Kind: Pick, Tier: 2, Max: 1000, PerUse: 5, Price: 5000},
		{Key: BasicRod, Name: game.Say("Caña Básica"), Kind: Rod, Tier: 1, Max: 80, PerUse: 3, Price: 90},
		{Key: StrongRod, Name: game.Say("Caña Reforzada"), Kind: Rod, Tier: 2, Max: 600, PerUse: 3, Price: 4000},
		{Key: IronSword, Name: game.Say("Espada de Hierro"), Kind: Sword, Tier: 1, Max: 150, PerUse: 2, Damage: 10, Price: 300},
		{Key: SteelSword, Name: game.Say("Espada de Acero"), Kind: Sword, Tier: 2, Max: 1200, PerUse: 4, Damage: 16, Price: 5400},
		{Key: PlainHoe, Name: game.Say("Azada"), Kind: Hoe, Tier: 1, Max: 60, PerUse: 4, Price: 80},
		{Key: WateringCan, Name: game.Say("Regadera"), Kind: Can, Tier: 1, Max: 60, PerUse: 2, Price: 60},
	}
	Upgrades = []Item{
		{Key: Armor, Name: game.Say("Armadura"), Kind: Upgrade, Price: 8000, Defence: 2},
		{Key: Cape, Name: game.Say("Capa"), Kind: Upgrade, Price: 6000, ExtraHP: 20},
	}
	Goods = []Item{
		{Key: Stone, Name: game.Say("Piedra"), Kind: Good, Price: 2},
		{Key: Copper, Name: game.Say("Cobre"), Kind: Good, Price: 6},
		{Key: IronOre, Name: game.Say("Mineral de Hierro"), Kind: Good, Price: 10},
		{Key: GoldOre, Name: game.Say("Mineral de Oro"), Kind: Good, Price: 30},
		{Key: Gem, Name: game.Say("Gema"), Kind: Good, Price: 100},
		{Key: CommonFish, Name: game.Say("Pez Común"), Kind: Good, Price: 3},
		{Key: RareFish, Name: game.Say("Pez Raro"), Kind: Good, Price: 14},
		{Key: Pearl, Name: game.Say("Perla"), Kind: Good, Price: 90},
		{Key: Wheat, Name: game.Say("Trigo"), Kind: Good, Price: 10},
		{Key: Carrot, Name: game.Say("Zanahoria"), Kind: Good, Price: 40},
		{Key: Pumpkin, Name: game.Say("Calabaza"), Kind: Good, Price: 100},
	}
	Items = slices.Concat(Tools, Upgrades, Goods)
)

// Item looks a key up. An unknown key gives the zero Item.
func (k Key) Item() Item {
	for i := range Items {
		if Items[i].Key == k {
			return Items[i]
		}
	}
	return Item{}
}

// Name is the item's name.
func (k Key) Name() game.Text { return k.Item().Name }

// FindItem reads an item's key, or its name in any case and with or without accents.
func FindItem(text string) (Item, error) {
	folded := game.Fold(text)
	for _, item := range Items {
		if string(item.Key) == folded || game.Fold(item.Name.String()) == folded {
			return item, nil
		}
	}
	return Item{}, game.Refuse(game.Invalid, "No hay ningún objeto «%s» en el campamento. Elige uno de la tienda.", game.Brief(text))
}

// IsTool reports whether the item comes in copies that wear.
func (i Item) IsTool() bool { return i.Max > 0 }

// ForSale reports whether the shop sells the item.
func (i Item) ForSale() bool { return i.Kind != Good && i.Price > 0 }

// Label names a kind of tool by its part in a run.
func (k Kind) Label() game.Text {
	switch k {
	case Pick:
		return game.Say("Pico")
	case Rod:
		return game.Say("Caña")
	case Hoe:
		return game.Say("Azada")
	case Can:
		return game.Say("Regadera")
	default:
		return game.Say("Arma")
	}
}

// Effect says what an upgrade or a tool is good for.
func (i Item) Effect() game.Text {
	switch {
	case i.Defence > 0:
		return game.Say("Cada golpe te quita %d HP menos", i.Defence)
	case i.ExtraHP > 0:
		return game.Say("+%d de HP máximo", i.ExtraHP)
	case i.Kind == Sword:
		return game.Say("Daño %d, hasta el nivel %d de la arena", i.Damage, i.Tier+1)
	case i.Kind == Pick:
		return game.Say("Hasta el nivel %d de la mina", i.Tier+1)
	case i.Kind == Rod:
		return game.Say("Hasta el nivel %d de la laguna", i.Tier+1)
	default:
		return game.Say("Para plantar en el huerto")
	}
}
