// Package belongings holds the queries on what characters own: packs, deals, the shop and transfers.
package belongings

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
)

const selectCharacters = `SELECT c.id, c.name, c.user_id, ifnull(u.discord_id, ''), u.name,
	c.level, c.class, c.sheet_url, c.life, c.life_since, c.life_reason, c.games, c.last_game_at, c.deepest_floor
	FROM characters c JOIN users u ON u.id = c.user_id WHERE c.deleted_at IS NULL `

func characterColumns(c *belongings.Character) []any {
	return []any{&c.ID, &c.Name, &c.UserID, &c.DiscordID, &c.PlayerName,
		&c.Level, &c.Class, &c.Sheet, &c.Life, db.Time(&c.Since), &c.Reason, &c.Games, db.Time(&c.LastGame), &c.DeepestFloor}
}

// Character finds a character by id.
func Character(tx *db.Tx, id int64) (belongings.Character, error) {
	return db.One(tx, characterColumns, game.Refuse(game.NotFound, "Ese personaje no existe."), selectCharacters+`AND c.id = ?`, id)
}

// CharactersOf lists a user's characters, oldest first.
func CharactersOf(tx *db.Tx, userID string) ([]belongings.Character, error) {
	return db.All(tx, characterColumns, selectCharacters+`AND c.user_id = ? ORDER BY c.id`, userID)
}

// SearchCharacters lists by name those whose name, player or class holds a text. An empty life is any, and a limit of -1 none.
func SearchCharacters(tx *db.Tx, search string, life belongings.Life, limit int) ([]belongings.Character, error) {
	return db.All(tx, characterColumns, selectCharacters+`AND ?2 IN ('', c.life)
		AND (?1 = '' OR instr(fold(c.name || ' · ' || u.name || ' · ' || c.class), ?1))
		ORDER BY fold(c.name) <> ?1, fold(c.name), c.id LIMIT ?3`, game.Fold(search), life, limit)
}

// SaveProfile stores a character's profile. A change of state by hand is no longer an expedition's to undo.
func SaveProfile(tx *db.Tx, id int64, p belongings.Profile) error {
	return tx.Exec(`UPDATE characters SET level = ?2, class = ?3, sheet_url = ?4, died_in = iif(life = ?5, died_in, NULL),
		life = ?5, life_since = ?6, life_reason = ?7 WHERE id = ?1`, id, p.Level, p.Class, p.Sheet, p.Life, db.Time(&p.Since), p.Reason)
}

// AddLevels raises a character's level, or lowers it, within its bounds.
func AddLevels(tx *db.Tx, id int64, levels int) error {
	return tx.Exec(`UPDATE characters SET level = min(max(level + ?, 1), ?) WHERE id = ?`, levels, belongings.MaxLevel, id)
}

// Kill marks a character as dead in an expedition.
func Kill(tx *db.Tx, id, expeditionID int64, reason string, now time.Time) error {
	return tx.Exec(`UPDATE characters SET life = 'muerto', life_since = ?, life_reason = ?, died_in = ? WHERE id = ? AND life <> 'muerto'`,
		db.Time(&now), reason, expeditionID, id)
}

// Revive takes back the death that an expedition caused, if it still stands.
func Revive(tx *db.Tx, id, expeditionID int64) error {
	return tx.Exec(`UPDATE characters SET life = 'activo', life_since = NULL, life_reason = '', died_in = NULL
		WHERE id = ? AND died_in = ?`, id, expeditionID)
}

// InPlay reports whether a character is with the party of a running expedition.
func InPlay(tx *db.Tx, id int64) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM expeditions e CROSS JOIN participations p
		WHERE e.binned = 0 AND e.status = 'en_curso' AND p.expedition_id = e.id AND +p.character_id = ? AND p.active AND p.voided_in IS NULL)`, id)
}

// TouchExpeditions moves on the revision of the running expeditions that these characters are in, and gives their ids.
func TouchExpeditions(tx *db.Tx, characterIDs []int64) ([]int64, error) {
	return db.All(tx, db.Single[int64], `UPDATE expeditions SET revision = revision + 1 WHERE binned = 0 AND status = 'en_curso'
		AND EXISTS (SELECT 1 FROM participations WHERE expedition_id = expeditions.id AND voided_in IS NULL
			AND +character_id IN (SELECT value FROM json_each(?))) RETURNING id`, db.JSON(&characterIDs))
}
