package dungeon

import (
	"crypto/sha256"
	"fmt"
	"time"

	"meaculpa/game"
)

// Stage is a step of a room whose dice players can be asked to roll. The values are stored.
type Stage string

// The stages. Combat comes between them.
const (
	EncounterStage Stage = "encounter"
	RewardStage    Stage = "rewards"
)

// Turn is a stage that the DM has opened to players. The zero Turn is none.
type Turn struct {
	RoomID   int64
	Stage    Stage
	MemberID int64  // 0 for the whole party
	Die      string // the key of the prompt that is due
	DueSince time.Time
}

// NextThrow is the next prompt that dice alone can answer, or nil.
func (c Card) NextThrow() *Prompt {
	if c.Room.Completed {
		return nil
	}
	return first(c.Prompts, func(p Prompt) bool { return p.Kind == AskGold || (p.Kind == AskDie && p.Die > 0) })
}

// Stage is the stage of the next throw, or "" if there is none.
func (c Card) Stage() Stage {
	switch prompt := c.NextThrow(); {
	case prompt == nil:
		return ""
	case prompt.Purpose == ForEncounter:
		return EncounterStage
	default:
		return RewardStage
	}
}

// OpenTurn lets one member, or with 0 the whole party, roll the stage that the DM was looking at.
func (r RoomPlay) OpenTurn(stage Stage, memberID int64) error {
	if stage == "" || stage != r.card().Stage() || r.Room.ID != r.CurrentRoomID {
		return stale()
	}
	if memberID != 0 {
		if member, err := r.Member(memberID); err != nil || !member.Shares(*r.Room) {
			return game.Refuse(game.Invalid, "Ese personaje ya no está en el grupo.")
		}
	}
	r.Turn = Turn{RoomID: r.Room.ID, Stage: stage, MemberID: memberID}
	return nil
}

// FollowTurn notes which die is due and since when, and closes the turn once its dice are rolled,
// play has moved on, or its player has left.
func (p *Play) FollowTurn() {
	if p.Turn.RoomID == 0 {
		return
	}
	var card Card
	if room := p.CurrentRoom(); p.Status == Underway && room != nil && room.ID == p.Turn.RoomID {
		card = p.in(room).card()
	}
	if card.Stage() != p.Turn.Stage || p.turnAbandoned(card.Room) {
		p.Turn = Turn{}
	} else if due := card.NextThrow().Key(); due != p.Turn.Die {
		p.Turn.Die, p.Turn.DueSince = due, p.Now
	}
}

// turnAbandoned reports whether the one member who may roll is out of the room, or leaves in this step.
func (p *Play) turnAbandoned(room Room) bool {
	if p.Turn.MemberID == 0 {
		return false
	}
	member, err := p.Member(p.Turn.MemberID)
	if err != nil || !member.Shares(room) {
		return true
	}
	earlier, err := p.Before.Member(member.ID)
	return err == nil && earlier.Active && !member.Active
}

// Attempt is a player asking to roll.
type Attempt struct {
	SentAt     time.Time // to the second
	Ticket     string    // the one die that it is meant for; empty for whichever is next
	ReceivedAt time.Time // by our clock
}

// suspectLag is longer than Discord takes to bring us a command.
const suspectLag = 2 * time.Second

// Thrown is what a player's roll gave.
type Thrown struct {
	ExpeditionID int64
	Character    string
	Room         Room
	Roll         Roll
	Next         string // the turn's next die, if it has one
	NextTicket   string
}

// dueDieKey names the die that is due.
func (t Turn) dueDieKey() string {
	hash := sha256.Sum256(fmt.Appendf(nil, "%d %d %s", t.RoomID, t.DueSince.UnixMilli(), t.Die))
	return fmt.Sprintf("%x", hash[:8])
}

// RollTurn throws the next die of the open turn for the player who acts.
func (p *Play) RollTurn(attempt Attempt) (Thrown, error) {
	member := p.MemberOf(p.By.ID)
	room := p.CurrentRoom()
	switch {
	case member == nil || (room != nil && !member.Shares(*room)):
		return Thrown{}, game.Refuse(game.Forbidden, "No tienes ningún personaje activo en esta expedición.")
	case p.Turn.RoomID == 0 || room == nil:
		return Thrown{}, game.Refuse(game.Conflict, "Ahora no hay ninguna tirada abierta. Espera a que el DM la abra.")
	case p.Turn.MemberID != 0 && p.Turn.MemberID != member.ID:
		return Thrown{}, game.Refuse(game.Forbidden, "Esta tirada es de %s.", p.MemberName(p.Turn.MemberID))
	}
	r := p.in(room)
	prompt := r.card().NextThrow()
	// A ticket names its die, and so needs no clock.
	early := attempt.Ticket == "" && attempt.SentAt.Before(p.Turn.DueSince.Truncate(time.Second))
	if lag := attempt.ReceivedAt.Sub(attempt.SentAt); early && lag >= suspectLag {
		return Thrown{}, game.Refuse(game.Conflict,
			"Según el reloj del servidor, tiraste hace %d s, para un dado que ya no está en juego, así que no cuenta. Si acabas de tirar, ese reloj va adelantado: pide que lo pongan en hora.",
			int(lag.Seconds()))
	}
	if prompt == nil || early || (attempt.Ticket != "" && attempt.Ticket != p.Turn.dueDieKey()) {
		return Thrown{}, game.Refuse(game.Conflict, "Tu tirada era para un dado que ya no está en juego, así que no cuenta.")
	}
	if err := r.change(func() error { _, err := r.rollByApp(*prompt); return err }); err != nil {
		return Thrown{}, err
	}
	thrown := Thrown{ExpeditionID: p.ID, Character: member.Name(), Room: *room, Roll: *p.Rolls[len(p.Rolls)-1]}
	p.note(StepPlayerRoll, StepArgs{Room: room.Order, Name: member.Name(), Faces: []int64{thrown.Roll.Face}})
	if p.FollowTurn(); p.Turn.RoomID != 0 {
		thrown.Next, thrown.NextTicket = r.card().NextThrow().Words(*room).String(), p.Turn.dueDieKey()
	}
	return thrown, nil
}
