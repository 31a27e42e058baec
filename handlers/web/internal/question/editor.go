package question

import (
	"encoding/json"

	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
)

// readEdit reads the editor's form, which has either two options or a value.
func readEdit(r *page.Request) trivia.Edit {
	edit := trivia.Edit{Text: new(r.Text("text")), Category: new(r.Text("category")), Unit: new(r.Text("unit")), Source: &trivia.Source{
		Name: r.Text("sourceName"), URL: r.Text("sourceUrl"), License: r.Text("license"), Date: r.Text("date"), Revision: r.Text("revision"),
	}}
	if r.Form.Has("options") {
		edit.Options = trivia.TwoOptions(r.Text("options"), r.Text("wrong"))
	} else {
		edit.Value, _ = json.Marshal(r.Text("correctValue")) // a string always marshals
		edit.Language = versusframe.NumberLanguage(r)
	}
	return edit
}

func (h *Pages) newQuestionPage(r *page.Request) error {
	blank := trivia.Question{Type: trivia.Binary, Category: trivia.CategoryKey(r.QueryParam("categoria"))}
	if r.QueryParam("tipo") == string(trivia.Numeric) {
		blank.Type = trivia.Numeric
	}
	return showDesk(h, r, pages.NewQuestion)(pages.Draft{Question: blank}, nil)
}

func (h *Pages) addQuestion(r *page.Request) error {
	q, err := h.Questions.Add(r.Ctx, r.User, trivia.QuestionType(r.Text("type")), readEdit(r))
	next := pages.BankPath
	if r.Ticked("otra") {
		next = r.Page.WithQuery("categoria", q.Category)
	}
	return r.ThenSay(err, next, game.Say("Pregunta añadida: %s", game.Brief(q.Text)))
}

func (h *Pages) questionEditorPage(r *page.Request) error {
	q, err := h.Questions.Find(r.Ctx, r.User, r.PathText("id"))
	return showDesk(h, r, pages.Editor)(pages.Draft{Question: q, Next: page.LocalPath(r.QueryParam(pages.NextField), pages.BankPath)}, err)
}

func (h *Pages) editQuestion(r *page.Request) error {
	_, err := h.Questions.Edit(r.Ctx, r.User, r.PathText("id"), readEdit(r), readStatus(r))
	return r.Saved(err, page.LocalPath(r.Text(pages.NextField), pages.BankPath))
}
