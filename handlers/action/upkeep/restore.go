package upkeep

import (
	"context"
	"time"

	"meaculpa/db"
	"meaculpa/db/account"
	"meaculpa/db/camp"
	"meaculpa/db/discord"
	"meaculpa/db/dungeon"
	"meaculpa/db/trivia"
	"meaculpa/game"
)

// auditGames checks each game's stored data.
func auditGames(tx *db.Tx) (problems []string, err error) {
	for _, check := range []db.Auditor{dungeon.Check, trivia.Check, camp.Check} {
		found, err := check(tx)
		if err != nil {
			return nil, err
		}
		problems = append(problems, found...)
	}
	return problems, nil
}

// Check verifies a database file and each game's data. It is for the command line: whoever can open the file may.
func Check(ctx context.Context, path string) error { return db.Verify(ctx, path, auditGames) }

// Restore replaces a database with a backup, and gives the name that the old one is kept under.
// Logins and links that have ended since must not come back, nor messages be sent twice.
func Restore(ctx context.Context, path, from string) (kept string, err error) {
	return db.Restore(ctx, path, from, auditGames, func(tx *db.Tx) error {
		if err := db.EndAccess(tx); err != nil {
			return err
		}
		if err := account.Record(tx, game.Act{Kind: game.BackupRestored, At: time.Now()}); err != nil {
			return err
		}
		return discord.Hold(tx)
	})
}
