package api

import (
	"meaculpa/game"
	"meaculpa/game/trivia"
)

type statsJSON struct {
	Mode          trivia.Mode `json:"mode"`
	GamesPlayed   int         `json:"gamesPlayed"`
	GamesWon      int         `json:"gamesWon"`
	WinRate       float64     `json:"winRate"`
	BestStreak    int         `json:"bestStreak"`
	CurrentStreak int         `json:"currentStreak"`
	AvgDeviation  *float64    `json:"avgDeviation"`
}

func toStats(t trivia.Totals) statsJSON {
	return statsJSON{t.Mode, t.Played, t.Won, t.WinRate(), t.BestStreak, t.WinStreak, t.AvgDeviation()}
}

// modeFilter reads ?mode=, which is empty for all modes.
func (c *call) modeFilter() trivia.Mode {
	if c.QueryParam("mode") == "" {
		return ""
	}
	mode, err := trivia.ParseMode(c.QueryParam("mode"))
	c.fault(err)
	return mode
}

// getStats answers with one mode's stats, or with a list of all five.
func (d *Door) getStats(c *call, _ empty) (any, error) {
	mode := c.modeFilter()
	return answer(c, func(career trivia.Career) any {
		if mode == "" {
			return each(career, toStats)
		}
		return toStats(career.In(mode))
	}, func() (trivia.Career, error) { return d.Versus.Career(c.ctx, c.user, c.user.ID) })
}

type playedGameJSON struct {
	ID           string         `json:"id"`
	Mode         trivia.Mode    `json:"mode"`
	Result       trivia.Outcome `json:"result"`
	Score        int            `json:"score"`
	Rounds       int            `json:"rounds"`
	BestStreak   int            `json:"bestStreak"`
	AvgDeviation *float64       `json:"avgDeviation"`
	Opponent     *trivia.Player `json:"opponent"`
	EloDelta     *int           `json:"eloDelta"`
	FinishedAt   string         `json:"finishedAt"`
}

func toPlayedGame(r trivia.Record) playedGameJSON {
	return playedGameJSON{r.ID, r.Mode, r.Outcome, r.Score, r.Rounds, r.BestStreak, r.AvgDeviation(), r.Opponent, r.EloDelta, iso(r.FinishedAt)}
}

func (d *Door) listGames(c *call, _ empty) ([]playedGameJSON, error) {
	mode, slice := c.modeFilter(), c.slice()
	return answer(c, counted(c, toPlayedGame), func() (game.Counted[trivia.Record], error) { return d.Versus.History(c.ctx, c.user, mode, slice) })
}

func (d *Door) getRanking(c *call, _ empty) ([]trivia.Rank, error) {
	mode, err := trivia.ParseMode(c.Param("mode"))
	if err != nil {
		return nil, err
	}
	ranks, err := d.Versus.Ranking(c.ctx, c.user, mode)
	return append([]trivia.Rank{}, ranks...), err
}

func (d *Door) getOwnRank(c *call, _ empty) (trivia.Rank, error) {
	mode, err := trivia.ParseMode(c.Param("mode"))
	if err != nil {
		return trivia.Rank{}, err
	}
	return d.Versus.OwnRank(c.ctx, c.user, mode)
}

func (d *Door) listAchievements(c *call, _ empty) ([]trivia.AchievementJSON, error) {
	profile, err := d.Versus.Profile(c.ctx, c.user, c.user.ID)
	return each(trivia.Showcase(profile.Achievements), trivia.Achievement.JSON), err
}
