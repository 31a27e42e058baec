package trivia

import (
	"math/rand/v2"
	"strings"
	"time"

	"meaculpa/game"
)

const (
	// roomCodeLetters leave out I, O, 0 and 1, which are taken for each other.
	roomCodeLetters = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
	roomCodeLength  = 6
)

// ParseDuelMode reads the name of a mode for two.
func ParseDuelMode(text string) (Mode, error) {
	mode, err := ParseMode(text)
	if err != nil || !mode.IsDuel() {
		return "", game.RefuseField("mode", "Elige un modo de duelo: BINARY_DUEL, PRECISION_DUEL o SABOTAGE.")
	}
	return mode, nil
}

// NewRoomCode draws a code.
func NewRoomCode(random *rand.Rand) string {
	code := make([]byte, roomCodeLength)
	for i := range code {
		code[i] = roomCodeLetters[random.IntN(len(roomCodeLetters))]
	}
	return string(code)
}

// ReadRoomCode reads a code in any case, with any spaces or dashes.
func ReadRoomCode(typed string) (string, error) {
	code := strings.ToUpper(strings.ReplaceAll(strings.Join(strings.Fields(typed), ""), "-", ""))
	if code == "" {
		return "", game.RefuseField("code", "Escribe el código de la sala: 6 letras y números.")
	}
	return code, nil
}

func newMatch(id string, mode Mode, times MatchTimes, deadline time.Time, players ...Player) *Match {
	m := &Match{ID: id, Mode: mode, Status: MatchWaiting, Times: times, Deadline: deadline}
	for _, player := range players {
		m.Seats = append(m.Seats, Seat{Player: player, Lives: mode.FullLife()})
	}
	return m
}

// NewPairing is a rated match for two players from the queue.
func NewPairing(id string, mode Mode, first, second Player, times MatchTimes, now time.Time) *Match {
	m := newMatch(id, mode, times, now.Add(times.Grace), first, second)
	m.Rated = true
	return m
}

// NewRoom is a match that whoever has its code may join.
func NewRoom(id, code string, mode Mode, category string, host Player, times MatchTimes, now time.Time) *Match {
	m := newMatch(id, mode, times, now.Add(times.Room), host)
	m.RoomCode, m.Category = code, category
	return m
}

// AllowRematch refuses a match that cannot be played again.
func (m *Match) AllowRematch() error {
	switch {
	case !m.Over() || !m.Full():
		return game.Refuse(game.Conflict, "Solo hay revancha de un duelo entre dos que ya ha terminado.")
	case m.HasDeletedPlayer():
		return game.Refuse(game.Conflict, "Tu rival ya no tiene cuenta, así que no hay revancha. Busca otro rival.")
	default:
		return nil
	}
}

// Rematch is an unrated match like this one, which one of its players offers to the other.
func (m *Match) Rematch(id string, seat int, now time.Time) (*Match, error) {
	if err := m.AllowRematch(); err != nil {
		return nil, err
	}
	// One grace period to accept, and one to get ready.
	again := newMatch(id, m.Mode, m.Times, now.Add(2*m.Times.Grace), m.Seats[seat].Player)
	again.RematchOf, again.Category = m.ID, m.Category
	return again, nil
}

// Vacant reports whether the match is waiting for its second player.
func (m *Match) Vacant() bool { return !m.Over() && !m.Full() }

// Invites refuses an outsider, unless the match is a room with a seat for them.
func (m *Match) Invites() error {
	switch {
	case m.RoomCode == "" || m.Full():
		return ErrNotInMatch
	case m.Over():
		return game.Refuse(game.NotFound, "Esa sala ya se ha cerrado. Pide otro enlace, o crea tú una en Versus.")
	default:
		return nil
	}
}

// Join seats the second player, who always gets a full grace period to get ready.
func (m *Match) Join(player Player, now time.Time) error {
	switch {
	case m.Over():
		return ErrLate
	case m.Full():
		return game.Refuse(game.Conflict, "Esa sala ya tiene dos jugadores.")
	}
	m.Seats = append(m.Seats, Seat{Player: player, Lives: m.Mode.FullLife()})
	if ready := now.Add(m.Times.Grace); m.Deadline.Before(ready) {
		m.Deadline = ready
	}
	return nil
}

// Decline turns down a rematch that has not been accepted.
func (m *Match) Decline() {
	if m.Vacant() {
		m.cancel(Declined)
	}
}

// StoodUp gives the player from the queue who was ready for a match that their rival never started.
func (m *Match) StoodUp() (player Player, found bool) {
	for _, s := range m.Seats {
		if m.Rated && s.Ready && !s.Left && (m.Ending == NeverStarted || m.Ending == CalledOff) {
			return s.Player, true
		}
	}
	return player, false
}

// RematchOffer is a rematch that waits for a player's answer.
type RematchOffer struct {
	MatchID   string `json:"matchId"`
	RematchOf string `json:"rematchOf"`
	Mode      Mode   `json:"mode"`
	Opponent  Player `json:"opponent"`
}

// DuelStanding is what a player is busy with: a match, a place in a queue, or neither.
type DuelStanding struct {
	Mode    Mode   // of either; empty with neither
	MatchID string // empty in a queue
}

// Queued reports whether they wait for a rival from the queue.
func (s DuelStanding) Queued() bool { return s.Mode != "" && s.MatchID == "" }

// RequireFree refuses a player who is busy.
func (s DuelStanding) RequireFree() error {
	switch {
	case s.Queued():
		return game.Refuse(game.Conflict, "Ya estás en la cola de %v. Sal de ella primero.", s.Mode.Name())
	case s.MatchID != "":
		return game.Refuse(game.Conflict, "Ya estás en un duelo. Termínalo o abandónalo primero.")
	default:
		return nil
	}
}

// DuelLobby is what a mode's lobby shows a player.
type DuelLobby struct {
	Mode       Mode
	Standing   DuelStanding
	Totals     Totals
	Categories []string // that a room may choose; with none, the mode has no questions
	RivalWaits bool     // someone else is in the queue
	Offer      *RematchOffer
}

// MatchView is what a match's page shows a user.
type MatchView struct {
	*Match
	Own      int         // their seat, or -1 for a visitor to a vacant room
	Rounds   []DuelRound // the closed ones, in order
	Standing DuelStanding
	Offer    *RematchOffer
}
