package ingest

import (
	"html"
	"regexp"
	"strings"

	"meaculpa/handlers/ingest/internal/budget"
)

var (
	ruleRow    = regexp.MustCompile(`(?m)^[ \t>]*(\|[ \t]*:?-+:?[ \t]*(\|[ \t]*:?-+:?[ \t]*)*\|?|:?-+:?[ \t]*(\|[ \t]*:?-+:?[ \t]*)+\|?)[ \t]*$`)
	escaped    = regexp.MustCompile(`\\[[:punct:]]`)
	rollLink   = regexp.MustCompile(`dice:\s*\[\[[^\[\]]*?#?\^([^\[\]|]+)[^\[\]]*\]\]`)
	wikiLink   = regexp.MustCompile(`!?\[\[(?:[^\[\]]*?(?:\||\x{e07c}))?([^\[\]]*)\]\]`)
	webLink    = regexp.MustCompile(`!?\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*\)`)
	emphasis   = regexp.MustCompile(`(^|[^\pL\pN*_])[*_]([^\s*_](?:[^*_]*[^\s*_])?)[*_]($|[^\pL\pN])`)
	inlineTag  = regexp.MustCompile(`(?i)</?(br|b|i|em|strong|u|span|sup|sub)( [^<>]*)?/?>`)
	heavyMarks = strings.NewReplacer("**", "", "__", "", "~~", "", "`", "")
)

func holdsPipeTable(text string) bool { return ruleRow.MatchString(text) }

// An escaped character is moved by this offset into Unicode's private area while the markup around it is read.
const hiddenOffset = 0xe000

func hideEscapes(text string) string {
	return escaped.ReplaceAllStringFunc(text, func(pair string) string { return string(hiddenOffset + rune(pair[1])) })
}

// markdownCell drops links' addresses and emphasis.
func markdownCell(text string) cell {
	var c cell
	if strings.ContainsAny(text, "\\[*_`<~&") {
		text = hideEscapes(text)
		if strings.Contains(text, "]") {
			if links := rollLink.FindAllStringSubmatch(text, 2); len(links) == 1 {
				c.link = links[0][1]
			}
			text = webLink.ReplaceAllString(wikiLink.ReplaceAllString(rollLink.ReplaceAllString(text, "$1"), "$1"), "$1")
		}
		text = heavyMarks.Replace(inlineTag.ReplaceAllString(text, " "))
		if strings.ContainsAny(text, "*_") { // twice, since neighbours share the space between them
			text = emphasis.ReplaceAllString(emphasis.ReplaceAllString(text, "$1$2$3"), "$1$2$3")
		}
		text = html.UnescapeString(text)
	}
	c.text = tidy(strings.Map(func(r rune) rune {
		if r > hiddenOffset && r < hiddenOffset+0x80 {
			return r - hiddenOffset
		}
		return r
	}, text))
	return c
}

// pipeCells splits a table's row. Outer pipes are optional, and one that is escaped or inside [[ ]] does not split.
// It spends the cells from a budget, which the caller asks afterwards.
func pipeCells(b *budget.Budget, line string) []cell {
	line = strings.TrimPrefix(strings.TrimSpace(strings.TrimLeft(hideEscapes(line), " \t>")), "|")
	var cells []cell
	start, inLink, lastClose := 0, false, strings.LastIndex(line, "]]")
	for i := 0; i < len(line) && len(cells) < maxColumns; i++ {
		switch {
		case strings.HasPrefix(line[i:], "[[") && i < lastClose:
			inLink = true
		case strings.HasPrefix(line[i:], "]]"):
			inLink = false
		case line[i] == '|' && !inLink:
			cells, start = append(cells, markdownCell(line[start:i])), i+1
		}
	}
	_ = b.Spend(len(cells), len(line))
	return append(cells, markdownCell(line[start:]))
}

const maxColumns = 200
