package dungeon

// Gains is what one room has given.
type Gains struct {
	Started bool
	Gold    int64 // already split
	Finds   []Find
}

// GainsByRoom reads the whole expedition once, where a card for each room would read it once a room.
func (s *State) GainsByRoom() map[int64]*Gains {
	gains := make(map[int64]*Gains, len(s.Rooms))
	for _, room := range s.Rooms {
		gains[room.ID] = &Gains{}
	}
	for _, roll := range s.Rolls {
		gains[roll.RoomID].Started = true
	}
	for _, find := range s.Finds {
		room := gains[find.RoomID]
		room.Started, room.Finds = true, append(room.Finds, find)
	}
	for _, line := range s.Lines {
		if room := gains[line.RoomID]; room != nil && line.Kind == Share {
			room.Started, room.Gold = true, room.Gold+line.Gold
		}
	}
	return gains
}

// Natural gives 20 or 1 if a plain d20 showed that face, whatever the floor adds to it, and else 0.
func (r Roll) Natural() int {
	if r.Die != 20 || r.Result.Formula != "" || r.Result.Outcome == Skipped || (r.Face != 20 && r.Face != 1) {
		return 0
	}
	return int(r.Face)
}
