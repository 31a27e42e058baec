package question

import (
	"github.com/a-h/templ"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
	"meaculpa/views/sheet"
)

// showDesk is page.Show for a page of moderation, all of which say what is waiting.
func showDesk[T any](h *Pages, r *page.Request, draw func(pages.Desk[T]) templ.Component) func(T, error) error {
	return func(content T, err error) error {
		if err != nil {
			return err
		}
		backlog, err := h.Questions.Backlog(r.Ctx, r.User)
		return page.Show(r, draw)(pages.Desk[T]{Backlog: backlog, Content: content}, err)
	}
}

func readFilter(r *page.Request) trivia.QuestionFilter {
	return trivia.QuestionFilter{Status: trivia.QuestionStatus(r.QueryParam("estado")), Category: r.QueryParam("categoria"), Search: r.QueryParam("q")}
}

func (h *Pages) listQuestions(r *page.Request, filter trivia.QuestionFilter) (pages.Listing, error) {
	list, err := h.Questions.List(r.Ctx, r.User, filter, r.Query().Slice())
	return pages.Listing{Counted: list, Filter: filter, Query: r.Query()}, err
}

func (h *Pages) bankPage(r *page.Request) error {
	return showDesk(h, r, pages.Bank)(h.listQuestions(r, readFilter(r)))
}

func (h *Pages) exportQuestions(r *page.Request) error {
	list, err := h.Questions.List(r.Ctx, r.User, readFilter(r), game.Slice{Limit: -1})
	if err != nil {
		return err
	}
	file, err := sheet.CSV(sheet.Questions(list.Rows))
	return r.Attach("preguntas.csv", file, err)
}

func (h *Pages) reviewQueuePage(r *page.Request) error {
	return showDesk(h, r, pages.Review)(h.listQuestions(r, trivia.QuestionFilter{Status: trivia.QuestionInReview, Category: r.QueryParam("categoria")}))
}

func readStatus(r *page.Request) trivia.QuestionStatus {
	return trivia.QuestionStatus(r.Text("status"))
}

func (h *Pages) reviewTicked(r *page.Request) error {
	count, err := h.Questions.Review(r.Ctx, r.User, r.Form["id"], readStatus(r))
	return sayReviewed(r, count, err)
}

func (h *Pages) reviewAll(r *page.Request) error {
	count, err := h.Questions.ReviewAll(r.Ctx, r.User, r.Text("categoria"), r.Text("hasta"), readStatus(r))
	return sayReviewed(r, count, err)
}

func sayReviewed(r *page.Request, count int, err error) error {
	if readStatus(r) == trivia.QuestionActive {
		return r.ThenSay(err, r.Back(), game.Say("Preguntas aprobadas: %d.", count))
	}
	return r.ThenSay(err, r.Back(), game.Say("Preguntas rechazadas: %d.", count))
}

func (h *Pages) creditsPage(r *page.Request) error {
	return page.Show(r, pages.Credits)(h.Questions.Credits())
}
