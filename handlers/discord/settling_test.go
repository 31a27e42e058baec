package discord_test

import (
	"net/http"
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestSettlingPostsNoOldRoomAnew(t *testing.T) {
	const sword = 3 // the first two lines are the town's gifts
	for name, settlement := range map[string]dungeon.Settlement{
		"a sale":           {Sales: []dungeon.SaleMark{{LootID: sword, Price: new(int64(7))}}},
		"an asking price":  {Sales: []dungeon.SaleMark{{LootID: sword, Asking: new(int64(7))}}},
		"a price in a bag": {BagPrices: map[int64]int64{3: 7}},
		"a loss":           {Fallen: map[int64]string{1: "Cayó"}, Bag: map[int64]dungeon.Destination{3: {Where: dungeon.Discarded}}, Complete: true},
	} {
		t.Run(name, func(t *testing.T) {
			b := tavern(t)
			dm := b.Login(AdminID)
			b.Descend(1, "Ana", "Bruno")
			dm.Get(postingPage).Submit("/publicacion").Expect(http.StatusOK)
			b.Play(1, ReferenceRoom...)
			b.Check(b.Expeditions.AddItem(t.Context(), b.Admin, expedition.Ref{ID: 2}, "Daga", 1, nil))
			dm.Get(postingPage).Submit("/publicacion").Expect(http.StatusOK)
			Must(b.Expeditions.Settle(action.WithConfirmation(t.Context()), b.Admin, 1, settlement))
			Equal(b.App, "posts of rooms", Value[string](b.App, `SELECT ifnull(group_concat(subject), '') FROM discord_posts WHERE room_id <> 0`), "")
		})
	}
}
