package trivia

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

// MaxNewPerRun is how many questions one run of a spider may add.
const MaxNewPerRun = 200

// Spider reads fact cards from the tables of one or more pages.
type Spider struct {
	ID      string
	Name    string
	Title   game.Text
	Pages   []SpiderPage
	Running *SpiderRun // a run or a preview that has not finished
	LastRun *SpiderRun
}

// SpiderPage says where a measure's table is, and how to know it. A column is named by words of its
// header, the first of which begins it; "|" separates alternatives.
type SpiderPage struct {
	Measure
	URL           string          `json:"url"`      // empty to leave the page out
	Language      string          `json:"language"` // es or en: how its numbers are written
	Section       string          `json:"section"`  // the id of a heading that the table follows
	SubjectColumn string          `json:"subjectColumn"`
	ValueColumn   string          `json:"valueColumn"`
	DetailColumn  string          `json:"detailColumn"` // tells namesakes apart, as a film's year does
	OtherColumns  string          `json:"otherColumns"` // separated by commas; they tell the table from a like one
	CellUnit      string          `json:"cellUnit"`     // a sign that may go with the number: $ or m
	CutAtSlash    bool            `json:"cutAtSlash"`   // other names follow the subject's, after a slash
	Least         decimal.Decimal `json:"least"`        // a value out of these bounds is a misreading
	Most          decimal.Decimal `json:"most"`
}

// SpiderStatus sums up a spider's runs.
type SpiderStatus string

// The statuses of a spider.
const (
	SpiderIdle    SpiderStatus = "IDLE"
	SpiderRunning SpiderStatus = "RUNNING"
	SpiderFailed  SpiderStatus = "FAILED"
)

// Status says whether the spider is running and, if not, whether its last run failed.
func (s Spider) Status() SpiderStatus {
	switch {
	case s.Running != nil:
		return SpiderRunning
	case s.LastRun != nil && s.LastRun.Failed:
		return SpiderFailed
	default:
		return SpiderIdle
	}
}

// PagesToRead lists the pages that have an address.
func (s Spider) PagesToRead() []SpiderPage {
	return slices.DeleteFunc(slices.Clone(s.Pages), func(page SpiderPage) bool { return page.URL == "" })
}

// Page finds the spider's page for a measure.
func (s Spider) Page(measure string) (SpiderPage, error) {
	for _, page := range s.Pages {
		if page.Key == measure {
			return page, nil
		}
	}
	return SpiderPage{}, errNoSpider
}

// Checked returns the settings tidied, or says what is wrong with them.
func (p SpiderPage) Checked() (SpiderPage, error) {
	p.Category = CategoryKey(p.Category)
	if section, err := url.PathUnescape(p.Section); err == nil { // as it is copied from an address
		p.Section = section
	}
	err := checkFields(
		textField{"url", &p.URL, MaxURL, false}, textField{"section", &p.Section, MaxSourceText, false},
		textField{"subjectColumn", &p.SubjectColumn, MaxSourceText, true}, textField{"valueColumn", &p.ValueColumn, MaxSourceText, true},
		textField{"detailColumn", &p.DetailColumn, MaxSourceText, false}, textField{"otherColumns", &p.OtherColumns, MaxSourceText, false},
		textField{"cellUnit", &p.CellUnit, MaxUnit, false}, textField{"category", &p.Category, MaxCategory, true},
		textField{"unit", &p.Unit, MaxUnit, false}, textField{"ask", &p.Ask, MaxQuestionText, true},
		textField{"compare", &p.Compare, MaxQuestionText, false},
		textField{"sourceName", &p.Source.Name, MaxSourceText, true}, textField{"license", &p.Source.License, MaxSourceText, false})
	switch {
	case err != nil:
	case p.URL != "" && !IsWebAddress(p.URL):
		err = notAWebAddress("url")
	case !strings.Contains(p.Ask, SubjectMark):
		err = game.RefuseField("ask", "La pregunta debe llevar %s donde va el nombre.", SubjectMark)
	case strings.Contains(p.Compare, SubjectMark):
		err = game.RefuseField("compare", "La comparación no lleva %s: los dos nombres son las opciones.", SubjectMark)
	case p.Kind != TextMeasure && !p.Least.LessThan(p.Most):
		err = game.RefuseField("most", "El máximo debe ser mayor que el mínimo.")
	default:
		err = CheckOneOf("language", p.Language, "es", "en")
	}
	return p, err
}

// fitsAHeader matches text that can go between brackets in a User-Agent.
var fitsAHeader = regexp.MustCompile(`^[!-'*-\[\]-~]{1,200}$`)

// CheckSpiderContact checks how a site's owner can reach whoever runs the spiders.
func CheckSpiderContact(contact string) (string, error) {
	contact = strings.TrimSpace(contact)
	if _, err := game.Email(contact); !fitsAHeader.MatchString(contact) || (err != nil && !IsWebAddress(contact)) {
		return "", game.RefuseField("contact", "Escribe un correo o una dirección web, sin espacios, paréntesis ni tildes.")
	}
	return contact, nil
}
