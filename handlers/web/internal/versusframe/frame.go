// Package versusframe makes the routes of pages that are drawn inside the frame of Versus.
package versusframe

import (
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
		return show(r)
	})
}
