package trivia

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

// AddAchievement unlocks a feat, and reports whether it was locked.
func AddAchievement(tx *db.Tx, userID string, feat trivia.Feat, now time.Time) (bool, error) {
	return db.Value[bool](tx, `INSERT INTO achievements (user_id, key, unlocked_at)
		VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1`, userID, feat, db.Time(&now))
}

// Achievements lists those that a player has unlocked, the latest first.
func Achievements(tx *db.Tx, userID string) ([]trivia.Achievement, error) {
	unlocked, err := db.All(tx, func(a *trivia.Achievement) []any { return []any{&a.Key, db.Time(&a.UnlockedAt)} },
		`SELECT key, unlocked_at FROM achievements WHERE user_id = ? ORDER BY number DESC`, userID)
	for i, a := range unlocked {
		unlocked[i] = a.Key.UnlockedOn(a.UnlockedAt)
	}
	return unlocked, err
}
