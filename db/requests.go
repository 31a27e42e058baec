package db

import "time"

// Request is a write that was already answered.
type Request struct {
	BodyHash []byte
	Reply    string
}

// FindRequest gives an actor's earlier request with this key, or the zero Request.
func FindRequest(tx *Tx, actorID, key string) (Request, error) {
	return One(tx, func(r *Request) []any { return []any{&r.BodyHash, &r.Reply} }, nil,
		`SELECT body_hash, reply FROM requests WHERE actor_id = ? AND key = ?`, actorID, key)
}

// SaveRequest remembers a write and its reply until they expire.
func SaveRequest(tx *Tx, actorID, key string, request Request, expires time.Time) error {
	return tx.Exec(`INSERT OR IGNORE INTO requests (actor_id, key, body_hash, reply, expires_at)
		VALUES (?, ?, ?, ?, ?)`, actorID, key, request.BodyHash, request.Reply, Time(&expires))
}

// Sweep deletes sessions, tokens, links, request keys and uploads that have expired.
func Sweep(tx *Tx, now time.Time) error {
	for _, table := range []string{"sessions", "refresh_tokens", "links", "requests", "uploads"} {
		if err := tx.Exec(`DELETE FROM `+table+` WHERE expires_at <= ?`, Time(&now)); err != nil {
			return err
		}
	}
	return nil
}

// EndAccess deletes every session, token and link.
func EndAccess(tx *Tx) error {
	return tx.Exec(`DELETE FROM refresh_tokens; DELETE FROM sessions; DELETE FROM links; UPDATE expeditions SET viewer_key = NULL`)
}
