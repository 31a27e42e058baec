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
// players have seen least, and counts it as seen. Among those it avoids the last one's template.
// Its options come shuffled.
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

// templateOfCard names the wording that a question was made from: its first card's measure, without a year at its end.
// It is empty for a question that has no card.
const templateOfCard = `rtrim(substr(first_card, 1, instr(first_card, '/') - 1), '-0123456789')`

// repeatsTemplate is whether a question is worded like the game's last, whose template is ?8.
const repeatsTemplate = `(?8 <> '' AND ` + templateOfCard + ` = ?8)`

// pickQuestion walks the pool in the order of its ids, from a random one. Most walks meet a question
// that nobody has seen within a few steps; only otherwise is the whole pool compared.
func pickQuestion(tx *db.Tx, random *rand.Rand, draw Draw) (number int64, err error) {
	pool := `SELECT number, first_card FROM questions WHERE status = 'ACTIVE' AND type = ?1
		AND id NOT IN (SELECT value FROM json_each(?3) WHERE type = 'text')
		AND first_card NOT IN (SELECT value FROM json_each(?4) WHERE type = 'text')
		AND second_card NOT IN (SELECT value FROM json_each(?4) WHERE type = 'text')`
	spellings, err := spellingsOf(tx, draw.Type, draw.Category)
	switch {
	case err != nil:
		return 0, err
	case len(spellings) != 1:
		pool += ` AND category IN (SELECT value FROM json_each(?2))`
	case draw.Category != "":
		pool += ` AND category = ?2 ->> 0` // the index then gives the order
	}
	template, err := lastTemplate(tx, draw.Used)
	if err != nil {
		return 0, err
	}
	players, start := pair(draw.Players), fmt.Sprintf("%08x", random.Uint32())
	for _, query := range []string{
		`SELECT number FROM (` + pool + ` AND id >= ?7 ORDER BY id LIMIT 32)
			WHERE ` + timesSeen + ` = 0 AND NOT ` + repeatsTemplate + ` LIMIT 1`,
		`SELECT number FROM (` + pool + ` ORDER BY ` + timesSeen + `, ` + repeatsTemplate + `, id < ?7, id LIMIT 1)`,
	} {
		number, err = db.Value[int64](tx, query, draw.Type, db.JSON(&spellings),
			db.JSON(&draw.Used.Questions), db.JSON(&draw.Used.Cards), players[0], players[1], start, template)
		if err != nil || number != 0 {
			break
		}
	}
	return number, err
}

func lastTemplate(tx *db.Tx, used trivia.Used) (string, error) {
	if len(used.Questions) == 0 {
		return "", nil
	}
	return db.Value[string](tx, `SELECT `+templateOfCard+` FROM questions WHERE id = ?`, used.Questions[len(used.Questions)-1])
}
