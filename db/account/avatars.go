package account

import (
	"meaculpa/db"
	"meaculpa/game"
)

// SetAvatarURL gives a user an avatar, and forgets the picture that they had uploaded.
func SetAvatarURL(tx *db.Tx, userID, address string) error {
	if err := tx.Exec(`DELETE FROM avatars WHERE user_id = ?`, userID); err != nil {
		return err
	}
	return tx.Exec(`UPDATE users SET avatar_url = ? WHERE id = ?`, address, userID)
}

// SaveAvatar makes an uploaded picture a user's avatar.
func SaveAvatar(tx *db.Tx, userID, name string, image []byte) error {
	if err := SetAvatarURL(tx, userID, game.AvatarPrefix+name); err != nil {
		return err
	}
	return tx.Exec(`INSERT INTO avatars (user_id, name, image) VALUES (?, ?, ?)`, userID, name, image)
}

// Avatar finds an uploaded picture by its name.
func Avatar(tx *db.Tx, name string) ([]byte, error) {
	return db.One(tx, db.Single[[]byte], game.Refuse(game.NotFound, "Ese avatar no existe."), `SELECT image FROM avatars WHERE name = ?`, name)
}
