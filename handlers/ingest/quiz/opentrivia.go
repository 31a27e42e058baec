package quiz

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

var openTriviaSource = trivia.Source{Name: "Open Trivia Database", URL: "https://opentdb.com/", License: "CC BY-SA 4.0"}

// openTriviaCategories gives ours for those of theirs that we have.
var openTriviaCategories = map[string]string{
	"general knowledge": trivia.GeneralCategory, "film": "cinema", "video games": "videogames",
	"science & nature": "science", "computers": "technology", "gadgets": "technology",
}

type openTriviaResult struct {
	Type      string   `json:"type"`
	Category  string   `json:"category"`
	Question  string   `json:"question"`
	Correct   string   `json:"correct_answer"`
	Incorrect []string `json:"incorrect_answers"`
}

// readOpenTrivia takes the service's whole reply, or just its list of results.
func readOpenTrivia(text string) (entries []trivia.BatchEntry, err error) {
	var reply struct {
		Code    json.Number       `json:"response_code"`
		Results []json.RawMessage `json:"results"`
	}
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		err = json.Unmarshal([]byte(text), &reply.Results)
	} else {
		err = json.Unmarshal([]byte(text), &reply)
	}
	if broken, isBroken := errors.AsType[*json.SyntaxError](err); isBroken {
		return nil, game.Refuse(game.Invalid, "El JSON está mal formado en la línea %s.", game.ID(1+strings.Count(text[:min(int(broken.Offset), len(text))], "\n")))
	}
	switch {
	case reply.Code != "" && reply.Code != "0":
		return nil, game.Refuse(game.Invalid, "Open Trivia DB respondió con el código de error %s. Vuelve a descargar las preguntas.", game.Brief(reply.Code.String()))
	case err != nil || reply.Results == nil:
		return nil, game.Refuse(game.Invalid, "Este JSON no es de Open Trivia DB: no tiene la lista «results».")
	}
	if len(reply.Results) > trivia.MaxImportQuestions {
		return nil, errTooMany
	}
	line := 1
	for _, raw := range reply.Results {
		before, rest, _ := strings.Cut(text, string(raw))
		line += strings.Count(before, "\n")
		q, err := openTriviaQuestion(raw)
		entries = append(entries, trivia.BatchEntry{Line: line, Question: q, Problem: err})
		text, line = rest, line+strings.Count(string(raw), "\n")
	}
	return entries, nil
}

func openTriviaQuestion(raw json.RawMessage) (trivia.Question, error) {
	var result openTriviaResult
	if json.Unmarshal(raw, &result) != nil {
		return trivia.Question{}, game.Refuse(game.Invalid, "Sus campos no tienen la forma de Open Trivia DB.")
	}
	decode := result.decoder()
	choices := []choice{{decode(result.Correct), true}}
	for _, wrong := range result.Incorrect {
		choices = append(choices, choice{decode(wrong), false})
	}
	q, err := multipleChoice(decode(result.Question), choices)
	category := decode(result.Category)
	q.Category, q.Source = strings.TrimSpace(category[strings.LastIndex(category, ":")+1:]), openTriviaSource
	if ours, known := openTriviaCategories[strings.ToLower(q.Category)]; known {
		q.Category = ours
	}
	return q, err
}

var urlEncoded = regexp.MustCompile(`^[^ ]*(%20|%3F|\+)[^ ]*$`)

// decoder tells base64 by the type, which has only two values, and URL encoding by a question with no spaces.
func (r openTriviaResult) decoder() func(string) string {
	var decode func(string) (string, error)
	switch kind, _ := fromBase64(r.Type); {
	case kind == "multiple" || kind == "boolean":
		decode = fromBase64
	case urlEncoded.MatchString(r.Question):
		decode = url.QueryUnescape
	default:
		return withoutHTML // the other two hold plain text
	}
	return func(text string) string {
		plain, err := decode(text)
		if err != nil {
			return "" // which the question's check then refuses
		}
		return plain
	}
}

func fromBase64(text string) (string, error) {
	plain, err := base64.StdEncoding.DecodeString(text)
	return string(plain), err
}
