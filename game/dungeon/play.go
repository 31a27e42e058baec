package dungeon

import (
	"math/rand/v2"
	"time"

	"meaculpa/game"
)

// LastIDs are the highest ids in use. Rules number new rows themselves, so that
// rows made in one step can point at each other before they are stored.
type LastIDs struct{ Member, Room, Roll, Find, Split, Line int64 }

func next(last *int64) int64 {
	*last++
	return *last
}

// Play is one action on an expedition. Its methods are the rules: they change State in place
// and name the Step. After an error the State may be half changed, and must be discarded.
type Play struct {
	*State
	Before    *State // as the action found it
	Catalog   *Catalog
	Random    *rand.Rand
	By        game.User
	Now       time.Time
	IDs       LastIDs
	Confirmed bool // the user has answered yes to the question this action asks
	Step      Step
}

func (p *Play) note(kind StepKind, args StepArgs) { p.Step = Step{Kind: kind, Args: args} }

// confirm returns the question as an error, unless the user has already confirmed.
func (p *Play) confirm(question error) error {
	if p.Confirmed {
		return nil
	}
	return question
}

func (p *Play) requireUnderway() error {
	switch p.Status {
	case Underway:
		return nil
	case Pending:
		return game.Refuse(game.Invalid, "La expedición aún no está en curso. Iníciala primero.")
	default:
		return closedExpedition()
	}
}

func closedExpedition() error {
	return game.Refuse(game.Invalid, "La expedición está cerrada. Hay que reabrirla para cambiar esto.")
}
