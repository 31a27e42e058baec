package dungeon

import (
	"slices"

	"meaculpa/game/belongings"
)

// Loot is a held item or a share of gold, as a summary lists it.
type Loot struct {
	Line      Line // the Award or the Share, or the line by which a find was handed over
	Holder    string
	RoomOrder int
	Find      *Find  // nil for gold alone
	Gold      int64  // the share, or gold granted together with the item
	Sale      *int64 // the price, if sold at settlement
	Quantity  int    // units of the find that the member has not spent, or that they sold
}

// Label is the find's title with the units that are left.
func (l Loot) Label() string {
	find := *l.Find
	find.Quantity = l.Quantity
	return find.Label()
}

// Price is what the loot was sold for, or else what the settlement offers.
func (l Loot) Price() int64 {
	if l.Sale != nil {
		return *l.Sale
	}
	return l.Find.PriceOf(l.Quantity)
}

func (s *State) lootOf(line Line) Loot {
	loot := Loot{Line: line, Holder: s.MemberName(line.MemberID), RoomOrder: s.RoomOrder(line.RoomID), Gold: line.Gold, Quantity: line.Quantity}
	if line.Kind != Award {
		return loot
	}
	if find, err := s.Find(line.FindID); err == nil {
		loot.Find = new(*find)
	}
	if sale := s.saleOf(line); sale != nil {
		loot.Sale = new(sale.Gold)
	}
	if share := s.lineFor(Share, line.FindID); share != nil && share.MemberID == line.MemberID {
		loot.Gold = share.Gold
	}
	return loot
}

// saleOf finds the sale of the loot that a line gave.
func (s *State) saleOf(loot Line) *Line {
	return pick(s.Lines, func(l *Line) bool { return l.Kind == Sale && l.FindID == loot.FindID && l.MemberID == loot.MemberID })
}

type memberStack struct {
	memberID int64
	stack    belongings.Stack
}

type memberFind struct{ memberID, findID int64 }

// heldLoot lists each member's finds, less what they have spent in the expedition: its own finds go first.
// Owed counts units that they lack outside it, which those finds must cover too.
func (s *State) heldLoot(owed map[memberStack]int) map[int64][]Loot {
	var all []Loot
	index, sales, gold := map[memberFind]int{}, map[memberFind]*Line{}, map[memberFind]int64{}
	spent := map[memberStack]int{}
	for key, units := range owed {
		spent[key] = units
	}
	for _, line := range s.Lines {
		key := memberFind{line.MemberID, line.FindID}
		switch {
		case line.FindID == 0 && line.Kind != Loss && line.Quantity != 0:
			spent[memberStack{line.MemberID, line.Stack()}] -= line.Quantity
		case line.FindID == 0 || line.Kind == Loss:
		case line.Kind == Sale:
			sales[key] = line
		case line.Kind == Share:
			gold[key] = line.Gold
		default:
			if _, listed := index[key]; !listed {
				index[key], all = len(all), append(all, Loot{Line: *line})
			}
			all[index[key]].Quantity += line.Quantity
		}
	}
	for key, sale := range sales { // what a sale left unsold is what had been spent
		loot := &all[index[key]]
		spent[memberStack{key.memberID, sale.Stack()}] -= loot.Quantity + sale.Quantity
		loot.Quantity, loot.Sale = -sale.Quantity, new(sale.Gold)
	}
	held := map[int64][]Loot{}
	for _, loot := range all {
		line := loot.Line
		if key := (memberStack{line.MemberID, line.Stack()}); loot.Sale == nil && spent[key] > 0 {
			gone := min(spent[key], loot.Quantity)
			loot.Quantity, spent[key] = loot.Quantity-gone, spent[key]-gone
		}
		if find, err := s.Find(line.FindID); err == nil && loot.Quantity > 0 {
			loot.Find, loot.Holder, loot.RoomOrder = new(*find), s.MemberName(line.MemberID), s.RoomOrder(find.RoomID)
			loot.Gold = gold[memberFind{line.MemberID, line.FindID}]
			held[line.MemberID] = append(held[line.MemberID], loot)
		}
	}
	return held
}

// netItems is what the expedition has gained or cost each member of each stack.
func (s *State) netItems() map[memberStack]int {
	net := map[memberStack]int{}
	for _, line := range s.Lines {
		if line.Quantity != 0 {
			net[memberStack{line.MemberID, line.Stack()}] += line.Quantity
		}
	}
	return net
}

// owedOutside counts the units that members would lack without this expedition. The packs must be of the same moment as the state.
func (s *State) owedOutside(packs belongings.Packs) map[memberStack]int {
	if packs == nil || s.Status == Cancelled || s.Binned {
		return nil
	}
	owed := map[memberStack]int{}
	for key, net := range s.netItems() {
		member, err := s.Member(key.memberID)
		if err != nil {
			continue
		}
		amount := packs[member.Character.ID].Of(key.stack)
		// In counts this expedition's lines once, whether they are pending or saved.
		if outside := int(amount.In(s.ID)) - net; outside < 0 {
			owed[key] = -outside
		}
	}
	return owed
}

// Summary leaves out of an open expedition the loot that has been spent elsewhere. A closed one stays as it ended.
func (v View) Summary() Summary {
	if v.Status.Closed() {
		return v.State.Summary()
	}
	return v.summary(v.owedOutside(v.Packs))
}

// Treasure is what a member takes from the expedition: their loot, and what they bought at its merchants and still have.
// One who fell takes nothing.
func (v View) Treasure(a Account) []Loot {
	if a.Fallen != "" && v.Status == Completed {
		return nil
	}
	left := map[belongings.Stack]int{}
	for _, line := range v.Lines {
		if line.MemberID == a.ID && line.FindID == 0 && line.Quantity != 0 {
			left[line.Stack()] += line.Quantity
		}
	}
	treasure := slices.Clip(a.Items)
	for _, line := range v.Trades(a.ID) {
		if item, known := v.Catalog.Items[line.ItemID]; known && line.Kind == Bought && left[line.Stack()] > 0 {
			left[line.Stack()]--
			find := Find{ItemID: item.ID, Name: item.Name, Modifier: line.Modifier, Quantity: 1}
			treasure = append(treasure, Loot{Line: *line, Holder: a.Name(), Find: &find, Quantity: 1})
		}
	}
	return treasure
}

// Spent lists the lines by which a member used, dropped or handed over items.
func (s *State) Spent(memberID int64) []*Line {
	return where(s.Lines, func(l *Line) bool {
		return l.MemberID == memberID && l.Quantity < 0 && slices.Contains([]LineKind{Used, Dropped, Transferred}, l.Kind)
	})
}
