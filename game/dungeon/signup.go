package dungeon

import (
	"slices"
	"time"

	"meaculpa/game"
	"meaculpa/game/belongings"
)

// JoinRequest is a player's sign-up for an expedition. It stays stored once they have a seat,
// so that undoing the acceptance restores it.
type JoinRequest struct {
	ExpeditionID int64
	Character    Character // with no id if it is only a name: the acceptance then makes it
	CreatedAt    time.Time

	ID       int64
	Declined bool
	Record   belongings.Character // its level, life and games; zero if it is only a name
	State    SignUpState          // set by NewBoardEntry
	Place    int                  // in the waiting list, from 1
}

// SignUpState is where a sign-up stands. It is worked out from the party, and never stored.
type SignUpState string

// The states, as the API names them.
const (
	Seated    SignUpState = "apuntado"
	Waitlist  SignUpState = "en_espera"
	Requested SignUpState = "solicitado"
	Refused   SignUpState = "rechazado"
)

// Words tells a player where their sign-up stands.
func (r JoinRequest) Words() game.Text {
	switch r.State {
	case Seated:
		return game.Say("%s tiene plaza.", r.Character.Name)
	case Waitlist:
		return game.Say("%s está en la lista de espera, en el puesto %d.", r.Character.Name, r.Place)
	case Requested:
		return game.Say("%s ha pedido plaza. Decide el DM.", r.Character.Name)
	default:
		return game.Say("Esta vez no hay plaza para %s.", r.Character.Name)
	}
}

// MayAskToJoin refuses a user whom the DM could not accept.
func (s *State) MayAskToJoin(userID string) error {
	switch member := s.MemberOf(userID); {
	case s.Status != Pending:
		return game.Refuse(game.Conflict, "La expedición %s ya no admite solicitudes. Habla con su DM.", game.ID(s.ID))
	case member != nil:
		return game.Refuse(game.Conflict, "Ya estás en la expedición %s con %s.", game.ID(s.ID), member.Name())
	case len(s.Party) >= MaxParty:
		return game.Refuse(game.Invalid, "Un grupo admite como mucho %d personajes.", MaxParty)
	}
	return nil
}

// MemberOf finds a user's place in the party, or gives nil.
func (s *State) MemberOf(userID string) *Member {
	return first(s.Party, func(m Member) bool { return m.Character.UserID == userID })
}

// BoardEntry is an expedition as players see it before it is played. It has none of the DM's notes.
type BoardEntry struct {
	Expedition
	Party    []Member      // those who have not left
	Requests []JoinRequest // oldest first
}

// NewBoardEntry works out where each sign-up stands.
func NewBoardEntry(state *State, requests []JoinRequest) BoardEntry {
	entry := BoardEntry{Expedition: state.Expedition, Party: where(state.Party, func(m Member) bool { return m.Active })}
	entry.Notes = ""
	waiting := 0
	for _, request := range requests {
		switch member := state.MemberOf(request.Character.UserID); {
		case member != nil:
			request.State, request.Character = Seated, member.Character
		case request.Declined || state.Status != Pending:
			request.State = Refused
		case entry.Notice.Published && entry.FreeSeats() == 0:
			waiting++
			request.State, request.Place = Waitlist, waiting
		default:
			request.State = Requested
		}
		entry.Requests = append(entry.Requests, request)
	}
	return entry
}

// FreeSeats is 0 for a party that a DM has filled past its seats.
func (e BoardEntry) FreeSeats() int { return max(e.Notice.Seats-len(e.Party), 0) }

// CalledOff reports whether it will not be played.
func (e BoardEntry) CalledOff() bool { return e.Status == Cancelled || e.Binned }

// Unanswered lists those who wait for a seat or for the DM, oldest first.
func (e BoardEntry) Unanswered() []JoinRequest {
	return where(e.Requests, func(r JoinRequest) bool { return r.State == Waitlist || r.State == Requested })
}

// Applicants is Unanswered in the DM's order: when the DM chooses, whoever has gone longest without playing is first.
func (e BoardEntry) Applicants() []JoinRequest {
	applicants := e.Unanswered()
	if e.Notice.DMChooses {
		slices.SortStableFunc(applicants, func(a, b JoinRequest) int { return a.Record.LastGame.Compare(b.Record.LastGame) })
	}
	return applicants
}

// SeatsByArrival reports whether a free seat goes to the head of the list, with no word from the DM.
func (e BoardEntry) SeatsByArrival() bool {
	return e.Notice.Published && !e.Notice.DMChooses && e.Status == Pending && !e.Binned
}

// Of gives a user's sign-up. One whom the DM added has a seat and no id, and anyone else has no State.
func (e BoardEntry) Of(userID string) JoinRequest {
	if request := first(e.Requests, func(r JoinRequest) bool { return r.Character.UserID == userID }); request != nil {
		return *request
	}
	if member := first(e.Party, func(m Member) bool { return m.Character.UserID == userID }); member != nil {
		return JoinRequest{ExpeditionID: e.ID, Character: member.Character, State: Seated}
	}
	return JoinRequest{}
}

// NoticeBoard is the board for one reader.
type NoticeBoard struct {
	Open       []BoardEntry           // published and pending, soonest first
	Own        []BoardEntry           // those they are in or have asked for, and lately ones that went ahead or off without them
	Characters []belongings.Character // the active ones that they can sign up with
	Rules      SignUpRules
}

// SignUpRules bind the sign-ups that players make on the board.
type SignUpRules struct {
	MaxOpen   int // expeditions, pending or underway, that a player may be in
	RestHours int // after completing one
}

// Limits of the rules' values.
const (
	MaxOpenExpeditions = 100
	MaxRestHours       = 24 * 365
)

// Check refuses a value out of range.
func (r SignUpRules) Check() error {
	if err := game.InRange("max_abiertas", r.MaxOpen, 1, MaxOpenExpeditions); err != nil {
		return err
	}
	return game.InRange("horas_descanso", r.RestHours, 0, MaxRestHours)
}

// Facts are what the rules' form would overwrite.
func (r SignUpRules) Facts() game.Facts {
	return game.Facts{
		{Field: "max_abiertas", Label: game.Say("Expediciones abiertas por jugador"), Value: game.ID(r.MaxOpen)},
		{Field: "horas_descanso", Label: game.Say("Horas de descanso tras una expedición"), Value: game.ID(r.RestHours)},
	}
}

// Commitments are what the rules look at in a player.
type Commitments struct {
	Open      int       // other expeditions that they are in
	LastEnded time.Time // when the last one that they played was completed
}

// Allow refuses a player who is in too many expeditions, or is resting.
func (r SignUpRules) Allow(player string, c Commitments, now time.Time) error {
	if c.Open >= r.MaxOpen {
		return game.Refuse(game.Conflict, "%s ya está en todas las expediciones abiertas que se permiten (%d).", player, r.MaxOpen)
	}
	if left := c.LastEnded.Add(time.Duration(r.RestHours) * time.Hour).Sub(now); r.RestHours > 0 && left > 0 {
		return game.Refuse(game.Conflict, "%s descansa de su última expedición durante %d h más.", player, int((left+time.Hour-1)/time.Hour))
	}
	return nil
}

// FreesSeat reports whether a step has made room in the party, or has brought the expedition back from the bin.
func FreesSeat(before, after *State) bool {
	active := func(m Member) bool { return m.Active }
	return len(where(after.Party, active)) < len(where(before.Party, active)) || (before.Binned && !after.Binned)
}

// FreedPlayers lists the users whom a step may have freed for a seat elsewhere: they are out of the party, or it is over.
func FreedPlayers(before, after *State) (userIDs []string) {
	over := (after.Status.Closed() && !before.Status.Closed()) || (after.Binned && !before.Binned)
	for _, was := range before.Party {
		if is := after.MemberOf(was.Character.UserID); over || (was.Active && (is == nil || !is.Active)) {
			userIDs = append(userIDs, was.Character.UserID)
		}
	}
	return userIDs
}

// MayMakeUnseen refuses a new name that would become a character with no DM's word, unless it is a player's first.
func MayMakeUnseen(name string, own []Character, rules belongings.Rules) error {
	if len(own) > 0 || rules.MaxCharacters == 0 {
		return game.RefuseField("personaje", "No tienes ningún personaje llamado «%s».", name)
	}
	return nil
}
