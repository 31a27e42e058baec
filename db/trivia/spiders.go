package trivia

import (
	"github.com/google/uuid"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// SpiderContact is empty until an admin gives one.
func SpiderContact(tx *db.Tx) (string, error) {
	return db.Value[string](tx, `SELECT contact FROM spider_contact`)
}

// SetSpiderContact stores it.
func SetSpiderContact(tx *db.Tx, contact string) error {
	return tx.Exec(`INSERT OR REPLACE INTO spider_contact (id, contact) VALUES (1, ?)`, contact)
}

// FindSpider reads a spider with its settings and its latest runs.
func FindSpider(tx *db.Tx, name string) (trivia.Spider, error) {
	spider, err := trivia.DefaultSpider(name)
	for i := 0; i < len(spider.Pages) && err == nil; i++ {
		// The stored settings are read over the page, which keeps its measure's key and kind.
		_, err = db.One(tx, func(*struct{}) []any { return []any{db.JSON(&spider.Pages[i])} }, nil,
			`SELECT settings FROM spider_pages WHERE spider = ? AND measure = ?`, name, spider.Pages[i].Key)
	}
	if err == nil {
		spider.Running, err = oneRun(tx, `WHERE spider = ? AND finished_at IS NULL`, name)
	}
	if err == nil {
		spider.LastRun, err = oneRun(tx, `WHERE spider = ? AND preview = 0 ORDER BY number DESC`, name)
	}
	return spider, err
}

// SaveSpiderPage stores a page's settings.
func SaveSpiderPage(tx *db.Tx, spider string, page trivia.SpiderPage) error {
	return tx.Exec(`INSERT OR REPLACE INTO spider_pages (spider, measure, settings)
		VALUES (?, ?, ?)`, spider, page.Key, db.JSON(&page))
}

// ResetSpiderPage goes back to the program's settings.
func ResetSpiderPage(tx *db.Tx, spider, measure string) error {
	return tx.Exec(`DELETE FROM spider_pages WHERE spider = ? AND measure = ?`, spider, measure)
}

const selectRuns = `SELECT id, spider, preview, started_at, finished_at, failed, inserted, errors, message, findings FROM spider_runs `

func runColumns(r *trivia.SpiderRun) []any {
	return []any{
		&r.ID, &r.Spider, &r.Preview, db.Time(&r.StartedAt), db.Time(&r.FinishedAt), &r.Failed, &r.Inserted, &r.Errors,
		db.JSON(&r.Message), db.JSON(&r.Findings),
	}
}

func oneRun(tx *db.Tx, which string, args ...any) (*trivia.SpiderRun, error) {
	run, err := db.One(tx, runColumns, nil, selectRuns+which+` LIMIT 1`, args...)
	if err != nil || run.ID == "" {
		return nil, err
	}
	return &run, nil
}

// SpiderPreview gives a spider's preview if no run has come after it, and else nil.
func SpiderPreview(tx *db.Tx, spider string) (*trivia.SpiderRun, error) {
	return oneRun(tx, `WHERE spider = ? AND preview = 1`, spider)
}

// LatestSpiderRun gives a spider's last run or preview, or the zero SpiderRun.
func LatestSpiderRun(tx *db.Tx, spider string) (trivia.SpiderRun, error) {
	return db.One(tx, runColumns, nil, selectRuns+`WHERE spider = ? ORDER BY number DESC LIMIT 1`, spider)
}

// UnfinishedSpiderRuns lists those of every spider, oldest first.
func UnfinishedSpiderRuns(tx *db.Tx) ([]trivia.SpiderRun, error) {
	return db.All(tx, runColumns, selectRuns+`WHERE finished_at IS NULL ORDER BY number`)
}

// SpiderRuns lists a spider's runs without its previews, newest first.
func SpiderRuns(tx *db.Tx, spider string, slice game.Slice) (list game.Counted[trivia.SpiderRun], err error) {
	if list.Total, err = db.Value[int](tx, `SELECT count(*) FROM spider_runs WHERE spider = ? AND preview = 0`, spider); err != nil {
		return list, err
	}
	list.Rows, err = db.All(tx, runColumns, selectRuns+`WHERE spider = ? AND preview = 0 ORDER BY number DESC LIMIT ? OFFSET ?`,
		spider, slice.Limit, slice.Offset)
	return list, err
}

// AddSpiderRun gives a run its id and stores it. The spider's last preview is dropped.
func AddSpiderRun(tx *db.Tx, run trivia.SpiderRun) (trivia.SpiderRun, error) {
	if err := tx.Exec(`DELETE FROM spider_runs WHERE spider = ? AND preview = 1`, run.Spider); err != nil {
		return run, err
	}
	run.ID = uuid.NewString()
	return run, tx.Exec(`INSERT INTO spider_runs (id, spider, preview, started_at, failed, inserted, errors, message, findings)
		VALUES (?, ?, ?, ?, 0, 0, 0, ?, '{}')`, run.ID, run.Spider, run.Preview, db.Time(&run.StartedAt), db.JSON(&run.Message))
}

// SaveSpiderRun stores a run's progress or its end.
func SaveSpiderRun(tx *db.Tx, run trivia.SpiderRun) error {
	return tx.Exec(`UPDATE spider_runs SET finished_at = ?, failed = ?, inserted = ?, errors = ?, message = ?, findings = ? WHERE id = ?`,
		db.Time(&run.FinishedAt), run.Failed, run.Inserted, run.Errors, db.JSON(&run.Message), db.JSON(&run.Findings), run.ID)
}
