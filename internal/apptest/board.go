package apptest

import (
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
)

// Publish puts a new expedition on the board, and gives its id.
func (a *App) Publish(title string, seats int, dmChooses bool) int64 {
	notice := dungeon.NoticeEdit{Title: &title, Seats: &seats, DMChooses: &dmChooses, Published: new(true)}
	draft := expedition.Draft{Notes: "Secreto del DM", Notice: expedition.NoticeChange{NoticeEdit: notice, Start: new("2030-03-30T21:00:00+01:00")}}
	return Must(a.Expeditions.Create(a.T.Context(), a.Admin, draft)).ID
}
