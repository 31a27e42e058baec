package camp

import (
	"meaculpa/db"
	"meaculpa/game/camp"
)

// Tuning reads what admins have decided about wear.
func Tuning(tx *db.Tx) (tuning camp.Tuning, err error) {
	if tuning.FarmingFactor, err = db.Value[int](tx, `SELECT farming_factor FROM camp_settings`); err != nil {
		return tuning, err
	}
	tuning.Wear, err = readMap[camp.Key](tx, func(w *camp.Wear) []any { return []any{&w.PerUse, &w.Enabled} },
		`SELECT item, per_use, enabled FROM camp_wear`)
	return tuning, err
}

// SaveTuning replaces it. Only what differs from the catalogue is stored.
func SaveTuning(tx *db.Tx, tuning camp.Tuning) error {
	if err := tx.Exec(`UPDATE camp_settings SET farming_factor = ?; DELETE FROM camp_wear`, tuning.FarmingFactor); err != nil {
		return err
	}
	for key, wear := range tuning.Wear {
		if wear == (camp.Tuning{}).Of(key) {
			continue
		}
		if err := tx.Exec(`INSERT INTO camp_wear (item, per_use, enabled)
			VALUES (?, ?, ?)`, key, wear.PerUse, wear.Enabled); err != nil {
			return err
		}
	}
	return nil
}
