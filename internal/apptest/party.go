package apptest

import (
	"fmt"
	"strings"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
)

// Five is the usual party.
var Five = []string{"Ana", "Bruno", "Carla", "Dario", "Elsa"}

// ReferenceRoom is a common room of floor 1 with 4 enemies, 2 items that each need a second roll, and gold:
// the encounter, four rewards, two second rolls, two owners and the total of 2d6.
var ReferenceRoom = []string{"5", "1", "10", "14", "16", "4", "7", "1", "2", "9"}

// PlayerID is the Discord id of the party's nth player, from 0. It has more digits than a float holds.
func PlayerID(n int) string { return fmt.Sprintf("1234567890123456%02d", n+1) }

// Descend starts an expedition with these characters, on a floor that has every kind of room, and gives its id.
func (a *App) Descend(floor int, names ...string) int64 {
	ctx := a.T.Context()
	id := Must(a.Expeditions.Create(ctx, a.Admin, expedition.Draft{})).ID
	for i, name := range names {
		Must(a.Expeditions.Join(ctx, a.Admin, id, expedition.Joiner{DiscordID: PlayerID(i), PlayerName: "Jugador de " + name, CharacterName: name}))
	}
	Must(a.Expeditions.Update(ctx, a.Admin, id, "", dungeon.Edit{Status: new(dungeon.Underway)}))
	Must(a.Expeditions.Layout(ctx, a.Admin, id, floor, true, true))
	return id
}

// View gives an expedition's state.
func (a *App) View(id int64) dungeon.View {
	return Must(a.Expeditions.View(a.T.Context(), a.Admin, id))
}

// Play enters lines in whichever room is being played.
func (a *App) Play(id int64, lines ...string) {
	a.T.Helper()
	for _, line := range lines {
		_, err := a.Expeditions.Enter(a.T.Context(), a.Admin, expedition.Ref{ID: a.View(id).CurrentRoomID}, line, "")
		a.Check(err)
	}
}

// Gold lists each member's total, as "2 2 1".
func (a *App) Gold(id int64) string {
	var totals []int64
	for _, account := range a.View(id).Summary() {
		totals = append(totals, account.Total())
	}
	return strings.Trim(fmt.Sprint(totals), "[]")
}

// Hand adds an item by hand to the room being played in the first expedition, and sends it where a DM's answer would.
func (a *App) Hand(item, to string) {
	a.T.Helper()
	room := expedition.Ref{ID: a.View(1).CurrentRoomID}
	a.Check(a.Expeditions.AddItem(a.T.Context(), a.Admin, room, item, 1, nil))
	finds := a.View(1).Finds
	a.Check(a.Expeditions.Move(a.T.Context(), a.Admin, room, finds[len(finds)-1].ID, to, ""))
}
