package dungeon

import (
	"cmp"
	"time"

	"meaculpa/game"
)

// LocalTimeLayout is how a form writes a day and an hour.
const LocalTimeLayout = "2006-01-02T15:04"

const maxTitle, maxDescription = 100, 2000

// Notice is what the board says of an expedition. It is no part of a step, so undo leaves it alone.
type Notice struct {
	Title       string
	StartsAt    time.Time // zero until it is set
	MovedFrom   time.Time // the start that players were told before this one, if any
	TargetFloor int       // 0 for none
	Seats       int
	Description string
	Published   bool
	DMChooses   bool // otherwise seats go to the first who come
	Edition     int  // grows with each edit, so that a calendar takes the newest file
}

// NoticeEdit changes the fields that are not nil.
type NoticeEdit struct {
	Title, Description   *string
	StartsAt             *time.Time
	TargetFloor, Seats   *int
	Published, DMChooses *bool
}

// Edited gives the notice with an edit applied, or the reason why it cannot be.
func (n Notice) Edited(edit NoticeEdit) (Notice, error) {
	was := n
	var badTitle, badDescription error
	if edit.Title != nil {
		n.Title, badTitle = game.OptionalLine("titulo", *edit.Title, maxTitle)
	}
	if edit.Description != nil {
		n.Description, badDescription = game.Notes("descripcion", *edit.Description)
	}
	if len([]rune(n.Description)) > maxDescription {
		badDescription = game.RefuseField("descripcion", "La descripción admite como mucho %d caracteres.", maxDescription)
	}
	if edit.StartsAt != nil && !edit.StartsAt.Equal(n.StartsAt) {
		n.StartsAt, n.MovedFrom = *edit.StartsAt, time.Time{}
		if was.Published {
			n.MovedFrom = was.StartsAt
		}
	}
	n.TargetFloor, n.Seats = *cmp.Or(edit.TargetFloor, &n.TargetFloor), *cmp.Or(edit.Seats, &n.Seats)
	n.Published, n.DMChooses = *cmp.Or(edit.Published, &n.Published), *cmp.Or(edit.DMChooses, &n.DMChooses)
	if n != was {
		n.Edition++
	}
	return n, cmp.Or(badTitle, badDescription,
		game.InRange("piso_objetivo", n.TargetFloor, 0, Floors), game.InRange("plazas", n.Seats, 1, MaxParty))
}

// LocalStart writes the start as a form's field takes it.
func (n Notice) LocalStart(zone *time.Location) string {
	if n.StartsAt.IsZero() {
		return ""
	}
	return n.StartsAt.In(zone).Format(LocalTimeLayout)
}

// Facts are what the notice's form would overwrite.
func (n Notice) Facts(zone *time.Location) game.Facts {
	return game.Facts{
		{Field: "titulo", Label: game.Say("Título"), Value: n.Title},
		{Field: "empieza", Label: game.Say("Empieza"), Value: n.LocalStart(zone)},
		{Field: "piso_objetivo", Label: game.Say("Piso objetivo"), Value: game.ID(n.TargetFloor)},
		{Field: "plazas", Label: game.Say("Plazas"), Value: game.ID(n.Seats)},
		{Field: "descripcion", Label: game.Say("Descripción para los jugadores"), Value: n.Description},
		game.Tick("elijo", game.Say("Elijo yo quién viene"), n.DMChooses),
		game.Tick("publicada", game.Say("En el tablón"), n.Published),
	}
}

// ParseStart reads a start time: RFC 3339, or a form's day and hour in a zone. An empty text is no time.
func ParseStart(text string, zone *time.Location) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	start, err := time.Parse(time.RFC3339, text)
	if err != nil {
		if start, err = time.ParseInLocation(LocalTimeLayout, text, zone); err == nil && start.Format(LocalTimeLayout) != text {
			return time.Time{}, game.RefuseField("empieza", "Esa hora no existe en %s: ese día se adelantan los relojes.", zone.String())
		}
	}
	if err != nil || start.Year() < 2000 || start.Year() > 2200 {
		return time.Time{}, game.RefuseField("empieza", "Escribe el día y la hora, como 2026-03-01T21:00:00+01:00.")
	}
	return start.UTC().Truncate(time.Second), nil
}

// Heading is the expedition's title, or else its number.
func (e Expedition) Heading() game.Text {
	if e.Notice.Title != "" {
		return game.Say("%s", e.Notice.Title)
	}
	return game.Say("Expedición %s", game.ID(e.ID))
}
