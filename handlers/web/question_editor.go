package web

import (
	"encoding/json"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
)

// questionEdit reads the editor's form, which has either two options or a value.
func (r *request) questionEdit() trivia.Edit {
	edit := trivia.Edit{Text: new(r.text("text")), Category: new(r.text("category")), Unit: new(r.text("unit")), Source: &trivia.Source{
		Name: r.text("sourceName"), URL: r.text("sourceUrl"), License: r.text("license"), Date: r.text("date"), Revision: r.text("revision"),
	}}
	if r.form.Has("options") {
		edit.Options = trivia.TwoOptions(r.text("options"), r.text("wrong"))
	} else {
		edit.Value, _ = json.Marshal(r.text("correctValue")) // a string always marshals
	}
	return edit
}

func (d *Door) newQuestionPage(r *request) error {
	blank := trivia.Question{Type: trivia.Binary, Category: trivia.CategoryKey(r.QueryParam("categoria"))}
	if r.QueryParam("tipo") == string(trivia.Numeric) {
		blank.Type = trivia.Numeric
	}
	return showDesk(r, pages.NewQuestion)(pages.Draft{Question: blank}, nil)
}

func (d *Door) addQuestion(r *request) error {
	q, err := d.Questions.Add(r.ctx, r.user, trivia.QuestionType(r.text("type")), r.questionEdit())
	next := pages.BankPath
	if r.ticked("otra") {
		next = r.page.WithQuery("categoria", q.Category)
	}
	return r.thenSay(err, next, game.Say("Pregunta añadida: %s", game.Brief(q.Text)))
}

func (d *Door) questionEditorPage(r *request) error {
	q, err := d.Questions.Find(r.ctx, r.user, r.param("id"))
	return showDesk(r, pages.Editor)(pages.Draft{Question: q, Next: localPath(r.QueryParam(pages.NextField), pages.BankPath)}, err)
}

func (d *Door) editQuestion(r *request) error {
	_, err := d.Questions.Edit(r.ctx, r.user, r.param("id"), r.questionEdit(), r.questionStatus())
	return r.saved(err, localPath(r.text(pages.NextField), pages.BankPath))
}
