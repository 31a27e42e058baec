package dungeon

// ByRoom gives, by room, a state to read from that has only that room's rolls, finds, splits and lines. Card, Record, Holder and
// ListShares each go through a state's rows, so asking the whole state about every room would cost the square of its length.
func (s *State) ByRoom() map[int64]*State {
	rooms := make(map[int64]*State, len(s.Rooms))
	for _, room := range s.Rooms {
		rooms[room.ID] = &State{Expedition: s.Expedition, Party: s.Party, Rooms: s.Rooms}
	}
	for _, roll := range s.Rolls {
		rooms[roll.RoomID].Rolls = append(rooms[roll.RoomID].Rolls, roll)
	}
	for _, find := range s.Finds {
		rooms[find.RoomID].Finds = append(rooms[find.RoomID].Finds, find)
	}
	for _, split := range s.Splits {
		rooms[split.RoomID].Splits = append(rooms[split.RoomID].Splits, split)
	}
	for _, line := range s.Lines {
		if line.RoomID != 0 {
			rooms[line.RoomID].Lines = append(rooms[line.RoomID].Lines, line)
		}
	}
	return rooms
}

// OnFloor gives a state to read from that has only one floor's rooms, and their rows.
func (s *State) OnFloor(floor int) *State {
	part := &State{Expedition: s.Expedition, Party: s.Party, Rooms: s.RoomsOn(floor)}
	if len(part.Rooms) == 0 {
		return part
	}
	low, high := part.Rooms[0].ID, part.Rooms[len(part.Rooms)-1].ID // a floor's rooms are numbered together
	within := func(roomID int64) bool { return low <= roomID && roomID <= high }
	for _, roll := range s.Rolls {
		if within(roll.RoomID) {
			part.Rolls = append(part.Rolls, roll)
		}
	}
	for i := range s.Finds {
		if within(s.Finds[i].RoomID) {
			part.Finds = append(part.Finds, s.Finds[i])
		}
	}
	for _, line := range s.Lines {
		if within(line.RoomID) {
			part.Lines = append(part.Lines, line)
		}
	}
	part.Splits = where(s.Splits, func(x Split) bool { return within(x.RoomID) })
	return part
}
