package api

import (
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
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
	return spiderRunJSON{run.ID, run.StartedAt, orNull(run.FinishedAt), run.Inserted, run.Errors, run.Failed, run.Message.Text().String()}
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
	shaped := spiderJSON{ID: spider.ID, Name: spider.Name, Status: spider.Status()}
	if pages := spider.PagesToRead(); len(pages) > 0 {
		shaped.TargetURL = pages[0].URL
	}
	if spider.LastRun != nil {
		shaped.LastRunAt, shaped.LastRun = &spider.LastRun.StartedAt, new(toSpiderRun(*spider.LastRun))
	}
	return shaped
}

func (d *Door) listSpiders(c *call, _ empty) ([]spiderJSON, error) {
	spiders, err := d.Questions.Spiders(c.ctx, c.user)
	return each(spiders, toSpider), err
}

func (d *Door) runSpider(c *call, _ empty) (spiderRunJSON, error) {
	run, err := d.Questions.StartSpider(c.ctx, c.user, c.Param("name"), false)
	return toSpiderRun(run), err
}

func (d *Door) listSpiderRuns(c *call, _ empty) ([]spiderRunJSON, error) {
	slice := c.slice()
	return answer(c, counted(c, toSpiderRun), func() (game.Counted[trivia.SpiderRun], error) {
		history, err := d.Questions.Spider(c.ctx, c.user, c.Param("name"), slice)
		return history.Runs, err
	})
}
