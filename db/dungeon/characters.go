package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

const (
	characterFields = `c.id, c.name, c.user_id, ifnull(u.discord_id, ''), u.name, c.created_at,
		ifnull((SELECT avatar_url FROM discord_profiles WHERE user_id = u.id), '')`
	selectCharacters = `SELECT ` + characterFields + ` FROM characters c JOIN users u ON u.id = c.user_id WHERE c.deleted_at IS NULL `
)

func characterColumns(c *dungeon.Character) []any {
	return []any{&c.ID, &c.Name, &c.UserID, &c.DiscordID, &c.PlayerName, db.Time(&c.CreatedAt), &c.AvatarURL}
}

// Character finds a character by id.
func Character(tx *db.Tx, id int64) (dungeon.Character, error) {
	return db.One(tx, characterColumns, game.Refuse(game.NotFound, "Ese personaje no existe."), selectCharacters+`AND c.id = ?`, id)
}

// CharactersOf lists a user's characters, oldest first.
func CharactersOf(tx *db.Tx, userID string) ([]dungeon.Character, error) {
	return db.All(tx, characterColumns, selectCharacters+`AND c.user_id = ? ORDER BY c.id`, userID)
}

// Characters lists every character, by player.
func Characters(tx *db.Tx) ([]dungeon.Character, error) {
	return db.All(tx, characterColumns, selectCharacters+`ORDER BY fold(u.name), c.id`)
}

// AddCharacter stores a character.
func AddCharacter(tx *db.Tx, userID, name string, now time.Time) (dungeon.Character, error) {
	id, err := tx.Insert(`INSERT INTO characters (user_id, name, created_at) VALUES (?, ?, ?)`, userID, name, db.Time(&now))
	if err != nil {
		return dungeon.Character{}, err
	}
	return Character(tx, id)
}

// RenameCharacter changes a character's name.
func RenameCharacter(tx *db.Tx, id int64, name string) error {
	return tx.Exec(`UPDATE characters SET name = ? WHERE id = ?`, name, id)
}

// HasHistory reports whether a character is in an expedition, binned or not, or has ledger lines.
func HasHistory(tx *db.Tx, id int64) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM participations WHERE character_id = ?1 AND voided_in IS NULL)
		OR EXISTS (SELECT 1 FROM ledger WHERE character_id = ?1 AND voided_in IS NULL)`, id)
}

// DeleteCharacter hides a character that has no history.
func DeleteCharacter(tx *db.Tx, id int64, now time.Time) error {
	return tx.Exec(`UPDATE characters SET deleted_at = ? WHERE id = ?`, db.Time(&now), id)
}
