package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

func (b *batch) setTurn(expeditionID int64, turn dungeon.Turn) {
	if turn.RoomID == 0 {
		b.exec(`DELETE FROM turns WHERE expedition_id = ?`, expeditionID)
		return
	}
	b.exec(`INSERT OR REPLACE INTO turns VALUES (?, ?, ?, nullif(?, 0), ?, ?)`,
		expeditionID, turn.RoomID, turn.Stage, turn.MemberID, turn.Die, db.Time(&turn.DueSince))
}

// OpenExpeditionsOf lists the expeditions not yet closed that a user is in or organises, the one last played first.
func OpenExpeditionsOf(tx *db.Tx, userID string) ([]dungeon.Expedition, error) {
	return db.All(tx, expeditionColumns, `SELECT `+expeditionFields+fromExpeditions+`
		WHERE e.binned = 0 AND e.status IN ('pendiente', 'en_curso') AND (e.organiser_id = ?1
			OR EXISTS (SELECT 1 FROM participations WHERE expedition_id = e.id AND user_id = ?1 AND voided_in IS NULL))
		ORDER BY e.status = 'pendiente', e.updated_at DESC`, userID)
}

// TurnsOpenTo lists the expeditions in which a user may roll now.
func TurnsOpenTo(tx *db.Tx, userID string) ([]int64, error) {
	return db.All(tx, db.Single[int64], `SELECT t.expedition_id FROM turns t JOIN expeditions e ON e.id = t.expedition_id AND NOT e.binned
		JOIN participations p ON p.expedition_id = t.expedition_id AND p.user_id = ? AND p.voided_in IS NULL
		WHERE ifnull(t.participation_id, p.id) = p.id AND (p.active OR p.exit_position >= (SELECT position FROM rooms WHERE id = t.room_id))
		ORDER BY t.expedition_id`, userID)
}

// SaveJoinRequest stores a request, over the user's earlier one.
func SaveJoinRequest(tx *db.Tx, r dungeon.JoinRequest) error {
	return tx.Exec(`INSERT OR REPLACE INTO join_requests VALUES (?, ?, ?, ?)`, r.ExpeditionID, r.Character.UserID, r.Character.Name, db.Time(&r.CreatedAt))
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
