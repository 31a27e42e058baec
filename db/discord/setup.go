// Package discord holds the queries on the set-up of Discord, its outbox and its users.
// Secrets reach it already encrypted.
package discord

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/discord"
)

// Application reads the community's application.
func Application(tx *db.Tx) (discord.Application, error) {
	return db.One(tx, func(a *discord.Application) []any {
		return []any{&a.ID, &a.PublicKey, &a.GuildID, &a.BotToken, &a.ClientSecret, db.Time(&a.RegisteredAt), db.Time(&a.VerifiedAt),
			&a.BadSecret, &a.GatewayFault}
	}, nil, `SELECT application_id, public_key, guild_id, bot_token, client_secret, registered_at, verified_at,
		bad_secret, gateway_fault FROM discord_application`)
}

// SaveApplication replaces it.
func SaveApplication(tx *db.Tx, a discord.Application) error {
	return tx.Exec(`UPDATE discord_application SET application_id = ?, public_key = ?, guild_id = ?, bot_token = ?, client_secret = ?,
		registered_at = ?, verified_at = ?, bad_secret = ?, gateway_fault = ?`,
		a.ID, a.PublicKey, a.GuildID, a.BotToken, a.ClientSecret, db.Time(&a.RegisteredAt), db.Time(&a.VerifiedAt), a.BadSecret, a.GatewayFault)
}

// NoteBadSecret stores whether Discord rejects the client secret.
func NoteBadSecret(tx *db.Tx, rejected bool) error {
	return tx.Exec(`UPDATE discord_application SET bad_secret = ?`, rejected)
}

// NoteRegistered stores when Discord took the commands.
func NoteRegistered(tx *db.Tx, now time.Time) error {
	return tx.Exec(`UPDATE discord_application SET registered_at = ?`, db.Time(&now))
}

// NoteVerified stores when Discord checked the interactions address.
func NoteVerified(tx *db.Tx, now time.Time) error {
	return tx.Exec(`UPDATE discord_application SET verified_at = ?`, db.Time(&now))
}

const selectWebhooks = `SELECT expedition_id, webhook_id, token, thread_id, name, fault, paused_until, untested FROM discord_webhooks `

func webhookColumns(w *discord.Webhook) []any {
	return []any{&w.ExpeditionID, &w.ID, &w.Token, &w.ThreadID, &w.Name, &w.Fault, db.Time(&w.PausedUntil), &w.Untested}
}

// Webhook gives an expedition's own webhook, or else the community's, or else the zero Webhook.
func Webhook(tx *db.Tx, expeditionID int64) (discord.Webhook, error) {
	return db.One(tx, webhookColumns, nil, selectWebhooks+`WHERE expedition_id IN (0, ?) ORDER BY expedition_id DESC LIMIT 1`, expeditionID)
}

// Routes lists the channels that an expedition may be posted to.
func Routes(tx *db.Tx, expeditionID int64) (discord.Routes, error) {
	return db.All(tx, webhookColumns, selectWebhooks+`WHERE expedition_id IN (-2, 0, ?) ORDER BY expedition_id DESC`, expeditionID)
}

// SaveWebhook stores a webhook in place of its expedition's last. One with no id is deleted.
func SaveWebhook(tx *db.Tx, w discord.Webhook) error {
	if w.ID == "" {
		return tx.Exec(`DELETE FROM discord_webhooks WHERE expedition_id = ?`, w.ExpeditionID)
	}
	return tx.Exec(`INSERT OR REPLACE INTO discord_webhooks (expedition_id, webhook_id, token, thread_id, name, untested)
		VALUES (?, ?, ?, ?, ?, ?)`, w.ExpeditionID, w.ID, w.Token, w.ThreadID, w.Name, w.Untested)
}

// NoteWebhook stores what a call has shown of a webhook.
func NoteWebhook(tx *db.Tx, w discord.Webhook) error {
	return tx.Exec(`UPDATE discord_webhooks SET name = ?, fault = ?, untested = ? WHERE expedition_id = ? AND webhook_id = ? AND thread_id = ?`,
		w.Name, w.Fault, w.Untested, w.ExpeditionID, w.ID, w.ThreadID)
}

// ReviveBotChannel lets the bot's channel be called again, after its token has been replaced.
func ReviveBotChannel(tx *db.Tx) error {
	return tx.Exec(`UPDATE discord_webhooks SET fault = '' WHERE expedition_id = ?`, discord.BotChannel)
}

// Pause keeps everyone who uses a webhook from calling it for a while.
func Pause(tx *db.Tx, webhookID string, until time.Time) error {
	return tx.Exec(`UPDATE discord_webhooks SET paused_until = ? WHERE webhook_id = ?`, db.Time(&until), webhookID)
}

// Muted reports whether a DM has switched an expedition's posting off.
func Muted(tx *db.Tx, expeditionID int64) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM discord_muted WHERE expedition_id = ?`, expeditionID)
}

// SetMuted switches it off or on.
func SetMuted(tx *db.Tx, expeditionID int64, muted bool) error {
	if muted {
		return tx.Exec(`INSERT OR IGNORE INTO discord_muted (expedition_id) VALUES (?)`, expeditionID)
	}
	return tx.Exec(`DELETE FROM discord_muted WHERE expedition_id = ?`, expeditionID)
}

// Avatar gives the address of a user's picture, or "".
func Avatar(tx *db.Tx, userID string) (string, error) {
	return db.Value[string](tx, `SELECT avatar_url FROM discord_profiles WHERE user_id = ?`, userID)
}

// SaveAvatar replaces it, if it has changed.
func SaveAvatar(tx *db.Tx, userID, url string) error {
	return tx.Exec(`INSERT OR REPLACE INTO discord_profiles (user_id, avatar_url)
		SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM discord_profiles WHERE user_id = ?1 AND avatar_url = ?2)`, userID, url)
}
