// Package trivia holds the rules of Versus.
package trivia

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

// QuestionType says how a question is answered.
type QuestionType string

// The types of question.
const (
	Binary  QuestionType = "BINARY"
	Numeric QuestionType = "NUMERIC"
)

// QuestionStatus says whether a question is served, and why not.
type QuestionStatus string

// The statuses of a question. Only an active one is served.
const (
	QuestionInReview QuestionStatus = "PENDING_REVIEW"
	QuestionActive   QuestionStatus = "ACTIVE"
	QuestionFlagged  QuestionStatus = "FLAGGED"
	QuestionInactive QuestionStatus = "INACTIVE"
)

// QuestionStatuses lists them all.
var QuestionStatuses = []QuestionStatus{QuestionActive, QuestionInReview, QuestionFlagged, QuestionInactive}

// Millions is the scale of a question whose answer is typed in millions.
const Millions = 1_000_000

// Option is one of a binary question's two.
type Option struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Correct bool   `json:"correct"`
}

// Source is where an answer comes from. Any part may be empty.
type Source struct {
	Name     string `json:"name"`
	URL      string `json:"url"`
	License  string `json:"license"`
	Date     string `json:"date"`     // 2023, 2023-06 or 2023-06-27
	Revision string `json:"revision"` // of a wiki's page, or a data set's version
}

// Question holds its answer, so it is for storing. Players are sent its Public form.
type Question struct {
	ID         string          `json:"id"`
	Type       QuestionType    `json:"type"`
	Text       string          `json:"text"`
	Category   string          `json:"category"`
	Options    []Option        `json:"options,omitempty"`
	Value      decimal.Decimal `json:"value,omitzero"` // in full, whatever the scale
	Unit       string          `json:"unit,omitempty"`
	Scale      int64           `json:"scale,omitempty"` // 1 or Millions
	Source     Source          `json:"source"`
	Status     QuestionStatus  `json:"status"`
	Cards      []string        `json:"cards,omitempty"` // keys of the facts it gives away: two at most
	CardValues []string        `json:"-"`               // what each of those cards said, unless it is a decoy; only the bank needs it
	CreatedAt  time.Time       `json:"createdAt"`
}

// Right is a binary question's correct option.
func (q Question) Right() Option { return q.firstOption(true) }

// Wrong is a binary question's other option.
func (q Question) Wrong() Option { return q.firstOption(false) }

func (q Question) firstOption(correct bool) Option {
	for _, option := range q.Options {
		if option.Correct == correct {
			return option
		}
	}
	return Option{}
}

// Option finds the option that a player chose, and refuses an id that is not the question's.
func (q Question) Option(id string) (Option, error) {
	for _, option := range q.Options {
		if option.ID == id {
			return option, nil
		}
	}
	return Option{}, game.RefuseField("optionId", "Esa opción no es de esta pregunta.")
}

// Shuffled gives the question with its options in a random order.
func (q Question) Shuffled(random *rand.Rand) Question {
	q.Options = slices.Clone(q.Options)
	random.Shuffle(len(q.Options), func(i, j int) { q.Options[i], q.Options[j] = q.Options[j], q.Options[i] })
	return q
}

// PublicOption is an option that does not say whether it is right.
type PublicOption struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// PublicQuestion is what a player may see before answering.
type PublicQuestion struct {
	ID        string         `json:"id"`
	Type      QuestionType   `json:"type"`
	Text      string         `json:"text"`
	Category  string         `json:"category"`
	Options   []PublicOption `json:"options,omitempty"`
	Unit      *string        `json:"unit,omitempty"` // every numeric question has one, perhaps empty
	Scale     int64          `json:"scale,omitempty"`
	ScrapedAt time.Time      `json:"scrapedAt"`
}

// Public leaves out the answer and the source.
func (q Question) Public() PublicQuestion {
	public := PublicQuestion{ID: q.ID, Type: q.Type, Text: q.Text, Category: q.Category, ScrapedAt: q.CreatedAt}
	if q.Type == Numeric {
		public.Unit, public.Scale = &q.Unit, max(q.Scale, 1)
	}
	for _, option := range q.Options {
		public.Options = append(public.Options, PublicOption{option.ID, option.Text})
	}
	return public
}

// Used is what one game has asked so far, none of which may come again.
type Used struct {
	Questions []string `json:"questions,omitempty"`
	Cards     []string `json:"cards,omitempty"`
}

// With adds a question that has been served.
func (u Used) With(q Question) Used {
	return Used{append(slices.Clip(u.Questions), q.ID), slices.Concat(u.Cards, q.Cards)}
}
