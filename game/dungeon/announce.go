package dungeon

import "slices"

// Subject is what an announcement is about. The values are stored.
type Subject string

// The subjects.
const (
	OfEncounter    Subject = "encounter"
	OfRoom         Subject = "room"
	OfSettlement   Subject = "settlement"
	OfCancellation Subject = "cancellation" // or the bin
	OfLoot         Subject = "loot"         // a room's items that wait for a holder
	OfBoard        Subject = "board"        // the expedition as the board shows it
	OfReminder     Subject = "reminder"
	OfMove         Subject = "move" // a new start time
	OfSeat         Subject = "seat" // a yes to a sign-up
	OfRefusal      Subject = "refusal"
)

// HasButtons reports whether players can act on the subject's message.
func (s Subject) HasButtons() bool { return s == OfLoot || s == OfBoard }

// ForMembers reports whether the subject asks something of players or calls them, and so belongs in the bot's channel.
func (s Subject) ForMembers() bool {
	return s.HasButtons() || s == OfReminder || s == OfMove || s == OfSeat || s == OfRefusal
}

// Announcement is something to post in the players' Discord channel.
type Announcement struct {
	Subject Subject
	RoomID  int64 // or the sign-up's id, the reminder's start in seconds, or the move's edition
	Stands  bool  // false once it has been taken back
}

// Announcements lists what became true, changed or was taken back between two states, in the order of play.
func Announcements(before, after *State) (news []Announcement) {
	tell := func(subject Subject, roomID int64, stood, stands bool, changed func() bool) {
		if stood != stands || (stands && changed()) {
			news = append(news, Announcement{subject, roomID, stands})
		}
	}
	encountersBefore, encountersAfter := before.encounters(), after.encounters()
	changed := changedRooms(before, after)
	for _, old := range before.Rooms { // a room is new or gone only while nothing has happened in it
		room, err := after.Room(old.ID)
		if err != nil {
			continue
		}
		was, is := encountersBefore[old.ID], encountersAfter[old.ID]
		tell(OfEncounter, old.ID, was != 0, is != 0, func() bool { return was != is })
		tell(OfRoom, old.ID, old.Completed, room.Completed, func() bool { return changed[old.ID] })
	}
	tell(OfSettlement, 0, before.Status == Completed, after.Status == Completed, func() bool {
		return !slices.EqualFunc(before.Lines, after.Lines, sameLine)
	})
	tell(OfCancellation, 0, before.calledOff(), after.calledOff(), func() bool { return before.Status != after.Status })
	return news
}

// calledOff reports whether players have lost an expedition. An unpublished draft with nobody in it is no news.
func (s *State) calledOff() bool {
	return (s.Status == Cancelled || s.Binned) && (len(s.Party) > 0 || s.Notice.Published)
}

// encounters gives the id of each room's encounter roll, once its variant is chosen.
func (s *State) encounters() map[int64]int64 {
	rolls := map[int64]int64{}
	for _, roll := range s.Rolls {
		if roll.Purpose == ForEncounter && roll.Result.Outcome != Undecided {
			rolls[roll.RoomID] = roll.ID
		}
	}
	return rolls
}

func sameLine(a, b *Line) bool { return a.ID == b.ID }

// changedRooms marks the rooms whose rolls, finds or lines are not the same in two states.
// Sales and losses name the room of their item, but only the settlement tells of them.
func changedRooms(before, after *State) map[int64]bool {
	changed := map[int64]bool{}
	for _, roll := range changedRolls(before, after) {
		changed[roll.RoomID] = true
	}
	for _, find := range changedFinds(before, after) {
		changed[find.RoomID] = true
	}
	for _, line := range changedLines(before, after) {
		if line.Kind != Sale && line.Kind != Loss {
			changed[line.RoomID] = true
		}
	}
	return changed
}

func changedRolls(before, after *State) []*Roll {
	return differing(before.Rolls, after.Rolls, func(r **Roll) int64 { return (*r).ID }, func(a, b **Roll) bool { return (*a).ID == (*b).ID })
}

func changedFinds(before, after *State) []Find {
	return differing(before.Finds, after.Finds, func(f *Find) int64 { return f.ID }, sameFind)
}

// sameFind leaves out the price typed at settlement, which no message shows.
func sameFind(a, b *Find) bool {
	fate := a.Fate
	fate.Asking, fate.AskingUnits = b.Asking, b.AskingUnits
	return a.ID == b.ID && fate == b.Fate
}

func changedLines(before, after *State) []*Line {
	return differing(before.Lines, after.Lines, func(l **Line) int64 { return (*l).ID }, func(a, b **Line) bool { return sameLine(*a, *b) })
}
