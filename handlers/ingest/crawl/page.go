// Package crawl fetches the pages that spiders are set to read, and reads fact cards from their tables.
// Its refusals take only strings as arguments, so that a run can store them.
package crawl

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
	"meaculpa/handlers/ingest/internal/budget"
	"meaculpa/handlers/ingest/internal/htmldoc"
)

const maxTags = 500_000

// Reading is what a page gave.
type Reading struct {
	Measure trivia.Measure // with the page as its source, and the date in its questions
	Cards   []trivia.Card
	Skipped []game.Text         // rows that could not be read
	Tables  []trivia.FoundTable // those of a page that was refused
}

// Read is ReadContext for a caller who waits to the end.
func Read(settings trivia.SpiderPage, content []byte, fetched time.Time) (Reading, error) {
	return ReadContext(context.Background(), settings, content, fetched)
}

// ReadContext finds the table that the settings describe, in a page fetched at some time.
// A page with no such table, or whose table is mostly unreadable, is refused. It stops when the context ends.
func ReadContext(ctx context.Context, settings trivia.SpiderPage, content []byte, fetched time.Time) (Reading, error) {
	page, err := parse(budget.New(ctx), content)
	if err != nil {
		return Reading{}, aboutPage(err)
	}
	found, err := findTable(budget.New(ctx), page, settings)
	if err != nil {
		return Reading{Tables: outlineTables(budget.New(ctx), page)}, aboutPage(err)
	}
	reading, header, err := found.read(budget.New(ctx), settings)
	if err != nil {
		reading.Tables = outlineTables(budget.New(ctx), page)
		return reading, aboutPage(err)
	}
	edited := lastEdited(content, fetched)
	reading.Measure = settings.On(dateOfValues(header, edited))
	reading.Measure.Source.URL, reading.Measure.Source.Date = settings.URL, edited.Format(time.DateOnly)
	if revision := revisionID.FindSubmatch(content); revision != nil {
		reading.Measure.Source.Revision = string(revision[1])
	}
	return reading, nil
}

// aboutPage words the budget's refusals for a page, which nobody can split in two.
func aboutPage(err error) error {
	switch {
	case errors.Is(err, budget.ErrCells):
		return game.Refuse(game.TooLarge, "Las tablas de la página pasan del límite de %s celdas.", game.ID(budget.MaxCells))
	case errors.Is(err, budget.ErrText):
		return game.Refuse(game.TooLarge, "Las tablas de la página pasan del límite de %s MB de texto.", game.ID(budget.MaxText>>20))
	case errors.Is(err, budget.ErrElements):
		return game.Refuse(game.TooLarge, "Las tablas de la página pasan del límite de %s elementos.", game.ID(budget.MaxElements))
	case errors.Is(err, budget.ErrDepth):
		return game.Refuse(game.TooLarge, "La página pasa del límite de %s niveles, uno dentro de otro.", game.ID(budget.MaxDepth))
	default:
		return err
	}
}

var hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none`)

// parse keeps only a page's visible content.
func parse(b *budget.Budget, content []byte) (*goquery.Document, error) {
	if bytes.Count(content, []byte("<")) > maxTags {
		return nil, game.Refuse(game.TooLarge, "La página pasa del límite de %s etiquetas HTML.", game.ID(maxTags))
	}
	document, err := ingest.Open(content, 0)
	if errors.Is(err, budget.ErrDepth) {
		return nil, err
	} else if err != nil {
		return nil, game.Refuse(game.Invalid, "La respuesta no es una página que se pueda leer.")
	}
	page, err := htmldoc.Parse(b, document.Text)
	if err != nil {
		return nil, err
	}
	page.Find("sup.reference, style, script, .sortkey, [hidden]").Remove()
	page.Find("[style]").FilterFunction(func(_ int, s *goquery.Selection) bool { return hiddenStyle.MatchString(s.AttrOr("style", "")) }).
		Each(func(_ int, s *goquery.Selection) {
			if s.Is("td, th") { // it keeps its place among the columns
				s.Empty()
			} else {
				s.Remove()
			}
		})
	page.Find("td br, th br").ReplaceWithHtml(" ")
	return page, nil
}

var (
	revisionID   = regexp.MustCompile(`"wgRevisionId":\s*(\d{1,20})`)
	dateModified = regexp.MustCompile(`"dateModified":\s*"(\d{4}-\d\d-\d\d)`)
	yearInHeader = regexp.MustCompile(`\b(19|20)\d\d\b`)
	months       = strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre")
)

// lastEdited is the day that the page says it last changed, or else the day it was fetched.
func lastEdited(content []byte, fetched time.Time) time.Time {
	if found := dateModified.FindSubmatch(content); found != nil {
		if day, err := time.Parse(time.DateOnly, string(found[1])); err == nil {
			return day
		}
	}
	return fetched
}

// dateOfValues is the year that a column's header names, or else the month of the page.
func dateOfValues(header string, edited time.Time) string {
	if year := yearInHeader.FindString(header); year != "" {
		return year
	}
	return fmt.Sprintf("%s de %d", months[edited.Month()-1], edited.Year())
}
