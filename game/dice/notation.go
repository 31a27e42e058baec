package dice

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
)

const (
	maxNotation = 100
	maxDice     = 200
	maxNumber   = 1_000_000
	maxValue    = 1_000_000_000
)

var (
	ungrouped = strings.NewReplacer(".", "", ",", "")
	signs     = strings.NewReplacer("−", "-", "–", "-", "x", "*", "×", "*", "·", "*", "\u00a0", " ")
	goldWord  = regexp.MustCompile(`(?i)\s*(gp|po|mo|((monedas|piezas) )?(de )?oro|monedas|gold( pieces)?)$`)
	diceToken = regexp.MustCompile(`^(\d*)\s*d\s*(\d+|%)(?:\s*(kh|kl|k|dl|d|pl)\s*(\d+))?`)
	numToken  = regexp.MustCompile(`^([1-9]\d{0,2}([.,]\d{3})+|\d+)`)
)

// Parse reads notation such as 2d6+10, 1d20x5 or 4d6kh3.
func Parse(text string) (Expr, error) {
	if utf8.RuneCountInString(text) > maxNotation {
		return Expr{}, game.Refuse(game.Invalid, "Una fórmula de dados admite como mucho %d caracteres.", maxNotation)
	}
	p := parser{source: text, rest: plainSigns(text)}
	root, err := p.sum()
	if err != nil {
		return Expr{}, err
	}
	if strings.TrimSpace(p.rest) != "" {
		return Expr{}, p.unreadable()
	}
	return Expr{root, p.terms}, nil
}

func plainSigns(text string) string {
	return WithoutCoin(strings.TrimSpace(signs.Replace(strings.ToLower(text))))
}

// Plain writes notation as other programs read it: "1d4 x 1.000 po" is "1d4 * 1000".
func Plain(text string) string { return ungrouped.Replace(plainSigns(text)) }

// WithoutCoin drops the name of the coin from notation such as "2d6 gp".
func WithoutCoin(text string) string { return goldWord.ReplaceAllString(text, "") }

type parser struct {
	source, rest string
	terms        []Term
	dice         int
}

func (p *parser) unreadable() error {
	return game.Refuse(game.Invalid, "No entiendo «%s» como dados. Escribe algo como 2d6, 1d6+10 o 1d20x5.", p.source)
}

// take consumes the next character if it is one of these.
func (p *parser) take(oneOf string) (byte, bool) {
	p.rest = strings.TrimSpace(p.rest)
	if p.rest == "" || strings.IndexByte(oneOf, p.rest[0]) < 0 {
		return 0, false
	}
	taken := p.rest[0]
	p.rest = p.rest[1:]
	return taken, true
}

func (p *parser) sum() (*node, error)     { return p.chain("+-", p.product) }
func (p *parser) product() (*node, error) { return p.chain("*", p.operand) }

func (p *parser) chain(ops string, next func() (*node, error)) (*node, error) {
	left, err := next()
	for err == nil {
		op, found := p.take(ops)
		if !found {
			break
		}
		var right *node
		if right, err = next(); err == nil {
			left, err = p.join(op, left, right)
		}
	}
	return left, err
}

func (p *parser) join(op byte, a, b *node) (*node, error) {
	n := &node{op: op, left: a, right: b}
	switch op {
	case '+':
		n.low, n.high = a.low+b.low, a.high+b.high
	case '-':
		n.low, n.high = a.low-b.high, a.high-b.low
	default:
		w, x, y, z := a.low*b.low, a.low*b.high, a.high*b.low, a.high*b.high
		n.low, n.high = min(w, x, y, z), max(w, x, y, z)
	}
	if n.low < -maxValue || n.high > maxValue {
		return nil, game.Refuse(game.Invalid, "«%s» puede pasar de %d.", p.source, maxValue)
	}
	return n, nil
}

func (p *parser) operand() (*node, error) {
	if _, open := p.take("("); open {
		inner, err := p.sum()
		if _, closed := p.take(")"); err == nil && !closed {
			err = p.unreadable()
		}
		return inner, err
	}
	if m := diceToken.FindStringSubmatch(p.rest); m != nil {
		p.rest = p.rest[len(m[0]):]
		return p.term(m[1], m[2], m[3], m[4])
	}
	digits := numToken.FindString(p.rest)
	if digits == "" {
		return nil, p.unreadable()
	}
	p.rest = p.rest[len(digits):]
	n := number(ungrouped.Replace(digits))
	if n > maxNumber {
		return nil, game.Refuse(game.Invalid, "Los números de una tirada llegan hasta %d.", maxNumber)
	}
	return &node{low: n, high: n}, nil
}

func (p *parser) term(countText, sidesText, suffix, amountText string) (*node, error) {
	count, sides := int64(1), int64(100)
	if countText != "" {
		count = number(countText)
	}
	if sidesText != "%" {
		sides = number(sidesText)
	}
	if count < 1 || count > 100 || sides < 2 || sides > 1000 {
		return nil, game.Refuse(game.Invalid, "En «%s», tira de 1 a 100 dados, de 2 a 1000 caras.", p.source)
	}
	keep := count
	if suffix != "" {
		amount := number(amountText)
		if keep = amount; suffix[0] != 'k' {
			keep = count - amount
		}
		if amount < 1 || keep < 1 || keep > count {
			return nil, game.Refuse(game.Invalid, "«%s» guarda o descarta un número imposible de dados.", p.source)
		}
	}
	if p.dice += int(count); p.dice > maxDice {
		return nil, game.Refuse(game.Invalid, "Una fórmula admite como mucho %d dados.", maxDice)
	}
	p.terms = append(p.terms, Term{int(count), int(sides), int(keep), suffix == "kl"})
	return &node{op: 'd', term: len(p.terms) - 1, low: keep, high: keep * sides}, nil
}

// number reads digits with an optional minus. One too long to hold stays huge, so that
// every bound refuses it, and small enough that sums of them cannot overflow.
func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 48)
	return n
}
