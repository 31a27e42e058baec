package quiz

import (
	"html"
	"regexp"
	"strings"
)

const tagEnd = `(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>`

// Only real tags go, so that "x<y y z>2" and "List<T>" stay.
var (
	// The group is one that is never closed. It is kept, and matched only so that its end is not looked for again and again.
	unseen    = regexp.MustCompile(`(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|(<!--.*|<script\b.*|<style\b.*)`)
	blockTag  = regexp.MustCompile(`(?i)</?(?:p|br|div|li|ul|ol|h[1-6]|hr|img|table|tbody|tr|td|th|pre|blockquote)` + tagEnd)
	inlineTag = regexp.MustCompile(`(?i)</?(?:a|b|i|u|s|em|strong|span|font|sub|sup|code|small|big|mark)` + tagEnd)
	power     = regexp.MustCompile(`(?i)<sup>(-?\d+)</sup>`)

	evidentMarkup = regexp.MustCompile(`(?i)<\w[^<>]*>[^<>\s][^<>]*</\w+>|<(p|div)\b[^<>]*>.*</(p|div)>\s*$|[^\s(«"']<br\s*/?>|<!--.*-->`)
	entity        = regexp.MustCompile(`&#?\w+;`)
)

// withoutHTML leaves the text that a browser would show. A power keeps a mark, or 10³ would become 103.
// Text that shows a picture stays as it is, so that its question is skipped for that.
func withoutHTML(text string) string {
	if showsMedia.MatchString(text) {
		return plainText(text)
	}
	text = power.ReplaceAllString(unseen.ReplaceAllString(text, "$1"), "^$1")
	text = inlineTag.ReplaceAllString(blockTag.ReplaceAllString(text, " "), "")
	return plainText(html.UnescapeString(text))
}

func plainText(text string) string { return strings.Join(strings.Fields(text), " ") }

// perhapsHTML reads text that does not say whether it is HTML. It is only if it closes a tag around something,
// or breaks a line between two words; so a question about <b> keeps it.
func perhapsHTML(text string) string {
	if evidentMarkup.MatchString(text) {
		return withoutHTML(text)
	}
	return plainText(entity.ReplaceAllStringFunc(text, html.UnescapeString))
}
