// Package versusframe makes the routes of pages that are drawn inside the frame of Versus.
package versusframe

import (
	"cmp"

	"meaculpa/handlers/action/match"
	usecase "meaculpa/handlers/action/versus"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views/versus"
)

// Frame loads what the frame shows around a page.
type Frame struct {
	Site    *page.Site
	Versus  *usecase.Service
	Matches *match.Service
}

// Page is Site.Page for a page that is drawn in versus.Frame.
func (f Frame) Page(path string, access guard.Access, show page.Handler) guard.Route {
	return f.Site.Page(path, access, func(r *page.Request) error {
		profile, err := f.Versus.Profile(r.Ctx, r.User, r.User.ID)
		if err != nil {
			return err
		}
		r.Ctx = versus.WithProfile(r.Ctx, profile)
		if r.Page.Settings.Versus { // a player's settings stay open while it is off
			standing, err := f.Matches.Standing(r.Ctx, r.User)
			if err != nil {
				return err
			}
			r.Ctx = versus.WithStanding(r.Ctx, standing)
		}
		return show(r)
	})
}

// NumberLanguage is the one that a request's numbers were typed in: that of its form, which may be older than
// a change of language, or else the page's.
func NumberLanguage(r *page.Request) string {
	return cmp.Or(r.Text(versus.LanguageField), r.QueryParam(versus.LanguageField), r.Page.Language.Code)
}
