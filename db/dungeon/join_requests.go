package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// SaveJoinRequest stores a request, over the user's earlier one.
func SaveJoinRequest(tx *db.Tx, r dungeon.JoinRequest) error {
	return tx.Exec(`INSERT OR REPLACE INTO join_requests (expedition_id, user_id, character_name, created_at)
		VALUES (?, ?, ?, ?)`, r.ExpeditionID, r.Character.UserID, r.Character.Name, db.Time(&r.CreatedAt))
}

// JoinRequests lists the requests of those who are not in the party, oldest first.
func JoinRequests(tx *db.Tx, expeditionID int64) ([]dungeon.JoinRequest, error) {
	return db.All(tx, func(r *dungeon.JoinRequest) []any {
		c := &r.Character
		return []any{&r.ExpeditionID, &c.Name, &c.UserID, &c.DiscordID, &c.PlayerName, &c.AvatarURL, db.Time(&r.CreatedAt)}
	}, `SELECT r.expedition_id, r.character_name, u.id, u.discord_id, u.name, ifnull(d.avatar_url, ''), r.created_at
		FROM join_requests r JOIN users u ON u.id = r.user_id LEFT JOIN discord_profiles d ON d.user_id = u.id
		WHERE r.expedition_id = ?1 AND u.discord_id IS NOT NULL
			AND NOT EXISTS (SELECT 1 FROM participations WHERE expedition_id = ?1 AND user_id = u.id AND voided_in IS NULL)
		ORDER BY r.created_at`, expeditionID)
}

// DeleteJoinRequest removes a request once it is answered.
func DeleteJoinRequest(tx *db.Tx, expeditionID int64, userID string) error {
	return tx.Exec(`DELETE FROM join_requests WHERE expedition_id = ? AND user_id = ?`, expeditionID, userID)
}
