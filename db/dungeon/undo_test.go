package dungeon_test

import (
	"testing"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	. "meaculpa/internal/apptest"
)

func TestUndoTakesBackTheLastStep(t *testing.T) {
	t.Parallel()
	app := Start(t)
	id := app.Descend(1, Five...)
	const liveRolls = `SELECT count(*) FROM rolls WHERE voided_in IS NULL`
	app.Play(id, ReferenceRoom[0])
	before := Value[int](app, liveRolls)
	app.Play(id, ReferenceRoom[1])
	Equal(app, "the step rolled", Value[int](app, liveRolls) > before, true)
	app.Check(app.Env.DB.Write(t.Context(), func(tx *db.Tx) error {
		return store.Undo(tx, id, Must(store.LastStep(tx, id)).ID, app.Admin.ID, app.Env.Now())
	}))
	Equal(app, "rolls", Value[int](app, liveRolls), before)
	Equal(app, "steps undone", Value[int](app, `SELECT count(*) FROM steps WHERE undone_by = ?`, app.Admin.ID), 1)
}
