package dungeon

import "slices"

// Subject is what an announcement is about. The values are stored.
type Subject string

// The subjects.
const (
	OfEncounter  Subject = "encounter"
	OfRoom       Subject = "room"
	OfSettlement Subject = "settlement"
)

// Announcement is something to post in the players' Discord channel.
type Announcement struct {
	Subject Subject
	RoomID  int64
	Stands  bool // false once it has been taken back
}

// Announcements lists what became true, changed or was taken back between two states, in the order of play.
func Announcements(before, after *State) (news []Announcement) {
	tell := func(subject Subject, roomID int64, stood, stands bool, changed func() bool) {
		if stood != stands || (stands && changed()) {
			news = append(news, Announcement{subject, roomID, stands})
		}
	}
	encountersBefore, encountersAfter := before.encounters(), after.encounters()
	for _, old := range before.Rooms { // a room is new or gone only while nothing has happened in it
		room, err := after.Room(old.ID)
		if err != nil {
			continue
		}
		was, is := encountersBefore[old.ID], encountersAfter[old.ID]
		tell(OfEncounter, old.ID, was != 0, is != 0, func() bool { return was != is })
		tell(OfRoom, old.ID, old.Completed, room.Completed, func() bool { return !sameRoom(before, after, old.ID) })
	}
	tell(OfSettlement, 0, before.Status == Completed, after.Status == Completed, func() bool {
		return !slices.EqualFunc(before.Lines, after.Lines, sameLine)
	})
	return news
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

func sameRoom(before, after *State, id int64) bool {
	return sameWhere(before.Rolls, after.Rolls, func(r *Roll) bool { return r.RoomID == id }, func(a, b *Roll) bool { return a.ID == b.ID }) &&
		sameWhere(before.Finds, after.Finds, func(f Find) bool { return f.RoomID == id }, func(a, b Find) bool { return a == b }) &&
		sameWhere(before.Lines, after.Lines, func(l *Line) bool { return l.RoomID == id }, sameLine)
}

func sameWhere[T any](before, after []T, match func(T) bool, same func(a, b T) bool) bool {
	return slices.EqualFunc(where(before, match), where(after, match), same)
}
