package db

// Audit runs queries that each give a sentence for every row that is wrong, and keeps the first few of each.
func Audit(tx *Tx, queries ...string) (problems []string, err error) {
	for _, query := range queries {
		found, err := All(tx, Single[string], `SELECT * FROM (`+query+`) LIMIT 20`)
		if err != nil {
			return nil, err
		}
		problems = append(problems, found...)
	}
	return problems, nil
}

func brokenLinks(tx *Tx) ([]string, error) {
	return Audit(tx, `SELECT format('row %s of %s names a row of %s that is not there', rowid, "table", parent) FROM pragma_foreign_key_check`)
}

// Check verifies the file itself: its pages, indexes, constraints and foreign keys.
func Check(tx *Tx) ([]string, error) {
	damage, err := Audit(tx, `SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'`)
	if err != nil || len(damage) > 0 {
		return damage, err
	}
	return brokenLinks(tx)
}
