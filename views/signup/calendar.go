// Package signup draws the board that players sign up on, and a player's home.
package signup

import (
	"context"
	"time"

	ics "github.com/arran4/golang-ical"

	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// eventLength is what a calendar sets aside, since an expedition has no end time.
const eventLength = 3 * time.Hour

// Calendar is an expedition's .ics file. Host keeps its id apart from other communities', and link is the board's address.
func Calendar(ctx context.Context, entry dungeon.BoardEntry, host, link string) ([]byte, error) {
	if entry.Notice.StartsAt.IsZero() {
		return nil, game.Refuse(game.NotFound, "Esa expedición aún no tiene hora.")
	}
	calendar := ics.NewCalendarFor("Mea Culpa")
	event := calendar.AddEvent("expedicion-" + game.ID(entry.ID) + "@" + host)
	event.SetDtStampTime(entry.UpdatedAt)
	event.SetSequence(entry.Notice.Edition)
	event.SetStartAt(entry.Notice.StartsAt)
	event.SetEndAt(entry.Notice.StartsAt.Add(eventLength))
	event.SetSummary(say(ctx, entry.Heading()))
	event.SetDescription(entry.Notice.Description)
	event.SetURL(link)
	if entry.CalledOff() {
		event.SetSequence(entry.Notice.Edition + 1)
		event.SetStatus(ics.ObjectStatusCancelled)
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows)), nil
}
