package dungeon

// wasFinished reports whether the room has been completed before, so that playing in it is a correction.
func (r RoomPlay) wasFinished() bool { return r.Room.Completed || len(r.Room.Sharers) > 0 }

// makeCurrent turns play to the room. For a correction it remembers where play was, to go back there.
func (r RoomPlay) makeCurrent(revisit bool) {
	switch {
	case !revisit:
		r.ResumeFloor, r.ResumeRoomID = 0, 0
	case r.ResumeFloor == 0 && r.CurrentRoomID != r.Room.ID:
		r.ResumeFloor, r.ResumeRoomID = r.Floor, r.CurrentRoomID
	}
	r.Floor, r.CurrentRoomID = r.Room.Floor, r.Room.ID
}

// moveOn leaves a room that has just been completed: for the next one or, after a correction, for where play was.
func (r RoomPlay) moveOn(revisit bool) {
	switch {
	case revisit && r.CurrentRoomID != r.Room.ID: // play never left its room
	case revisit && r.ResumeFloor != 0:
		resumed := r.ResumeRoomID
		r.goToFloor(r.ResumeFloor, r.RoomOrder(resumed)-1)
	default:
		r.goToFloor(r.Room.Floor, r.Room.Order)
	}
}

// goToFloor opens a floor's first unfinished room after the given one, or failing that before it.
func (p *Play) goToFloor(floor, after int) {
	p.Floor, p.CurrentRoomID, p.ResumeFloor, p.ResumeRoomID = floor, 0, 0, 0
	open := where(p.RoomsOn(floor), func(r Room) bool { return !r.Completed })
	if later := first(open, func(r Room) bool { return r.Order > after }); later != nil {
		p.CurrentRoomID = later.ID
	} else if len(open) > 0 {
		p.CurrentRoomID = open[0].ID
	}
}
