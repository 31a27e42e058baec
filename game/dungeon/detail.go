package dungeon

import "meaculpa/game"

// Detail is one part of a step that did several things. It is stored as JSON.
type Detail struct {
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	Item   string `json:"item,omitempty"`
	Amount int64  `json:"amount,omitempty"`
	Reason string `json:"reason,omitempty"`
}

// The kinds of detail, beside those named by a find's Whereabouts.
const (
	detailSale    = "sale"
	detailKept    = "kept"
	detailFell    = "fell"
	detailSpared  = "spared"
	detailDied    = "died"
	detailLevels  = "levels"
	detailHadNone = "had_none"
	detailGaveUp  = "gave_up"
	detailRolled  = "rolled"
)

func (d Detail) words() game.Text {
	switch d.Kind {
	case string(Held):
		return game.Say("%s para %s", d.Item, d.Name)
	case string(SoldOnSpot):
		return game.Say("se vende %s por %d", d.Item, d.Amount)
	case string(Discarded):
		return game.Say("se descarta %s", d.Item)
	case detailSale:
		return game.Say("%s vende %s por %d", d.Name, d.Item, d.Amount)
	case detailKept:
		return game.Say("%s ya no vende %s", d.Name, d.Item)
	case detailFell:
		return game.Say("%s pierde el botín (%s)", d.Name, d.Reason)
	case detailSpared:
		return game.Say("%s conserva el botín", d.Name)
	case detailDied:
		return game.Say("%s ha muerto", d.Name)
	case detailLevels:
		return game.Say("%s, %+d de nivel", d.Name, d.Amount)
	case detailHadNone:
		return game.Say("%s no tenía", d.Name)
	case detailRolled:
		return game.Say("%s saca %d", d.Name, d.Amount)
	case detailGaveUp:
		return game.Say("devuelve %d de oro", d.Amount)
	default:
		return game.Say("%s va a la bolsa", d.Item)
	}
}

func listDetails(details []Detail) game.Text {
	words := make([]game.Text, len(details))
	for i, detail := range details {
		words[i] = detail.words()
	}
	return game.Join(words)
}

// findDetail says where a find has just gone.
func (s *State) findDetail(find Find) Detail {
	return Detail{Kind: string(find.Where), Item: find.Label(), Name: s.Holder(find.ID), Amount: find.SoldFor}
}

// settlementDetails lists what a settlement has changed. Completing lists every fall, death and level, since they count from then.
func (p *Play) settlementDetails() (details []Detail) {
	if p.Before == nil {
		return nil
	}
	for _, was := range p.Before.Bag() {
		if find, err := p.Find(was.ID); err == nil && find.Where != was.Where {
			details = append(details, p.findDetail(*find))
		}
	}
	completing := p.Status == Completed && p.Before.Status != Completed
	earlier := p.Before.Summary()
	for _, account := range p.Summary() {
		was, name := earlier.Of(account.ID), account.Name()
		details = append(details, saleDetails(was, account)...)
		if account.Fallen != "" && (completing || account.Fallen != was.Fallen) {
			details = append(details, Detail{Kind: detailFell, Name: name, Reason: account.Fallen})
		} else if account.Fallen == "" && was.Fallen != "" {
			details = append(details, Detail{Kind: detailSpared, Name: name})
		}
		if account.Died && (completing || !was.Died) {
			details = append(details, Detail{Kind: detailDied, Name: name})
		}
		if account.Levels != 0 && (completing || account.Levels != was.Levels) {
			details = append(details, Detail{Kind: detailLevels, Name: name, Amount: int64(account.Levels)})
		}
	}
	return details
}

func saleDetails(was, now Account) (details []Detail) {
	soldFor := map[int64]*int64{}
	for _, loot := range was.Items {
		soldFor[loot.Line.ID] = loot.Sale
	}
	for _, loot := range now.Items {
		switch old := soldFor[loot.Line.ID]; {
		case loot.Sale != nil && (old == nil || *old != *loot.Sale):
			details = append(details, Detail{Kind: detailSale, Name: now.Name(), Item: loot.Label(), Amount: *loot.Sale})
		case loot.Sale == nil && old != nil:
			details = append(details, Detail{Kind: detailKept, Name: now.Name(), Item: loot.Label()})
		}
	}
	return details
}
