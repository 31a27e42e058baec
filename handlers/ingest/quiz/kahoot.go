package quiz

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

// A header goes on with advice that varies: "Question - max 120 characters".
var kahootHeader = regexp.MustCompile(`^(question|answer [1-6]|correct answer)`)

var kahootLayout = layout{"Kahoot", kahootHeader.FindString, []string{"question", "answer 1", "correct answer"}, kahootQuestion}

func kahootQuestion(row record) (trivia.Question, error) {
	marked := row["correct answer"].Text
	if row["correct answer"].Fraction { // a Spanish Excel stores 1,3 as a number
		marked = withDecimalComma(marked)
	}
	right := strings.Fields(trivia.Words(marked))
	var choices []choice
	for n := 1; n <= 6; n++ {
		if answer, given := row["answer "+game.ID(n)]; given {
			choices = append(choices, choice{withoutHTML(answer.Text), slices.Contains(right, game.ID(n))})
		}
	}
	return multipleChoice(withoutHTML(row["question"].Text), choices)
}
