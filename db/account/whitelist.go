package account

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

const selectAllowed = `SELECT w.discord_id, w.note, ifnull(u.name, ''), ifnull(u.password_hash IS NOT NULL OR u.discord_login, 0),
	w.only_by_link, w.created_at, w.renewed_at, w.claimed_at
	FROM whitelist w LEFT JOIN users u ON u.discord_id = w.discord_id `

func allowedColumns(a *game.Allowed) []any {
	return []any{&a.DiscordID, &a.Note, &a.UserName, &a.HasWayIn, &a.OnlyByLink, db.Time(&a.CreatedAt), db.Time(&a.RenewedAt), db.Time(&a.ClaimedAt)}
}

// Allowed gives a whitelist entry, or the zero Allowed.
func Allowed(tx *db.Tx, discordID string) (game.Allowed, error) {
	return db.One(tx, allowedColumns, nil, selectAllowed+`WHERE w.discord_id = ?`, discordID)
}

// Whitelist lists the entries, newest first.
func Whitelist(tx *db.Tx, q game.Query) (game.Page[game.Allowed], error) {
	limit, offset := q.Window()
	entries, err := db.All(tx, allowedColumns, selectAllowed+`
		WHERE instr(fold(w.discord_id || ' ' || w.note || ' ' || ifnull(u.name, '')), ?)
		ORDER BY w.rowid DESC LIMIT ? OFFSET ?`, game.Fold(q.Search), limit, offset)
	return game.PageOf(q, entries), err
}

// SaveAllowed adds or replaces an entry.
func SaveAllowed(tx *db.Tx, a game.Allowed) error {
	return tx.Exec(`INSERT INTO whitelist (discord_id, note, only_by_link, created_at, renewed_at, claimed_at)
		VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
		SET note = excluded.note, only_by_link = excluded.only_by_link, renewed_at = excluded.renewed_at, claimed_at = excluded.claimed_at`,
		a.DiscordID, a.Note, a.OnlyByLink, db.Time(&a.CreatedAt), db.Time(&a.RenewedAt), db.Time(&a.ClaimedAt))
}

// Claim marks an entry as taken, and deletes its invite link.
func Claim(tx *db.Tx, discordID string, now time.Time) error {
	if err := tx.Exec(`UPDATE whitelist SET claimed_at = ifnull(claimed_at, ?) WHERE discord_id = ?`, db.Time(&now), discordID); err != nil {
		return err
	}
	return DeleteLink(tx, game.InviteLink, discordID)
}

// DeleteAllowed removes an entry and its invite. Its user loses admin for good, and the links by or for them end.
func DeleteAllowed(tx *db.Tx, discordID string) error {
	user, err := UserByDiscordID(tx, discordID)
	if err != nil {
		return err
	}
	if user.ID != "" {
		if err := SetRole(tx, user.ID, game.Admin, false); err != nil {
			return err
		}
		if err := endLinks(tx, user.ID); err != nil {
			return err
		}
		if err := endSessionsGrantedBy(tx, user.ID); err != nil {
			return err
		}
	}
	if err := tx.Exec(`DELETE FROM whitelist WHERE discord_id = ?`, discordID); err != nil {
		return err
	}
	return DeleteLink(tx, game.InviteLink, discordID)
}
