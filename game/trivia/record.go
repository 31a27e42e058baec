package trivia

import (
	"time"

	"github.com/shopspring/decimal"
)

// Outcome is how a game ended for one player.
type Outcome string

// The outcomes.
const (
	Win  Outcome = "WIN"
	Loss Outcome = "LOSS"
	Draw Outcome = "DRAW"
)

// maxDeviation caps what one answer adds to an average, in hundredths of a percent.
const maxDeviation = 100_00

// Accuracy adds up the deviations of numeric answers.
type Accuracy struct {
	Answers    int
	Hundredths int64 // of a percent
	Bullseye   bool  // one of them was 0
}

// Add counts an answer by its deviation, in percent.
func (a *Accuracy) Add(deviation decimal.Decimal) {
	a.Answers++
	a.Hundredths += decimal.Min(deviation.Shift(2), decimal.NewFromInt(maxDeviation)).IntPart()
	a.Bullseye = a.Bullseye || deviation.IsZero()
}

// AddSilence counts a round that the player did not answer.
func (a *Accuracy) AddSilence() {
	a.Answers++
	a.Hundredths += maxDeviation
}

// Average is the mean deviation to two decimals, or nil with no answers.
func (a Accuracy) Average() *float64 {
	if a.Answers == 0 {
		return nil
	}
	return new(decimal.New(a.Hundredths, -2).DivRound(decimal.NewFromInt(int64(a.Answers)), 2).InexactFloat64())
}

// Record is one player's finished game, as their history keeps it.
type Record struct {
	ID         string // of the solo session or the match
	UserID     string
	Mode       Mode
	Outcome    Outcome
	Score      int
	Rounds     int
	BestStreak int
	Accuracy   Accuracy
	Opponent   *Player // nil in a solo game
	EloDelta   *int    // nil unless the game was rated
	FinishedAt time.Time
}

// AvgDeviation is nil except in the modes that show one.
func (r Record) AvgDeviation() *float64 {
	if !r.Mode.ShowsDeviation() {
		return nil
	}
	return r.Accuracy.Average()
}

// FinishedDuel is a match that ended with a result. A cancelled one is never recorded.
type FinishedDuel struct {
	MatchID  string
	Mode     Mode
	Rated    bool   // it came from the queue
	Forfeit  bool   // the loser abandoned it
	WinnerID string // empty for a draw
	HostID   string // who made the room; empty for a match from the queue
	Rounds   int
	Sides    [2]DuelSide
}

// DuelSide is how one player ended a duel.
type DuelSide struct {
	UserID     string
	Score      int
	BestStreak int
	Accuracy   Accuracy // zero in a binary duel
	FullLife   bool     // they lost none
	KnockedOut bool     // their life reached 0 by damage
}

// Record is the duel as one of its sides played it.
func (d FinishedDuel) Record(side int, now time.Time) Record {
	own, outcome := d.Sides[side], Loss
	switch d.WinnerID {
	case own.UserID:
		outcome = Win
	case "":
		outcome = Draw
	}
	return Record{ID: d.MatchID, UserID: own.UserID, Mode: d.Mode, Outcome: outcome, Score: own.Score, Rounds: d.Rounds,
		BestStreak: own.BestStreak, Accuracy: own.Accuracy, Opponent: &Player{ID: d.Sides[1-side].UserID}, FinishedAt: now}
}
