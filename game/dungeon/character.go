package dungeon

import (
	"time"

	"meaculpa/game"
)

// Character is one of a player's adventurers.
type Character struct {
	ID         int64
	Name       string
	UserID     string
	DiscordID  string
	PlayerName string
	AvatarURL  string // the player's in Discord; empty until it is known
	CreatedAt  time.Time
}

// SampleIDPrefix starts the Discord ids of the sample party. They are not numbers, so no real account has one.
const SampleIDPrefix = "ejemplo-"

// Player is a user with their characters.
type Player struct {
	game.User
	Characters []Character
}

// Entry is a ledger line with where it came from.
type Entry struct {
	Line
	ExpeditionID int64 // 0 for a line added outside any expedition
	Pending      bool  // its expedition is not completed yet
	Floor        int
	RoomOrder    int
	Faces        []int64 // the rolls that gave it
	DM           string
}

// Holding is how many of an item a character has.
type Holding struct {
	Item              string
	Quantity, Pending int
}

// Balance is what a character owns across all expeditions.
type Balance struct {
	Gold, PendingGold int64
	Items             []Holding
}

// Ledger is a character's balance, and a page of its lines, newest first.
type Ledger struct {
	Character Character
	Balance
	Entries game.Page[Entry]
}

// OwnLine checks a line that a DM adds to a ledger outside any expedition: a purchase, a gift, an item used.
func (b Balance) OwnLine(gold int64, item string, quantity int, reason string) (Line, error) {
	line := Line{Kind: Adjustment, Gold: gold, Quantity: quantity}
	var err error
	if line.Reason, err = game.Line("motivo", reason, game.MaxItemName); err != nil {
		return line, err
	}
	if line.Item, err = game.OptionalLine("objeto", item, game.MaxItemName+10); err != nil {
		return line, err
	}
	held := 0
	if holding := first(b.Items, func(h Holding) bool { return game.Fold(h.Item) == game.Fold(item) }); holding != nil {
		line.Item, held = holding.Item, holding.Quantity+holding.Pending
	}
	switch {
	case line.Item == "" && gold == 0:
		return line, game.RefuseField("oro", "Indica oro, un objeto o ambos.")
	case line.Item == "":
		line.Quantity = 0
	case quantity == 0:
		return line, game.RefuseField("cantidad", "Indica cuántos: positivo si los gana, negativo si los gasta.")
	case held+quantity < 0:
		return line, game.RefuseField("cantidad", "Solo tiene %d de «%s».", held, line.Item)
	}
	return line, game.InRange("oro", gold, -game.MaxGold, game.MaxGold)
}

// Concept says what the line is for.
func (l Line) Concept() game.Text {
	switch l.Kind {
	case Share:
		return game.Say("Reparto de oro")
	case Award:
		return game.Say("Botín")
	case Sale:
		return game.Say("Venta")
	case Used:
		return game.Say("Usado")
	case Dropped:
		return game.Say("Tirado")
	case Purchased:
		return game.Say("Compra en la tienda")
	case Bought:
		return game.Say("Compra al mercader")
	case Offered:
		return game.Say("Ofrenda")
	case Resold:
		return game.Say("Venta en la tienda")
	case Transferred:
		if l.Gold < 0 || l.Quantity < 0 {
			return game.Say("Para %s", l.Reason)
		}
		return game.Say("De %s", l.Reason)
	case Charged:
		return game.Plain(l.Reason)
	case Opening:
		return game.Say("Saldo inicial")
	case Loss:
		return game.Say("Pérdida: %s", l.Reason)
	default:
		return game.Say("Ajuste: %s", l.Reason)
	}
}

// Origin names the entry's expedition and room.
func (e Entry) Origin() game.Text {
	if e.RoomID == 0 {
		return game.Say("Expedición %s", game.ID(e.ExpeditionID))
	}
	return game.Say("Expedición %s, piso %d, sala %d", game.ID(e.ExpeditionID), e.Floor, e.RoomOrder)
}
