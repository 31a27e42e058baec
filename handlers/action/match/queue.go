package match

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// keepEnded is how long a match can be looked at after its end.
const keepEnded = 7 * 24 * time.Hour

// Queue pairs the user with whoever waits in a mode, or else has them wait.
func (s *Service) Queue(ctx context.Context, by game.User, modeName string) (trivia.DuelStanding, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (standing trivia.DuelStanding, err error) {
		if standing.Mode, err = trivia.ParseDuelMode(modeName); err != nil {
			return standing, err
		}
		player, err := eligiblePlayer(tx, by, standing.Mode, "")
		if err == nil {
			standing.MatchID, err = s.begin(tx).enqueue(standing.Mode, player, false)
		}
		return standing, err
	})
}

// LeaveQueue gives up the user's place, if they have one.
func (s *Service) LeaveQueue(ctx context.Context, by game.User) error {
	return action.Do(ctx, s.env, by, game.Player, func(tx *db.Tx) error { return store.Dequeue(tx, by.ID) })
}

// eligiblePlayer gives the user as a player, if they are free to start a match and it would have a question.
func eligiblePlayer(tx *db.Tx, by game.User, mode trivia.Mode, category string) (none trivia.Player, err error) {
	standing, err := store.DuelStanding(tx, by.ID)
	if err != nil {
		return none, err
	}
	if err := standing.RequireFree(); err != nil {
		return none, err
	}
	if stocked, err := store.HasQuestions(tx, mode.Asks(), category); err != nil || !stocked {
		return none, cmp.Or(err, trivia.NoQuestions(category))
	}
	return store.Player(tx, by.ID)
}

// enqueue gives the id of the match that it makes, if someone was waiting. At the front, the player takes the first seat.
func (st *step) enqueue(mode trivia.Mode, player trivia.Player, front bool) (matchID string, err error) {
	waiting, err := store.QueuedIn(st.tx, mode)
	if err != nil {
		return "", err
	}
	if waiting == "" {
		return "", store.Enqueue(st.tx, store.QueuePlace{Mode: mode, UserID: player.ID, QueuedAt: st.now})
	}
	rival, err := store.Player(st.tx, waiting)
	if err != nil {
		return "", err
	}
	if err := store.Dequeue(st.tx, waiting); err != nil {
		return "", err
	}
	first, second := rival, player
	if front {
		first, second = player, rival
	}
	m := trivia.NewPairing(uuid.NewString(), mode, first, second, st.times, st.now)
	st.announcePairing(m)
	return m.ID, st.create(m)
}

// create stores a new match, and makes room for it by dropping old ones.
func (st *step) create(m *trivia.Match) error {
	if err := store.SaveMatch(st.tx, m, st.now); err != nil {
		return err
	}
	for seat := range m.Seats {
		if err := store.AddMatchSeat(st.tx, m, seat); err != nil {
			return err
		}
	}
	return store.SweepMatches(st.tx, st.now.Add(-keepEnded))
}

func (st *step) announcePairing(m *trivia.Match) {
	for seat, s := range m.Seats {
		st.tell(s.Player.ID, m.FoundEvent(seat))
	}
}
