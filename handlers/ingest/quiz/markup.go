package quiz

import (
	"html"
	"regexp"
	"strings"
)

const tagEnd = `(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>`

// Only real tags go, so that "x<y y z>2" and "List<T>" stay.
var (
	unseen    = regexp.MustCompile(`(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>`)
	blockTag  = regexp.MustCompile(`(?i)</?(?:p|br|div|li|ul|ol|h[1-6]|hr|img|table|tbody|tr|td|th|pre|blockquote)` + tagEnd)
	inlineTag = regexp.MustCompile(`(?i)</?(?:a|b|i|u|s|em|strong|span|font|sub|sup|code|small|big|mark)` + tagEnd)
	power     = regexp.MustCompile(`(?i)<sup>(-?\d+)</sup>`)
)

// withoutHTML leaves the text that a browser would show. A power keeps a mark, or 10³ would become 103.
func withoutHTML(text string) string {
	text = power.ReplaceAllString(unseen.ReplaceAllString(text, ""), "^$1")
	text = inlineTag.ReplaceAllString(blockTag.ReplaceAllString(text, " "), "")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}
