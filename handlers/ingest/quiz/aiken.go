package quiz

import (
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

var (
	aikenAnswerLine = regexp.MustCompile(`(?im)^[\pZ\t]*(?:ANSWER|RESPUESTA)[\pZ\t]*:[\pZ\t]*([A-Z](?:[\pZ\t,;]+[A-Z])*)[.)]?[\pZ\t]*$`)
	aikenOption     = regexp.MustCompile(`^([A-Za-z])[.)]([\pZ\t]*)(.+)$`)
)

// aikenQuestion is one being gathered.
type aikenQuestion struct {
	line    int
	text    string
	letters []byte
	options []string
}

func readAiken(text string) (entries []trivia.BatchEntry) {
	var open aikenQuestion
	finish := func(answer string) {
		if open.line > 0 {
			q, err := open.question(answer)
			entries = append(entries, trivia.BatchEntry{Line: open.line, Question: q, Problem: err})
		}
		open = aikenQuestion{}
	}
	for i, line := range strings.Split(text, "\n") {
		if tooMany(entries) {
			break
		}
		line = strings.TrimSpace(line)
		answer, option := aikenAnswerLine.FindStringSubmatch(line), aikenOption.FindStringSubmatch(line)
		switch {
		case line == "":
		case answer != nil:
			finish(strings.ToUpper(answer[1]))
		case option != nil && open.line > 0 && (option[2] != "" || strings.ToUpper(option[1])[0] == 'A'+byte(len(open.options))):
			open.letters, open.options = append(open.letters, strings.ToUpper(option[1])[0]), append(open.options, plainText(option[3]))
		default:
			finish("")
			open = aikenQuestion{line: i + 1, text: plainText(line)}
		}
	}
	finish("")
	return entries
}

func (a aikenQuestion) question(answer string) (trivia.Question, error) {
	if len(a.options) == 0 {
		return trivia.Question{Text: a.text}, game.Refuse(game.Invalid, "No le siguen opciones, como «A) texto».")
	}
	if answer == "" {
		return trivia.Question{Text: a.text}, game.Refuse(game.Invalid, "Le falta la línea de la respuesta, como «ANSWER: B».")
	}
	choices := make([]choice, len(a.options))
	for i, option := range a.options {
		choices[i] = choice{option, strings.IndexByte(answer, a.letters[i]) >= 0}
	}
	return multipleChoice(a.text, choices)
}
