package api

import (
	"encoding/json"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

func (d *Door) randomQuestion(c *call, _ empty) (trivia.PublicQuestion, error) {
	return d.Questions.Random(c.ctx, c.user, trivia.QuestionType(c.QueryParam("type")), c.QueryParam("category"))
}

func (d *Door) getQuestion(c *call, _ empty) (trivia.PublicQuestion, error) {
	return d.Questions.Public(c.ctx, c.user, c.Param("id"))
}

func (d *Door) questionCategories(c *call, _ empty) ([]string, error) {
	categories, err := d.Questions.Categories(c.ctx, c.user)
	return append([]string{}, categories...), err
}

// answeredQuestionJSON is a question as a moderator sees it.
type answeredQuestionJSON struct {
	trivia.PublicQuestion
	Options      []trivia.Option       `json:"options,omitempty"`
	CorrectValue json.Number           `json:"correctValue,omitempty"`
	Status       trivia.QuestionStatus `json:"status"`
	Source       trivia.Source         `json:"source"`
}

func toAnsweredQuestion(q trivia.Question) answeredQuestionJSON {
	shaped := answeredQuestionJSON{PublicQuestion: q.Public(), Options: q.Options, Status: q.Status, Source: q.Source}
	if q.Type == trivia.Numeric {
		shaped.CorrectValue = trivia.JSONNumber(q.Value)
	}
	return shaped
}

func (d *Door) listQuestions(c *call, _ empty) ([]answeredQuestionJSON, error) {
	slice := c.slice()
	filter := trivia.QuestionFilter{Status: trivia.QuestionStatus(c.QueryParam("status")), Category: c.QueryParam("category"), Search: c.QueryParam("q")}
	return answer(c, counted(c, toAnsweredQuestion), func() (game.Counted[trivia.Question], error) {
		return d.Questions.List(c.ctx, c.user, filter, slice)
	})
}

type questionEditBody struct {
	Text         *string          `json:"text"`
	Category     *string          `json:"category"`
	Unit         *string          `json:"unit"`
	Scale        *int64           `json:"scale"`
	CorrectValue *json.RawMessage `json:"correctValue"`
	Options      []trivia.Option  `json:"options"`
}

func (b questionEditBody) edit() trivia.Edit {
	return trivia.Edit{Text: b.Text, Category: b.Category, Unit: b.Unit, Scale: b.Scale, Value: valueOr(b.CorrectValue, nil), Options: b.Options}
}

type questionStatusBody struct {
	Status trivia.QuestionStatus `json:"status"`
}

type questionUpdateBody struct {
	questionEditBody
	questionStatusBody
}

func (d *Door) editQuestion(c *call, in questionUpdateBody) (answeredQuestionJSON, error) {
	q, err := d.Questions.Edit(c.ctx, c.user, c.Param("id"), in.edit(), in.Status)
	return toAnsweredQuestion(q), err
}

type questionStatusJSON struct {
	ID     string                `json:"id"`
	Status trivia.QuestionStatus `json:"status"`
}

func (d *Door) switchQuestion(c *call, in questionStatusBody) (questionStatusJSON, error) {
	return questionStatusJSON{c.Param("id"), in.Status}, d.Questions.Switch(c.ctx, c.user, c.Param("id"), in.Status)
}
