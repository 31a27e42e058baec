package db

// CommunityOf tells one community's backups from another's, in any format. It gives the id of the first user,
// who is the first admin and whose row is never deleted, or "" for a backup made before there was one.
func CommunityOf(backupPath string) (id string, err error) {
	err = withConnection(backupPath, "mode=ro&immutable=1", func(tx *Tx) (err error) {
		id, err = Community(tx)
		return err
	})
	return id, err
}

// Community is CommunityOf for an open database.
func Community(tx *Tx) (string, error) {
	return Value[string](tx, `SELECT id FROM users ORDER BY rowid LIMIT 1`)
}
