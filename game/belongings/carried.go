package belongings

// Carried is a pack in two figures: what can be spent from it inside one expedition.
type Carried struct {
	Gold  int64
	Units int
}

// Carried sums the pack up for an expedition.
func (p Pack) Carried(expeditionID int64) Carried {
	return Carried{p.Gold.In(expeditionID), p.Units(expeditionID)}
}
