package dungeon

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

const selectSteps = `SELECT s.id, s.kind, s.args, a.name, s.created_at, ifnull(b.name, ''), s.undone_at
	FROM steps s JOIN users a ON a.id = s.actor_id LEFT JOIN users b ON b.id = s.undone_by WHERE s.expedition_id = +? `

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
