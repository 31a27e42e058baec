package web

import (
	"encoding/json"

	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/match"
	"meaculpa/views/versus"
)

func (d *Door) duelLobby(r *request) error {
	lobby, err := d.Matches.Lobby(r.ctx, r.user, r.param("mode"))
	if err != nil {
		return err
	}
	return r.render(match.Lobby(lobby, d.Matches.Times()))
}

func (d *Door) joinQueue(r *request) error {
	standing, err := guard.Paced(d.Attempts, guard.Lobby, r.user, func() (trivia.DuelStanding, error) {
		return d.Matches.Queue(r.ctx, r.user, r.param("mode"))
	})
	if standing.Queued() {
		return r.then(err, versus.ModeURL(standing.Mode))
	}
	return r.then(err, match.URL(standing.MatchID))
}

func (d *Door) leaveQueue(r *request) error {
	return r.then(d.Matches.LeaveQueue(r.ctx, r.user), r.back())
}

// toMatch goes to the page of the match that an action gave.
func (r *request) toMatch(m trivia.PublicMatch, err error) error {
	return r.then(err, match.URL(m.MatchID))
}

func (d *Door) openMatchRoom(r *request) error {
	return r.toMatch(guard.Paced(d.Attempts, guard.Lobby, r.user, func() (trivia.PublicMatch, error) {
		return d.Matches.OpenRoom(r.ctx, r.user, r.param("mode"), r.text("category"))
	}))
}

func (d *Door) joinMatchRoom(r *request) error {
	return r.toMatch(guard.Guessing(d.Attempts, r.user, func() (trivia.PublicMatch, error) { return d.Matches.JoinRoom(r.ctx, r.user, r.text("code")) }))
}

func (d *Door) matchPage(r *request) error {
	view, err := d.Matches.View(r.ctx, r.user, r.param("matchId"))
	switch {
	case err != nil:
		return err
	case view.Own < 0:
		return r.render(match.Invitation(view))
	default:
		return r.render(match.Page(view, r.absolute(match.URL(view.ID))))
	}
}

func (d *Door) readyForMatch(r *request) error {
	return r.then(d.Matches.Ready(r.ctx, r.user, r.param("matchId")), r.back())
}

func (d *Door) answerInMatch(r *request) error {
	typed, err := json.Marshal(r.text("value"))
	if err != nil {
		return err
	}
	answer := trivia.DuelAnswer{QuestionID: r.text("questionId"), OptionID: r.text("optionId"), Value: typed}
	return r.then(d.Matches.Answer(r.ctx, r.user, r.param("matchId"), answer), r.back())
}

func (d *Door) abandonMatch(r *request) error {
	return r.then(d.Matches.Abandon(r.ctx, r.user, r.param("matchId")), r.back())
}

func (d *Door) rematch(r *request) error {
	return r.toMatch(guard.Paced(d.Attempts, guard.Lobby, r.user, func() (trivia.PublicMatch, error) {
		return d.Matches.Rematch(r.ctx, r.user, r.param("matchId"))
	}))
}

func (d *Door) declineRematch(r *request) error {
	return r.then(d.Matches.DeclineRematch(r.ctx, r.user, r.param("matchId")), r.back())
}
