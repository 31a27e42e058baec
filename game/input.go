package game

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Limits on what users type. Lengths are in characters.
const (
	MaxName      = 100
	MaxItemName  = 150
	MaxNotes     = 10_000
	MaxDiscordID = 32
	MaxGold      = 1_000_000_000
)

// Line checks one required line of text and trims it.
func Line(field, text string, limit int) (string, error) {
	text, err := OptionalLine(field, text, limit)
	if err == nil && visibleText(text) == "" {
		return "", RefuseField(field, "Este campo es obligatorio.")
	}
	return text, err
}

// OptionalLine checks one line of text, which may be empty. It trims it and drops direction marks.
func OptionalLine(field, text string, limit int) (string, error) {
	text = strings.TrimSpace(WithoutDirectionMarks(text))
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", RefuseField(field, "Escribe una sola línea, sin caracteres de control.")
	}
	return text, checkLength(field, text, limit)
}

// Notes checks free text of several lines.
func Notes(field, text string) (string, error) {
	text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\x00", "").Replace(text))
	return text, checkLength(field, text, MaxNotes)
}

func checkLength(field, text string, limit int) error {
	if !utf8.ValidString(text) {
		return RefuseField(field, "Esto no es texto UTF-8.")
	}
	if utf8.RuneCountInString(text) > limit {
		return RefuseField(field, "Escribe como mucho %d caracteres.", limit)
	}
	return nil
}

var (
	mention   = regexp.MustCompile(`^<@!?(\d+)>$`)
	discordID = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.#-]*$`)
)

// DiscordID checks an id, which is text. A pasted mention gives the id inside it.
func DiscordID(field, text string) (string, error) {
	id, err := Line(field, mention.ReplaceAllString(strings.TrimSpace(text), "$1"), MaxDiscordID)
	if err == nil && !discordID.MatchString(id) {
		return "", RefuseField(field, "«%s» no parece un ID de Discord. Cópialo con «Copiar ID de usuario».", id)
	}
	return id, err
}

var (
	wholeNumber = regexp.MustCompile(`^-?(\d+|[1-9]\d{0,2}((\.\d{3})+|(,\d{3})+|( \d{3})+))$`)
	plainSigns  = strings.NewReplacer("−", "-", "\u00a0", " ", "\u202f", " ")
	ungrouped   = strings.NewReplacer(".", "", ",", "", " ", "")
)

// Whole reads a whole number within bounds. Both 1.000 and 1,000 are a thousand.
func Whole(field, text string, low, high int64) (int64, error) {
	text = plainSigns.Replace(strings.TrimSpace(text))
	text = strings.TrimPrefix(text, "+")
	n, err := strconv.ParseInt(ungrouped.Replace(text), 10, 64)
	if err != nil || !wholeNumber.MatchString(text) {
		return 0, outOfRange(field, low, high)
	}
	return n, InRange(field, n, low, high)
}

// InRange checks a number that arrived already parsed.
func InRange[N int | int64](field string, n, low, high N) error {
	if n < low || n > high {
		return outOfRange(field, int64(low), int64(high))
	}
	return nil
}

func outOfRange(field string, low, high int64) error {
	return RefuseField(field, "Escribe un número entero entre %d y %d.", low, high)
}

// Gold reads one amount of gold.
func Gold(field, text string) (int64, error) { return Whole(field, text, 0, MaxGold) }

// Fold drops case, accents and direction marks, for searching and for matching names.
func Fold(text string) string {
	text = strings.TrimSpace(text)
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range text {
		if int(r) >= len(foldedLatin1) {
			return foldAny(text)
		}
		folded.WriteRune(foldedLatin1[r])
	}
	return folded.String()
}

// foldedLatin1 covers nearly all Spanish text, which a search of every question so folds without Unicode's tables.
var foldedLatin1 = func() (folded [256]rune) {
	for r := range folded {
		folded[r], _ = utf8.DecodeRuneInString(foldAny(string(rune(r))))
	}
	return folded
}()

func foldAny(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || isDirectionMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// ID writes an id as text, so that no translation groups its digits.
func ID[N int | int64](id N) string { return strconv.FormatInt(int64(id), 10) }
