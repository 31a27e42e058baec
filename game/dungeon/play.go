package dungeon

import (
	"math/rand/v2"
	"time"

	"slices"

	"meaculpa/game"
	"meaculpa/game/belongings"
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
	// Answered is that question's words, if the answer came with them.
	Answered string
	// Gather keeps questions back for Question, so that one answer covers no question that was not shown.
	Gather bool
	// Packs are the party's, as the action found them. Only rules that spend or settle need them.
	Packs belongings.Packs

	questions []game.Text
}

func (p *Play) note(kind StepKind, args StepArgs) { p.Step = Step{Kind: kind, Args: args} }

// confirm stops at a question, unless the user has already answered it or questions are being gathered.
func (p *Play) confirm(question error) error {
	switch {
	case p.Confirmed || question == nil:
		return nil
	case !p.Gather:
		return question
	}
	text := game.TextOf(question)
	if !slices.ContainsFunc(p.questions, func(asked game.Text) bool { return asked.String() == text.String() }) {
		p.questions = append(p.questions, text)
	}
	return nil
}

// Question asks, as one, the questions that were gathered and about the debts that the action leaves. It is nil if there is nothing to ask.
func (p *Play) Question(debts []game.Text) error {
	switch {
	case p.Confirmed && !belongings.Unnamed(debts, p.Answered):
		return nil
	case len(p.questions) == 0:
		return belongings.AskAbout(debts)
	}
	all := p.questions[0]
	for _, question := range p.questions[1:] {
		all = game.Say("%v %v", all, question)
	}
	if len(debts) > 0 {
		all = game.Say("Esto deja deudas: %v. %v", game.Join(debts), all)
	}
	return &game.Error{Kind: game.Conflict, Text: all, Question: true}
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
