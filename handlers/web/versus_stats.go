package web

import (
	"meaculpa/game/trivia"
	"meaculpa/views/versus"
)

func (d *Door) versusHome(r *request) error {
	career, err := d.Versus.Career(r.ctx, r.user, r.user.ID)
	if err != nil {
		return err
	}
	underway := versus.Underway{Solos: map[trivia.Mode]trivia.Solo{}}
	if underway.Duel, err = d.Matches.Standing(r.ctx, r.user); err != nil {
		return err
	}
	for _, mode := range trivia.SoloModes {
		if underway.Solos[mode], err = d.openSolo(r, mode); err != nil {
			return err
		}
	}
	return r.render(versus.Home(career, underway))
}

// pickedMode reads ?modo=.
func (r *request) pickedMode(otherwise trivia.Mode) trivia.Mode {
	if mode, err := trivia.ParseMode(r.QueryParam("modo")); err == nil {
		return mode
	}
	return otherwise
}

func (d *Door) rankingPage(r *request) error {
	mode := r.pickedMode(trivia.Survival)
	top, err := d.Versus.Ranking(r.ctx, r.user, mode)
	if err != nil {
		return err
	}
	own, err := d.Versus.OwnRank(r.ctx, r.user, mode)
	if err != nil {
		return err
	}
	return r.render(versus.Ranking(mode, top, own))
}

func (d *Door) statsPage(r *request) error {
	mode, q := r.pickedMode(""), r.query()
	career, err := d.Versus.Career(r.ctx, r.user, r.user.ID)
	if err != nil {
		return err
	}
	history, err := d.Versus.History(r.ctx, r.user, mode, q.Slice())
	if err != nil {
		return err
	}
	return r.render(versus.Stats(mode, career, history.Page(q)))
}

func (d *Door) achievementsPage(r *request) error { return r.render(versus.Achievements()) }

func (d *Door) profilePage(r *request) error {
	user, err := d.Accounts.Member(r.ctx, r.user, r.param("id"))
	if err != nil {
		return err
	}
	profile, err := d.Versus.Profile(r.ctx, r.user, user.ID)
	if err != nil {
		return err
	}
	career, err := d.Versus.Career(r.ctx, r.user, user.ID)
	if err != nil {
		return err
	}
	return r.render(versus.PlayerPage(profile, career, user.CreatedAt))
}
