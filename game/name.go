package game

import (
	"strings"
	"unicode"

	"golang.org/x/text/secure/precis"
)

// blankBraille draws nothing, though Unicode counts it as a symbol.
const blankBraille = '\u2800'

func isInvisible(r rune) bool {
	return r == blankBraille ||
		unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func isDirectionMark(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

func dropRunes(text string, drop func(rune) bool) string {
	if !strings.ContainsFunc(text, drop) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if drop(r) {
			return -1
		}
		return r
	}, text)
}

// WithoutDirectionMarks drops the characters, such as U+202E, that can reverse the rest of a sentence.
func WithoutDirectionMarks(text string) string { return dropRunes(text, isDirectionMark) }

// visibleText keeps what a reader sees, with single spaces.
func visibleText(text string) string {
	return strings.Join(strings.Fields(dropRunes(text, isInvisible)), " ")
}

// NameKey is equal for names that differ only in case, width, spacing or invisible characters (RFC 8266).
func NameKey(name string) string {
	name = visibleText(name)
	key, err := precis.Nickname.CompareKey(name)
	if err != nil { // a stored name need not meet the rules
		return strings.ToLower(name)
	}
	return key
}

// Name checks the name of a person or a character. It keeps the spelling, since PRECIS would turn Mª into Ma.
func Name(field, text string) (string, error) {
	name, err := Line(field, text, MaxName)
	if err != nil {
		return "", err
	}
	return name, checkName(field, name)
}

func checkName(field, name string) error {
	if _, err := precis.Nickname.String(visibleText(name)); err != nil {
		return RefuseField(field, "Ese nombre tiene caracteres que no se ven. Usa letras, números, signos o emojis.")
	}
	if NameKey(name) == NameKey(DeletedName) {
		return RefuseField(field, "Ese nombre está reservado para las cuentas eliminadas. Elige otro.")
	}
	return nil
}
