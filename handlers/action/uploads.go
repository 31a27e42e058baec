package action

import (
	"context"
	"crypto/rand"
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

const uploadLifetime = 24 * time.Hour

// KeepUpload keeps a file to be previewed and confirmed, and gives its id.
func KeepUpload(ctx context.Context, e *Env, by game.User, role game.Role, upload db.Upload) (string, error) {
	return WriteSecret(ctx, e, by, role, func(tx *db.Tx) (string, error) {
		if err := ctx.Err(); err != nil { // nobody would learn its id
			return "", err
		}
		id := rand.Text()
		return id, db.SaveUpload(tx, id, upload, e.Now().Add(uploadLifetime))
	})
}

// KeptUpload gives it back, if it is of one of these kinds.
func KeptUpload[K ~string](ctx context.Context, e *Env, by game.User, role game.Role, id string, kinds ...K) (db.Upload, error) {
	return Read(ctx, e, by, role, func(tx *db.Tx) (db.Upload, error) { return db.FindUpload(tx, id, kinds, e.Now()) })
}
