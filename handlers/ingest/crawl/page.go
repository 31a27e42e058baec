// Package crawl fetches the pages that spiders are set to read, and reads fact cards from their tables.
// Its refusals take only strings as arguments, so that a run can store them.
package crawl

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
)

const (
	maxTags  = 500_000
	maxCells = 500_000
)

// Reading is what a page gave.
type Reading struct {
	Measure trivia.Measure // with the page as its source, and the date in its questions
	Cards   []trivia.Card
	Skipped []game.Text         // rows that could not be read
	Tables  []trivia.FoundTable // those of a page that was refused
}

// Read finds the table that the settings describe, in a page fetched at some time.
// A page with no such table, or whose table is mostly unreadable, is refused.
func Read(settings trivia.SpiderPage, content []byte, fetched time.Time) (Reading, error) {
	page, err := parse(content)
	if err != nil {
		return Reading{}, err
	}
	found, err := findTable(page, settings)
	if err != nil {
		return Reading{Tables: outlineTables(page)}, err
	}
	reading, header, err := found.read(settings)
	if err != nil {
		reading.Tables = outlineTables(page)
		return reading, err
	}
	edited := lastEdited(content, fetched)
	reading.Measure = settings.On(dateOfValues(header, edited))
	reading.Measure.Source.URL, reading.Measure.Source.Date = settings.URL, edited.Format(time.DateOnly)
	if revision := revisionID.FindSubmatch(content); revision != nil {
		reading.Measure.Source.Revision = string(revision[1])
	}
	return reading, nil
}

var hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none`)

// parse keeps only a page's visible content.
func parse(content []byte) (*goquery.Document, error) {
	unreadable := game.Refuse(game.Invalid, "La respuesta no es una página que se pueda leer.")
	document, err := ingest.Open(content, 0)
	if err != nil || bytes.Count(content, []byte("<")) > maxTags {
		return nil, unreadable
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(document.Text))
	if err != nil {
		return nil, unreadable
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
