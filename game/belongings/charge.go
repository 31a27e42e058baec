package belongings

import (
	"cmp"
	"slices"
	"time"

	"meaculpa/game"
)

// MaxCharged is how many characters one charge may name.
const MaxCharged = 5000

// IfShort says what a charge does with those who cannot pay.
type IfShort string

// The choices. With none, a charge that someone cannot pay is refused.
const (
	Skip        IfShort = "omitir"
	TakeWhatIs  IfShort = "lo_que_tenga"
	LeaveInDebt IfShort = "deuda"
)

// Charge takes gold or an item from many characters at once, or grants it.
type Charge struct {
	Gold     int64 // negative to charge
	Item     string
	Quantity int // negative to take
	Reason   string
	IfShort  IfShort
}

// Checked returns the charge trimmed, or says what is wrong with it.
func (c Charge) Checked() (Charge, error) {
	var err error
	if c.Item, err = game.OptionalLine("objeto", c.Item, game.MaxItemName+10); err != nil {
		return c, err
	}
	switch {
	case c.Item == "" && c.Gold == 0:
		return c, game.RefuseField("oro", "Indica oro, un objeto o ambos.")
	case c.Item == "":
		c.Quantity = 0
	case c.Quantity == 0:
		return c, CheckQuantity(0)
	}
	if !slices.Contains([]IfShort{"", Skip, TakeWhatIs, LeaveInDebt}, c.IfShort) {
		return c, game.RefuseField("si_no_alcanza", "Debe ser omitir, lo_que_tenga o deuda.")
	}
	c.Reason, err = game.Line("motivo", c.Reason, game.MaxItemName)
	return c, cmp.Or(game.InRange("oro", c.Gold, -game.MaxGold, game.MaxGold), game.InRange("cantidad", c.Quantity, -MaxQuantity, MaxQuantity), err)
}

// Short is a character who cannot pay, with what they lack.
type Short struct {
	Character Character
	Lacks     Goods
}

// Preview is what a charge would do.
type Preview struct {
	Charge
	Lot        Lot // the item, as the catalogue names it
	Characters []Character
	Short      []Short
	packs      []Pack
}

// Preview works out who cannot pay. Lot is the catalogue's reading of the item.
func (c Charge) Preview(packs []Pack, lot Lot) Preview {
	lot.Quantity = c.Quantity
	preview := Preview{Charge: c, Lot: lot, packs: packs}
	for _, pack := range packs {
		preview.Characters = append(preview.Characters, pack.Character)
		if lacks := preview.lacks(pack); !lacks.Empty() {
			preview.Short = append(preview.Short, Short{pack.Character, lacks})
		}
	}
	return preview
}

// lotFor is the item as one character holds it, which may be as a free text.
func (p Preview) lotFor(pack Pack) Lot {
	if holding, held := pack.Named(p.Lot.Name, 0); held && (p.Quantity < 0 || p.Lot.ItemID == 0) {
		return Lot{holding.Stack, holding.Name(), p.Quantity}
	}
	return p.Lot
}

func (p Preview) lacks(pack Pack) (lacks Goods) {
	lacks.Gold = max(-p.Gold-max(pack.Gold.Available(), 0), 0)
	lot := p.lotFor(pack)
	if lot.Quantity = -lot.Quantity - int(max(pack.Of(lot.Stack).Available(), 0)); lot.Quantity > 0 {
		lacks.Lots = []Lot{lot}
	}
	return lacks
}

// Deal is the charge, with a choice for those who cannot pay.
func (p Preview) Deal(ifShort IfShort) (Deal, error) {
	if len(p.Short) > 0 && ifShort == "" {
		return Deal{}, game.Refuse(game.Conflict, "No todos pueden pagar: %v. Elige qué hacer con ellos.", game.Join(p.shortWords()))
	}
	deal := Deal{Kind: Charged, Reason: p.Reason}
	for _, pack := range p.packs {
		move, lacks := Move{CharacterID: pack.Character.ID, Gold: p.Gold, Lot: p.lotFor(pack), Reason: p.Reason}, p.lacks(pack)
		if ifShort == Skip && !lacks.Empty() {
			continue
		}
		if ifShort == TakeWhatIs {
			move.Gold += lacks.Gold
			for _, lot := range lacks.Lots {
				move.Quantity += lot.Quantity
			}
		}
		if move.Quantity == 0 {
			move.Lot = Lot{}
		}
		if move.Gold != 0 || move.Quantity != 0 {
			deal.Moves = append(deal.Moves, move)
		}
	}
	return deal, nil
}

func (p Preview) shortWords() (words []game.Text) {
	for _, short := range p.Short {
		words = append(words, game.Say("a %s le falta %v", short.Character.Name, short.Lacks.Label()))
	}
	return words
}

// Facts are who was shown as unable to pay. The DM's choice is for them, and for nobody who has run short since.
func (p Preview) Facts() (facts game.Facts) {
	for _, short := range p.Short {
		words := game.Say("le falta %v", short.Lacks.Label())
		facts = append(facts, game.Fact{Field: "falta_" + game.ID(short.Character.ID), Label: game.Plain(short.Character.Name), Value: words.String(), Words: words})
	}
	return facts
}

// PastCharge is a charge that was made.
type PastCharge struct {
	ID         int64
	Reason     string
	Characters int
	Gold       int64 // in all
	Item       string
	Quantity   int // in all
	Actor      string
	At         time.Time
	Voided     bool
}
