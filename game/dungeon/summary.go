package dungeon

import "slices"

// Loot is a held item or a share of gold, as a summary lists it.
type Loot struct {
	Line      Line // the Award or the Share
	Holder    string
	RoomOrder int
	Find      *Find  // nil for gold alone
	Gold      int64  // the share, or gold granted together with the item
	Sale      *int64 // the price, if sold at settlement
}

func (s *State) lootOf(line Line) Loot {
	loot := Loot{Line: line, Holder: s.MemberName(line.MemberID), RoomOrder: s.RoomOrder(line.RoomID), Gold: line.Gold}
	if line.Kind != Award {
		return loot
	}
	if find, err := s.Find(line.FindID); err == nil {
		loot.Find = new(*find)
	}
	if sale := s.lineFor(Sale, line.FindID); sale != nil {
		loot.Sale = new(sale.Gold)
	}
	if share := s.lineFor(Share, line.FindID); share != nil && share.MemberID == line.MemberID {
		loot.Gold = share.Gold
	}
	return loot
}

// RoomRecord is a room with its encounter roll and all that was handed out in it.
type RoomRecord struct {
	Room
	ExpeditionID int64
	Encounter    int // the face; 0 if none is stored
	Loot         []Loot
}

// Record gives a room's history.
func (s *State) Record(room Room) RoomRecord {
	record := RoomRecord{Room: room, ExpeditionID: s.ID}
	if roll := pick(s.Rolls, func(r *Roll) bool { return r.RoomID == room.ID && r.Purpose == ForEncounter }); roll != nil {
		record.Encounter = int(roll.Face)
	}
	for _, line := range s.Lines {
		if line.RoomID != room.ID || (line.Kind != Award && line.Kind != Share) {
			continue
		}
		if line.Kind == Share && line.FindID != 0 {
			if award := s.lineFor(Award, line.FindID); award != nil && award.MemberID == line.MemberID {
				continue // listed with its item
			}
		}
		record.Loot = append(record.Loot, s.lootOf(*line))
	}
	return record
}

// Account is the gold and items that one member has won in an expedition.
type Account struct {
	Member
	ExpeditionID int64
	Items        []Loot
	ItemCount    int
	Gross        int64 // shares of rooms
	Sales        int64
	Adjustments  int64 // by hand, and what a fallen character loses
	Accumulated  int64 // the last settlement plus adjustments
}

// Earned is gross gold plus sales.
func (a Account) Earned() int64 { return a.Gross + a.Sales }

// Total is what the member's ledger gains.
func (a Account) Total() int64 { return a.Earned() + a.Adjustments }

// Summary is every member's account, in joining order.
type Summary []Account

// Tally adds up the live lines. It counts each member's items, and does not list them.
func (s *State) Tally() Summary {
	summary := make(Summary, len(s.Party))
	for i, member := range s.Party {
		account := Account{Member: member, ExpeditionID: s.ID}
		for _, line := range s.Lines {
			if line.MemberID == member.ID {
				account.add(line)
			}
		}
		if s.Status != Cancelled {
			account.Accumulated = account.Settled + account.Adjustments
		}
		summary[i] = account
	}
	return summary
}

func (a *Account) add(line *Line) {
	switch line.Kind {
	case Share:
		a.Gross += line.Gold
	case Sale:
		a.Sales += line.Gold
	case Award:
		a.ItemCount++
	case Adjustment, Loss:
		a.Adjustments += line.Gold
	}
}

// Summary is the Tally with each member's items.
func (s *State) Summary() Summary {
	summary := s.Tally()
	for i, account := range summary {
		for _, line := range s.Lines {
			if line.MemberID == account.ID && line.Kind == Award {
				summary[i].Items = append(summary[i].Items, s.lootOf(*line))
			}
		}
	}
	return summary
}

// SameTally reports whether two states have the same party, gold, items and bag.
func SameTally(before, after *State) bool {
	return slices.Equal(before.Party, after.Party) && slices.EqualFunc(before.Lines, after.Lines, sameLine) && slices.Equal(before.Bagged(), after.Bagged())
}

// Of finds one member's account.
func (s Summary) Of(memberID int64) Account {
	if account := first(s, func(a Account) bool { return a.ID == memberID }); account != nil {
		return *account
	}
	return Account{}
}

// Sum adds every account's figures into one.
func (s Summary) Sum() (sum Account) {
	for _, account := range s {
		sum.Gross += account.Gross
		sum.Sales += account.Sales
		sum.Adjustments += account.Adjustments
	}
	return sum
}

// Earned is the party's gross gold plus sales.
func (s Summary) Earned() int64 { return s.Sum().Earned() }

// GoldOn is the gold split in a floor's rooms.
func (s *State) GoldOn(floor int) (gold int64) {
	for _, split := range s.Splits {
		if room, err := s.Room(split.RoomID); err == nil && room.Floor == floor {
			gold += split.Total
		}
	}
	return gold
}
