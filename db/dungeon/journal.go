package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

const selectSteps = `SELECT s.id, s.kind, s.args, a.name, s.created_at, ifnull(b.name, ''), s.undone_at
	FROM steps s JOIN users a ON a.id = s.actor_id LEFT JOIN users b ON b.id = s.undone_by WHERE s.expedition_id = +? `

// stepTables hold the rows that steps make and void.
var stepTables = []string{"participations", "rooms", "rolls", "finds", "splits", "ledger"}

func stepColumns(s *dungeon.Step) []any {
	return []any{&s.ID, &s.Kind, db.JSON(&s.Args), &s.Actor, db.Time(&s.At), &s.UndoneBy, db.Time(&s.UndoneAt)}
}

func addStep(tx *db.Tx, expeditionID int64, actorID string, step dungeon.Step, prior changedFields) (int64, error) {
	return tx.Insert(`INSERT INTO steps (expedition_id, actor_id, kind, args, prior, created_at)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?)`,
		expeditionID, actorID, step.Kind, db.JSON(&step.Args), db.JSON(&prior), db.Time(&step.At))
}

// Journal lists an expedition's steps, newest first, undone ones included.
func Journal(tx *db.Tx, expeditionID int64, q game.Query) (game.Page[dungeon.Step], error) {
	limit, offset := q.Window()
	steps, err := db.All(tx, stepColumns, selectSteps+`
		AND (?2 = '' OR instr(fold(a.name), ?2) OR EXISTS (SELECT 1 FROM json_tree(s.args) WHERE type = 'text' AND key NOT IN ('kind', 'purpose') AND instr(fold(value), ?2)))
		ORDER BY s.id DESC LIMIT ?3 OFFSET ?4`, expeditionID, game.Fold(q.Search), limit, offset)
	for i, step := range steps {
		steps[i].Actor, steps[i].UndoneBy = game.WithoutDirectionMarks(step.Actor), game.WithoutDirectionMarks(step.UndoneBy)
	}
	return game.PageOf(q, steps), err
}

// LastStep gives the step that undo would take back, or the zero Step.
// Undo skips the steps that moved the expedition to the bin and back.
func LastStep(tx *db.Tx, expeditionID int64) (dungeon.Step, error) {
	return db.One(tx, stepColumns, nil, selectSteps+`AND s.undone_at IS NULL AND s.kind NOT IN (?, ?, ?) ORDER BY s.id DESC LIMIT 1`,
		expeditionID, dungeon.StepCreate, dungeon.StepBin, dungeon.StepRestore)
}

// Undo takes back an expedition's last step.
func Undo(tx *db.Tx, expeditionID, stepID int64, actorID string, now time.Time) error {
	prior, err := db.One(tx, func(v *changedFields) []any { return []any{db.JSON(v)} }, nil, `SELECT prior FROM steps WHERE id = ?`, stepID)
	b := &batch{tx: tx, err: err}
	for _, table := range stepTables {
		b.exec(`UPDATE `+table+` SET voided_in = made_in WHERE expedition_id = ? AND made_in = ? AND voided_in IS NULL`, expeditionID, stepID)
		b.exec(`UPDATE `+table+` SET voided_in = NULL WHERE expedition_id = ? AND voided_in = ? AND made_in <> voided_in`, expeditionID, stepID)
	}
	b.setTurn(expeditionID, dungeon.Turn{})
	b.update(prior, expeditionID, now)
	b.exec(`UPDATE characters SET deleted_at = NULL WHERE deleted_at IS NOT NULL
		AND id IN (SELECT character_id FROM participations WHERE expedition_id = ? AND voided_in IS NULL)`, expeditionID)
	b.exec(`UPDATE steps SET undone_by = ?, undone_at = ? WHERE id = ?`, actorID, db.Time(&now), stepID)
	return b.err
}
