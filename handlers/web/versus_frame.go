package web

import (
	"meaculpa/handlers/guard"
	"meaculpa/views/versus"
)

// versusPage is a page that is drawn in versus.Frame.
func (d *Door) versusPage(path string, access guard.Access, show func(*request) error) guard.Route {
	return d.page(path, access, func(r *request) error {
		profile, err := d.Versus.Profile(r.ctx, r.user, r.user.ID)
		if err != nil {
			return err
		}
		r.ctx = versus.WithProfile(r.ctx, profile)
		return show(r)
	})
}

// playerBar is the part of the frame that a game changes, for a page that stays open to fetch again.
func (d *Door) playerBar(r *request) error { return r.render(versus.PlayerBar()) }
