package apptest

import (
	"strings"

	"github.com/google/uuid"
	"github.com/shopspring/decimal"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// PlaySolo starts a game and gives these answers: "y" for right and "n" for wrong in Survival, and numbers in Precision.
// A last "." ends the game there.
func (a *App) PlaySolo(user game.User, mode trivia.Mode, answers string) trivia.Solo {
	a.T.Helper()
	ctx, versus := a.T.Context(), a.Server.Versus
	solo := Must(versus.Start(ctx, user, mode, ""))
	for answer := range strings.FieldsSeq(answers) {
		if answer == "." {
			a.Check(versus.Retire(action.WithConfirmation(ctx), user, mode, solo.ID))
			break
		}
		given := trivia.SoloAnswer{QuestionID: solo.Question.ID, OptionID: solo.Question.Wrong().ID,
			Number: func(q trivia.Question) (decimal.Decimal, error) { return q.ReadNumber(answer) }}
		if answer == "y" {
			given.OptionID = solo.Question.Right().ID
		}
		solo = Must(versus.Answer(ctx, user, mode, solo.ID, given))
	}
	return solo
}

// RecordDuel records a duel between two users, who are its sides in that order, and gives their changes of Elo.
func (a *App) RecordDuel(first, second game.User, duel trivia.FinishedDuel) (changes [2]int) {
	a.T.Helper()
	duel.MatchID, duel.Sides[0].UserID, duel.Sides[1].UserID = uuid.NewString(), first.ID, second.ID
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) (err error) {
		changes, err = a.Server.Versus.RecordDuel(tx, duel)
		return err
	}))
	return changes
}
