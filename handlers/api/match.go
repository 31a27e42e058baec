package api

import (
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
)

type queueBody struct {
	Mode string `json:"mode"`
}

type queueJSON struct {
	Status  string      `json:"status"`
	Mode    trivia.Mode `json:"mode"`
	MatchID *string     `json:"matchId"`
}

func toQueue(standing trivia.DuelStanding) queueJSON {
	if standing.Queued() {
		return queueJSON{"QUEUED", standing.Mode, nil}
	}
	return queueJSON{"MATCHED", standing.Mode, &standing.MatchID}
}

func (d *Door) joinQueue(c *call, in queueBody) (queueJSON, error) {
	standing, err := guard.Paced(d.Attempts, guard.Lobby, c.user, func() (trivia.DuelStanding, error) { return d.Matches.Queue(c.ctx, c.user, in.Mode) })
	return toQueue(standing), err
}

func (d *Door) queuePlace(c *call, _ empty) (queueJSON, error) {
	standing, err := d.Matches.Standing(c.ctx, c.user)
	if err == nil && standing.Mode == "" {
		err = game.Refuse(game.NotFound, "No estás en ninguna cola ni en ningún duelo.")
	}
	return toQueue(standing), err
}

// leaveQueue is not paced: a player can always get out.
func (d *Door) leaveQueue(c *call, _ empty) (empty, error) {
	return empty{}, d.Matches.LeaveQueue(c.ctx, c.user)
}

type matchRoomBody struct {
	Mode     string `json:"mode"`
	Category string `json:"category"`
}

func (d *Door) openMatchRoom(c *call, in matchRoomBody) (trivia.PublicMatch, error) {
	return guard.Paced(d.Attempts, guard.Lobby, c.user, func() (trivia.PublicMatch, error) {
		return d.Matches.OpenRoom(c.ctx, c.user, in.Mode, in.Category)
	})
}

type roomCodeBody struct {
	Code string `json:"code"`
}

func (d *Door) joinMatchRoom(c *call, in roomCodeBody) (trivia.PublicMatch, error) {
	return guard.Guessing(d.Attempts, c.user, func() (trivia.PublicMatch, error) { return d.Matches.JoinRoom(c.ctx, c.user, in.Code) })
}

func (d *Door) findMatch(c *call, _ empty) (trivia.PublicMatch, error) {
	return d.Matches.Find(c.ctx, c.user, c.Param("matchId"))
}

func (d *Door) rematch(c *call, _ empty) (trivia.PublicMatch, error) {
	return guard.Paced(d.Attempts, guard.Lobby, c.user, func() (trivia.PublicMatch, error) { return d.Matches.Rematch(c.ctx, c.user, c.Param("matchId")) })
}

func (d *Door) declineRematch(c *call, _ empty) (empty, error) {
	return empty{}, d.Matches.DeclineRematch(c.ctx, c.user, c.Param("matchId"))
}
