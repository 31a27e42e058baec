package trivia

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// Refusals about one question.
var (
	ErrNoQuestion        = game.Refuse(game.NotFound, "Esa pregunta no existe.")
	ErrDuplicateQuestion = game.Refuse(game.Conflict, "Ya hay una pregunta igual en el banco.")
)

const selectQuestions = `SELECT id, type, status, category, first_card, second_card, text, options, value, unit, scale, source, created_at
	FROM questions `

func questionColumns(q *trivia.Question) []any {
	return []any{
		&q.ID, &q.Type, &q.Status, &q.Category, cardColumn{q}, cardColumn{q}, &q.Text, db.JSON(&q.Options),
		&q.Value, &q.Unit, &q.Scale, db.JSON(&q.Source), db.Time(&q.CreatedAt),
	}
}

// cardColumn adds a key to a question's cards, unless it is empty.
type cardColumn struct{ question *trivia.Question }

func (c cardColumn) Scan(value any) error {
	key, ok := value.(string)
	if !ok {
		return fmt.Errorf("want a card's key, got %T", value)
	}
	if key != "" {
		c.question.Cards = append(c.question.Cards, key)
	}
	return nil
}

// FindQuestion reads a question in any status.
func FindQuestion(tx *db.Tx, id string) (trivia.Question, error) {
	return db.One(tx, questionColumns, ErrNoQuestion, selectQuestions+`WHERE id = ?`, id)
}

// AddQuestion gives a question and its options their ids, and stores it unless it is a duplicate.
func AddQuestion(tx *db.Tx, q trivia.Question) (trivia.Question, error) {
	q.ID, q.Options, q.Scale = uuid.NewString(), withIDs(q.Options), max(q.Scale, 1)
	var cards [2]string
	copy(cards[:], q.Cards)
	_, err := db.One(tx, db.Single[int64], ErrDuplicateQuestion, `INSERT INTO questions
		(id, type, status, category, first_card, second_card, text, options, value, unit, scale, source, duplicate_key, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (duplicate_key) DO NOTHING RETURNING number`,
		q.ID, q.Type, q.Status, q.Category, cards[0], cards[1], q.Text, db.JSON(&q.Options),
		q.Value, q.Unit, q.Scale, db.JSON(&q.Source), q.DuplicateKey(), db.Time(&q.CreatedAt))
	return q, err
}

func withIDs(options []trivia.Option) []trivia.Option {
	options = slices.Clone(options)
	for i := range options {
		if options[i].ID == "" {
			options[i].ID = uuid.NewString()
		}
	}
	return options
}
