package trivia

import (
	"cmp"
	"errors"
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

// CurrentQuestion gives a question that a game was served as the bank has it now. One that is gone comes back inactive.
func CurrentQuestion(tx *db.Tx, id string) (trivia.Question, error) {
	q, err := FindQuestion(tx, id)
	if errors.Is(err, ErrNoQuestion) {
		return trivia.Question{ID: id, Status: trivia.QuestionInactive}, nil
	}
	return q, err
}

// IsKnownQuestion reports whether the bank has, in any status, the same question, or one of its
// type made from the same cards, a decoy apart. A question whose card has a new value is not known.
func IsKnownQuestion(tx *db.Tx, q trivia.Question) (bool, error) {
	cards, values := pair(q.Cards), pair(q.CardValues)
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM questions WHERE duplicate_key = ?1
			AND NOT (first_card = ?3 AND second_card = ?4 AND (first_value <> ?5 OR second_value <> ?6)))
		OR ?5 <> '' AND EXISTS (SELECT 1 FROM questions INDEXED BY questions_by_first_card
			WHERE first_card = ?3 AND first_value = ?5 AND (?6 = '' OR second_card = ?4 AND second_value = ?6) AND type = ?2)`,
		q.DuplicateKey(), q.Type, cards[0], cards[1], values[0], values[1])
}

func pair(list []string) (both [2]string) {
	copy(both[:], list)
	return both
}

// AddQuestion gives a question and its options their ids, and stores it unless it is known.
func AddQuestion(tx *db.Tx, q trivia.Question) (trivia.Question, error) {
	if known, err := IsKnownQuestion(tx, q); known || err != nil {
		return q, cmp.Or(err, ErrDuplicateQuestion)
	}
	q.ID, q.Options, q.Scale = uuid.NewString(), withIDs(q.Options), max(q.Scale, 1)
	cards, values := pair(q.Cards), pair(q.CardValues)
	return q, tx.Exec(`INSERT INTO questions (id, type, status, category, first_card, second_card, first_value, second_value,
		text, options, value, unit, scale, source, duplicate_key, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		q.ID, q.Type, q.Status, q.Category, cards[0], cards[1], values[0], values[1], q.Text, db.JSON(&q.Options),
		q.Value, q.Unit, q.Scale, db.JSON(&q.Source), q.DuplicateKey(), db.Time(&q.CreatedAt))
}

// ReviseQuestion stores an edit, unless it makes the question the same as another. It leaves the status alone.
func ReviseQuestion(tx *db.Tx, q trivia.Question) error {
	q.Options = withIDs(q.Options)
	_, err := db.One(tx, db.Single[int64], ErrDuplicateQuestion, `UPDATE questions
		SET text = ?3, category = ?4, options = ?5, value = ?6, unit = ?7, scale = ?8, source = ?9, duplicate_key = ?2
		WHERE id = ?1 AND (duplicate_key = ?2 OR NOT EXISTS (SELECT 1 FROM questions WHERE duplicate_key = ?2)) RETURNING number`,
		q.ID, q.DuplicateKey(), q.Text, q.Category, db.JSON(&q.Options), q.Value, q.Unit, q.Scale, db.JSON(&q.Source))
	return err
}

// SetQuestionStatus changes a status. A question that becomes active retires the older ones
// that hold another value for one of its cards.
func SetQuestionStatus(tx *db.Tx, id string, status trivia.QuestionStatus) error {
	_, err := db.One(tx, db.Single[int64], ErrNoQuestion, `UPDATE questions SET status = ? WHERE id = ? RETURNING number`, status, id)
	if err != nil || status != trivia.QuestionActive {
		return err
	}
	return tx.Exec(`WITH cards (question, card, value) AS (
			SELECT number, first_card, first_value FROM questions WHERE id = ?1 AND first_card <> ''
			UNION ALL SELECT number, second_card, second_value FROM questions WHERE id = ?1 AND second_card <> '')
		UPDATE questions SET status = 'INACTIVE' WHERE number IN (
			SELECT number FROM cards JOIN questions ON first_card = card WHERE first_value <> cards.value AND number < question
			UNION ALL SELECT number FROM cards JOIN questions ON second_card = card WHERE second_value <> cards.value AND number < question)`, id)
}

// QuestionsInReview lists the ids of those that wait, from one question back, so that what arrived after it is left out.
func QuestionsInReview(tx *db.Tx, category, newest string) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT id FROM questions WHERE status = 'PENDING_REVIEW' AND (?1 = '' OR fold(category) = fold(?1))
		AND number <= (SELECT number FROM questions WHERE id = ?2) ORDER BY number DESC`, category, newest)
}

// Backlog counts what waits for a moderator, and lists the categories in use.
func Backlog(tx *db.Tx) (trivia.Backlog, error) {
	backlog, err := db.One(tx, func(b *trivia.Backlog) []any { return []any{&b.InReview, &b.Reports} }, nil,
		`SELECT (SELECT count(*) FROM questions WHERE status = 'PENDING_REVIEW'),
			(SELECT count(*) FROM question_reports WHERE status = 'PENDING')`)
	if err == nil {
		backlog.Categories, err = CategoriesInUse(tx)
	}
	return backlog, err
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
