package discord

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
)

// Unposted lists what the board owes the channel: the message of an expedition that was published before
// it had a channel, and the reminder of one that starts soon and has a party. One that was overtaken may fall due again.
func Unposted(tx *db.Tx, now time.Time) ([]discord.Post, error) {
	horizon := now.Add(discord.RemindBefore)
	return db.All(tx, func(p *discord.Post) []any { return []any{&p.ExpeditionID, &p.Subject, &p.RoomID, &p.Stands} }, `
		WITH open AS (SELECT id, starts_at FROM expeditions e WHERE binned = 0 AND status = 'pendiente' AND published
			AND id NOT IN (SELECT expedition_id FROM discord_muted)
			AND EXISTS (SELECT 1 FROM discord_webhooks WHERE expedition_id IN (-2, 0, e.id))),
		owed (id, subject, room_id) AS (SELECT id, ?1, 0 FROM open
			UNION ALL SELECT id, ?2, starts_at / 1000 FROM open WHERE starts_at > ?3 AND starts_at <= ?4
				AND EXISTS (SELECT 1 FROM participations WHERE expedition_id = open.id AND voided_in IS NULL AND active))
		SELECT id, subject, room_id, 1 FROM owed WHERE NOT EXISTS (
			SELECT 1 FROM discord_posts p WHERE p.expedition_id = owed.id AND p.subject = owed.subject AND p.room_id = owed.room_id
				AND p.fault <> ?5)`,
		dungeon.OfBoard, dungeon.OfReminder, db.Time(&now), db.Time(&horizon), discord.Overtaken)
}

// RequeueBoards has the message of each expedition on the board looked at again, since it may now have buttons.
func RequeueBoards(tx *db.Tx) error {
	return tx.Exec(`UPDATE discord_posts SET state = 'waiting' WHERE state = 'sent' AND subject = ? AND stands
		AND expedition_id IN (SELECT id FROM expeditions WHERE binned = 0 AND status = 'pendiente')`, dungeon.OfBoard)
}
