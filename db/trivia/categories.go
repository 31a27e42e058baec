package trivia

import (
	"slices"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

// Categories lists those that have an active question of a type, or of any type if it is empty.
func Categories(tx *db.Tx, of trivia.QuestionType) ([]string, error) {
	stored, err := activeSpellings(tx, of)
	return trivia.DistinctCategories(stored), err
}

// HasQuestions reports whether a game of a type could start, in a category or in any if it is empty.
func HasQuestions(tx *db.Tx, of trivia.QuestionType, category string) (bool, error) {
	spellings, err := spellingsOf(tx, of, category)
	if err != nil {
		return false, err
	}
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM questions INDEXED BY questions_to_draw_by_category
		WHERE status = 'ACTIVE' AND type = ?1 AND (?2 = '' OR category IN (SELECT value FROM json_each(?3))))`,
		of, category, db.JSON(&spellings))
}

func activeSpellings(tx *db.Tx, of trivia.QuestionType) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT DISTINCT category FROM questions INDEXED BY questions_to_draw_by_category
		WHERE status = 'ACTIVE' AND ?1 IN ('', type) ORDER BY category`, of)
}

// spellingsOf lists the ways in which active questions write a category. One with a name of its own has only its key.
func spellingsOf(tx *db.Tx, of trivia.QuestionType, category string) ([]string, error) {
	if category == "" || slices.Contains(trivia.KnownCategories(), category) {
		return []string{category}, nil
	}
	stored, err := activeSpellings(tx, of)
	return slices.DeleteFunc(stored, func(other string) bool { return !trivia.SameCategory(category, other) }), err
}

// CategoriesInUse lists those of the whole bank.
func CategoriesInUse(tx *db.Tx) ([]string, error) {
	stored, err := db.All(tx, db.Single[string], `SELECT DISTINCT category FROM questions ORDER BY category`)
	return trivia.DistinctCategories(stored), err
}
