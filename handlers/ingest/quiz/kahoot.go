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

func kahootQuestion(row record, _ string) (trivia.Question, error) {
	right := strings.Fields(trivia.Words(row["correct answer"].Text)) // a Spanish Excel stores 1,3 as a number
	var choices []choice
	for n := 1; n <= 6; n++ {
		if answer := "answer " + game.ID(n); row[answer].Text != "" {
			choices = append(choices, choice{row.text(answer), slices.Contains(right, game.ID(n))})
		}
	}
	return multipleChoice(row.text("question"), choices)
}
