package match

import (
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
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

func (api API) joinQueue(c *call.Call, in queueBody) (queueJSON, error) {
	standing, err := guard.Paced(api.Attempts, guard.Lobby, c.User, func() (trivia.DuelStanding, error) {
		return api.Matches.Queue(c.Ctx, c.User, in.Mode)
	})
	return toQueue(standing), err
}

func (api API) getQueueStatus(c *call.Call, _ call.Empty) (queueJSON, error) {
	standing, err := api.Matches.Standing(c.Ctx, c.User)
	if err == nil && standing.Mode == "" {
		err = game.Refuse(game.NotFound, "No estás en ninguna cola ni en ningún duelo.")
	}
	return toQueue(standing), err
}

// leaveQueue has no rate limit, so that a player can always leave.
func (api API) leaveQueue(c *call.Call, _ call.Empty) (call.Empty, error) {
	return call.Empty{}, api.Matches.LeaveQueue(c.Ctx, c.User)
}

type roomBody struct {
	Mode     string `json:"mode"`
	Category string `json:"category"`
}

func (api API) openRoom(c *call.Call, in roomBody) (trivia.PublicMatch, error) {
	return guard.Paced(api.Attempts, guard.Lobby, c.User, func() (trivia.PublicMatch, error) {
		return api.Matches.OpenRoom(c.Ctx, c.User, in.Mode, in.Category)
	})
}

type roomCodeBody struct {
	Code string `json:"code"`
}

func (api API) joinRoom(c *call.Call, in roomCodeBody) (trivia.PublicMatch, error) {
	return guard.Guessing(api.Attempts, c.User, func() (trivia.PublicMatch, error) {
		return api.Matches.JoinRoom(c.Ctx, c.User, in.Code)
	})
}

func (api API) findMatch(c *call.Call, _ call.Empty) (trivia.PublicMatch, error) {
	return api.Matches.Find(c.Ctx, c.User, c.Param("matchId"))
}

func (api API) rematch(c *call.Call, _ call.Empty) (trivia.PublicMatch, error) {
	return guard.Paced(api.Attempts, guard.Lobby, c.User, func() (trivia.PublicMatch, error) {
		return api.Matches.Rematch(c.Ctx, c.User, c.Param("matchId"))
	})
}

func (api API) declineRematch(c *call.Call, _ call.Empty) (call.Empty, error) {
	return call.Empty{}, api.Matches.DeclineRematch(c.Ctx, c.User, c.Param("matchId"))
}
