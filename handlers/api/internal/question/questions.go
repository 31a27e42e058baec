package question

import (
	"encoding/json"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
)

func (api API) randomQuestion(c *call.Call, _ call.Empty) (trivia.PublicQuestion, error) {
	return api.Questions.Random(c.Ctx, c.User, trivia.QuestionType(c.QueryParam("type")), c.QueryParam("category"))
}

func (api API) getQuestion(c *call.Call, _ call.Empty) (trivia.PublicQuestion, error) {
	return api.Questions.Public(c.Ctx, c.User, c.Param("id"))
}

func (api API) questionCategories(c *call.Call, _ call.Empty) ([]string, error) {
	categories, err := api.Questions.Categories(c.Ctx, c.User)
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
	out := answeredQuestionJSON{PublicQuestion: q.Public(), Options: q.Options, Status: q.Status, Source: q.Source}
	if q.Type == trivia.Numeric {
		out.CorrectValue = trivia.JSONNumber(q.Value)
	}
	return out
}

func (api API) listQuestions(c *call.Call, _ call.Empty) ([]answeredQuestionJSON, error) {
	slice := c.Paging()
	filter := trivia.QuestionFilter{Status: trivia.QuestionStatus(c.QueryParam("status")),
		Category: c.QueryParam("category"), Search: c.QueryParam("q")}
	return call.Answer(c, call.Counted(c, toAnsweredQuestion), func() (game.Counted[trivia.Question], error) {
		return api.Questions.List(c.Ctx, c.User, filter, slice)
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
	return trivia.Edit{Text: b.Text, Category: b.Category, Unit: b.Unit, Scale: b.Scale,
		Value: call.ValueOr(b.CorrectValue, nil), Options: b.Options}
}

type questionStatusBody struct {
	Status trivia.QuestionStatus `json:"status"`
}

type questionUpdateBody struct {
	questionEditBody
	questionStatusBody
}

func (api API) editQuestion(c *call.Call, in questionUpdateBody) (answeredQuestionJSON, error) {
	q, err := api.Questions.Edit(c.Ctx, c.User, c.Param("id"), in.edit(), in.Status)
	return toAnsweredQuestion(q), err
}

type questionStatusJSON struct {
	ID     string                `json:"id"`
	Status trivia.QuestionStatus `json:"status"`
}

func (api API) setQuestionStatus(c *call.Call, in questionStatusBody) (questionStatusJSON, error) {
	return questionStatusJSON{c.Param("id"), in.Status}, api.Questions.Switch(c.Ctx, c.User, c.Param("id"), in.Status)
}
