// Package htmldoc parses HTML and reads its text and tables, within a budget.
package htmldoc

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/handlers/ingest/internal/budget"
)

// Bold selects what the page wrote as <b> or <strong>.
const Bold = "x-b, x-strong"

var (
	tagStart = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9]*`)
	renamed  = renamedTags()
)

// renamedTags gives other names to the tags that make a parser do more than the page says. It opens each unclosed
// formatting tag again in every later paragraph, and merges the attributes of each <html> and <body> with the earlier ones.
func renamedTags() map[string]string {
	names := map[string]string{"<html": "<meta", "<body": "<meta"}
	for name := range strings.FieldsSeq("a b big code em font i nobr s small strike strong tt u") {
		names["<"+name], names["</"+name] = "<x-"+name, "</x-"+name
	}
	names["<a"] = "</x-a><x-a" // a link ends the one before it
	return names
}

// Parse reads a page. Its formatting tags get a prefix: see Bold.
func Parse(b *budget.Budget, text string) (*goquery.Document, error) {
	text = tagStart.ReplaceAllStringFunc(text, func(tag string) string { return cmp.Or(renamed[strings.ToLower(tag)], tag) })
	page, err := goquery.NewDocumentFromReader(&source{strings.NewReader(text), b})
	if err != nil { // any text is HTML, unless it is nested too deeply
		return nil, cmp.Or(b.Err(), budget.ErrDepth)
	}
	return page, nil
}

// source stops the parser when the budget has run out.
type source struct {
	text   *strings.Reader
	budget *budget.Budget
}

func (s *source) Read(p []byte) (int, error) {
	if err := s.budget.Err(); err != nil {
		return 0, err
	}
	return s.text.Read(p)
}

// Spend pays for a walk over elements and all that they hold. What is nested is so paid for again at each level.
func Spend(b *budget.Budget, elements *goquery.Selection) error {
	nodes, size := measure(elements)
	return cmp.Or(b.SpendElements(nodes), b.Spend(0, size))
}

// measure counts the nodes inside some elements, and the bytes of their text and names.
func measure(elements *goquery.Selection) (nodes, size int) {
	for _, element := range elements.Nodes {
		for node := range element.Descendants() {
			nodes, size = nodes+1, size+len(node.Data)
		}
	}
	return nodes, size
}
