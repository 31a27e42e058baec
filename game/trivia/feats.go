package trivia

import "slices"

// feats collects those whose condition holds.
type feats []Feat

func (f *feats) when(met bool, feat Feat) {
	if met && !slices.Contains(*f, feat) {
		*f = append(*f, feat)
	}
}

// Feats are those that a game of any mode earns. The career already counts the game.
func (r Record) Feats(career Career) []Feat {
	duels := career.In(BinaryDuel).Played + career.In(PrecisionDuel).Played + career.In(Sabotage).Played
	earned := feats{FirstGame}
	earned.when(r.Outcome == Win, FirstWin)
	earned.when(r.BestStreak >= 5, Streak5)
	earned.when(r.BestStreak >= 10, Streak10)
	earned.when(r.BestStreak >= 20, Streak20)
	earned.when(r.Accuracy.Bullseye, Bullseye)
	earned.when(r.Mode.IsDuel() && r.Outcome == Win, DuelFirstWin)
	earned.when(duels >= 10, Duel10)
	earned.when(!slices.ContainsFunc(Modes, func(mode Mode) bool { return career.In(mode).Played == 0 }), AllModes)
	return earned
}

// Feats are those that only a duel earns, for one of its sides.
func (d FinishedDuel) Feats(side int) []Feat {
	own, rival := d.Sides[side], d.Sides[1-side]
	var earned feats
	earned.when(d.WinnerID == own.UserID && own.FullLife && !d.Forfeit, Untouched)
	earned.when(d.Mode == Sabotage && rival.KnockedOut, Saboteur)
	earned.when(d.HostID == own.UserID, RoomHost)
	return earned
}

// feats adds those that hold after an answer to those that the game had earned.
func (s Solo) feats() []Feat {
	earned := feats(slices.Clip(s.Earned))
	earned.when(s.Mode == Survival && s.Progress >= 25, Survival25)
	earned.when(s.Mode == Survival && s.Lives == 1 && s.Streak >= 5, LastLife)
	earned.when(s.Mode == Precision && s.Lives >= 130, Precision130)
	earned.when(s.Accuracy.Answers == 10 && s.Accuracy.Hundredths <= 10*10_00, SteadyHand)
	return earned
}
