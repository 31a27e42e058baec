package dungeon_test

import (
	"fmt"
	"testing"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

func TestSaveFailsOnAChangeThatItDoesNotStore(t *testing.T) {
	t.Parallel()
	app := Start(t)
	id := app.Descend(1, Five...)
	app.Play(id, ReferenceRoom...)
	for field, rule := range map[string]func(*dungeon.Play){
		"State.Rolls[0].Face is 6 in memory and 5 in the database": func(p *dungeon.Play) { p.Rolls[0].Face++ },
		"State.Lines[0].Gold":             func(p *dungeon.Play) { p.Lines[0].Gold++ },
		"State.Finds[1].Quantity":         func(p *dungeon.Play) { p.Finds[1].Quantity++ },
		"State.Party[2].Character.Name":   func(p *dungeon.Play) { p.Party[2].Character.Name = "Otra" },
		"State.Rooms[0].CreatedAt":        func(p *dungeon.Play) { p.Rooms[0].CreatedAt = p.Now.AddDate(1, 0, 0) },
		"State.Expedition.OrganiserName ": func(p *dungeon.Play) { p.OrganiserName = "Otra" },
	} {
		for _, notes := range []string{"", "beside a change that is stored"} {
			err := app.Env.DB.Write(t.Context(), func(tx *db.Tx) error {
				before := Must(store.Load(tx, Must(store.Expedition(tx, id))))
				play := &dungeon.Play{State: before.Clone(), Before: before, By: app.Admin, Now: app.Env.Now()}
				play.Notes = notes
				rule(play)
				_, err := store.Save(tx, play)
				return err
			})
			app.Contains("the error", fmt.Sprint(err), field)
		}
	}
}
