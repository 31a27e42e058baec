package account

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// Record adds a line to the activity log. Its subject may be given by user id or by Discord id.
func Record(tx *db.Tx, act game.Act) error {
	return tx.Exec(`INSERT INTO activity (at, kind, detail, actor_id, subject_id, subject_discord_id)
		VALUES (?, ?, ?, nullif(?, ''), nullif(?, ''), nullif(?, ''))`,
		db.Time(&act.At), act.Kind, act.Detail, act.Actor.UserID, act.Subject.UserID, act.Subject.DiscordID)
}

func actColumns(a *game.Act) []any {
	return []any{db.Time(&a.At), &a.Kind, &a.Detail,
		&a.Actor.UserID, &a.Actor.DiscordID, &a.Actor.Name, &a.Actor.Deleted,
		&a.Subject.UserID, &a.Subject.DiscordID, &a.Subject.Name, &a.Subject.Deleted}
}

// Activity lists the log, newest first. The search reads the names and ids of both people.
func Activity(tx *db.Tx, q game.Query) (game.Page[game.Act], error) {
	limit, offset := q.Window()
	acts, err := db.All(tx, actColumns, `SELECT a.at, a.kind, a.detail,
			ifnull(actor.id, ''), ifnull(actor.discord_id, ''), ifnull(actor.name, ''), actor.deleted_at IS NOT NULL,
			ifnull(subject.id, ''), coalesce(subject.discord_id, a.subject_discord_id, ''), ifnull(subject.name, ''),
			subject.deleted_at IS NOT NULL
		FROM activity a
		LEFT JOIN users actor ON actor.id = a.actor_id
		LEFT JOIN users subject ON subject.id = a.subject_id OR subject.discord_id = a.subject_discord_id
		WHERE ?1 = '' OR instr(fold(concat_ws(' ', actor.name, actor.discord_id, substr(actor.id, 1, 8),
			subject.name, subject.discord_id, substr(subject.id, 1, 8), a.subject_discord_id)), ?1)
		ORDER BY a.id DESC LIMIT ?2 OFFSET ?3`, game.Fold(q.Search), limit, offset)
	return game.PageOf(q, acts), err
}

// LastTime gives when an act of a kind was last recorded, or the zero time.
func LastTime(tx *db.Tx, kind game.ActKind) (time.Time, error) {
	return db.One(tx, func(at *time.Time) []any { return []any{db.Time(at)} }, nil,
		`SELECT at FROM activity WHERE kind = ? ORDER BY id DESC LIMIT 1`, kind)
}
