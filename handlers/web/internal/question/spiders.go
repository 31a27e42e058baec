package question

import (
	"github.com/shopspring/decimal"

	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"

	"meaculpa/game"
	"meaculpa/game/trivia"
	pages "meaculpa/views/questionbank"
)

func (h *Pages) spidersPage(r *page.Request) error {
	contact, err := h.Questions.SpiderContact(r.Ctx, r.User)
	if err != nil {
		return err
	}
	spiders, err := h.Questions.Spiders(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.Spiders(spiders, contact, h.Questions.SpiderHosts()))
}

func (h *Pages) saveSpiderContact(r *page.Request) error {
	return r.Saved(h.Questions.SetSpiderContact(r.Ctx, r.User, r.Text("contact")), pages.SpidersPath)
}

func (h *Pages) spiderPage(r *page.Request) error {
	spider, err := h.Questions.Spider(r.Ctx, r.User, r.PathText("name"), r.Query().Slice())
	if err != nil {
		return err
	}
	return r.Draw(pages.Spider(spider, r.Query()))
}

func (h *Pages) runSpider(r *page.Request) error {
	_, err := h.Questions.StartSpider(r.Ctx, r.User, r.PathText("name"), false)
	return r.Then(err, r.Back())
}

func (h *Pages) previewSpider(r *page.Request) error {
	_, err := h.Questions.StartSpider(r.Ctx, r.User, r.PathText("name"), true)
	return r.Then(err, r.Back())
}

// readBound reads a spider's least or most, which a page of text values has not.
func readBound(r *page.Request, field string) decimal.Decimal {
	if !r.Form.Has(field) {
		return decimal.Zero
	}
	value, err := trivia.Question{}.ReadNumberIn(r.Text(field), versusframe.NumberLanguage(r))
	if r.Invalid == nil {
		r.Invalid = game.InField(field, err)
	}
	return value
}

func (h *Pages) saveSpiderPage(r *page.Request) error {
	source := trivia.SpiderPage{
		Measure: trivia.Measure{
			Key: r.PathText("measure"), Category: r.Text("category"), Unit: r.Text("unit"), Ask: r.Text("ask"), Compare: r.Text("compare"),
			Source: trivia.Source{Name: r.Text("sourceName"), License: r.Text("license")},
		},
		URL: r.Text("url"), Language: r.Text("language"), Section: r.Text("section"),
		SubjectColumn: r.Text("subjectColumn"), ValueColumn: r.Text("valueColumn"), DetailColumn: r.Text("detailColumn"), OtherColumns: r.Text("otherColumns"),
		CellUnit: r.Text("cellUnit"), CutAtSlash: r.Ticked("cutAtSlash"), Least: readBound(r, "least"), Most: readBound(r, "most"),
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Saved(h.Questions.SaveSpiderPage(r.Ctx, r.User, r.PathText("name"), source), pages.SpiderURL(r.PathText("name")))
}

func (h *Pages) resetSpiderPage(r *page.Request) error {
	return r.Saved(h.Questions.ResetSpiderPage(r.Ctx, r.User, r.PathText("name"), r.PathText("measure")), pages.SpiderURL(r.PathText("name")))
}

// readColumn reads a column's number. The forms count from 1, so that a blank is none.
func readColumn(r *page.Request, field string) int { return int(page.ParseID(r.Text(field))) - 1 }

func (h *Pages) pickSpiderColumns(r *page.Request) error {
	choice := trivia.ColumnChoice{Table: int(r.ID("table")) - 1,
		Subject: readColumn(r, "subject"), Value: readColumn(r, "value"), Detail: readColumn(r, "detail")}
	err := h.Questions.PickColumns(r.Ctx, r.User, r.PathText("name"), r.PathText("measure"), r.Text("run"), choice)
	return r.Saved(err, pages.SpiderURL(r.PathText("name")))
}
