package match

import (
	"encoding/json"

	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"

	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/match"
	"meaculpa/views/versus"
)

func (h *Pages) duelLobby(r *page.Request) error {
	lobby, err := h.Matches.Lobby(r.Ctx, r.User, r.PathText("mode"))
	if err != nil {
		return err
	}
	return r.Draw(match.Lobby(lobby, h.Matches.Times()))
}

func (h *Pages) joinQueue(r *page.Request) error {
	standing, err := guard.Paced(h.Attempts, guard.Lobby, r.User, func() (trivia.DuelStanding, error) {
		return h.Matches.Queue(r.Ctx, r.User, r.PathText("mode"))
	})
	if standing.Queued() {
		return r.Then(err, versus.ModeURL(standing.Mode))
	}
	return r.Then(err, match.URL(standing.MatchID))
}

func (h *Pages) leaveQueue(r *page.Request) error {
	return r.Then(h.Matches.LeaveQueue(r.Ctx, r.User), r.Back())
}

// toMatch goes to the page of the match that an action gave.
func toMatch(r *page.Request, m trivia.PublicMatch, err error) error {
	return r.Then(err, match.URL(m.MatchID))
}

func (h *Pages) openMatchRoom(r *page.Request) error {
	joined, err := guard.Paced(h.Attempts, guard.Lobby, r.User, func() (trivia.PublicMatch, error) {
		return h.Matches.OpenRoom(r.Ctx, r.User, r.PathText("mode"), r.Text("category"))
	})
	return toMatch(r, joined, err)
}

func (h *Pages) joinMatchRoom(r *page.Request) error {
	joined, err := guard.Guessing(h.Attempts, r.User, func() (trivia.PublicMatch, error) { return h.Matches.JoinRoom(r.Ctx, r.User, r.Text("code")) })
	return toMatch(r, joined, err)
}

func (h *Pages) matchPage(r *page.Request) error {
	view, err := h.Matches.View(r.Ctx, r.User, r.PathText("matchId"))
	switch {
	case err != nil:
		return err
	case view.Own < 0:
		return r.Draw(match.Invitation(view))
	default:
		return r.Draw(match.Page(view, r.Absolute(match.URL(view.ID))))
	}
}

func (h *Pages) readyForMatch(r *page.Request) error {
	return r.Then(h.Matches.Ready(r.Ctx, r.User, r.PathText("matchId")), r.Back())
}

func (h *Pages) answerInMatch(r *page.Request) error {
	typed, err := json.Marshal(r.Text("value"))
	if err != nil {
		return err
	}
	answer := trivia.DuelAnswer{QuestionID: r.Text("questionId"), OptionID: r.Text("optionId"), Value: typed,
		Language: versusframe.NumberLanguage(r)}
	return r.Then(h.Matches.Answer(r.Ctx, r.User, r.PathText("matchId"), answer), r.Back())
}

func (h *Pages) abandonMatch(r *page.Request) error {
	return r.Then(h.Matches.Abandon(r.Ctx, r.User, r.PathText("matchId")), r.Back())
}

func (h *Pages) rematch(r *page.Request) error {
	joined, err := guard.Paced(h.Attempts, guard.Lobby, r.User, func() (trivia.PublicMatch, error) {
		return h.Matches.Rematch(r.Ctx, r.User, r.PathText("matchId"))
	})
	return toMatch(r, joined, err)
}

func (h *Pages) declineRematch(r *page.Request) error {
	return r.Then(h.Matches.DeclineRematch(r.Ctx, r.User, r.PathText("matchId")), r.Back())
}
