package trivia

import (
	"slices"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// Questions lists those that pass a filter, newest first. A limit of -1 is no limit.
func Questions(tx *db.Tx, filter trivia.QuestionFilter, slice game.Slice) (list game.Counted[trivia.Question], err error) {
	numbers, err := matchingQuestions(tx, filter)
	if err != nil {
		return list, err
	}
	list.Total = len(numbers)
	slices.Sort(numbers)
	slices.Reverse(numbers)
	if numbers = numbers[min(max(slice.Offset, 0), len(numbers)):]; slice.Limit >= 0 {
		numbers = numbers[:min(slice.Limit, len(numbers))]
	}
	list.Rows, err = db.All(tx, questionColumns, selectQuestions+`WHERE number IN (SELECT value FROM json_each(?)) ORDER BY number DESC`, db.JSON(&numbers))
	return list, err
}

// matchingQuestions gives their numbers, which serve both the count and the page. A call of fold from SQLite is slow,
// so there is one for each question, on its text and its two options, and none for its category.
func matchingQuestions(tx *db.Tx, filter trivia.QuestionFilter) (numbers []int64, err error) {
	var spellings []string
	if filter.Category != "" {
		if spellings, err = db.All(tx, db.Single[string], `SELECT DISTINCT category FROM questions`); err != nil {
			return nil, err
		}
		spellings = slices.DeleteFunc(spellings, func(other string) bool { return !trivia.SameCategory(filter.Category, other) })
	}
	return db.One(tx, func(numbers *[]int64) []any { return []any{db.JSON(numbers)} }, nil, `SELECT json_group_array(number) FROM questions
		WHERE ?1 IN ('', status) AND (?2 = '' OR category IN (SELECT value FROM json_each(?3)))
		AND (?4 = '' OR instr(fold(concat_ws(char(31), text, options ->> '$[0].text', options ->> '$[1].text')), ?4))`,
		filter.Status, filter.Category, db.JSON(&spellings), game.Fold(filter.Search))
}
