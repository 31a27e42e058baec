package discord

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
)

const (
	selectPosts = `SELECT p.id, p.expedition_id, p.subject, p.room_id, p.stands, ifnull((SELECT position FROM rooms WHERE id = p.room_id), 0),
		p.version, p.state, p.tries, p.fault, p.not_before, p.parts, p.updated_at FROM discord_posts p `
	// Naming the index's own condition lets SQLite use it.
	stuck = `state <> 'sent' AND state IN ('failed', 'rejected', 'held')`
	// forMembers is Subject.ForMembers. Such posts may have another channel, so they queue apart.
	forMembers = `subject IN ('loot', 'board', 'reminder', 'move', 'seat', 'refusal')`
	// unmuted leaves out the new messages of a muted expedition. Its corrections still go.
	unmuted = `(parts NOT IN ('[]', 'null') OR expedition_id NOT IN (SELECT expedition_id FROM discord_muted))`
	// failing holds of an unsent post p that is stuck, has failed a try, or has no channel that works.
	failing = `(state IN ('failed', 'rejected', 'held') OR tries > 0 OR ifnull((SELECT w.fault FROM discord_webhooks w
		WHERE w.expedition_id IN (-2, 0, p.expedition_id)
		ORDER BY w.expedition_id = -2 AND ` + forMembers + ` DESC, w.expedition_id DESC LIMIT 1), 'none') <> '')`
)

func postColumns(p *discord.Post) []any {
	return []any{&p.ID, &p.ExpeditionID, &p.Subject, &p.RoomID, &p.Stands, &p.RoomOrder,
		&p.Version, &p.State, &p.Tries, &p.Fault, db.Time(&p.NotBefore), db.JSON(&p.Parts), db.Time(&p.UpdatedAt)}
}

// HasWebhook reports whether an expedition has a channel, muted or not, or has had one that its posts are in.
func HasWebhook(tx *db.Tx, expeditionID int64) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM discord_webhooks WHERE expedition_id <= 0)
		OR EXISTS (SELECT 1 FROM discord_webhooks WHERE expedition_id = ?1)
		OR EXISTS (SELECT 1 FROM discord_posts WHERE expedition_id = ?1)`, expeditionID)
}

// Enqueue puts an announcement at the back of the outbox. One that is still in the queue keeps its place.
// An existing post is always updated. A new one is made only for what stands, if it has a channel and is not muted.
func Enqueue(tx *db.Tx, expeditionID int64, a dungeon.Announcement, now time.Time) error {
	return tx.Exec(`INSERT INTO discord_posts (expedition_id, subject, room_id, stands, version, position, state, updated_at)
		SELECT ?1, ?2, ?3, ?4, 1, (SELECT ifnull(max(position), 0) + 1 FROM discord_posts), 'waiting', ?5
		WHERE EXISTS (SELECT 1 FROM discord_posts WHERE expedition_id = ?1 AND subject = ?2 AND room_id = ?3)
			OR (?4 AND NOT EXISTS (SELECT 1 FROM discord_muted WHERE expedition_id = ?1)
				AND EXISTS (SELECT 1 FROM discord_webhooks WHERE expedition_id = -2 OR (expedition_id IN (0, ?1) AND ?2 <> 'loot')))
		ON CONFLICT DO UPDATE SET stands = excluded.stands, version = version + 1, updated_at = excluded.updated_at,
			position = iif(state IN ('sent', 'rejected') OR excluded.stands > stands, excluded.position, position),
			fault = iif(state = 'sent', '', fault), state = iif(state IN ('sent', 'rejected'), 'waiting', state)`,
		expeditionID, a.Subject, a.RoomID, a.Stands, db.Time(&now))
}

// HasPost reports whether an announcement is in the outbox, sent or not.
func HasPost(tx *db.Tx, expeditionID int64, a dungeon.Announcement) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM discord_posts WHERE expedition_id = ? AND subject = ? AND room_id = ?`, expeditionID, a.Subject, a.RoomID)
}

// Unqueue takes out an announcement that this transaction has queued.
func Unqueue(tx *db.Tx, expeditionID int64, a dungeon.Announcement) error {
	return tx.Exec(`DELETE FROM discord_posts WHERE expedition_id = ? AND subject = ? AND room_id = ? AND version = 1 AND state = 'waiting'`,
		expeditionID, a.Subject, a.RoomID)
}

// Heads gives the first post in each queue, oldest first, unless it waits for a person.
func Heads(tx *db.Tx) ([]discord.Post, error) {
	return db.All(tx, postColumns, selectPosts+`WHERE p.position IN (
			SELECT min(position) FROM discord_posts WHERE state <> 'sent' AND state <> 'rejected' AND `+unmuted+`
			GROUP BY expedition_id, `+forMembers+`)
		AND (p.state IN ('waiting', 'sending') OR (p.state = 'failed' AND p.fault <> '')) ORDER BY p.position`)
}

// Posts lists an expedition's posts, newest first.
func Posts(tx *db.Tx, expeditionID int64, q game.Query) (game.Page[discord.Post], error) {
	limit, offset := q.Window()
	posts, err := db.All(tx, postColumns, selectPosts+`WHERE p.expedition_id = ? ORDER BY p.position DESC LIMIT ? OFFSET ?`, expeditionID, limit, offset)
	return game.PageOf(q, posts), err
}

// SavePost stores how sending a post has gone. If it was changed meanwhile, it is to be sent again.
func SavePost(tx *db.Tx, p discord.Post) error {
	return tx.Exec(`UPDATE discord_posts SET state = iif(?1 IN ('sent', 'rejected') AND version <> ?2, 'waiting', ?1), tries = ?3, fault = ?4, not_before = ?5,
		parts = ?6, updated_at = ?7 WHERE id = ?8`, p.State, p.Version, p.Tries, p.Fault, db.Time(&p.NotBefore), db.JSON(&p.Parts), db.Time(&p.UpdatedAt), p.ID)
}

// Retry queues an expedition's unsent posts for sending now.
func Retry(tx *db.Tx, expeditionID int64) error {
	return tx.Exec(`UPDATE discord_posts SET state = 'waiting', tries = 0, not_before = NULL
		WHERE expedition_id = ? AND state <> 'sent' AND state <> 'sending'`, expeditionID)
}

// Hasten ends the wait of every post that is between tries.
func Hasten(tx *db.Tx) error {
	return tx.Exec(`UPDATE discord_posts SET not_before = NULL WHERE state <> 'sent' AND not_before IS NOT NULL`)
}

// Discard gives up on the posts of an expedition that are not getting through. One that already has messages keeps them, for later changes.
// Those that Unposted would queue again are kept too.
func Discard(tx *db.Tx, expeditionID int64) error {
	const hopeless = `expedition_id = ?1 AND state <> 'sent' AND state <> 'sending' AND ` + failing
	if err := tx.Exec(`DELETE FROM discord_posts AS p WHERE parts IN ('[]', 'null') AND subject NOT IN ('board', 'reminder') AND `+hopeless, expeditionID); err != nil {
		return err
	}
	return tx.Exec(`UPDATE discord_posts AS p SET state = 'sent', tries = 0, fault = ?2 WHERE `+hopeless, expeditionID, discord.Discarded)
}

// IsStuck reports whether an expedition has posts that are not getting through.
func IsStuck(tx *db.Tx, expeditionID int64) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM discord_posts p WHERE expedition_id = ? AND state <> 'sent' AND `+unmuted+` AND `+failing, expeditionID)
}

// Backlogs lists the expeditions that have posts not sent.
func Backlogs(tx *db.Tx) ([]discord.Backlog, error) {
	return db.All(tx, func(b *discord.Backlog) []any { return []any{&b.ExpeditionID, &b.Unsent, &b.Stuck, &b.Failing} },
		`SELECT expedition_id, count(*), count(*) FILTER (WHERE `+stuck+`), count(*) FILTER (WHERE `+failing+`)
		FROM discord_posts p WHERE state <> 'sent' AND `+unmuted+` GROUP BY expedition_id`)
}

// Resume puts back in the queue what a stop of the server cut short.
func Resume(tx *db.Tx) error {
	return tx.Exec(`UPDATE discord_posts SET state = 'waiting', fault = ? WHERE state <> 'sent' AND state = 'sending'`, discord.Interrupted)
}

// Hold keeps every unsent post from going out until a DM says so.
func Hold(tx *db.Tx) error {
	return tx.Exec(`UPDATE discord_posts SET state = 'held', fault = '' WHERE state <> 'sent'`)
}

// Sweep forgets the posts that were sent before a time, unless their expedition is still to start.
// A later change to one of them is a new message.
func Sweep(tx *db.Tx, before time.Time) error {
	return tx.Exec(`DELETE FROM discord_posts WHERE state = 'sent' AND updated_at < ?
		AND expedition_id NOT IN (SELECT id FROM expeditions WHERE status = 'pendiente')`, db.Time(&before))
}
