package dungeon

import (
	"meaculpa/game/belongings"
)

// View is an expedition with what its pages need beside it.
type View struct {
	*State
	Catalog    *Catalog
	LastStep   Step             // what undo would take back; zero if nothing
	StuckPosts bool             // messages to Discord are waiting for a person
	Packs      belongings.Packs // the party's; nil for players, and when SameTally
	SameTally  bool             // it comes straight from LastStep, which left the party's totals as they were
	Marks      Marks
	// Carried stands in for Packs, by character, where only the party's totals are drawn.
	Carried map[int64]belongings.Carried
}

// CardOf derives a room's card.
func (v View) CardOf(room Room) Card { return v.Card(v.Catalog, room) }

// FloorOf gives a floor that the expedition has reached.
func (v View) FloorOf(number int) Floor {
	floor, _ := v.Catalog.Floor(number) // floors are never deleted
	return floor
}

// ForPlayers leaves out what only DMs may see: notes, Discord ids and the journal.
func (v View) ForPlayers() View {
	state := v.Clone()
	state.Notes, state.OrganiserDiscordID = "", ""
	for i := range state.Rooms {
		state.Rooms[i].Notes = ""
	}
	for i := range state.Party {
		state.Party[i].Character.DiscordID, state.Party[i].Character.AvatarURL = "", "" // the address holds the id
	}
	return View{State: state, Catalog: v.Catalog}
}

// EffectOf says what a find's item does, as the catalog has it now.
func (v View) EffectOf(find Find) string { return v.Catalog.Items[find.ItemID].Effect }

// Carrying gives what a member can spend here, saved things included. Players, and a closed expedition, are shown no such thing.
func (v View) Carrying(member Member) (carried belongings.Carried, shown bool) {
	if pack, known := v.Packs[member.Character.ID]; known {
		return pack.Carried(v.ID), !v.Status.Closed()
	}
	return v.Carried[member.Character.ID], v.Carried != nil && !v.Status.Closed()
}

// Totals is the Summary for a list of the party. Where Carrying counts the items it is only the Tally, which costs far less.
func (v View) Totals() Summary {
	if (v.Packs != nil || v.Carried != nil) && !v.Status.Closed() {
		return v.Tally()
	}
	return v.Summary()
}
