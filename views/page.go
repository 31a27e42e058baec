// Package views holds what every page is drawn with: its reader, their language, and a form that failed.
// Its subpackages hold the templates.
package views

import (
	"context"
	"net/url"
	"time"

	"meaculpa/game"
)

// Page is the request that a page is being drawn for.
type Page struct {
	Language Language
	Light    bool // the light theme
	User     game.User
	Settings game.Settings
	Now      time.Time
	Here     string // this page's address, to come back to
	Nonce    string // makes the forms of this page apply once
	Flash    string
	Failure  *Failure
	Assets   map[string]string // a static file's address, by name
}

// Failure is a form that was refused, with what was typed in it.
type Failure struct {
	Action string
	Values url.Values
	Status int
	Err    *game.Error
	Shown  bool // its message has been drawn
}

type pageKey struct{}

// With puts a page in the context.
func With(ctx context.Context, page *Page) context.Context {
	return context.WithValue(ctx, pageKey{}, page)
}

// From gives the context's page, or nil.
func From(ctx context.Context) *Page {
	page, _ := ctx.Value(pageKey{}).(*Page)
	return page
}

// Date writes a day in the community's time zone.
func Date(ctx context.Context, t time.Time) string {
	page := From(ctx)
	return t.In(page.Settings.Zone()).Format(page.Language.dateLayout)
}

// Moment writes a day and an hour in the community's time zone.
func Moment(ctx context.Context, t time.Time) string {
	return Date(ctx, t) + t.In(From(ctx).Settings.Zone()).Format(" 15:04")
}

// Day writes a day as date fields and spreadsheets take it.
func Day(ctx context.Context, t time.Time) string {
	return t.In(From(ctx).Settings.Zone()).Format(time.DateOnly)
}
