package versus

import (
	"meaculpa/game/trivia"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views/versus"
)

func (h *Pages) versusHome(r *page.Request) error {
	career, err := h.Versus.Career(r.Ctx, r.User, r.User.ID)
	if err != nil {
		return err
	}
	underway := versus.Underway{Solos: map[trivia.Mode]trivia.Solo{}}
	if underway.Duel, err = h.Matches.Standing(r.Ctx, r.User); err != nil {
		return err
	}
	for _, mode := range trivia.SoloModes {
		if underway.Solos[mode], err = h.openSolo(r, mode); err != nil {
			return err
		}
	}
	return r.Draw(versus.Home(career, underway))
}

// pickedMode reads ?modo=.
func pickedMode(r *page.Request, otherwise trivia.Mode) trivia.Mode {
	if mode, err := trivia.ParseMode(r.QueryParam("modo")); err == nil {
		return mode
	}
	return otherwise
}

func (h *Pages) rankingPage(r *page.Request) error {
	mode := pickedMode(r, trivia.Survival)
	top, err := h.Versus.Ranking(r.Ctx, r.User, mode)
	if err != nil {
		return err
	}
	own, err := h.Versus.OwnRank(r.Ctx, r.User, mode)
	if err != nil {
		return err
	}
	return r.Draw(versus.Ranking(mode, top, own))
}

func (h *Pages) statsPage(r *page.Request) error {
	mode, q := pickedMode(r, ""), r.Query()
	career, err := h.Versus.Career(r.Ctx, r.User, r.User.ID)
	if err != nil {
		return err
	}
	history, err := h.Versus.History(r.Ctx, r.User, mode, q.Slice())
	if err != nil {
		return err
	}
	return r.Draw(versus.Stats(mode, career, history.Page(q)))
}

func (h *Pages) achievementsPage(r *page.Request) error { return r.Draw(versus.Achievements()) }

func (h *Pages) profilePage(r *page.Request) error {
	user, err := h.Accounts.Member(r.Ctx, r.User, r.PathText("id"))
	if err != nil {
		return err
	}
	profile, err := h.Versus.Profile(r.Ctx, r.User, user.ID)
	if err != nil {
		return err
	}
	career, err := h.Versus.Career(r.Ctx, r.User, user.ID)
	if err != nil {
		return err
	}
	return r.Draw(versus.PlayerPage(profile, career, user.CreatedAt))
}

// playerBar is the part of the frame that a game changes, for a page that stays open to fetch again.
func (h *Pages) playerBar(r *page.Request) error { return r.Draw(versus.PlayerBar()) }

func (h *Pages) standingNotice(r *page.Request) error { return r.Draw(versus.StandingNotice()) }
