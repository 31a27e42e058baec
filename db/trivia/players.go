package trivia

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// playerFields select a trivia.Player from users u.
const playerFields = `u.id, ifnull(u.username, u.name), u.avatar_url`

func playerColumns(p *trivia.Player) []any { return []any{&p.ID, &p.Username, &p.AvatarURL} }

// Player finds what is public of a user. A deleted one is still found, anonymous.
func Player(tx *db.Tx, userID string) (trivia.Player, error) {
	return db.One(tx, playerColumns, game.Refuse(game.NotFound, "Ese usuario no existe."), `SELECT `+playerFields+` FROM users u WHERE u.id = ?`, userID)
}
