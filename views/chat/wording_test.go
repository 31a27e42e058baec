package chat_test

import (
	"strings"
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/views"
	"meaculpa/views/chat"
)

func TestARollReadsAsPlayersWouldSayIt(t *testing.T) {
	ctx := views.With(t.Context(), &views.Page{Language: views.Spanish})
	enemy, gold := dungeon.Chain{Purpose: dungeon.ForEnemy, Number: 1}, dungeon.Chain{Purpose: dungeon.ForGold}
	for want, roll := range map[string]dungeon.Roll{
		"**20** → El DM dirá qué sale": {Chain: enemy, Die: 20, Face: 20, Result: dungeon.Result{Outcome: dungeon.Undecided}},
		"**36 de oro**":                {Chain: gold, Face: 36, Result: dungeon.Result{Outcome: dungeon.Coins, Dice: "6d10", Rate: 1}},
		"**12 × 3 = 36 de oro**":       {Chain: gold, Face: 12, Result: dungeon.Result{Outcome: dungeon.Coins, Dice: "2d10", Rate: 3}},
	} {
		if got := chat.Thrown(ctx, dungeon.Thrown{Character: "Ana", Roll: roll})[1]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	room := dungeon.Room{ID: 1, Floor: 3, Order: 1, Type: dungeon.CommonRoom, Progress: dungeon.Progress{Defeated: 1, Completed: true}}
	state := &dungeon.State{Rooms: []dungeon.Room{room}, Rolls: []*dungeon.Roll{
		{ID: 1, RoomID: 1, Chain: enemy, Face: 12, Bonus: 2, Result: dungeon.Result{Outcome: rolltable.Subtable, Table: "armas"}},
		{ID: 2, RoomID: 1, Chain: enemy, Depth: 1, Face: 20, Result: dungeon.Result{Outcome: rolltable.Text, Text: "Polvo"}},
	}}
	got := strings.Join(chat.Room(ctx, dungeon.View{State: state, Catalog: &dungeon.Catalog{}}, room), "\n")
	if want := "12 + 2 = 14 y luego 20 · Polvo"; !strings.Contains(got, want) {
		t.Errorf("%q lacks %q", got, want)
	}
}
