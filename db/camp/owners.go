package camp

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/camp"
)

// FindPlayer finds a member by account id, Discord id or email address. A deleted account is nobody.
func FindPlayer(tx *db.Tx, reference string) (camp.Player, error) {
	missing := game.Refuse(game.NotFound, "No hay ningún jugador «%s». Da el ID de su cuenta, su ID de Discord o su correo.", game.Brief(reference))
	return db.One(tx, func(p *camp.Player) []any { return []any{&p.ID, &p.Name} }, missing,
		`SELECT id, name FROM users WHERE (id = ?1 OR discord_id = ?1 OR email = lower(?1)) AND deleted_at IS NULL`, reference)
}

// HasHistory reports whether a player has ever worked or traded in the camp.
func HasHistory(tx *db.Tx, userID string) (bool, error) {
	return db.Value[bool](tx, `SELECT played FROM camps WHERE user_id = ?`, userID)
}

// MoveTo leaves two accounts that are being merged with one camp, under the second: the one that was played, if either was.
// The caller has made sure that not both were.
func MoveTo(tx *db.Tx, fromUserID, intoUserID string) error {
	if moving, err := HasHistory(tx, fromUserID); err != nil {
		return err
	} else if !moving {
		return tx.Exec(`DELETE FROM camps WHERE user_id = ?`, fromUserID)
	}
	return tx.Exec(`DELETE FROM camps WHERE user_id = ?; UPDATE camps SET user_id = ? WHERE user_id = ?`, intoUserID, intoUserID, fromUserID)
}
