package dice

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
)

// MaxPaste is the longest text that Read takes, in characters.
const MaxPaste = 8000

// Face is what one die showed.
type Face struct {
	Value  int64
	Sides  int // 0 when typed: the die is not known
	Sorted int // faces with the same number here, above 0, were reordered by the bot
	Zeros  int // the number of digits of a typed 0, 00 or 000
}

// Reading is what a typed line or a pasted message says.
type Reading struct {
	Faces     []Face // the kept natural faces; none if the dice were hidden
	Total     int64
	Pasted    bool        // read from a bot's message
	Dice      map[int]int // how many dice of each size a bot threw
	Low, High int64       // the range of a bot's expressions, added up
}

// Values lists the faces as bare numbers.
func (r Reading) Values() []int64 {
	values := make([]int64, len(r.Faces))
	for i, face := range r.Faces {
		values[i] = face.Value
	}
	return values
}

// Modifier is what the bot added to the natural faces.
func (r Reading) Modifier() int64 { return r.Total - sum(r.Values()) }

var (
	plainSpace = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ",
		"\u200b", "", "\u200e", "", "\ufeff", "", "**", "", "`", "")
	header = regexp.MustCompile(`(^|\s)—\s.*(\d[:.h]\d\d|\d[/.-]\d\d?[/.-]\d)|^\[?\d\d?:\d\d(\s?[AaPp]\.?\s?[Mm]\.?)?\]?$`)
	// While its marks are there, a Dice Maiden label cannot be taken for part of the request.
	markedLabel = regexp.MustCompile("((?:Request:|Private Roll\\*\\*) `[^`\n]*`) \\*\\*[^\n]*?\\*\\*: Roll:")
	// On the screen a mention has no end, so a number after it may be part of the name.
	numberedName = regexp.MustCompile(`(?m)(^|[^<])(@\S+ +\d+)$`)
	badge        = regexp.MustCompile(`^(APP|BOT)$`)
	mentions     = regexp.MustCompile(`<@[!&]?\d+>|@\S+`)
	grouped      = regexp.MustCompile(`\d[.,]\d{3}($|\D)`)
	digits       = regexp.MustCompile(`^\d+$`)
	negative     = regexp.MustCompile(`^[-−–]\s*\d+$`)
)

// Read understands plain numbers, and messages from Avrae and Dice Maiden.
// Text that could mean two things is refused with the question to answer.
func Read(text string) (Reading, error) {
	if utf8.RuneCountInString(text) > MaxPaste {
		return Reading{}, game.Refuse(game.Invalid, "El texto pasa de %d caracteres. Pega solo las tiradas.", MaxPaste)
	}
	if digits.MatchString(text) { // as most are
		return readPlain(text)
	}
	lines := withoutHeaders(strings.Split(plainSpace.Replace(markedLabel.ReplaceAllString(text, "$1 Roll:")), "\n"))
	var bots botReader
	if err := bots.read(lines); err != nil {
		return Reading{}, err
	}
	if bots.Pasted {
		return bots.finish(), nil
	}
	if m := numberedName.FindStringSubmatch(strings.Join(lines, "\n")); m != nil && len(lines) > 1 {
		return Reading{}, game.Refuse(game.Invalid, "¿El número de «%s» es parte del nombre o una tirada? Escribe solo las tiradas.", game.Brief(m[2]))
	}
	return readPlain(strings.TrimSpace(mentions.ReplaceAllString(strings.Join(lines, "\n"), "")))
}

// withoutHeaders drops empty lines, and the names and times that Discord puts above messages.
func withoutHeaders(lines []string) []string {
	var kept []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case badge.MatchString(line):
			kept = kept[:max(0, len(kept)-1)] // the line above a badge is the bot's name
		case line == "":
		case !header.MatchString(line) || looksRolled(line):
			kept = append(kept, line)
		}
	}
	return kept
}

func readPlain(text string) (Reading, error) {
	if text == "" {
		return Reading{}, game.Refuse(game.Invalid, "Escribe lo que ha salido en el dado.")
	}
	if amount := WithoutCoin(text); amount != text && len(strings.Fields(amount)) == 1 {
		if total, err := game.Whole("", amount, 0, maxNumber); err == nil {
			return Reading{Total: total}, nil
		}
	}
	if grouped.MatchString(text) && !strings.ContainsAny(text, "dD") {
		return Reading{}, game.Refuse(game.Invalid, "¿«%s» es una cantidad o dos tiradas? Escríbelo sin puntos ni comas, o separado por espacios.", game.Brief(text))
	}
	var reading Reading
	for _, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		if !digits.MatchString(word) {
			return Reading{}, notNumbers(text)
		}
		n := number(word)
		if n > maxNumber {
			return Reading{}, game.Refuse(game.Invalid, "Los números de una tirada llegan hasta %d.", maxNumber)
		}
		face := Face{Value: n}
		if n == 0 {
			face.Zeros = len(word)
		}
		reading.Faces = append(reading.Faces, face)
		reading.Total += n
	}
	if len(reading.Faces) == 0 {
		return Reading{}, notNumbers(text)
	}
	return reading, nil
}

func notNumbers(text string) error {
	if negative.MatchString(text) {
		return game.Refuse(game.Invalid, "«%s» es negativo. Ni los dados ni el oro bajan de 0: ¿qué número uso?", game.Brief(text))
	}
	if expr, err := Parse(text); err == nil && len(expr.Terms()) > 0 {
		return game.Refuse(game.Invalid, "«%s» aún no se ha tirado. ¿Qué ha salido?", game.Brief(text))
	}
	return game.Refuse(game.Invalid, "No veo una tirada en «%s». ¿Qué número uso?", game.Brief(text))
}
