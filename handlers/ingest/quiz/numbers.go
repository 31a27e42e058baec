package quiz

import (
	"regexp"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
)

var (
	writtenNumber = regexp.MustCompile(`\d(?:[\d.,]*\d)?`)
	// Three digits after the only mark may be thousands or decimals.
	ambiguousNumber = regexp.MustCompile(`^([1-9]\d{0,2})([.,])(\d{3})$`)
	withDecimalDot  = regexp.MustCompile(`^(\d{1,3}(,\d{3}){2,}|(\d{1,3}(,\d{3})+|\d+)\.\d+)$`)
	swapMarks       = strings.NewReplacer(".", ",", ",", ".")
)

// decimalMark finds the mark that a file's numeric answers use for decimals. It is "" if they do not show it, or disagree.
func decimalMark(answers []string) string {
	var dot, comma bool
	for _, answer := range answers {
		for _, number := range writtenNumber.FindAllString(answer, -1) {
			if !ambiguousNumber.MatchString(number) {
				dot = dot || withDecimalDot.MatchString(number)
				comma = comma || withDecimalDot.MatchString(swapMarks.Replace(number))
			}
		}
	}
	switch {
	case dot == comma:
		return ""
	case dot:
		return "."
	default:
		return ","
	}
}

// settleNumber rewrites an answer's number so that it can be read in only one way. With no decimal mark to go by, it asks.
func settleNumber(answer, mark string) (string, error) {
	number := writtenNumber.FindString(answer)
	m := ambiguousNumber.FindStringSubmatch(number)
	switch {
	case m == nil:
		return answer, nil
	case mark == "":
		return "", game.Refuse(game.Invalid, "¿«%s» lleva miles o decimales? El resto del archivo no lo aclara. Escribe %s o %s.",
			number, m[1]+m[3], m[1]+"."+m[3]+"0")
	case m[2] == mark:
		return strings.Replace(answer, number, m[1]+"."+m[3]+"0", 1), nil
	default:
		return strings.Replace(answer, number, m[1]+m[3], 1), nil
	}
}

// shownNumber matches one number with its sign, currency or unit, and so no date or time.
var shownNumber = regexp.MustCompile(`^([^\d\pL]*)(\d[\d,]*(?:\.\d+)?)\s*(\D*)$`)

// shownText is a workbook's formatted number as a Spanish sheet shows it.
func shownText(cell ingest.Cell) string {
	m := shownNumber.FindStringSubmatch(cell.Shown)
	switch {
	case m == nil:
		return cell.Shown
	case m[3] == "%":
		return m[1] + swapMarks.Replace(m[2]) + " %"
	default:
		return strings.Replace(cell.Shown, m[2], swapMarks.Replace(m[2]), 1)
	}
}

// readAnswer sets a numeric question's value from its cell.
func readAnswer(q trivia.Question, cell ingest.Cell, mark string) (_ trivia.Question, err error) {
	m := shownNumber.FindStringSubmatch(cell.Shown)
	var text string
	switch {
	case m != nil && !strings.ContainsAny(m[3], "-/"):
		value, err := decimal.NewFromString(strings.ReplaceAll(m[2], ",", ""))
		if err != nil {
			return q, game.Refuse(game.Invalid, "La hoja muestra «%s», que no es un número.", game.Brief(cell.Shown))
		}
		if text = value.String(); strings.HasPrefix(cell.Text, "-") {
			text = "-" + text
		}
		if text = withDecimalComma(text); m[3] == "%" && q.Unit == "" {
			q.Unit = "%"
		}
	case cell.Shown != "" && !strings.Contains(cell.Shown, "E+") && !strings.Contains(cell.Shown, "E-"):
		return q, game.Refuse(game.Invalid, "La hoja muestra «%s», que no es un número.", game.Brief(cell.Shown))
	case cell.Inexact:
		text = withDecimalComma(cell.Text)
	default:
		if text, err = settleNumber(cell.Text, mark); err != nil {
			return q, err
		}
		if strings.HasSuffix(text, "%") && q.Unit == "" {
			q.Unit = "%"
		}
	}
	q.Value, err = q.ReadNumber(text)
	return q, err
}
