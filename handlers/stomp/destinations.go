package stomp

import (
	"bytes"
	"encoding/json"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

type unlockJSON struct {
	Type        string                 `json:"type"`
	Achievement trivia.AchievementJSON `json:"achievement"`
}

// follow has a destination's messages sent, if the user may have them.
func (c *connection) follow(destination string, send func(body []byte)) (stop func(), err error) {
	say := func(message any) {
		if body, err := json.Marshal(message); err != nil {
			c.end(err)
		} else {
			send(body)
		}
	}
	hear := func(event trivia.MatchEvent) { say(event) }
	switch matchID, isTopic := strings.CutPrefix(destination, "/topic/match/"); {
	case isTopic:
		return c.door.Matches.Watch(c.ctx, c.user, matchID, hear)
	case destination == "/user/queue/match":
		return c.door.Matches.Listen(c.ctx, c.user, hear)
	case destination == "/user/queue/achievements":
		return c.door.unlocks.Add(c.user.ID, func(a trivia.Achievement) { say(unlockJSON{"ACHIEVEMENT_UNLOCKED", a.JSON()}) }), nil
	default:
		return nil, protocolErrorf("%q is not a destination: subscribe to /user/queue/match, /user/queue/achievements or /topic/match/{id}", game.Brief(destination))
	}
}

type moveBody struct {
	MatchID string `json:"matchId"`
	trivia.DuelAnswer
}

// play makes a move. A mistake in the game is told to the user, and leaves the socket open.
func (c *connection) play(destination string, body []byte) (err error) {
	var in moveBody
	matches := c.door.Matches
	move, known := map[string]func() error{
		"/app/match/ready":   func() error { return matches.Ready(c.ctx, c.user, in.MatchID) },
		"/app/match/answer":  func() error { return matches.Answer(c.ctx, c.user, in.MatchID, in.DuelAnswer) },
		"/app/match/abandon": func() error { return matches.Abandon(c.ctx, c.user, in.MatchID) },
	}[destination]
	switch {
	case !known:
		return protocolErrorf("%q is not a destination: send to /app/match/ready, /app/match/answer or /app/match/abandon", game.Brief(destination))
	case len(bytes.TrimSpace(body)) > 0 && json.Unmarshal(body, &in) != nil:
		err = game.Refuse(game.Invalid, "El cuerpo debe ser un objeto JSON, con los ids como texto.")
	default:
		err = move()
	}
	if game.KindOf(err) == 0 {
		return err
	}
	matches.Reject(c.user, in.MatchID, err)
	return nil
}
