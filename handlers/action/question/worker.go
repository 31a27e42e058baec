package question

import (
	"context"
	"errors"
	"log/slog"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/ingest/crawl"
)

// maxSkippedKept is how many of a run's unreadable rows are worth keeping.
const maxSkippedKept = 30

// Run carries out the spiders' runs, one at a time, until the context ends.
func (s *Service) Run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.queued:
			if err := job.Try(func() error { return s.runQueued(ctx) }); err != nil {
				slog.Error("spider run failed", "err", err)
			}
		}
	}
}

func (s *Service) wakeWorker() {
	select {
	case s.queued <- struct{}{}:
	default:
	}
}

func (s *Service) failUnfinishedRuns(tx *db.Tx) error {
	runs, err := store.UnfinishedSpiderRuns(tx)
	for i := 0; i < len(runs) && err == nil; i++ {
		err = store.SaveSpiderRun(tx, runs[i].FailedWith(game.Say("El servidor se detuvo antes de terminar. Vuelve a lanzarlo."), s.env.Now()))
	}
	return err
}

func (s *Service) runQueued(ctx context.Context) error {
	var runs []trivia.SpiderRun
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		runs, err = store.UnfinishedSpiderRuns(tx)
		return err
	})
	for _, run := range runs {
		cause := job.Try(func() error { return s.runSpider(ctx, &run) })
		switch {
		case ctx.Err() != nil:
			return err // the next start ends what is left
		case cause == nil:
			continue
		case game.KindOf(cause) == 0:
			err, cause = errors.Join(err, cause), game.Refuse(game.Conflict, "Algo ha fallado en el servidor. Su registro dice qué.")
		}
		err = errors.Join(err, s.saveRun(ctx, run.FailedWith(game.TextOf(cause), s.env.Now())))
	}
	return err
}

func (s *Service) saveRun(ctx context.Context, run trivia.SpiderRun) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.SaveSpiderRun(tx, run) })
}

// runSpider stores what the good pages give. The run fails only if none is good, and then changes nothing.
func (s *Service) runSpider(ctx context.Context, run *trivia.SpiderRun) error {
	var spider trivia.Spider
	var contact string
	if err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		if spider, err = store.FindSpider(tx, run.Spider); err == nil {
			contact, err = store.SpiderContact(tx)
		}
		return err
	}); err != nil {
		return err
	}
	visit := s.fetcher.Visit(contact, func(progress game.Text) {
		run.Message = trivia.NoteOf(progress)
		if err := s.saveRun(ctx, *run); err != nil {
			slog.Error("spider progress not saved", "err", err)
		}
	})
	var byPage [][]trivia.Question
	var cards int
	for _, page := range spider.PagesToRead() {
		var reading crawl.Reading
		content, err := visit.Page(ctx, page.URL)
		if err == nil {
			reading, err = crawl.ReadContext(ctx, page, content, s.env.Now())
			noteSkipped(run, reading.Skipped...)
		}
		switch {
		case err == nil:
			byPage, cards = append(byPage, validQuestions(run, reading)), cards+len(reading.Cards)
		case game.KindOf(err) == 0 || ctx.Err() != nil:
			return err
		default:
			run.Errors++
			run.Findings.Failures = append(run.Findings.Failures, trivia.PageFailure{
				Measure: page.Key, URL: page.URL, Reason: trivia.NoteOf(game.TextOf(err)), Tables: reading.Tables})
		}
	}
	if failures := run.Findings.Failures; len(byPage) == 0 && len(failures) > 0 {
		run.Failed, run.Message, run.FinishedAt = true, failures[0].Reason, s.env.Now()
		return s.saveRun(ctx, *run)
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return s.finish(tx, *run, interleave(byPage), cards) })
}

func noteSkipped(run *trivia.SpiderRun, reasons ...game.Text) {
	for _, reason := range reasons {
		if run.Errors++; len(run.Findings.Skipped) < maxSkippedKept {
			run.Findings.Skipped = append(run.Findings.Skipped, trivia.NoteOf(reason))
		}
	}
}

func validQuestions(run *trivia.SpiderRun, reading crawl.Reading) (questions []trivia.Question) {
	for _, dealt := range reading.Measure.Deal(reading.Cards) {
		if q, err := dealt.Checked(); err == nil {
			questions = append(questions, q)
		} else {
			noteSkipped(run, game.Say("«%s» no da una pregunta válida: %s", game.Brief(dealt.Text), err.Error()))
		}
	}
	return questions
}

// interleave takes from each page in turn, so that the limit on a run leaves none of them out.
func interleave(byPage [][]trivia.Question) (questions []trivia.Question) {
	for i, more := 0, true; more; i++ {
		more = false
		for _, page := range byPage {
			if i < len(page) {
				questions, more = append(questions, page[i]), true
			}
		}
	}
	return questions
}

// finish stores the new questions, or keeps them with the run if it is a preview.
func (s *Service) finish(tx *db.Tx, run trivia.SpiderRun, questions []trivia.Question, cards int) error {
	categories, err := store.CategoriesInUse(tx)
	if err != nil {
		return err
	}
	var fresh, known, left int
	for _, q := range questions {
		q.Category = trivia.CategorySpelling(q.Category, categories)
		q.Status, q.CreatedAt = trivia.QuestionInReview, s.env.Now()
		isKnown, err := store.IsKnownQuestion(tx, q)
		switch {
		case err != nil:
		case isKnown:
			known++
		case fresh == trivia.MaxNewPerRun:
			left++
		case run.Preview:
			fresh, run.Findings.Questions = fresh+1, append(run.Findings.Questions, q)
		default:
			fresh, run.Inserted = fresh+1, run.Inserted+1
			_, err = store.AddQuestion(tx, q)
		}
		if err != nil {
			return err
		}
	}
	summary := game.Say("Datos leídos: %s. Preguntas nuevas: %s. Ya conocidas: %s.", game.ID(cards), game.ID(fresh), game.ID(known))
	if left > 0 {
		summary = game.Say("Datos leídos: %s. Preguntas nuevas: %s. Ya conocidas: %s. Para la próxima vez: %s.", append(summary.Args, game.ID(left))...)
	}
	run.Message, run.FinishedAt = trivia.NoteOf(summary), s.env.Now()
	return store.SaveSpiderRun(tx, run)
}
