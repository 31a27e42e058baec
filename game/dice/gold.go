package dice

import (
	"regexp"
	"strings"
)

var (
	// coinName also matches a tag, as in 5d6[gp].
	coinName = regexp.MustCompile(`(?i)(^|[^\pL])\[?((monedas?|piezas?)( de oro)?|(de )?oros?|gold( pieces?| coins?)?|coins|` +
		`gps?|p\.? ?o|m\.? ?o)\.?\]?($|[^\pL])`)
	spacedThousands = regexp.MustCompile(`(^|[^\d.,dD])[1-9]\d{0,2}([ '’]\d{3})+\b`)
	averageAfter    = regexp.MustCompile(`^(.*[dD].*?)\s*\(\s*[\d.,]+\s*\)$`)
	averageBefore   = regexp.MustCompile(`^[\d.,]*\s*\((.*)\)$`)
)

// Gold reads an amount of gold as people spell it, and gives it as notation: "2 500 mo" is 2500, "5d6[gp]" is 5d6.
// A bracketed average is dropped: "2d8 (9) po" and "9 (2d8) po" are 2d8.
func Gold(text string) (notation string, ok bool) {
	if len(text) > 2*maxNotation {
		return "", false
	}
	notation = strings.Join(strings.Fields(coinName.ReplaceAllString(text, "$1 $7")), " ")
	notation = spacedThousands.ReplaceAllStringFunc(strings.Trim(notation, " .:"), func(grouped string) string {
		start := strings.IndexAny(grouped, "123456789")
		return grouped[:start] + strings.NewReplacer(" ", "", "'", "", "’", "").Replace(grouped[start:])
	})
	for _, pattern := range []*regexp.Regexp{averageAfter, averageBefore} {
		if _, err := Parse(notation); err != nil {
			notation = strings.TrimSpace(pattern.ReplaceAllString(notation, "$1"))
		}
	}
	_, err := Parse(notation)
	return notation, err == nil
}

// NamesGold reports whether a text is only a name for gold, such as "monedas de oro".
func NamesGold(text string) bool {
	return text != "" && strings.TrimSpace(coinName.ReplaceAllString(text, "$1$7")) == ""
}
