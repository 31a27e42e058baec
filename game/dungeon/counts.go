package dungeon

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
)

const (
	diceCount  = `\d{0,3}[dD]\d{1,4}(?:\s?[-+*x×]\s?\d{1,4})?`
	wholeCount = `\d{1,2}[.,]\d{3}|\d{1,5}`
	anyCount   = `(` + diceCount + `|` + wholeCount + `)`
)

var (
	markedBefore = regexp.MustCompile(`^(?:` + anyCount + `\s*(?:[xX*]\s+|×\s*)|[xX×]` + anyCount + `\s+)(\D.*)$`)
	markedAfter  = regexp.MustCompile(`^(.+?)(?:\s+\(?[xX*]|\s*\(?×)\s*` + anyCount + `\)?$`)
	plainBefore  = regexp.MustCompile(`^` + anyCount + `\s+(\pL.*)$`)
	plainAfter   = regexp.MustCompile(`^(.+?)\s*\((` + wholeCount + `)\)$`)
	// Dice in brackets may as well be a weapon's damage or a number of monsters.
	diceAfter = regexp.MustCompile(`^(.+?)\s*\((` + diceCount + `)\)$`)
	holdsDice = regexp.MustCompile(`(?i)\b\d*d\d+\b`)

	// A number before one of these words measures something, and counts no item.
	measureWord = regexp.MustCompile(`^(de|del|of|a|al|o|or|y|and|to|en|pies?|ft|feet|foot|m|metros?|km|millas?|miles?|kg|kilos?|lbs?|libras?|` +
		`litros?|dias?|days?|horas?|hours?|minutos?|minutes?|semanas?|weeks?|anos?|years?|asaltos?|rondas?|rounds?|turnos?|turns?|veces|vez|times|` +
		`puntos?|points?|dano|damage|niveles|nivel|levels?|tiradas?|rolls?|px|xp|pv|pg|hp|[gsce]p|p[opce]|m[opc]|oro|gold|monedas?|coins?|` +
		`plata|cobre|silver|copper|piezas de (oro|plata|cobre|platino))\b`)
	// These words belong to a sentence, or to a list of several things.
	sentenceWord = regexp.MustCompile(`[,;]|\b(os|te|se|le|les|nos|que|tu|tus|su|sus|vuestr[oa]s?|un|una|y|o|es|son|hay|estan?|` +
		`you|your|that|who|which|an|and|or|is|are|their)\b|^(\pL+ ){1,2}(el|la|los|las|al|the) `)
	continuesAName = regexp.MustCompile(`^(de|del|con|sin|para|of|with|\PL.*)$`)
	instruction    = regexp.MustCompile(`^(tira[dr]?|vuelve|repite|elige|lanza (de nuevo|otra vez|dos veces)|roll|re-?roll|choose)\b`)

	nothingWords = regexp.MustCompile(`^(|[-–—]+|nada|nothing|none|ningun[oa]|ningun objeto|vaci[oa]|empty|n/a|` +
		`sin (recompensa|botin|tesoro|objetos?|enemigos|encuentro)|no (items?|loot|treasure))[.!]?$`)
)

// MeansNothing reports whether a text is blank, a dash or a word such as "Ninguno".
func MeansNothing(text string) bool { return nothingWords.MatchString(game.Fold(text)) }

// SplitCount reads "3 Daga", "3 x Daga", "Daga ×3", "Daga (3)" or "1d4 Daga". With no count it gives "".
func SplitCount(text string) (name, count string) {
	if m := markedBefore.FindStringSubmatch(text); m != nil {
		return m[3], m[1] + m[2]
	}
	if m := plainBefore.FindStringSubmatch(text); m != nil && !measureWord.MatchString(game.Fold(m[2])) {
		return m[2], m[1]
	}
	for _, pattern := range []*regexp.Regexp{markedAfter, plainAfter} {
		if m := pattern.FindStringSubmatch(text); m != nil {
			return m[1], m[2]
		}
	}
	return text, ""
}

// mayNameAnItem tells what could be a name from a sentence, an instruction, or something with dice still in it.
func mayNameAnItem(text string) bool {
	return text != "" && utf8.RuneCountInString(text) <= 80 && !strings.ContainsAny(text[len(text)-1:], ".!?:") &&
		!strings.Contains(text, "\n") && !holdsDice.MatchString(text) && !instruction.MatchString(game.Fold(text))
}

// plainlyNamesAnItem is the stricter test for a row whose only sign is its count: "3 lobos os atacan" has one too.
func plainlyNamesAnItem(text string) bool {
	folded := game.Fold(text)
	words := strings.Fields(folded)
	// After a plural, a name goes on with a plural adjective or a word such as "de". Any other word may be a verb.
	for i := 1; i < len(words); i++ {
		if strings.HasSuffix(words[i-1], "s") && !strings.HasSuffix(words[i], "s") && !continuesAName.MatchString(words[i]) {
			return false
		}
	}
	return mayNameAnItem(text) && len(words) <= 5 && !sentenceWord.MatchString(folded)
}

// singular makes the plural and the singular of a name alike, in Spanish or English. The result is only for comparing.
func singular(key string) string {
	words := strings.Fields(key)
	for i, word := range words {
		if len(word) <= 2 {
			continue
		}
		word = strings.TrimSuffix(strings.TrimSuffix(word, "s"), "e")
		if rest, found := strings.CutSuffix(word, "z"); found {
			word = rest + "c"
		} else if rest, found := strings.CutSuffix(word, "y"); found {
			word = rest + "i"
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}

// CountedItem finds the item that a name stands for after a count, where it may be plural. With none it is as ItemNamed.
func (w *Workshop) CountedItem(name string) Item {
	if item := w.ItemNamed(name); item.ID != 0 {
		return item
	}
	if w.singularIDs == nil {
		w.singularIDs = map[string]int64{}
		for _, item := range w.ItemList(true) {
			w.singularIDs[singular(item.Key)] = item.ID
		}
	}
	if id, found := w.singularIDs[singular(game.Fold(name))]; found {
		return w.Items[id]
	}
	return w.ItemNamed(name)
}
