package question

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/ingest/crawl"
)

// SpiderHosts lists the hosts that the operator allows.
func (s *Service) SpiderHosts() []string { return s.fetcher.Hosts }

// SpiderContact gives the contact that spiders name, or "" if there is none yet.
func (s *Service) SpiderContact(ctx context.Context, by game.User) (string, error) {
	return action.Read(ctx, s.env, by, game.Admin, store.SpiderContact)
}

// SetSpiderContact changes it.
func (s *Service) SetSpiderContact(ctx context.Context, by game.User, contact string) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := store.SpiderContact(tx)
		if err == nil {
			err = action.Fresh(ctx, trivia.SpiderContactFacts(stored))
		}
		if err != nil {
			return err
		}
		contact, err := trivia.CheckSpiderContact(contact)
		if err != nil {
			return err
		}
		return store.SetSpiderContact(tx, contact)
	})
}

// Spiders lists them all.
func (s *Service) Spiders(ctx context.Context, by game.User) ([]trivia.Spider, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (spiders []trivia.Spider, err error) {
		spiders = trivia.DefaultSpiders()
		for i := 0; i < len(spiders) && err == nil; i++ {
			spiders[i], err = store.FindSpider(tx, spiders[i].Name)
		}
		return spiders, err
	})
}

// Spider gives one, with its preview and some of its runs.
func (s *Service) Spider(ctx context.Context, by game.User, name string, slice game.Slice) (trivia.SpiderHistory, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (history trivia.SpiderHistory, err error) {
		if history.Spider, err = store.FindSpider(tx, name); err == nil {
			history.Preview, err = store.SpiderPreview(tx, name)
		}
		if err == nil {
			history.Runs, err = store.SpiderRuns(tx, name, slice)
		}
		return history, err
	})
}

// SaveSpiderPage changes the settings of the page whose measure has that key.
func (s *Service) SaveSpiderPage(ctx context.Context, by game.User, name string, page trivia.SpiderPage) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := pageToEdit(ctx, tx, name, page.Key)
		if page.Kind = stored.Kind; err == nil {
			page, err = page.Checked()
		}
		if err == nil && page.URL != "" {
			err = game.InField("url", s.fetcher.Hosts.Check(page.URL))
		}
		if err != nil {
			return err
		}
		return store.SaveSpiderPage(tx, name, page)
	})
}

// ResetSpiderPage gives a page the program's settings again.
func (s *Service) ResetSpiderPage(ctx context.Context, by game.User, name, measure string) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		if _, err := pageToEdit(ctx, tx, name, measure); err != nil {
			return err
		}
		if err := action.Confirm(ctx, "Se perderán los cambios de esta página. ¿Volver a sus ajustes originales?"); err != nil {
			return err
		}
		return store.ResetSpiderPage(tx, name, measure)
	})
}

// pageToEdit gives a page's settings, unless they have changed since the request's form was drawn.
func pageToEdit(ctx context.Context, tx *db.Tx, name, measure string) (trivia.SpiderPage, error) {
	spider, err := store.FindSpider(tx, name)
	if err != nil {
		return trivia.SpiderPage{}, err
	}
	page, err := spider.Page(measure)
	if err != nil {
		return page, err
	}
	return page, action.Fresh(ctx, page.Facts())
}

// PickColumns has a page read from columns of a table that the spider's latest run found on it, and queues a preview.
func (s *Service) PickColumns(ctx context.Context, by game.User, name, measure, runID string, choice trivia.ColumnChoice) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		page, err := pageToEdit(ctx, tx, name, measure)
		if err != nil {
			return err
		}
		run, err := store.LatestSpiderRun(tx, name)
		if err != nil {
			return err
		}
		failure, failed := run.Failure(page)
		if !failed || run.ID != runID {
			return game.Refuse(game.Conflict, "Esas tablas son de una lectura anterior. Haz otra prueba, y elige entre las que salgan.")
		}
		if page, err = crawl.Pick(page, failure.Tables, choice); err != nil {
			return err
		}
		if err := store.SaveSpiderPage(tx, name, page); err != nil {
			return err
		}
		_, err = s.queueRun(tx, name, true)
		return err
	})
}

// StartSpider queues a run, or a preview that will store no questions.
func (s *Service) StartSpider(ctx context.Context, by game.User, name string, preview bool) (trivia.SpiderRun, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (trivia.SpiderRun, error) {
		return s.queueRun(tx, name, preview)
	})
}

func (s *Service) queueRun(tx *db.Tx, name string, preview bool) (none trivia.SpiderRun, err error) {
	spider, err := store.FindSpider(tx, name)
	if err != nil {
		return none, err
	}
	switch contact, err := store.SpiderContact(tx); {
	case err != nil:
		return none, err
	case spider.Running != nil:
		return none, game.Refuse(game.Conflict, "Ese spider ya está en marcha. Espera a que termine.")
	case contact == "":
		return none, game.Refuse(game.Conflict, "Los sitios piden saber quién los visita. Guarda antes un contacto en /admin/spiders.")
	case len(spider.PagesToRead()) == 0:
		return none, game.Refuse(game.Conflict, "Ese spider no tiene ninguna dirección que leer. Ponle una en sus ajustes.")
	}
	tx.AfterCommit(s.wakeWorker)
	return store.AddSpiderRun(tx, trivia.SpiderRun{Spider: name, Preview: preview, StartedAt: s.env.Now(), Message: trivia.NoteOf(game.Say("Esperando su turno…"))})
}
