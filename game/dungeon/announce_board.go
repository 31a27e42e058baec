package dungeon

import (
	"slices"
	"time"
)

// BoardChanged reports whether a step has changed what the board says: the party, or whether it will be played.
func BoardChanged(before, after *State) bool {
	sameSeat := func(a, b Member) bool { return a.ID == b.ID && a.Active == b.Active }
	return before.Status != after.Status || before.Binned != after.Binned || !slices.EqualFunc(before.Party, after.Party, sameSeat)
}

// Answers lists the sign-ups that a step has seated or left out, and those whose answer it has taken back.
func Answers(before, after *State, requests []JoinRequest) (news []Announcement) {
	was := NewBoardEntry(before, requests).Requests
	cancelling := before.Status == Cancelled || after.Status == Cancelled // that has a message of its own
	for i, is := range NewBoardEntry(after, requests).Requests {
		if seated := is.State == Seated; seated != (was[i].State == Seated) {
			news = append(news, Announcement{OfSeat, is.ID, seated})
		}
		if refused := is.State == Refused; refused != (was[i].State == Refused) && !cancelling {
			news = append(news, Announcement{OfRefusal, is.ID, refused})
		}
	}
	return news
}

// LootChanged lists the rooms whose items, their holders, or who may ask for them, a step has changed.
func LootChanged(before, after *State) (roomIDs []int64) {
	finds := changedFinds(before, after)
	if BoardChanged(before, after) {
		finds = append(finds, after.Finds...)
	}
	changed := map[int64]bool{}
	for _, find := range finds {
		changed[find.RoomID] = true
	}
	for _, line := range changedLines(before, after) {
		if line.Kind == Award {
			changed[line.RoomID] = true
		}
	}
	for _, room := range before.Rooms {
		if changed[room.ID] {
			roomIDs = append(roomIDs, room.ID)
		}
	}
	return roomIDs
}

// FindsIn lists the items found in a room.
func (s *State) FindsIn(roomID int64) (finds []Find) {
	for i := range s.Finds { // by index, since a find is large to copy and every card comes this way
		if s.Finds[i].RoomID == roomID {
			finds = append(finds, s.Finds[i])
		}
	}
	return finds
}

// OpenToWishes reports whether players may still ask for a find.
func (s *State) OpenToWishes(find Find) bool {
	return s.Status == Underway && !s.Binned && find.Waits()
}

// StillToStart reports whether it is worth telling players when to come.
func (e BoardEntry) StillToStart(now time.Time) bool {
	return e.Status == Pending && !e.Binned && (e.Notice.StartsAt.IsZero() || now.Before(e.Notice.StartsAt))
}

// SignedUp lists those who have a seat, and then those who wait for one.
func (e BoardEntry) SignedUp() (characters []Character) {
	for _, member := range e.Party {
		characters = append(characters, member.Character)
	}
	for _, request := range e.Requests {
		if request.State != Seated && !request.Declined {
			characters = append(characters, request.Character)
		}
	}
	return characters
}
