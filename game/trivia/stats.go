package trivia

import "math"

// StartingElo is a player's rating before their first rated duel in a mode.
const StartingElo = 1000

// Totals sum up one player's games in one mode.
type Totals struct {
	Mode       Mode
	Played     int
	Won        int
	BestStreak int // within one game
	WinStreak  int // games won in a row, up to the last
	Accuracy   Accuracy
	Value      *int  // the best score, or the Elo in a duel mode; nil while unranked
	ReachedIn  int64 // the number of the game that set Value: of equal values, the earlier ranks first
}

// With gives the totals after one more game, whose number is its place among all recorded games.
func (t Totals) With(r Record, number int64) Totals {
	t.Played++
	t.BestStreak = max(t.BestStreak, r.BestStreak)
	t.Accuracy.Answers += r.Accuracy.Answers
	t.Accuracy.Hundredths += r.Accuracy.Hundredths
	if r.Outcome == Win {
		t.Won++
		t.WinStreak++
	} else {
		t.WinStreak = 0
	}
	switch {
	case r.EloDelta != nil && (t.Value == nil || *r.EloDelta != 0):
		t.Value, t.ReachedIn = new(t.Elo()+*r.EloDelta), number
	case !r.Mode.IsDuel() && (t.Value == nil || r.Score > *t.Value):
		t.Value, t.ReachedIn = new(r.Score), number
	}
	return t
}

// Elo is the player's rating in a duel mode.
func (t Totals) Elo() int {
	if t.Value == nil {
		return StartingElo
	}
	return *t.Value
}

// WinRate is the percentage of games won, cut to one decimal.
func (t Totals) WinRate() float64 {
	if t.Played == 0 {
		return 0
	}
	return float64(1000*t.Won/t.Played) / 10
}

// AvgDeviation is nil except in the modes that show one.
func (t Totals) AvgDeviation() *float64 {
	return Record{Mode: t.Mode, Accuracy: t.Accuracy}.AvgDeviation()
}

// EloChange is what a rated duel adds to a player's rating. Their rival's moves the opposite way.
func EloChange(own, rival int, outcome Outcome) int {
	result := 0.5
	switch outcome {
	case Win:
		result = 1
	case Loss:
		result = 0
	}
	expected := 1 / (1 + math.Pow(10, float64(rival-own)/400))
	return int(math.Round(32 * (result - expected)))
}

// Career is a player's totals in every mode, in the order of Modes.
type Career []Totals

// In gives the totals of one mode.
func (c Career) In(mode Mode) Totals {
	for _, totals := range c {
		if totals.Mode == mode {
			return totals
		}
	}
	return Totals{Mode: mode}
}

// Overall adds up the games, the wins and the best streak of all modes.
func (c Career) Overall() (all Totals) {
	for _, totals := range c {
		all.Played += totals.Played
		all.Won += totals.Won
		all.BestStreak = max(all.BestStreak, totals.BestStreak)
	}
	return all
}

// XP is the player's experience.
func (c Career) XP() int {
	all := c.Overall()
	return 50*all.Played + 150*all.Won + 25*all.BestStreak
}

// RankingSize is how many players a ranking lists.
const RankingSize = 100

// Rank is a player's place in a mode's ranking.
type Rank struct {
	Position    *int   `json:"position"` // nil while unranked, like Value
	User        Player `json:"user"`
	Value       *int   `json:"value"`
	GamesPlayed int    `json:"gamesPlayed"`
	GamesWon    int    `json:"gamesWon"`
}
