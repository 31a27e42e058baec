package dungeon

import (
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// SaveJoinRequest stores a sign-up. One that replaces the user's earlier one keeps its place, unless that was declined.
func SaveJoinRequest(tx *db.Tx, r dungeon.JoinRequest) error {
	err := tx.Exec(`DELETE FROM join_requests WHERE expedition_id = ? AND user_id = ? AND declined`, r.ExpeditionID, r.Character.UserID)
	if err != nil {
		return err
	}
	return tx.Exec(`INSERT INTO join_requests (expedition_id, user_id, character_name, character_id, created_at)
		VALUES (?, ?, ?, nullif(?, 0), ?)
		ON CONFLICT DO UPDATE SET character_name = excluded.character_name, character_id = excluded.character_id`,
		r.ExpeditionID, r.Character.UserID, r.Character.Name, r.Character.ID, db.Time(&r.CreatedAt))
}

// SignUps lists an expedition's sign-ups, answered or not, oldest first. One that is only a name finds its character by it.
func SignUps(tx *db.Tx, expeditionID int64) ([]dungeon.JoinRequest, error) {
	return db.All(tx, func(r *dungeon.JoinRequest) []any {
		c := &r.Character
		return []any{&r.ID, &r.ExpeditionID, &r.Declined, db.Time(&r.CreatedAt), &c.ID, &c.Name, &c.UserID, &c.DiscordID, &c.PlayerName, &c.AvatarURL,
			&r.Record.Level, &r.Record.Life, &r.Record.Games, db.Time(&r.Record.LastGame)}
	}, `SELECT r.id, r.expedition_id, r.declined, r.created_at, ifnull(c.id, 0), ifnull(c.name, r.character_name),
			u.id, u.discord_id, u.name, ifnull(d.avatar_url, ''),
			ifnull(c.level, 1), ifnull(c.life, 'activo'), ifnull(c.games, 0), c.last_game_at
		FROM join_requests r JOIN users u ON u.id = r.user_id LEFT JOIN discord_profiles d ON d.user_id = u.id
		LEFT JOIN characters c ON c.id = ifnull(r.character_id,
			(SELECT min(id) FROM characters WHERE user_id = r.user_id AND deleted_at IS NULL AND fold(name) = fold(r.character_name)))
		WHERE r.expedition_id = ? AND u.discord_id IS NOT NULL AND c.deleted_at IS NULL ORDER BY r.id`, expeditionID)
}

// JoinRequests lists the sign-ups of those who are not in the party and have had no answer, oldest first.
func JoinRequests(tx *db.Tx, expeditionID int64) (open []dungeon.JoinRequest, err error) {
	requests, err := SignUps(tx, expeditionID)
	if err != nil {
		return nil, err
	}
	seated, err := db.All(tx, db.Single[string], `SELECT user_id FROM participations WHERE expedition_id = ? AND voided_in IS NULL`, expeditionID)
	if err != nil {
		return nil, err
	}
	for _, request := range requests {
		if !slices.Contains(seated, request.Character.UserID) && !request.Declined {
			open = append(open, request)
		}
	}
	return open, nil
}

// SignUpOwner gives a sign-up with only its expedition and user.
func SignUpOwner(tx *db.Tx, id int64) (dungeon.JoinRequest, error) {
	return db.One(tx, func(r *dungeon.JoinRequest) []any { return []any{&r.ExpeditionID, &r.Character.UserID} },
		game.Refuse(game.NotFound, "Esa inscripción no existe."), `SELECT expedition_id, user_id FROM join_requests WHERE id = ?`, id)
}

// DeclineJoinRequest stores the DM's no.
func DeclineJoinRequest(tx *db.Tx, expeditionID int64, userID string) error {
	return tx.Exec(`UPDATE join_requests SET declined = 1 WHERE expedition_id = ? AND user_id = ?`, expeditionID, userID)
}

// WasDeclined reports whether the DM has said no to a user's sign-up.
func WasDeclined(tx *db.Tx, expeditionID int64, userID string) (bool, error) {
	return db.Value[bool](tx, `SELECT declined FROM join_requests WHERE expedition_id = ? AND user_id = ?`, expeditionID, userID)
}

// DeleteJoinRequest removes the sign-up of someone who withdraws.
func DeleteJoinRequest(tx *db.Tx, expeditionID int64, userID string) error {
	return tx.Exec(`DELETE FROM join_requests WHERE expedition_id = ? AND user_id = ?`, expeditionID, userID)
}

// SignUpRules gives the community's rules for sign-ups.
func SignUpRules(tx *db.Tx) (dungeon.SignUpRules, error) {
	return db.One(tx, func(r *dungeon.SignUpRules) []any { return []any{&r.MaxOpen, &r.RestHours} }, nil,
		`SELECT max_open, rest_hours FROM signup_rules`)
}

// SaveSignUpRules replaces them.
func SaveSignUpRules(tx *db.Tx, r dungeon.SignUpRules) error {
	return tx.Exec(`UPDATE signup_rules SET max_open = ?, rest_hours = ?`, r.MaxOpen, r.RestHours)
}

// Commitments gives what a user has on, apart from one expedition.
func Commitments(tx *db.Tx, userID string, except int64) (dungeon.Commitments, error) {
	return db.One(tx, func(c *dungeon.Commitments) []any { return []any{&c.Open, db.Time(&c.LastEnded)} }, nil, `
		WITH own AS (SELECT e.id, e.status, p.active FROM participations p JOIN expeditions e ON e.id = p.expedition_id
			WHERE p.user_id = ? AND p.voided_in IS NULL AND NOT e.binned AND e.id <> ?)
		SELECT (SELECT count(*) FROM own WHERE active AND status IN ('pendiente', 'en_curso')),
			(SELECT max((SELECT created_at FROM steps WHERE expedition_id = own.id AND kind = 'complete' AND undone_at IS NULL
				ORDER BY id DESC LIMIT 1)) FROM own WHERE status = 'completada')`, userID, except)
}

// SaveNotice replaces what the board says of an expedition.
func SaveNotice(tx *db.Tx, id int64, n dungeon.Notice) error {
	return tx.Exec(`UPDATE expeditions SET title = ?, starts_at = ?, moved_from = ?, target_floor = ?, seats = ?, description = ?,
		published = ?, dm_chooses = ?, edition = ?, revision = revision + 1 WHERE id = ?`,
		n.Title, db.Time(&n.StartsAt), db.Time(&n.MovedFrom), n.TargetFloor, n.Seats, n.Description, n.Published, n.DMChooses, n.Edition, id)
}

const soonestFirst = ` ORDER BY e.status <> 'en_curso', e.starts_at IS NULL, e.starts_at, e.id`

// Published lists the pending expeditions that are on the board, soonest first.
func Published(tx *db.Tx) ([]dungeon.Expedition, error) {
	return db.All(tx, expeditionColumns, `SELECT `+expeditionFields+fromExpeditions+
		`WHERE e.binned = 0 AND e.status = 'pendiente' AND e.published`+soonestFirst)
}

// SignedUpFor lists the open expeditions that a user is in or has asked for, and published ones
// that were called off since a time.
func SignedUpFor(tx *db.Tx, userID string, since time.Time) ([]dungeon.Expedition, error) {
	return db.All(tx, expeditionColumns, `SELECT `+expeditionFields+fromExpeditions+`
		WHERE e.id IN (SELECT expedition_id FROM participations WHERE user_id = ?1 AND voided_in IS NULL
			UNION SELECT expedition_id FROM join_requests WHERE user_id = ?1)
		AND e.status <> 'completada'
		AND ((e.status <> 'cancelada' AND NOT e.binned) OR (e.published AND max(e.updated_at, ifnull(e.starts_at, 0)) > ?2))`+soonestFirst,
		userID, db.Time(&since))
}
