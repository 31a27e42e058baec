package dungeon

import (
	"fmt"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// ImportedAs lists the ids of a user's characters that an imported list has called by a name.
func ImportedAs(tx *db.Tx, userID, name string) ([]int64, error) {
	return db.All(tx, db.Single[int64], `SELECT c.id FROM characters c JOIN imported_names n ON n.character_id = c.id
		WHERE c.user_id = ? AND n.name = ? ORDER BY c.id`, userID, game.Fold(name))
}

// AddImportedName remembers what a list called a character.
func AddImportedName(tx *db.Tx, characterID int64, name string) error {
	err := tx.Exec(`INSERT INTO imported_names (character_id, name) VALUES (?, ?) ON CONFLICT DO NOTHING`, characterID, game.Fold(name))
	if err != nil {
		return fmt.Errorf("add imported name: %w", err)
	}
	return nil
}

// VoidedOpeningLines gives a character's opening lines that a DM voided, and not a later import.
func VoidedOpeningLines(tx *db.Tx, characterID int64) ([]dungeon.Line, error) {
	return db.All(tx, lineColumns, `SELECT `+lineFields+` FROM ledger l JOIN steps s ON s.id = l.voided_in
		WHERE l.character_id = ? AND l.kind = ? AND s.kind <> ?`, characterID, dungeon.Opening, dungeon.StepOpening)
}
