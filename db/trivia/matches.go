package trivia

import (
	"cmp"
	"fmt"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// ErrNoMatch refuses a match that is not stored.
var ErrNoMatch = game.Refuse(game.NotFound, "Ese duelo no existe. De los que terminaron hace más de una semana solo queda el historial.")

// FindMatch reads a match with its players as they are now.
func FindMatch(tx *db.Tx, id string) (*trivia.Match, error) {
	var ended bool
	m, err := db.One(tx, func(m *trivia.Match) []any { return []any{db.JSON(m), &ended} }, ErrNoMatch,
		`SELECT state, ended_at IS NOT NULL FROM matches WHERE id = ?`, id)
	if err != nil {
		return nil, err
	}
	seats, err := db.All(tx, func(s *trivia.Seat) []any { return append(playerColumns(&s.Player), &s.Deleted) },
		`SELECT `+playerFields+`, u.deleted_at IS NOT NULL FROM match_seats s JOIN users u ON u.id = s.user_id
		WHERE match_id = ? ORDER BY seat`, id)
	if err != nil {
		return nil, err
	}
	// The clock could never move such a match on, and would find it due again at once.
	playing := m.Status == trivia.MatchWaiting || m.Status == trivia.MatchInProgress
	if m.ID != id || len(m.Seats) < len(seats) || (!ended && !playing) {
		return nil, fmt.Errorf("match %s is damaged: its state does not agree with its rows", id)
	}
	for i, seat := range seats {
		m.Seats[i].Player, m.Seats[i].Deleted = seat.Player, seat.Deleted
	}
	return &m, nil
}

// SaveMatch stores a match that had not ended, with the round that has just closed if there is one.
func SaveMatch(tx *db.Tx, m *trivia.Match, now time.Time) error {
	var ended time.Time
	if m.Over() {
		ended = now
	}
	err := tx.Exec(`INSERT INTO matches (id, state, room_code, rematch_of, due_at, ended_at)
		VALUES (?, ?, nullif(?, ''), nullif(?, ''), ?, ?)
		ON CONFLICT (id) DO UPDATE SET state = excluded.state, due_at = excluded.due_at, ended_at = excluded.ended_at`,
		m.ID, db.JSON(m), m.RoomCode, m.RematchOf, db.Time(new(m.Due())), db.Time(&ended))
	if err == nil && m.Closed != nil {
		err = tx.Exec(`INSERT INTO match_rounds (match_id, number, round)
			VALUES (?, ?, ?)`, m.ID, m.Closed.Number, db.JSON(m.Closed))
	}
	if err == nil && m.Over() {
		err = tx.Exec(`UPDATE match_seats SET live = 0 WHERE match_id = ?`, m.ID)
	}
	return err
}

// AddMatchSeat says who sits in a seat of a stored match.
func AddMatchSeat(tx *db.Tx, m *trivia.Match, seat int) error {
	return tx.Exec(`INSERT INTO match_seats (match_id, seat, user_id, live)
		VALUES (?, ?, ?, 1)`, m.ID, seat, m.Seats[seat].Player.ID)
}

// MatchRounds lists a match's closed rounds, in order.
func MatchRounds(tx *db.Tx, matchID string) ([]trivia.DuelRound, error) {
	return db.All(tx, func(r *trivia.DuelRound) []any { return []any{db.JSON(r)} },
		`SELECT round FROM match_rounds WHERE match_id = ? ORDER BY number`, matchID)
}

// LiveMatches lists the ids of the matches that have not ended.
func LiveMatches(tx *db.Tx) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT id FROM matches WHERE due_at IS NOT NULL`)
}

// MatchesOfDeleted lists the live matches that a deleted account sits in, or is offered as a rematch.
func MatchesOfDeleted(tx *db.Tx) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT m.id FROM matches m WHERE due_at IS NOT NULL AND EXISTS (
		SELECT 1 FROM match_seats s JOIN users u ON u.id = s.user_id
		WHERE s.match_id IN (m.id, m.rematch_of) AND u.deleted_at IS NOT NULL)`)
}

// DueMatches lists those whose time has come, and says when the next is due: zero if there is none.
func DueMatches(tx *db.Tx, now time.Time) (ids []string, next time.Time, err error) {
	if ids, err = db.All(tx, db.Single[string], `SELECT id FROM matches WHERE due_at <= ? ORDER BY due_at`, db.Time(&now)); err != nil {
		return nil, next, err
	}
	next, err = db.One(tx, func(t *time.Time) []any { return []any{db.Time(t)} }, nil,
		`SELECT due_at FROM matches WHERE due_at > ? ORDER BY due_at LIMIT 1`, db.Time(&now))
	return ids, next, err
}

// RoomByCode gives the id of the live match with a code, or "".
func RoomByCode(tx *db.Tx, code string) (string, error) {
	return db.Value[string](tx, `SELECT id FROM matches WHERE room_code = ? AND due_at IS NOT NULL`, code)
}

// LiveRematch gives the id of a match's live rematch, or "".
func LiveRematch(tx *db.Tx, matchID string) (string, error) {
	return db.Value[string](tx, `SELECT id FROM matches WHERE rematch_of = ? AND due_at IS NOT NULL`, matchID)
}

// RematchOffer gives the latest rematch that waits for a user's answer, or nil.
func RematchOffer(tx *db.Tx, userID string) (*trivia.RematchOffer, error) {
	offer, err := db.One(tx, func(o *trivia.RematchOffer) []any {
		return append([]any{&o.MatchID, &o.RematchOf, &o.Mode}, playerColumns(&o.Opponent)...)
	}, nil, `SELECT m.id, m.rematch_of, m.state ->> 'mode', `+playerFields+` FROM match_seats earlier
		JOIN matches m ON m.rematch_of = earlier.match_id AND m.due_at IS NOT NULL
		JOIN match_seats host ON host.match_id = m.id AND host.seat = 0 JOIN users u ON u.id = host.user_id
		WHERE earlier.user_id = ?1 AND u.id <> ?1 AND NOT EXISTS (SELECT 1 FROM match_seats WHERE match_id = m.id AND seat = 1)
		ORDER BY m.due_at DESC`, userID)
	if offer.MatchID == "" {
		return nil, err
	}
	return &offer, err
}

// DuelStanding gives the match or the queue that a user is in.
func DuelStanding(tx *db.Tx, userID string) (trivia.DuelStanding, error) {
	return db.One(tx, func(s *trivia.DuelStanding) []any { return []any{&s.Mode, &s.MatchID} }, nil,
		`SELECT m.state ->> 'mode', m.id FROM match_seats s JOIN matches m ON m.id = s.match_id WHERE user_id = ?1 AND live
		UNION ALL SELECT mode, '' FROM match_queue WHERE user_id = ?1`, userID)
}

// SweepMatches deletes some of the matches that ended before a moment: only a few, so that
// no request is slowed by a large backlog.
func SweepMatches(tx *db.Tx, before time.Time) error {
	return tx.Exec(`DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE ended_at < ? LIMIT 20)`, db.Time(&before))
}

// MoveMatchRows hands one user's ended matches to another, when two accounts become one. It refuses while the first is in a match.
func MoveMatchRows(tx *db.Tx, fromUserID, intoUserID string) error {
	standing, err := DuelStanding(tx, fromUserID)
	if err != nil || standing.MatchID != "" {
		return cmp.Or(err, game.Refuse(game.Conflict, "Esa cuenta está en un duelo. Vuelve a intentarlo cuando termine."))
	}
	if err := Dequeue(tx, fromUserID); err != nil {
		return err
	}
	return tx.Exec(`UPDATE match_seats SET user_id = ?2 WHERE user_id = ?1`, fromUserID, intoUserID)
}
