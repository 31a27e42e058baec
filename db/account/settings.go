package account

import (
	"meaculpa/db"
	"meaculpa/game"
)

const settingsFields = `settings.name, time_zone, versus, camp, sign_up_open, guild_id <> '', client_secret <> ''`

func settingsColumns(s *game.Settings) []any {
	return []any{&s.Name, &s.TimeZone, &s.Versus, &s.Camp, &s.SignUpOpen, &s.SlashCommands, &s.DiscordLogin}
}

// Settings reads the community's choices.
func Settings(tx *db.Tx) (game.Settings, error) {
	return db.One(tx, settingsColumns, nil, `SELECT `+settingsFields+` FROM settings, discord_application`)
}

// SaveSettings replaces them.
func SaveSettings(tx *db.Tx, s game.Settings) error {
	return tx.Exec(`UPDATE settings SET name = ?, time_zone = ?, versus = ?, camp = ?, sign_up_open = ?`,
		s.Name, s.TimeZone, s.Versus, s.Camp, s.SignUpOpen)
}
