package quiz

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

// choice is one answer of a multiple-choice question.
type choice struct {
	text  string
	right bool
}

// maxChoices bounds the work on one question, each of whose options is compared with the others.
const maxChoices = 100

var errTooManyChoices = game.Refuse(game.Invalid, "Tiene más de %d opciones.", maxChoices)

const (
	areRight = `(son|es|are|is) (\pL+ )?(correct|ciert|verdader|fals|incorrect|valid|true|right|wrong)\pL*`
	letters  = `((las?|opcion(es)?|respuestas?|options?|answers?) )*[a-f]( (la )?[a-f])* (y|e|o|ni|and|or|nor) (la )?[a-f]`
)

// These match text as trivia.Words leaves it.
var (
	refersToOthers = regexp.MustCompile(`^(all|none|both|neither|any|either|two) (of )?(the )?(above|below|these|those|them|previous|(other )?(answers|options|choices)|others)\b|` +
		`^(tod[ao]s?|ningun[ao]|amb[ao]s|cualquiera|l[ao]s|la) (de )?(l[ao]s? )?(dos |tres |cuatro )?(otr[ao]s |respuestas? |opcion(es)? )?(anterior(es)?|de arriba|demas)( ` + areRight + `)?$|` +
		`^(tod[ao]s|ningun[ao]|amb[ao]s|cualquiera) (de )?(l[ao]s )?(otr[ao]s )?(respuestas?|opcion(es)?|anteriores|ell[ao]s|est[ao]s$)|` +
		`^(tod[ao]s|ningun[ao]|amb[ao]s|l[ao]s (dos|tres)( primeras| ultimas)?|all|none|both|neither|((solo|only) )?(la )?[a-f1-6]( [a-f1-6])*( (y|and) [a-f1-6])?) ` + areRight + `$|` +
		`^(amb[ao]s|both|neither|ningun[ao] de l[ao]s (dos|tres)|las dos primeras)$|^(both|neither|ambas|tanto|ni|solo|only) ` + letters + `$`)
	// These point at other options only in some questions: "Ninguna" may be a count, and "A y C" vitamins.
	allOrNone   = regexp.MustCompile(`^(tod[ao]s|ningun[ao]|l[ao]s (dos|tres)|all|none)$`)
	asksWhich   = regexp.MustCompile(`\b(cual|cuales|which|siguientes|following)\b|^que `)
	onlyLetters = regexp.MustCompile(`^` + letters + `$`)

	showsMedia = regexp.MustCompile(`(?i)<(img|audio|video|iframe|embed|object|source)\s[^<>]*(src|data)\s*\\?=|<svg\s|@@PLUGINFILE@@|!\[[^\[\]]*\]\(`)
	// This one matches text as trivia.Words leaves it.
	namesPicture = regexp.MustCompile(`\b((en|segun|observa|mira) la|esta|siguiente) (imagen|foto|fotografia|ilustracion)\b|\bde la (imagen|foto)$|` +
		`\b(in the|at the|this|following) (picture|image|photo)\b|\bpictured\b`)
)

func lostPicture() error {
	return game.Refuse(game.Invalid, "Necesita una imagen o un sonido, y aquí solo entra el texto.")
}

// pointsAtOthers reports whether an option only makes sense beside the rest, of which just one will stay.
func pointsAtOthers(question string, option choice, all []choice) bool {
	words := trivia.Words(option.text)
	switch {
	case allOrNone.MatchString(words):
		return asksWhich.MatchString(trivia.Words(question))
	case onlyLetters.MatchString(words):
		return slices.ContainsFunc(all, func(c choice) bool { return len(c.text) > 2 && !onlyLetters.MatchString(trivia.Words(c.text)) })
	default:
		return refersToOthers.MatchString(words)
	}
}

// multipleChoice keeps the right answer, and the first wrong one that stands by itself.
func multipleChoice(text string, choices []choice) (trivia.Question, error) {
	q := trivia.Question{Type: trivia.Binary, Text: text}
	if len(choices) > maxChoices {
		return q, errTooManyChoices
	}
	right := slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return !c.right })
	wrong := slices.IndexFunc(choices, func(c choice) bool { return !c.right && !pointsAtOthers(text, c, choices) })
	switch {
	case len(right) == 0:
		return q, game.Refuse(game.Invalid, "No marca ninguna respuesta como correcta.")
	case len(right) > 1:
		return q, game.Refuse(game.Invalid, "Tiene varias respuestas correctas.")
	case len(choices) == 1:
		return q, game.Refuse(game.Invalid, "No tiene ninguna respuesta incorrecta.")
	case wrong < 0 || pointsAtOthers(text, right[0], choices):
		return q, game.Refuse(game.Invalid, "Una respuesta es «todas» o «ninguna de las anteriores», y aquí solo quedan dos.")
	}
	if q.Options = trivia.TwoOptions(right[0].text, choices[wrong].text); len(choices) == 2 {
		switch strings.ToLower(right[0].text + "/" + choices[wrong].text) {
		case "true/false":
			return trueOrFalse(text, true), nil
		case "false/true":
			return trueOrFalse(text, false), nil
		}
	}
	return q, nil
}

func trueOrFalse(text string, isTrue bool) trivia.Question {
	return trivia.Question{Type: trivia.Binary, Text: text, Options: []trivia.Option{{Text: "Verdadero", Correct: isTrue}, {Text: "Falso", Correct: !isTrue}}}
}

// needsPicture reports whether a question, or one of the two options that it keeps, shows or speaks of a picture.
func needsPicture(q trivia.Question) bool {
	return showsMedia.MatchString(q.Text) || namesPicture.MatchString(trivia.Words(q.Text)) ||
		slices.ContainsFunc(q.Options, func(o trivia.Option) bool { return showsMedia.MatchString(o.Text) })
}
