package camp_test

import (
	"testing"

	. "meaculpa/game/camp"
)

func TestPricesOfAWornPick(t *testing.T) {
	c := newCamp()
	give(c, BasicPick)
	c.Coins, c.Tools[pick].Remaining = 96, 35
	same(t, "mutation", must(c.Mutate("#1")).CoinsDelta, -50)
	same(t, "sale, to which a mutation adds nothing", must(c.Clone().SellTool("1")).CoinsDelta, 14)
	c.Tools[pick].Carry = 2
	same(t, "repair", must(c.Repair("1")).Text().String(), "Has reparado Pico Básico por 46 monedas.")
	are(t, "coins; it is still the oldest", "0 {1 pickaxe.basic 100 true 2}", c.Coins, c.Copies(BasicPick)[0])
}

func TestSellingGoods(t *testing.T) {
	c := newCamp()
	c.Stock = map[Key]int64{Stone: 5, Gem: 2, Pearl: 1, Cape: 1}
	same(t, "some", must(c.SellGoods(Stone.Item(), 2)).CoinsDelta, 4)
	same(t, "all of one", must(c.SellGoods(Pearl.Item(), 0)).CoinsDelta, 90)
	same(t, "everything", must(c.SellGoods(Item{}, 0)).Text().String(), "Has vendido Piedra x3; Gema x2 por 206 monedas.")
	are(t, "left", "320 map[cape:1]", c.Coins, c.Stock)
}

func TestTheShopRefusesAndSaysWhy(t *testing.T) {
	c := newCamp()
	give(c, PlainHoe, PlainHoe, PlainHoe, PlainHoe, Armor)
	must(c.SellTool("pico basico"))
	must(c.Borrow())
	c.Stock[Stone], c.Tools[0].Remaining, c.Tools[0].Mutated, c.Coins = 2, 1, true, 59
	for words, trade := range map[string]func() (Receipt, error){
		"Cuesta 60 monedas y tienes 59": func() (Receipt, error) { return c.Buy(WateringCan.Item()) },
		"Ya tienes 5 de Azada":          func() (Receipt, error) { return c.Buy(PlainHoe.Item()) },
		"Ya tienes Armadura":            func() (Receipt, error) { return c.Buy(Armor.Item()) },
		"no vende Gema":                 func() (Receipt, error) { return c.Buy(Gem.Item()) },
		"pídelo como préstamo":          func() (Receipt, error) { return c.Buy(LoanPick.Item()) },
		"El préstamo es para":           c.Borrow,
		"Solo tienes 2 de Piedra":       func() (Receipt, error) { return c.SellGoods(Stone.Item(), 3) },
		"Vende entre 1":                 func() (Receipt, error) { return c.SellGoods(Stone.Item(), -1) },
		"No tienes nada de eso":         func() (Receipt, error) { return c.SellGoods(Gem.Item(), 1) },
		"Di qué quieres vender":         func() (Receipt, error) { return c.SellGoods(Item{}, 1) },
		"son para siempre":              func() (Receipt, error) { return c.SellGoods(Armor.Item(), 1) },
		"de una en una":                 func() (Receipt, error) { return c.SellGoods(PlainHoe.Item(), 1) },
		"Tienes 5 copias de Azada":      func() (Receipt, error) { return c.SellTool("Azada") },
		"No tienes esa herramienta":     func() (Receipt, error) { return c.Repair("1") },
		"no se vende":                   func() (Receipt, error) { return c.SellTool("pickaxe.loan") },
		"repara ni":                     func() (Receipt, error) { return c.Repair("pickaxe.loan") },
		"ni mejora":                     func() (Receipt, error) { return c.Mutate("pickaxe.loan") },
		"como nueva":                    func() (Receipt, error) { return c.Repair("3") },
		"ya tiene Durabilidad+":         func() (Receipt, error) { return c.Mutate("2") },
		"Cuesta 63 monedas":             func() (Receipt, error) { return c.Repair("2") },
		"Cuesta 150 monedas":            func() (Receipt, error) { return c.Mutate("3") },
	} {
		refused(t, c, words, func() error { return errorOf(trade()) })
	}
}

func TestTheLoanIsForThoseWhoCannotBuy(t *testing.T) {
	c := newCamp()
	must(c.SellTool("1"))
	c.Coins = 100
	refused(t, c, "El préstamo", func() error { return errorOf(c.Borrow()) })
	c.Coins = 99
	are(t, "loan", "{borrowed [{pickaxe.loan 1}] 6 0 99}", must(c.Borrow()))
}
