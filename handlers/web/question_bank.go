package web

import (
	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
	"meaculpa/views/sheet"
)

// showDesk is show for a page of moderation, all of which say what is waiting.
func showDesk[T any](r *request, page func(pages.Desk[T]) templ.Component) func(T, error) error {
	return func(content T, err error) error {
		if err != nil {
			return err
		}
		backlog, err := r.door.Questions.Backlog(r.ctx, r.user)
		return show(r, page)(pages.Desk[T]{Backlog: backlog, Content: content}, err)
	}
}

func (r *request) questionFilter() trivia.QuestionFilter {
	return trivia.QuestionFilter{Status: trivia.QuestionStatus(r.QueryParam("estado")), Category: r.QueryParam("categoria"), Search: r.QueryParam("q")}
}

func (r *request) listQuestions(filter trivia.QuestionFilter) (pages.Listing, error) {
	list, err := r.door.Questions.List(r.ctx, r.user, filter, r.query().Slice())
	return pages.Listing{Counted: list, Filter: filter, Query: r.query()}, err
}

func (d *Door) bankPage(r *request) error {
	return showDesk(r, pages.Bank)(r.listQuestions(r.questionFilter()))
}

func (d *Door) exportQuestions(r *request) error {
	list, err := d.Questions.List(r.ctx, r.user, r.questionFilter(), game.Slice{Limit: -1})
	if err != nil {
		return err
	}
	file, err := sheet.CSV(sheet.Questions(list.Rows))
	return r.attach("preguntas.csv", file, err)
}

func (d *Door) reviewQueuePage(r *request) error {
	return showDesk(r, pages.Review)(r.listQuestions(trivia.QuestionFilter{Status: trivia.QuestionInReview, Category: r.QueryParam("categoria")}))
}

func (r *request) questionStatus() trivia.QuestionStatus {
	return trivia.QuestionStatus(r.text("status"))
}

func (d *Door) reviewTicked(r *request) error {
	return r.reviewed(d.Questions.Review(r.ctx, r.user, r.form["id"], r.questionStatus()))
}

func (d *Door) reviewAll(r *request) error {
	return r.reviewed(d.Questions.ReviewAll(r.ctx, r.user, r.text("categoria"), r.text("hasta"), r.questionStatus()))
}

func (r *request) reviewed(count int, err error) error {
	if r.questionStatus() == trivia.QuestionActive {
		return r.thenSay(err, r.back(), game.Say("Preguntas aprobadas: %d.", count))
	}
	return r.thenSay(err, r.back(), game.Say("Preguntas rechazadas: %d.", count))
}

func (d *Door) creditsPage(r *request) error { return show(r, pages.Credits)(d.Questions.Credits()) }
