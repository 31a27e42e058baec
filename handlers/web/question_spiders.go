package web

import (
	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
)

func (d *Door) spidersPage(r *request) error {
	contact, err := d.Questions.SpiderContact(r.ctx, r.user)
	if err != nil {
		return err
	}
	spiders, err := d.Questions.Spiders(r.ctx, r.user)
	if err != nil {
		return err
	}
	return r.render(pages.Spiders(spiders, contact, d.Questions.SpiderHosts()))
}

func (d *Door) saveSpiderContact(r *request) error {
	return r.saved(d.Questions.SetSpiderContact(r.ctx, r.user, r.text("contact")), pages.SpidersPath)
}

func (d *Door) spiderPage(r *request) error {
	spider, err := d.Questions.Spider(r.ctx, r.user, r.param("name"), r.query().Slice())
	if err != nil {
		return err
	}
	return r.render(pages.Spider(spider, r.query()))
}

func (d *Door) runSpider(r *request) error {
	_, err := d.Questions.StartSpider(r.ctx, r.user, r.param("name"), false)
	return r.then(err, r.back())
}

func (d *Door) previewSpider(r *request) error {
	_, err := d.Questions.StartSpider(r.ctx, r.user, r.param("name"), true)
	return r.then(err, r.back())
}

// bound reads a spider's least or most, which a page of text values has not.
func (r *request) bound(field string) decimal.Decimal {
	if !r.form.Has(field) {
		return decimal.Zero
	}
	value, err := trivia.Question{}.ReadNumber(r.text(field))
	if r.invalid == nil {
		r.invalid = game.InField(field, err)
	}
	return value
}

func (d *Door) saveSpiderPage(r *request) error {
	page := trivia.SpiderPage{
		Measure: trivia.Measure{
			Key: r.param("measure"), Category: r.text("category"), Unit: r.text("unit"), Ask: r.text("ask"), Compare: r.text("compare"),
			Source: trivia.Source{Name: r.text("sourceName"), License: r.text("license")},
		},
		URL: r.text("url"), Language: r.text("language"), Section: r.text("section"),
		SubjectColumn: r.text("subjectColumn"), ValueColumn: r.text("valueColumn"), DetailColumn: r.text("detailColumn"), OtherColumns: r.text("otherColumns"),
		CellUnit: r.text("cellUnit"), CutAtSlash: r.ticked("cutAtSlash"), Least: r.bound("least"), Most: r.bound("most"),
	}
	if r.invalid != nil {
		return r.invalid
	}
	return r.saved(d.Questions.SaveSpiderPage(r.ctx, r.user, r.param("name"), page), pages.SpiderURL(r.param("name")))
}

func (d *Door) resetSpiderPage(r *request) error {
	return r.saved(d.Questions.ResetSpiderPage(r.ctx, r.user, r.param("name"), r.param("measure")), pages.SpiderURL(r.param("name")))
}
