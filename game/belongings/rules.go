package belongings

import (
	"cmp"

	"meaculpa/game"
)

// Rules are the community's settings for what characters own.
type Rules struct {
	ShopOpen        bool
	ClosedInPlay    bool // the shop is closed to characters in a running expedition
	BuybackPercent  int64
	PricePerPlus    int64 // added to an item's price for each +1
	PlayersTransfer bool  // players may give and trade, and not only DMs
	OfferDays       int
	MaxCharacters   int // active ones, for a player who makes their own
}

// The highest values of two of the rules.
const (
	MaxOfferDays     = 365
	MaxOwnCharacters = 100
)

// Check says what is wrong with the rules.
func (r Rules) Check() error {
	return cmp.Or(
		game.InRange("recompra", r.BuybackPercent, 0, 100),
		game.InRange("precio_por_mejora", r.PricePerPlus, 0, game.MaxGold),
		game.InRange("dias_oferta", r.OfferDays, 1, MaxOfferDays),
		game.InRange("max_personajes", r.MaxCharacters, 0, MaxOwnCharacters),
	)
}

// Facts are what the rules' form would overwrite.
func (r Rules) Facts() game.Facts {
	return game.Facts{
		game.Tick("abierta", game.Say("La tienda está abierta"), r.ShopOpen),
		game.Tick("cerrada_en_expedicion", game.Say("Cerrada para quien está de expedición"), r.ClosedInPlay),
		game.Tick("traspasos_de_jugadores", game.Say("Los jugadores pueden dar e intercambiar"), r.PlayersTransfer),
		{Field: "recompra", Label: game.Say("La tienda paga (%% del precio)"), Value: game.ID(r.BuybackPercent)},
		{Field: "precio_por_mejora", Label: game.Say("Precio de cada +1"), Value: game.ID(r.PricePerPlus)},
		{Field: "dias_oferta", Label: game.Say("Días que dura una oferta"), Value: game.ID(r.OfferDays)},
		{Field: "max_personajes", Label: game.Say("Personajes activos por jugador"), Value: game.ID(r.MaxCharacters)},
	}
}
