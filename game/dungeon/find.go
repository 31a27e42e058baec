package dungeon

import (
	"fmt"

	"meaculpa/game"
	"meaculpa/game/belongings"
)

// Whereabouts says what became of a find. The values are stored.
type Whereabouts string

// Where a find can be.
const (
	Unassigned Whereabouts = "found"
	Held       Whereabouts = "held" // an Award line names the holder
	InBag      Whereabouts = "bag"
	SoldOnSpot Whereabouts = "sold" // its price joins the room's gold
	Discarded  Whereabouts = "discarded"
)

// Fate is the part of a find that steps change: where it is, its sale price and the rolls that gave it.
type Fate struct {
	Where   Whereabouts `json:"where"`
	SoldFor int64       `json:"sold_for"`
	RollID  int64       `json:"roll_id"` // 0 for loot added by hand or through the API
	Face    int         `json:"face"`
	SubFace int         `json:"sub_face"`
	// The price typed at settlement, and for how many units; none while that is 0.
	Asking      int64 `json:"asking"`
	AskingUnits int   `json:"asking_units"`
}

// Find is an item that was found, with the name and price it had then.
type Find struct {
	ID        int64
	RoomID    int64
	ItemID    int64
	Name      string
	Modifier  int
	Quantity  int
	Price     int64  // of the whole stack
	PriceDice string // what Price was rolled from, if it was
	Fate
}

// Title is the name with its modifier.
func (f Find) Title() string { return WithModifier(f.Name, f.Modifier) }

// Label is the title with the size of the stack.
func (f Find) Label() string {
	if f.Quantity > 1 {
		return fmt.Sprintf("%s ×%d", f.Title(), f.Quantity)
	}
	return f.Title()
}

// PriceOf is what some of its units sell for: their part of the price typed at settlement, or else of its own.
func (f Find) PriceOf(units int) int64 {
	if f.AskingUnits > 0 {
		return min(f.Asking*int64(units)/int64(f.AskingUnits), game.MaxGold)
	}
	return f.Price * int64(units) / int64(f.Quantity)
}

// SoldForParty lists the finds that were sold into a room's gold.
func (s *State) SoldForParty() []Find {
	return where(s.Finds, func(f Find) bool { return f.Where == SoldOnSpot })
}

// Find looks a find up by id.
func (s *State) Find(id int64) (*Find, error) {
	if find := byID(s.Finds, id, func(f *Find) int64 { return f.ID }); find != nil {
		return find, nil
	}
	return nil, game.Refuse(game.Conflict, "Ese objeto ya no está: alguien lo ha corregido o deshecho.")
}

// Bag lists the finds that nobody holds.
func (s *State) Bag() []Find {
	return where(s.Finds, Find.Waits)
}

// Bagged lists those of them that were put in the bag.
func (s *State) Bagged() []Find { return where(s.Finds, func(f Find) bool { return f.Where == InBag }) }

// Holder names who holds a find, or gives "".
func (s *State) Holder(findID int64) string {
	if award := s.lineFor(Award, findID); award != nil {
		return s.MemberName(award.MemberID)
	}
	return ""
}

func (r RoomPlay) addFind(item Item, quantity, modifier int, fate Fate) *Find {
	fate.Where = Unassigned
	price := item.price(r.Random) + int64(belongings.StackOf(item.ID, item.Name, modifier).Modifier)*r.Catalog.PricePerPlus
	find := Find{ID: next(&r.IDs.Find), RoomID: r.Room.ID, ItemID: item.ID, Name: item.Name, Modifier: modifier,
		Quantity: quantity, Price: min(price*int64(quantity), game.MaxGold), Fate: fate}
	if item.BasePrice == nil {
		find.PriceDice = item.PriceDice
	}
	r.Finds = append(r.Finds, find)
	return &r.Finds[len(r.Finds)-1]
}

// Destination is where the DM sends a find.
type Destination struct {
	Where    Whereabouts
	MemberID int64  // for Held
	Price    *int64 // for SoldOnSpot; nil takes the find's own
}

// moveFind moves a find. Its previous holder, if any, loses it.
func (r RoomPlay) moveFind(find *Find, to Destination) error {
	args := StepArgs{Room: r.Room.Order, Item: find.Label()}
	if award := r.lineFor(Award, find.ID); award != nil && to.Where == Held && award.MemberID == to.MemberID {
		return nil
	}
	r.voidLines(func(l *Line) bool { return l.FindID == find.ID && l.Kind != Share })
	find.Where, find.SoldFor = to.Where, 0
	switch to.Where {
	case Held:
		member, err := r.Member(to.MemberID)
		if err != nil {
			return err
		}
		if !member.Active {
			if err := r.confirm(game.Ask("%s ya se ha ido. ¿Darle «%s» igualmente?", member.Name(), find.Label())); err != nil {
				return err
			}
		}
		r.credit(Line{Kind: Award, MemberID: member.ID, RoomID: find.RoomID, FindID: find.ID, Item: find.Title(), Quantity: find.Quantity,
			ItemID: find.ItemID, Modifier: belongings.StackOf(find.ItemID, find.Name, find.Modifier).Modifier})
		args.Name = member.Name()
		r.note(StepGive, args)
	case SoldOnSpot:
		if find.SoldFor = find.PriceOf(find.Quantity); to.Price != nil {
			find.SoldFor = *to.Price
		}
		args.Amount = find.SoldFor
		r.note(StepSell, args)
	case Discarded:
		r.note(StepDiscard, args)
	default:
		r.note(StepBag, args)
	}
	return nil
}

// Position tells apart the places a find can be in. A form carries it, so that of two moves at once only one wins.
func (s *State) Position(find Find) string {
	if award := s.lineFor(Award, find.ID); award != nil {
		return game.ID(award.MemberID)
	}
	return string(find.Where)
}

// Move sends a find where the text says: a member's number, b, v with an optional price, or x.
// Expect is the Position that the DM saw; empty skips that check.
func (r RoomPlay) Move(findID int64, text, expect string) error {
	find, err := r.Find(findID)
	if err != nil {
		return err
	}
	if find.RoomID != r.Room.ID {
		return game.Refuse(game.Invalid, "Ese objeto es de otra sala.")
	}
	if expect != "" && expect != r.Position(*find) {
		return stale()
	}
	destinations, err := r.readDestinations(text)
	if err != nil {
		return err
	}
	if len(destinations) > 1 {
		return tooManyEntries(len(destinations) - 1)
	}
	return r.change(func() error { return r.moveFind(find, destinations[0]) })
}
