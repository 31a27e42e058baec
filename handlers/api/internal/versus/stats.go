package versus

import (
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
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

// readModeFilter reads ?mode=, which is empty for all modes.
func readModeFilter(c *call.Call) trivia.Mode {
	if c.QueryParam("mode") == "" {
		return ""
	}
	mode, err := trivia.ParseMode(c.QueryParam("mode"))
	c.Check(err)
	return mode
}

// getStats answers with one mode's stats, or with a list of all five.
func (api API) getStats(c *call.Call, _ call.Empty) (any, error) {
	mode := readModeFilter(c)
	return call.Answer(c, func(career trivia.Career) any {
		if mode == "" {
			return call.Map(career, toStats)
		}
		return toStats(career.In(mode))
	}, func() (trivia.Career, error) { return api.Versus.Career(c.Ctx, c.User, c.User.ID) })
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
	return playedGameJSON{r.ID, r.Mode, r.Outcome, r.Score, r.Rounds, r.BestStreak, r.AvgDeviation(),
		r.Opponent, r.EloDelta, call.ISOTime(r.FinishedAt)}
}

func (api API) listGames(c *call.Call, _ call.Empty) ([]playedGameJSON, error) {
	mode, slice := readModeFilter(c), c.Paging()
	return call.Answer(c, call.Counted(c, toPlayedGame), func() (game.Counted[trivia.Record], error) {
		return api.Versus.History(c.Ctx, c.User, mode, slice)
	})
}

func (api API) getRanking(c *call.Call, _ call.Empty) ([]trivia.Rank, error) {
	mode, err := trivia.ParseMode(c.Param("mode"))
	if err != nil {
		return nil, err
	}
	ranks, err := api.Versus.Ranking(c.Ctx, c.User, mode)
	return append([]trivia.Rank{}, ranks...), err
}

func (api API) getOwnRank(c *call.Call, _ call.Empty) (trivia.Rank, error) {
	mode, err := trivia.ParseMode(c.Param("mode"))
	if err != nil {
		return trivia.Rank{}, err
	}
	return api.Versus.OwnRank(c.Ctx, c.User, mode)
}

func (api API) listAchievements(c *call.Call, _ call.Empty) ([]trivia.AchievementJSON, error) {
	profile, err := api.Versus.Profile(c.Ctx, c.User, c.User.ID)
	return call.Map(trivia.Showcase(profile.Achievements), trivia.Achievement.JSON), err
}
