package question

import (
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
)

type spiderRunJSON struct {
	ID         string     `json:"id"`
	StartedAt  time.Time  `json:"startedAt"`
	FinishedAt *time.Time `json:"finishedAt"`
	Inserted   int        `json:"questionsInserted"`
	Errors     int        `json:"errors"`
	Failed     bool       `json:"failed"`
	Message    string     `json:"message"`
}

func toSpiderRun(run trivia.SpiderRun) spiderRunJSON {
	message := run.Message.Text().String()
	for _, failure := range run.OtherFailures() {
		message += " " + failure.URL + ": " + failure.Reason.Text().String()
	}
	return spiderRunJSON{run.ID, run.StartedAt, call.OrNull(run.FinishedAt), run.Inserted, run.Errors,
		run.Failed, message}
}

type spiderJSON struct {
	ID        string              `json:"id"`
	Name      string              `json:"name"`
	TargetURL string              `json:"targetUrl"`
	Status    trivia.SpiderStatus `json:"status"`
	LastRunAt *time.Time          `json:"lastRunAt"`
	LastRun   *spiderRunJSON      `json:"lastRun"`
}

func toSpider(spider trivia.Spider) spiderJSON {
	out := spiderJSON{ID: spider.ID, Name: spider.Name, Status: spider.Status()}
	if pages := spider.PagesToRead(); len(pages) > 0 {
		out.TargetURL = pages[0].URL
	}
	if spider.LastRun != nil {
		out.LastRunAt, out.LastRun = &spider.LastRun.StartedAt, new(toSpiderRun(*spider.LastRun))
	}
	return out
}

func (api API) listSpiders(c *call.Call, _ call.Empty) ([]spiderJSON, error) {
	spiders, err := api.Questions.Spiders(c.Ctx, c.User)
	return call.Map(spiders, toSpider), err
}

func (api API) runSpider(c *call.Call, _ call.Empty) (spiderRunJSON, error) {
	run, err := api.Questions.StartSpider(c.Ctx, c.User, c.Param("name"), false)
	return toSpiderRun(run), err
}

func (api API) listSpiderRuns(c *call.Call, _ call.Empty) ([]spiderRunJSON, error) {
	slice := c.Paging()
	return call.Answer(c, call.Counted(c, toSpiderRun), func() (game.Counted[trivia.SpiderRun], error) {
		history, err := api.Questions.Spider(c.Ctx, c.User, c.Param("name"), slice)
		return history.Runs, err
	})
}
