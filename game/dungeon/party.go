package dungeon

import (
	"slices"

	"meaculpa/game"
)

// MaxParty is how many members an expedition may have, leavers included.
const MaxParty = 50

// MaxExitRoom is the highest room that an exit may name. It need not exist yet.
const MaxExitRoom = 10_000

// Join adds a character to the party.
func (p *Play) Join(character Character) (Member, error) {
	if p.Status.Closed() {
		return Member{}, closedExpedition()
	}
	if twin := p.MemberOf(character.UserID); twin != nil {
		return Member{}, game.Refuse(game.Conflict, "%s ya participa con %s. Si se había ido, reactiva a ese personaje.", character.PlayerName, twin.Name())
	}
	if len(p.Party) >= MaxParty {
		return Member{}, game.Refuse(game.Invalid, "Un grupo admite como mucho %d personajes.", MaxParty)
	}
	member := Member{ID: next(&p.IDs.Member), Number: 1, Character: character, Standing: Standing{Active: true}, CreatedAt: p.Now}
	if n := len(p.Party); n > 0 {
		member.Number = p.Party[n-1].Number + 1
	}
	p.Party = append(p.Party, member)
	p.note(StepJoin, StepArgs{Name: character.Name})
	return member, nil
}

// Remove takes out a member who has won nothing, as if they had never joined.
func (p *Play) Remove(id int64) error {
	member, err := p.Member(id)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(p.Lines, func(l *Line) bool { return l.MemberID == id }) {
		return game.Refuse(game.Conflict, "%s ya tiene botín en esta expedición y no se puede quitar. Marca que se va.", member.Name())
	}
	p.note(StepRemove, StepArgs{Name: member.Name()})
	p.Party = slices.DeleteFunc(p.Party, func(m Member) bool { return m.ID == id })
	return nil
}

// Leave marks a member as gone. They still share rooms up to exitRoom; with 0, sharing stops at once.
func (p *Play) Leave(id int64, exitRoom int) error {
	member, err := p.Member(id)
	if err != nil {
		return err
	}
	member.Active, member.ExitRoom = false, exitRoom
	p.note(StepLeave, StepArgs{Name: member.Name(), Room: exitRoom})
	return game.InRange("sala_salida", exitRoom, 0, MaxExitRoom)
}

// Return undoes an exit.
func (p *Play) Return(id int64) error {
	member, err := p.Member(id)
	if err != nil {
		return err
	}
	member.Active, member.ExitRoom = true, 0
	p.note(StepReturn, StepArgs{Name: member.Name()})
	return nil
}

// Replace is one member leaving and another joining, as one step.
func (p *Play) Replace(id int64, exitRoom int, character Character) (Member, error) {
	if err := p.Leave(id, exitRoom); err != nil {
		return Member{}, err
	}
	member, err := p.Join(character)
	for i, room := range p.Rooms { // a seat is paid once: up to the exit it is the leaver's
		if err == nil && room.Order <= exitRoom && !p.wasPaid(room) {
			p.Rooms[i].Unticked = slices.Concat(room.Unticked, []int64{member.ID})
		}
	}
	p.note(StepReplace, StepArgs{Name: p.MemberName(id), Other: character.Name, Room: exitRoom})
	return member, err
}

// Shares reports whether the member is owed a part of a room's gold.
func (m Member) Shares(room Room) bool { return m.Active || room.Order <= m.ExitRoom }

// Adjust adds gold to a member, or takes it: a price paid, a prize. The room may be 0.
func (p *Play) Adjust(id, roomID, gold int64, reason string) error {
	member, err := p.Member(id)
	if err != nil {
		return err
	}
	if p.Status == Cancelled {
		return closedExpedition()
	}
	if reason, err = game.Line("motivo", reason, game.MaxItemName); err != nil {
		return err
	}
	if gold != 0 {
		p.credit(Line{Kind: Adjustment, MemberID: id, RoomID: roomID, Gold: gold, Reason: reason})
	}
	p.note(StepAdjust, StepArgs{Name: member.Name(), Amount: gold, Reason: reason})
	return nil
}

// SetGold makes a member's accumulated gold this amount, by writing the difference as an adjustment.
func (p *Play) SetGold(id, gold int64, reason string) error {
	if err := game.InRange("oro", gold, 0, game.MaxGold); err != nil {
		return err
	}
	return p.Adjust(id, 0, gold-p.Tally().Of(id).Accumulated, reason)
}

// SetTotal makes a member's total in this expedition this amount, by writing the difference as an adjustment.
func (p *Play) SetTotal(id, gold int64, reason string) error {
	return p.Adjust(id, 0, gold-p.Tally().Of(id).Total(), reason)
}
