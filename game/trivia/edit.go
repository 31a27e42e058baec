package trivia

import (
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"
	"golang.org/x/text/unicode/norm"

	"meaculpa/game"
)

// Limits on a question, in characters.
const (
	MaxQuestionText = 300
	MaxOptionText   = 150
	MaxCategory     = 40
	MaxUnit         = 40
	MaxSourceText   = 200
	MaxURL          = 1000
)

var inMillions = regexp.MustCompile(`(?i)^millones(?: de)?(?: |$)`)

// ScaleOf is the scale that goes with a unit: millions for "millones de dólares".
func ScaleOf(unit string) int64 {
	if inMillions.MatchString(strings.TrimSpace(unit)) {
		return Millions
	}
	return 1
}

// textField is a line to check in place.
type textField struct {
	name     string
	text     *string
	limit    int
	required bool
}

// checkFields tidies each field's spaces, and stops at the first that is wrong.
func checkFields(fields ...textField) (err error) {
	for _, field := range fields {
		check := game.OptionalLine
		if field.required {
			check = game.Line
		}
		if *field.text, err = check(field.name, strings.Join(strings.Fields(norm.NFC.String(*field.text)), " "), field.limit); err != nil {
			return err
		}
	}
	return nil
}

// Checked returns the question tidied, or says what is wrong with it.
func (q Question) Checked() (Question, error) {
	q.Category, q.Options = CategoryKey(q.Category), slices.Clone(q.Options)
	err := checkFields(textField{"text", &q.Text, MaxQuestionText, true}, textField{"category", &q.Category, MaxCategory, true},
		textField{"unit", &q.Unit, MaxUnit, false})
	if err == nil {
		err = q.Source.check()
	}
	switch {
	case err != nil:
	case q.Type == Numeric:
		q.Options, q.Scale = nil, ScaleOf(q.Unit)
		q.Value, err = bounded(q.Value)
	case q.Type == Binary:
		q.Value, q.Unit, q.Scale = decimal.Zero, "", 1
		err = checkOptions(q.Options)
	default:
		err = notOneOf("type", []QuestionType{Binary, Numeric})
	}
	return q, err
}

func checkOptions(options []Option) error {
	if len(options) != 2 || options[0].Correct == options[1].Correct {
		return game.RefuseField("options", "Hacen falta dos opciones, y solo una correcta.")
	}
	if checkFields(textField{"", &options[0].Text, MaxOptionText, true}, textField{"", &options[1].Text, MaxOptionText, true}) != nil {
		return game.RefuseField("options", "Cada una de las dos opciones necesita un texto de hasta %d caracteres.", MaxOptionText)
	}
	if normalized(options[0].Text) == normalized(options[1].Text) {
		return game.RefuseField("options", "Las dos opciones dicen lo mismo.")
	}
	return nil
}

func (s *Source) check() error {
	err := checkFields(textField{"sourceName", &s.Name, MaxSourceText, false}, textField{"sourceUrl", &s.URL, MaxURL, false},
		textField{"license", &s.License, MaxSourceText, false}, textField{"date", &s.Date, len(time.DateOnly), false},
		textField{"revision", &s.Revision, MaxSourceText, false})
	if err != nil {
		return err
	}
	if s.URL != "" && !IsWebAddress(s.URL) {
		return notAWebAddress("sourceUrl")
	}
	if s.Date != "" && !isSourceDate(s.Date) {
		return game.RefuseField("date", "Escribe la fecha como 2024, 2024-05 o 2024-05-31.")
	}
	return nil
}

func isSourceDate(text string) bool {
	return slices.ContainsFunc([]string{"2006", "2006-01", time.DateOnly}, func(layout string) bool {
		_, err := time.Parse(layout, text)
		return err == nil
	})
}

// IsWebAddress reports whether text is a whole http or https address.
func IsWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != "" && address.User == nil
}

func notAWebAddress(field string) error {
	return game.RefuseField(field, "Escribe una dirección completa, que empiece por https:// o http://.")
}

// CheckOneOf refuses a word that is not among those allowed.
func CheckOneOf[T ~string](field string, word T, allowed ...T) error {
	if slices.Contains(allowed, word) {
		return nil
	}
	return notOneOf(field, allowed)
}

func notOneOf[T ~string](field string, allowed []T) error {
	words := make([]string, len(allowed))
	for i, word := range allowed {
		words[i] = string(word)
	}
	return game.RefuseField(field, "Usa uno de estos valores: %s.", strings.Join(words, ", "))
}

// Edit changes the parts of a question that are not nil.
type Edit struct {
	Text, Category, Unit *string
	Scale                *int64
	Value                json.RawMessage // a number, or a string as it was typed
	Options              []Option
	Source               *Source
	Language             string // that a string in Value was typed in; Spanish if empty
}

// Apply gives the question as edited.
func (e Edit) Apply(q Question) (_ Question, err error) {
	switch {
	case q.Type == Numeric && e.Options != nil:
		return q, game.RefuseField("options", "Una pregunta numérica no tiene opciones.")
	case q.Type == Binary && e.Value != nil:
		return q, game.RefuseField("correctValue", "Una pregunta de dos opciones no tiene valor.")
	case e.Scale != nil && *e.Scale != 1 && *e.Scale != Millions:
		return q, notOneOf("scale", []string{"1", game.ID(Millions)})
	}
	replace(&q.Text, e.Text)
	replace(&q.Category, e.Category)
	replace(&q.Unit, e.Unit)
	earlier := q.Source
	if replace(&q.Source, e.Source); q.Source.URL != earlier.URL && q.Source.Revision == earlier.Revision {
		q.Source.Revision = "" // it was of the other page
	}
	if e.Scale != nil {
		q.Unit = unitAtScale(strings.TrimSpace(q.Unit), *e.Scale)
	}
	if q.Scale = ScaleOf(q.Unit); e.Value != nil {
		if q.Value, err = q.readValueIn(e.Value, e.Language); err != nil {
			return q, game.InField("correctValue", err)
		}
	}
	if e.Options != nil {
		q.Options = keepingIDs(e.Options, q.Options)
	}
	return q.Checked()
}

func replace[T any](field, with *T) {
	if with != nil {
		*field = *with
	}
}

// unitAtScale has a unit say "millones" exactly when the answer is typed in millions.
func unitAtScale(unit string, scale int64) string {
	switch {
	case ScaleOf(unit) == scale:
		return unit
	case scale == 1:
		return inMillions.ReplaceAllString(unit, "")
	case unit == "":
		return "millones"
	default:
		return "millones de " + unit
	}
}

// keepingIDs leaves its id to an option whose text has not changed.
func keepingIDs(options, before []Option) []Option {
	options = slices.Clone(options)
	for i := range options {
		options[i].ID = ""
		for _, old := range before {
			if old.Text == options[i].Text {
				options[i].ID = old.ID
			}
		}
	}
	return options
}

// TwoOptions makes a binary question's options.
func TwoOptions(right, wrong string) []Option {
	return []Option{{Text: right, Correct: true}, {Text: wrong}}
}

// TypedValue writes a numeric question's answer so that ReadNumber gives it back.
func (q Question) TypedValue() string { return q.TypedValueIn("es") }

// TypedValueIn is TypedValue for ReadNumberIn.
func (q Question) TypedValueIn(language string) string {
	point, millions := ",", " millones"
	if language == english {
		point, millions = ".", " million"
	}
	if q.Scale == Millions {
		return strings.ReplaceAll(q.Value.Shift(-6).String(), ".", point) + millions
	}
	return strings.ReplaceAll(q.Value.String(), ".", point)
}
