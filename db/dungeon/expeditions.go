package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

const (
	expeditionFields = `e.id, e.status, e.date, e.floor, ifnull(e.current_room_id, 0), e.notes, e.rotate_spare, e.binned,
		e.resume_floor, ifnull(e.resume_room_id, 0),
		e.organiser_id, ifnull(o.discord_id, ''), o.name, e.revision,
		EXISTS (SELECT 1 FROM snapshots WHERE expedition_id = e.id), e.created_at, e.updated_at,
		ifnull(t.room_id, 0), ifnull(t.stage, ''), ifnull(t.participation_id, 0), ifnull(t.die_key, ''), t.due_since,
		e.title, e.starts_at, e.moved_from, e.target_floor, e.seats, e.description, e.published, e.dm_chooses, e.edition`
	fromExpeditions = ` FROM expeditions e JOIN users o ON o.id = e.organiser_id LEFT JOIN turns t ON t.expedition_id = e.id `
	partyNames      = `(SELECT ifnull(group_concat(c.name, ', ' ORDER BY p.id), '') FROM participations p
		JOIN characters c ON c.id = p.character_id WHERE p.expedition_id = e.id AND p.voided_in IS NULL)`
)

func expeditionColumns(e *dungeon.Expedition) []any {
	return []any{&e.ID, &e.Status, db.Time(&e.Date), &e.Floor, &e.CurrentRoomID, &e.Notes, &e.RotateSpare, &e.Binned,
		&e.ResumeFloor, &e.ResumeRoomID,
		&e.OrganiserID, &e.OrganiserDiscordID, &e.OrganiserName, &e.Revision, &e.HasSnapshot, db.Time(&e.CreatedAt), db.Time(&e.UpdatedAt),
		&e.Turn.RoomID, &e.Turn.Stage, &e.Turn.MemberID, &e.Turn.Die, db.Time(&e.Turn.DueSince),
		&e.Notice.Title, db.Time(&e.Notice.StartsAt), db.Time(&e.Notice.MovedFrom), &e.Notice.TargetFloor, &e.Notice.Seats,
		&e.Notice.Description, &e.Notice.Published, &e.Notice.DMChooses, &e.Notice.Edition}
}

// Expedition finds an expedition by id, in the bin or not.
func Expedition(tx *db.Tx, id int64) (dungeon.Expedition, error) {
	return db.One(tx, expeditionColumns, game.Refuse(game.NotFound, "Esa expedición no existe."),
		`SELECT `+expeditionFields+fromExpeditions+`WHERE e.id = +?`, id)
}

// Filter narrows a list of expeditions.
type Filter struct {
	Status dungeon.Status // empty for any
	Binned bool
}

// Expeditions lists expeditions, newest first. The search reads the organiser, the title, the party and the notes.
func Expeditions(tx *db.Tx, filter Filter, q game.Query) (game.Page[dungeon.Listing], error) {
	byStatus := `? = ''`
	if filter.Status != "" {
		byStatus = `e.status = ?`
	}
	limit, offset := q.Window()
	listings, err := db.All(tx, func(l *dungeon.Listing) []any {
		return append(expeditionColumns(&l.Expedition), &l.CurrentRoom, &l.Party, &l.Gold)
	}, `SELECT `+expeditionFields+`, ifnull((SELECT position FROM rooms WHERE id = e.current_room_id), 0), `+partyNames+`,
			(SELECT ifnull(sum(gold), 0) FROM ledger WHERE expedition_id = e.id AND e.status <> 'cancelada' AND voided_in IS NULL)
		`+fromExpeditions+`WHERE `+byStatus+` AND e.binned = ?2
			AND (?3 = '' OR CAST(e.id AS TEXT) = ltrim(?3, '#') OR instr(fold(o.name || ' ' || e.title || ' ' || e.notes || ' ' || `+partyNames+`), ?3))
		ORDER BY e.id DESC LIMIT ?4 OFFSET ?5`, filter.Status, filter.Binned, game.Fold(q.Search), limit, offset)
	return game.PageOf(q, listings), err
}

// AddExpedition stores a pending expedition with the first line of its journal.
func AddExpedition(tx *db.Tx, organiserID string, terms dungeon.Terms, now time.Time) (int64, error) {
	id, err := tx.Insert(`INSERT INTO expeditions (organiser_id, status, date, floor, notes, rotate_spare, created_at, updated_at)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7)`,
		organiserID, terms.Status, db.Time(&terms.Date), terms.Floor, terms.Notes, terms.RotateSpare, db.Time(&now))
	if err != nil {
		return 0, err
	}
	_, err = addStep(tx, id, organiserID, dungeon.Step{Kind: dungeon.StepCreate, At: now}, changedFields{})
	return id, err
}

// ExpeditionOfRoom gives the id of a live room's expedition.
func ExpeditionOfRoom(tx *db.Tx, roomID int64) (int64, error) {
	return db.One(tx, db.Single[int64], game.Refuse(game.NotFound, "Esa sala no existe."),
		`SELECT expedition_id FROM rooms WHERE id = ? AND voided_in IS NULL`, roomID)
}

// ExpeditionOfMember gives the id of a live participation's expedition.
func ExpeditionOfMember(tx *db.Tx, memberID int64) (int64, error) {
	return db.One(tx, db.Single[int64], game.Refuse(game.NotFound, "Esa participación no existe."),
		`SELECT expedition_id FROM participations WHERE id = ? AND voided_in IS NULL`, memberID)
}

// Snapshot gives the React client's stored state, or "".
func Snapshot(tx *db.Tx, id int64) (string, error) {
	return db.Value[string](tx, `SELECT body FROM snapshots WHERE expedition_id = ?`, id)
}

// SaveSnapshot replaces that state, or clears it with "".
func SaveSnapshot(tx *db.Tx, id int64, body string, now time.Time) error {
	if err := tx.Exec(`UPDATE expeditions SET updated_at = ? WHERE id = ?`, db.Time(&now), id); err != nil {
		return err
	}
	if body == "" {
		return tx.Exec(`DELETE FROM snapshots WHERE expedition_id = ?`, id)
	}
	return tx.Exec(`INSERT OR REPLACE INTO snapshots (expedition_id, body) VALUES (?, ?)`, id, body)
}

// ViewerKey gives the key of the player link, or "".
func ViewerKey(tx *db.Tx, id int64) (string, error) {
	return db.Value[string](tx, `SELECT ifnull(viewer_key, '') FROM expeditions WHERE id = ?`, id)
}

// SetViewerKey replaces the key of the player link, or revokes it with "".
func SetViewerKey(tx *db.Tx, id int64, key string) error {
	return tx.Exec(`UPDATE expeditions SET viewer_key = nullif(?, '') WHERE id = ?`, key, id)
}

// ExpeditionOfViewer gives the expedition that a player link shows, or the zero Expedition.
func ExpeditionOfViewer(tx *db.Tx, key string) (dungeon.Expedition, error) {
	return db.One(tx, expeditionColumns, nil, `SELECT `+expeditionFields+fromExpeditions+`WHERE e.viewer_key = +? AND NOT e.binned`, key)
}

// Touch increments an expedition's revision, so that open pages draw it again.
func Touch(tx *db.Tx, id int64) error {
	return tx.Exec(`UPDATE expeditions SET revision = revision + 1 WHERE id = ?`, id)
}

// OpenExpeditionsOf lists the expeditions not yet closed that a user is in or organises, the one last played first.
func OpenExpeditionsOf(tx *db.Tx, userID string) ([]dungeon.Expedition, error) {
	return db.All(tx, expeditionColumns, `SELECT `+expeditionFields+fromExpeditions+`
		WHERE e.binned = 0 AND e.status IN ('pendiente', 'en_curso') AND (e.organiser_id = ?1
			OR EXISTS (SELECT 1 FROM participations WHERE expedition_id = e.id AND user_id = ?1 AND voided_in IS NULL))
		ORDER BY e.status = 'pendiente', e.updated_at DESC`, userID)
}
