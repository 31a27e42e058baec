package account

import (
	"meaculpa/db"
)

// RenameOnClaim gives a player the name typed by whoever registered their id, and keeps the one they had.
func RenameOnClaim(tx *db.Tx, id, name string) error {
	return tx.Exec(`UPDATE users SET name_before_claim = ifnull(name_before_claim, name), name = ? WHERE id = ?`, name, id)
}

// MarkInvited records that an invite link, or whoever runs the server, vouched for a registration.
func MarkInvited(tx *db.Tx, id string) error {
	return tx.Exec(`UPDATE users SET invited = 1 WHERE id = ?`, id)
}

// ClearPassword removes a Discord user's password, with the email and the name that its owner brought.
// It ends their sessions and links.
func ClearPassword(tx *db.Tx, id string) error {
	if err := SetPassword(tx, id, ""); err != nil {
		return err
	}
	if err := endSessionsGrantedBy(tx, id); err != nil {
		return err
	}
	return tx.Exec(`UPDATE users SET email = NULL, invited = 0, name = ifnull(name_before_claim, name), name_before_claim = NULL
		WHERE id = ?`, id)
}

// ClearProfile removes the username and the avatar that a user chose.
func ClearProfile(tx *db.Tx, id string) error {
	if err := tx.Exec(`DELETE FROM avatars WHERE user_id = ?`, id); err != nil {
		return err
	}
	return tx.Exec(`UPDATE users SET username = NULL, username_key = NULL, avatar_url = NULL WHERE id = ?`, id)
}
