package discord

import (
	"meaculpa/db"
	"meaculpa/game/discord"
)

// Allowance reads how many Gateway sessions have been started lately.
func Allowance(tx *db.Tx) (discord.Allowance, error) {
	return db.One(tx, func(a *discord.Allowance) []any { return []any{db.Time(&a.Last), db.Time(&a.WholeAt)} },
		nil, `SELECT identified_at, identify_debt FROM discord_application`)
}

// SaveAllowance replaces it.
func SaveAllowance(tx *db.Tx, a discord.Allowance) error {
	return tx.Exec(`UPDATE discord_application SET identified_at = ?, identify_debt = ?`, db.Time(&a.Last), db.Time(&a.WholeAt))
}

// NoteGatewayFault stores why the Gateway must not be dialled, or with "" that it may.
func NoteGatewayFault(tx *db.Tx, fault discord.Fault) error {
	return tx.Exec(`UPDATE discord_application SET gateway_fault = ?`, fault)
}
