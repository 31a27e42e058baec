// Package trivia holds the queries of Versus.
package trivia

import (
	"fmt"
	"math/rand/v2"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

// Draw asks for a game's next question.
type Draw struct {
	Type     trivia.QuestionType
	Category string   // any if empty
	Players  []string // ids of one or two users
	Used     trivia.Used
}

// DrawQuestion picks an active question that the game has not used, among those that its
// players have seen least, and counts it as seen. Its options come shuffled.
func DrawQuestion(tx *db.Tx, random *rand.Rand, draw Draw) (q trivia.Question, found bool, err error) {
	number, err := pickQuestion(tx, random, draw)
	if err != nil || number == 0 {
		return q, false, err
	}
	for _, player := range draw.Players {
		err := tx.Exec(`INSERT INTO questions_seen (user_id, question_number, times)
			VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET times = times + 1`, player, number)
		if err != nil {
			return q, false, err
		}
	}
	q, err = db.One(tx, questionColumns, ErrNoQuestion, selectQuestions+`WHERE number = ?`, number)
	return q.Shuffled(random), err == nil, err
}

const timesSeen = `(ifnull((SELECT times FROM questions_seen WHERE user_id = ?5 AND question_number = number), 0)
	+ iif(?6 = '', 0, ifnull((SELECT times FROM questions_seen WHERE user_id = ?6 AND question_number = number), 0)))`

// pickQuestion walks the pool in the order of its ids, from a random one. Most walks meet a question
// that nobody has seen within a few steps; only otherwise is the whole pool compared.
func pickQuestion(tx *db.Tx, random *rand.Rand, draw Draw) (number int64, err error) {
	pool := `SELECT number FROM questions WHERE status = 'ACTIVE' AND type = ?1
		AND id NOT IN (SELECT value FROM json_each(?3) WHERE type = 'text')
		AND first_card NOT IN (SELECT value FROM json_each(?4) WHERE type = 'text')
		AND second_card NOT IN (SELECT value FROM json_each(?4) WHERE type = 'text')`
	if draw.Category != "" {
		pool += ` AND category = ?2`
	}
	players, start := pair(draw.Players), fmt.Sprintf("%08x", random.Uint32())
	for _, query := range []string{
		`SELECT number FROM (` + pool + ` AND id >= ?7 ORDER BY id LIMIT 32) WHERE ` + timesSeen + ` = 0 LIMIT 1`,
		pool + ` ORDER BY ` + timesSeen + `, id < ?7, id LIMIT 1`,
	} {
		number, err = db.Value[int64](tx, query, draw.Type, draw.Category,
			db.JSON(&draw.Used.Questions), db.JSON(&draw.Used.Cards), players[0], players[1], start)
		if err != nil || number != 0 {
			break
		}
	}
	return number, err
}

// Categories lists those that have an active question of a type, or of any type if it is empty.
func Categories(tx *db.Tx, of trivia.QuestionType) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT DISTINCT category FROM questions INDEXED BY questions_to_draw_by_category
		WHERE status = 'ACTIVE' AND ?1 IN ('', type) ORDER BY category`, of)
}

// HasQuestions reports whether a game of a type could start, in a category or in any if it is empty.
func HasQuestions(tx *db.Tx, of trivia.QuestionType, category string) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM questions INDEXED BY questions_to_draw_by_category
		WHERE status = 'ACTIVE' AND type = ?1 AND ?2 IN ('', category))`, of, category)
}
