package dungeon

import (
	"slices"
	"time"

	"meaculpa/game"
)

// Edit is a change to an expedition's terms. A nil field stays as it is.
type Edit struct {
	Status      *Status
	Date        *time.Time
	Floor       *int
	Notes       *string
	RotateSpare *bool
}

// Edit applies a change of terms, state included.
func (p *Play) Edit(edit Edit) (err error) {
	p.note(StepEdit, StepArgs{})
	if edit.Notes != nil {
		if p.Notes, err = game.Notes("notas", *edit.Notes); err != nil {
			return err
		}
	}
	if edit.Floor != nil && *edit.Floor != p.Floor {
		if err := game.InRange("piso_actual", *edit.Floor, 1, Floors); err != nil {
			return err
		}
		p.goToFloor(*edit.Floor, 0)
	}
	if edit.Date != nil {
		p.Date = *edit.Date
	}
	if edit.RotateSpare != nil {
		p.RotateSpare = *edit.RotateSpare
	}
	if edit.Status != nil {
		return p.changeStatus(*edit.Status)
	}
	return nil
}

func (p *Play) changeStatus(status Status) error {
	switch from := p.Status; {
	case !slices.Contains(Statuses, status):
		return game.RefuseField("estado", "El estado debe ser pendiente, en_curso, completada o cancelada.")
	case status == from:
		return nil
	case status == Underway && from == Pending:
		p.Status = Underway
		p.note(StepStart, StepArgs{})
		return nil
	case status == Underway:
		return p.reopen()
	case status == Completed && from == Underway:
		return p.complete()
	case status == Cancelled && !from.Closed():
		lost := p.Tally().Sum().Total()
		p.Status = Cancelled
		p.note(StepCancel, StepArgs{})
		return p.confirm(game.Ask("Cancelar no paga nada: el grupo perderá %d de oro y los objetos encontrados. ¿Cancelar la expedición?", lost))
	default:
		return game.Refuse(game.Conflict, "Una expedición no puede pasar de «%v» a «%v».", from.Label(), status.Label())
	}
}

// MayReopen refuses anyone but the organiser or an admin.
func (e Expedition) MayReopen(by game.User) error {
	if by.ID == e.OrganiserID || by.Can(game.Admin) {
		return nil
	}
	return game.Refuse(game.Forbidden, "Solo %s o un administrador pueden reabrir esta expedición.", e.OrganiserName)
}

func (p *Play) reopen() error {
	if err := p.MayReopen(p.By); err != nil {
		return err
	}
	p.Status = Underway
	p.settle()
	p.note(StepReopen, StepArgs{})
	return nil
}

// complete pays out gold that was counted but not yet split, and settles.
func (p *Play) complete() error {
	if bag := p.Bag(); len(bag) > 0 {
		return game.Refuse(game.Conflict, "Aún queda botín sin dueño, como «%s». Dalo, véndelo o descártalo antes de completar.", bag[0].Label())
	}
	if unrolled, _ := p.LooseEnds(p.Catalog); len(unrolled) > 0 {
		if err := p.confirm(game.Ask("Ese botín se perderá: %v. ¿Completar igualmente?", game.Join(unrolled))); err != nil {
			return err
		}
	}
	rows := p.ByRoom()
	for i, room := range p.Rooms {
		if rows[room.ID].potIsPaid(p.Catalog, room) {
			continue
		}
		if err := p.in(&p.Rooms[i]).payPot(); err != nil {
			return err
		}
	}
	p.Status = Completed
	p.settle()
	p.note(StepComplete, StepArgs{Amount: p.Tally().Sum().Total(), Details: p.settlementDetails()})
	return nil
}

// SetBinned moves the expedition to the bin, or back out of it.
func (p *Play) SetBinned(binned bool) error {
	p.Binned = binned
	if !binned {
		p.note(StepRestore, StepArgs{})
		return nil
	}
	p.note(StepBin, StepArgs{})
	return p.confirm(game.Ask("Su oro y sus objetos dejarán de contar hasta que la restaures. ¿Enviar la expedición a la papelera?"))
}

// Layout makes a floor's rooms: the common ones, then bonus, event and boss.
func (p *Play) Layout(number int, bonus, event bool) error {
	floor, err := p.Catalog.Floor(number)
	if err != nil {
		return err
	}
	if err := p.requireUnderway(); err != nil {
		return err
	}
	if len(p.RoomsOn(number)) > 0 {
		return game.Refuse(game.Conflict, "El piso %d ya se generó en esta expedición. Elige otro.", number)
	}
	types := slices.Repeat([]RoomType{CommonRoom}, floor.CommonRooms)
	if bonus {
		types = append(types, BonusRoom)
	}
	if event {
		types = append(types, EventRoom)
	}
	for _, kind := range append(types, BossRoom) {
		p.Rooms = append(p.Rooms, Room{ID: next(&p.IDs.Room), Floor: number, Type: kind, Order: len(p.Rooms) + 1, CreatedAt: p.Now})
	}
	p.goToFloor(number, 0)
	p.note(StepLayout, StepArgs{Floor: number})
	return nil
}

// ParseDate reads a day, taken in the community's zone, or a full ISO time.
func ParseDate(text string, zone *time.Location) (time.Time, error) {
	for _, layout := range []string{time.DateOnly, time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04"} {
		date, err := time.ParseInLocation(layout, text, zone)
		if err != nil || date.Year() < 1970 || date.Year() > 9000 {
			continue
		}
		if layout == time.DateOnly {
			date = date.Add(12 * time.Hour) // noon is the same day for clients in nearby zones too
		}
		return date.UTC().Truncate(time.Millisecond), nil
	}
	return time.Time{}, game.RefuseField("fecha", "Escribe la fecha como 2026-03-01.")
}

// Listing is an expedition as a list shows it.
type Listing struct {
	Expedition
	CurrentRoom int    // by order; 0 between floors
	Party       string // the characters' names
	Gold        int64  // the party's total
}
