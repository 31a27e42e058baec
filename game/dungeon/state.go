package dungeon

import (
	"slices"
	"time"

	"meaculpa/game"
)

// Status is where an expedition stands.
type Status string

// The states of an expedition.
const (
	Pending   Status = "pendiente"
	Underway  Status = "en_curso"
	Completed Status = "completada"
	Cancelled Status = "cancelada"
)

// Statuses lists the states in the order they are reached.
var Statuses = []Status{Pending, Underway, Completed, Cancelled}

// Closed reports whether play is over.
func (s Status) Closed() bool { return s == Completed || s == Cancelled }

// Label is the state's display name.
func (s Status) Label() game.Text {
	return map[Status]game.Text{
		Pending: game.Say("Pendiente"), Underway: game.Say("En curso"),
		Completed: game.Say("Completada"), Cancelled: game.Say("Cancelada"),
	}[s]
}

// Terms are the part of an expedition that steps change.
// Their JSON names, like those of Standing, Progress and Fate, are stored in the journal.
type Terms struct {
	Status        Status    `json:"status"`
	Date          time.Time `json:"date"`
	Floor         int       `json:"floor"`
	CurrentRoomID int64     `json:"current_room_id"`
	Notes         string    `json:"notes"`
	RotateSpare   bool      `json:"rotate_spare"` // spare coins go to those who have had fewest
	Binned        bool      `json:"binned"`
	// Where play was when a finished room was opened to correct it. The floor is 0 at any other time.
	ResumeFloor  int   `json:"resume_floor"`
	ResumeRoomID int64 `json:"resume_room_id"`
}

// Expedition is one party's trip through the dungeon.
type Expedition struct {
	ID int64
	Terms
	Turn               Turn
	OrganiserID        string
	OrganiserDiscordID string
	OrganiserName      string
	Revision           int64 // grows with every change
	HasSnapshot        bool
	CreatedAt          time.Time
	UpdatedAt          time.Time
	Notice             Notice
}

// Standing is the part of a member that steps change.
type Standing struct {
	Active   bool   `json:"active"`
	ExitRoom int    `json:"exit_position"` // the last room shared, by order; 0 for none
	Settled  int64  `json:"settled_gold"`  // gross gold and sales at the last settlement
	Fallen   string `json:"fall_reason"`   // why this expedition's loot is lost; empty if it is not
	// These two reach the character while the expedition is completed.
	Died   bool `json:"died"`
	Levels int  `json:"levels_gained"`
}

// Member is a character's part in an expedition.
type Member struct {
	ID        int64
	Number    int // what the DM types to name them; it never changes
	Character Character
	Standing
	CreatedAt time.Time
}

// Name is the character's name.
func (m Member) Name() string { return m.Character.Name }

// Progress is the part of a room that steps change. Its slices are replaced, never edited.
type Progress struct {
	Defeated  int      `json:"enemies_defeated"`
	Completed bool     `json:"completed"`
	Notes     string   `json:"notes"`
	Variants  []string `json:"variants"` // chosen here, each as table/variant
	Unticked  []int64  `json:"unticked"` // members left out of the gold
	Sharers   []int64  `json:"sharers"`  // who was there when it was completed, in case gold is added later
	// PayOrder numbers the rooms as they were first paid, and Rotated says whether spare coins rotated then.
	// With them a correction divides the gold as it would have been at the time. Format 1 left them 0.
	PayOrder int  `json:"pay_order"`
	Rotated  bool `json:"rotated"`
	// Ticked are the line-up's enemies that the DM marked as fallen, by number: none, or as many as Defeated.
	Ticked []int `json:"ticked,omitempty"`
}

// Room is one room of a floor's layout.
type Room struct {
	ID    int64
	Floor int
	Type  RoomType
	Order int // counts through the whole expedition
	Progress
	CreatedAt time.Time
}

// State is an expedition with all its live rows, each list in order of id.
// Rolls and lines never change, so states share them.
type State struct {
	Expedition
	Party  []Member
	Rooms  []Room
	Rolls  []*Roll
	Finds  []Find
	Splits []Split
	Lines  []*Line
}

// Clone makes a copy that can be changed without touching the original.
func (s *State) Clone() *State {
	return &State{s.Expedition, cloneRows(s.Party), cloneRows(s.Rooms), cloneRows(s.Rolls), cloneRows(s.Finds), cloneRows(s.Splits), cloneRows(s.Lines)}
}

// cloneRows copies rows, with space for the few that a step adds.
func cloneRows[T any](rows []T) []T { return append(make([]T, 0, len(rows)+6), rows...) }

// Member finds a member by id.
func (s *State) Member(id int64) (*Member, error) {
	if member := byID(s.Party, id, func(m *Member) int64 { return m.ID }); member != nil {
		return member, nil
	}
	return nil, game.Refuse(game.Invalid, "Ese participante no está en esta expedición.")
}

// MemberFor finds the member that a character is.
func (s *State) MemberFor(characterID int64) (*Member, error) {
	if member := first(s.Party, func(m Member) bool { return m.Character.ID == characterID }); member != nil {
		return member, nil
	}
	return nil, game.Refuse(game.Invalid, "Ese participante no está en esta expedición.")
}

// MemberName names a member, or gives "" for one who is not here.
func (s *State) MemberName(id int64) string {
	if member, err := s.Member(id); err == nil {
		return member.Name()
	}
	return ""
}

// Room finds a room by id.
func (s *State) Room(id int64) (*Room, error) {
	if room := byID(s.Rooms, id, func(r *Room) int64 { return r.ID }); room != nil {
		return room, nil
	}
	return nil, game.Refuse(game.NotFound, "Esa sala no existe en esta expedición.")
}

// RoomOrder gives a room's number, or 0 for one that is not here.
func (s *State) RoomOrder(id int64) int {
	if room, err := s.Room(id); err == nil {
		return room.Order
	}
	return 0
}

// RoomsOn lists a floor's rooms.
func (s *State) RoomsOn(floor int) (rooms []Room) {
	for i := range s.Rooms {
		if s.Rooms[i].Floor == floor {
			rooms = append(rooms, s.Rooms[i])
		}
	}
	return rooms
}

// FloorsVisited lists the floors that have a layout, in the order they were made.
func (s *State) FloorsVisited() []int {
	var floors []int
	for _, room := range s.Rooms {
		floors = append(floors, room.Floor)
	}
	return slices.Compact(floors)
}

// CurrentRoom is the room being played, or nil between floors.
func (s *State) CurrentRoom() *Room {
	return first(s.Rooms, func(r Room) bool { return r.ID == s.CurrentRoomID })
}
