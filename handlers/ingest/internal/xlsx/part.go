package xlsx

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"io"

	"golang.org/x/text/encoding/htmlindex"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

// maxToken is the most bytes of one tag or run of text. The longest cell that Excel allows takes a third of it at most.
const maxToken = 1 << 20

var errToken = game.Refuse(game.TooLarge, "Una celda o una etiqueta del libro pasa del límite de %d MB.", maxToken>>20)

// part is an XML file of the workbook, read one element at a time. Its first error ends every loop over it.
type part struct {
	file    io.ReadCloser
	decoder *xml.Decoder
	budget  *budget.Budget
	element xml.StartElement // the one that began last
	depth   int              // how many are open
	started int              // how many have begun
	most    int              // how many may
	unread  int              // how many more bytes the current token may have
	err     error
}

// openPart goes into a file's root element.
func openPart(b *budget.Budget, entry *zip.File, mostElements int) (*part, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, errDamaged
	}
	p := &part{file: file, budget: b, most: mostElements}
	p.decoder = xml.NewDecoder(p)
	p.decoder.CharsetReader = decodeCharset
	for p.err == nil && p.depth == 0 {
		p.token()
	}
	return p, nil
}

func decodeCharset(name string, input io.Reader) (io.Reader, error) {
	charset, err := htmlindex.Get(name)
	if err != nil {
		return nil, err
	}
	return charset.NewDecoder().Reader(input), nil
}

// Read feeds the decoder, which holds a whole token in memory.
func (p *part) Read(buffer []byte) (int, error) {
	if p.unread <= 0 {
		p.fail(errToken)
		return 0, errToken
	}
	n, err := p.file.Read(buffer)
	p.unread -= n
	return n, err
}

func (p *part) fail(err error) { p.err = cmp.Or(p.err, err) }

// close reads to the end, where the archive's checksum is, and gives the first error.
func (p *part) close() error {
	if p.err == nil {
		if _, err := io.Copy(io.Discard, p.file); err != nil {
			p.fail(errDamaged)
		}
	}
	return cmp.Or(p.err, p.file.Close())
}

// token reads one, and reports whether it begins an element. Its text is good until the next.
func (p *part) token() (text []byte, begins bool) {
	p.unread = maxToken
	token, err := p.decoder.RawToken()
	if err != nil {
		p.fail(errDamaged)
	}
	switch token := token.(type) {
	case xml.CharData:
		return token, false
	case xml.EndElement:
		p.depth--
	case xml.StartElement:
		p.element, p.depth, p.started = token, p.depth+1, p.started+1
		p.fail(p.budget.SpendElements(1))
		if p.depth > budget.MaxDepth {
			p.fail(budget.ErrDepth)
		} else if p.started > p.most {
			p.fail(budget.Exceeded(game.Say("%d elementos de XML o HTML", p.most)))
		}
		return nil, true
	}
	return nil, false
}

// children goes through the names of the current element's children, and skips whatever of each the loop leaves unread.
func (p *part) children(yield func(name string) bool) {
	for depth := p.depth; p.err == nil && p.depth >= depth; {
		if _, begins := p.token(); begins && p.err == nil && p.depth == depth+1 && !yield(p.element.Name.Local) {
			return
		}
	}
}

// attribute gives one of the current element's, whatever its namespace.
func (p *part) attribute(name string) string {
	for _, attribute := range p.element.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// appendText reads the current element to its end, and adds its text to what a cell has so far.
func (p *part) appendText(text []byte) []byte {
	for depth := p.depth; p.err == nil && p.depth >= depth; {
		more, _ := p.token()
		if text = append(text, more...); len(text) > maxToken {
			p.fail(errToken)
		}
	}
	return text
}
