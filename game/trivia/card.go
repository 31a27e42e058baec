package trivia

import (
	"cmp"
	"crypto/sha256"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

// What a measure's templates may hold.
const (
	SubjectMark = "{sujeto}"
	DateMark    = "{fecha}"
)

// MeasureKind says what a measure's values are, and so which questions they make.
type MeasureKind string

// The kinds of measure.
const (
	QuantityMeasure MeasureKind = "quantity" // asked as a number, and compared: the larger is right
	YearMeasure     MeasureKind = "year"     // only compared: the earlier is right
	TextMeasure     MeasureKind = "text"     // chosen against another card's
)

// Measure is what a set of fact cards has in common.
type Measure struct {
	Key      string      `json:"-"`
	Kind     MeasureKind `json:"-"`
	Category string      `json:"category"`
	Unit     string      `json:"unit"`
	Ask      string      `json:"ask"`     // about one subject
	Compare  string      `json:"compare"` // between two, which are the options
	Source   Source      `json:"source"`
}

// Card is one fact: a subject's value in some measure.
type Card struct {
	Subject  string
	Identity string // what other sources call the subject, if not the same
	Value    decimal.Decimal
	Text     string // the value, in a TextMeasure
}

var notLetters = regexp.MustCompile(`[^\pL\pN]+`)

// Words drops case, accents and punctuation.
func Words(text string) string {
	return strings.TrimSpace(notLetters.ReplaceAllString(game.Fold(text), " "))
}

// Key is the same for two cards about one subject.
func (c Card) Key() string { return Words(cmp.Or(c.Identity, c.Subject)) }

// Says is a key that is equal for two cards with the same value.
func (c Card) Says() string { return cmp.Or(Words(c.Text), c.Value.String()) }

// On fills in the date at which the values held.
func (m Measure) On(date string) Measure {
	m.Ask, m.Compare = strings.ReplaceAll(m.Ask, DateMark, date), strings.ReplaceAll(m.Compare, DateMark, date)
	return m
}

func (m Measure) question(of QuestionType, template string, cards ...Card) Question {
	q := Question{Type: of, Text: strings.ReplaceAll(template, SubjectMark, cards[0].Subject), Category: m.Category, Source: m.Source}
	for _, card := range cards {
		q.Cards, q.CardValues = append(q.Cards, m.Key+"/"+card.Key()), append(q.CardValues, card.Says())
	}
	return q
}

// Estimates asks for each card's number.
func (m Measure) Estimates(cards []Card) (questions []Question) {
	if m.Kind != QuantityMeasure || m.Ask == "" {
		return nil
	}
	for _, card := range cards {
		q := m.question(Numeric, m.Ask, card)
		q.Value, q.Unit, q.Scale = card.Value, m.Unit, ScaleOf(m.Unit)
		questions = append(questions, q)
	}
	return questions
}

// differEnough reports whether two cards differ enough to be compared: quantities by 5% of the larger.
func (m Measure) differEnough(a, b Card) bool {
	gap, larger := a.Value.Sub(b.Value).Abs(), decimal.Max(a.Value.Abs(), b.Value.Abs())
	return !gap.IsZero() && (m.Kind == YearMeasure || gap.Mul(decimal.New(20, 0)).GreaterThanOrEqual(larger))
}

// Comparisons pairs cards off, each once at most. Fair, unless it is nil, may turn a pair down.
func (m Measure) Comparisons(cards []Card, fair func(a, b Card) bool) (questions []Question) {
	if m.Kind == TextMeasure || m.Compare == "" {
		return nil
	}
	for rest := m.stableShuffle(cards); len(rest) > 0; rest = rest[1:] {
		a := rest[0]
		i := slices.IndexFunc(rest, func(b Card) bool { return m.differEnough(a, b) && (fair == nil || fair(a, b)) })
		if i < 0 {
			continue
		}
		b := rest[i]
		rest = slices.Delete(rest, i, i+1)
		q := m.question(Binary, m.Compare, a, b)
		if q.Options = TwoOptions(a.Subject, b.Subject); a.Value.GreaterThan(b.Value) == (m.Kind == YearMeasure) {
			q.Options = TwoOptions(b.Subject, a.Subject)
		}
		questions = append(questions, q)
	}
	return questions
}

// Choices asks for each card's text, with another's as the decoy. It leaves out those that the subject gives away.
func (m Measure) Choices(cards []Card) (questions []Question) {
	if m.Kind != TextMeasure {
		return nil
	}
	cards = slices.DeleteFunc(m.stableShuffle(cards), func(c Card) bool {
		return strings.Contains(" "+c.Says()+" ", " "+Words(c.Subject)+" ")
	})
	for i, card := range cards {
		for step := 1; step < len(cards); step++ {
			if decoy := cards[(i+step)%len(cards)]; decoy.Says() != card.Says() {
				q := m.question(Binary, m.Ask, card, decoy)
				q.Options, q.CardValues = TwoOptions(card.Text, decoy.Text), q.CardValues[:1] // it asks the same with any decoy
				questions = append(questions, q)
				break
			}
		}
	}
	return questions
}

// stableShuffle shuffles cards the same way each time, so that reading a page again makes the same pairs.
func (m Measure) stableShuffle(cards []Card) []Card {
	order := map[Card]string{}
	for _, card := range cards {
		sum := sha256.Sum256([]byte(m.Key + card.Key()))
		order[card] = string(sum[:])
	}
	return slices.SortedStableFunc(slices.Values(cards), func(a, b Card) int { return cmp.Compare(order[a], order[b]) })
}

// Deal generates every question that the cards allow, in the order of the cards.
func (m Measure) Deal(cards []Card) []Question {
	place := map[string]int{}
	for i, card := range cards {
		place[m.Key+"/"+card.Key()] = i
	}
	questions := slices.Concat(m.Estimates(cards), m.Comparisons(cards, nil), m.Choices(cards))
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Compare(place[a.Cards[0]], place[b.Cards[0]]) })
	return questions
}
