package dungeon

import "slices"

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
	Adjustments  int64 // by hand, what is paid at events, and what a fallen character loses
	Accumulated  int64 // the last settlement plus adjustments
	Cancelled    bool  // the expedition pays nothing
}

// Earned is gross gold plus sales.
func (a Account) Earned() int64 { return a.Gross + a.Sales }

// Total is what the member's ledger gains. It is the one figure that every page shows.
func (a Account) Total() int64 {
	if a.Cancelled {
		return 0
	}
	return a.Earned() + a.Adjustments
}

// Summary is every member's account, in joining order.
type Summary []Account

// Tally adds up the live lines. It counts the finds awarded to each member, and does not list them.
func (s *State) Tally() Summary {
	summary := make(Summary, len(s.Party))
	for i, member := range s.Party {
		summary[i] = Account{Member: member, ExpeditionID: s.ID, Cancelled: s.Status == Cancelled}
	}
	for _, line := range s.Lines {
		if account := byID(summary, line.MemberID, func(a *Account) int64 { return a.ID }); account != nil {
			account.add(line)
		}
	}
	for i, account := range summary {
		if !account.Cancelled {
			summary[i].Accumulated = account.Settled + account.Adjustments
		}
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
	case Adjustment, Loss, Bought, Offered:
		a.Adjustments += line.Gold
	}
}

// Summary is the Tally with the loot that each member has not spent.
func (s *State) Summary() Summary { return s.summary(nil) }

func (s *State) summary(owed map[memberStack]int) Summary {
	summary, loot := s.Tally(), s.heldLoot(owed)
	for i, account := range summary {
		summary[i].Items, summary[i].ItemCount = loot[account.ID], len(loot[account.ID])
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
		sum.Cancelled = account.Cancelled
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
