package versus

import (
	"context"
	"time"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Start begins a game of Survival or Precision, and ends the one that the player had open in that mode.
func (s *Service) Start(ctx context.Context, by game.User, mode trivia.Mode, category string) (trivia.Solo, error) {
	category = trivia.ChosenCategory(category)
	id, err := action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) {
		open, err := store.OpenSolo(tx, by.ID, mode)
		if err == nil && open.ID != "" {
			err = s.end(tx, &open, s.env.Now())
		}
		if err != nil {
			return "", err
		}
		solo := trivia.NewSolo(uuid.NewString(), by.ID, mode, category, s.env.Now())
		if asked, err := s.ask(tx, &solo); err != nil || asked {
			return solo.ID, err
		}
		return "", trivia.NoQuestions(category)
	})
	if err != nil {
		return trivia.Solo{}, err
	}
	return s.Solo(ctx, by, mode, id)
}

// ask draws the next question and saves the game, unless none is left.
func (s *Service) ask(tx *db.Tx, solo *trivia.Solo) (asked bool, err error) {
	q, found, err := store.DrawQuestion(tx, s.env.Random,
		store.Draw{Type: solo.Mode.Asks(), Category: solo.Category, Players: []string{solo.UserID}, Used: solo.Used})
	if err != nil || !found {
		return false, err
	}
	solo.Ask(q)
	return true, store.SaveSolo(tx, *solo)
}

// Answer plays a game's open question. The last answer, sent again, gets the same game back and changes nothing.
// An answer to a question that has been changed or taken out of play is voided.
func (s *Service) Answer(ctx context.Context, by game.User, mode trivia.Mode, id string, answer trivia.SoloAnswer) (trivia.Solo, error) {
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.Solo, error) {
		solo, err := store.Solo(tx, by.ID, mode, id)
		if err == nil {
			err = s.replaceOutdated(tx, &solo)
		}
		if err != nil || solo.Repeats(answer) {
			return solo, err
		}
		if solo.WasWithdrawn(answer.QuestionID) {
			err := void(tx, &solo, answer)
			return solo, err
		}
		if err := solo.Answer(answer, s.env.Now()); err != nil {
			return solo, err
		}
		if solo.Lives > 0 {
			if asked, err := s.ask(tx, &solo); err != nil || asked {
				return solo, err
			}
			solo.Exhausted = true
		}
		err = s.end(tx, &solo, solo.ActiveAt)
		return solo, err
	})
}

// Retire ends a game where it stands.
func (s *Service) Retire(ctx context.Context, by game.User, mode trivia.Mode, id string) error {
	return action.Do(ctx, s.env, by, game.Player, func(tx *db.Tx) error {
		solo, err := store.Solo(tx, by.ID, mode, id)
		if err != nil || solo.Over {
			return err
		}
		if solo.Rounds > 0 {
			if err := action.Confirm(ctx, "La partida contará tal como va, con %d puntos. ¿Terminarla?", solo.Score); err != nil {
				return err
			}
		}
		return s.end(tx, &solo, s.env.Now())
	})
}

// end closes a game, and records it if it has an answer.
func (s *Service) end(tx *db.Tx, solo *trivia.Solo, now time.Time) (err error) {
	solo.End()
	if solo.Rounds > 0 {
		if solo.Unlocked, err = s.record(tx, solo.Record(now), solo.Earned); err != nil {
			return err
		}
	}
	return store.SaveSolo(tx, *solo)
}

// Solo gives one of the player's games, open or over.
func (s *Service) Solo(ctx context.Context, by game.User, mode trivia.Mode, id string) (trivia.Solo, error) {
	return s.readToShow(ctx, by, func(tx *db.Tx) (trivia.Solo, error) { return store.Solo(tx, by.ID, mode, id) })
}

// Current gives the player's open game in a mode.
func (s *Service) Current(ctx context.Context, by game.User, mode trivia.Mode) (trivia.Solo, error) {
	solo, err := s.readToShow(ctx, by, func(tx *db.Tx) (trivia.Solo, error) { return store.OpenSolo(tx, by.ID, mode) })
	if err == nil && (solo.ID == "" || solo.Over || solo.Lapsed(s.env.Now())) {
		return trivia.Solo{}, game.Refuse(game.NotFound, "No tienes ninguna partida en curso en este modo.")
	}
	return solo, err
}

// Categories lists those that a mode can be played in.
func (s *Service) Categories(ctx context.Context, by game.User, mode trivia.Mode) ([]string, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]string, error) { return store.Categories(tx, mode.Asks()) })
}

// endedLifetime is how long a game can be looked at after its end.
const endedLifetime = 7 * 24 * time.Hour

// Sweep ends the games that have waited too long, and forgets those long over.
// A game that cannot be ended is logged, and does not hold up the others.
func (s *Service) Sweep(ctx context.Context) error {
	now := s.env.Now()
	idleSince := now.Add(-trivia.SoloIdleLimit)
	var ids []string
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		ids, err = store.IdleSoloIDs(tx, idleSince)
		return err
	})
	if err != nil {
		return err
	}
	for _, id := range ids {
		s.backoff.Run("end an idle solo game", id, now, func() error { return s.endIfIdle(ctx, id, idleSince) })
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.DeleteEndedSolos(tx, now.Add(-endedLifetime)) })
}

func (s *Service) endIfIdle(ctx context.Context, id string, since time.Time) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		solo, err := store.IdleSolo(tx, id, since)
		if err != nil || solo.ID == "" {
			return err
		}
		return s.end(tx, &solo, solo.ActiveAt.Add(trivia.SoloIdleLimit))
	})
}
