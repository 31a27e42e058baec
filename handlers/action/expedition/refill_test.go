package expedition_test

import (
	"context"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func seated(app *App, id int64) string {
	var names []string
	for _, member := range Must(app.Expeditions.BoardEntry(app.T.Context(), app.Admin, id)).Party {
		names = append(names, member.Name())
	}
	return strings.Join(names, " ")
}

// queue is a published expedition of one seat, which Bruno has and Ana waits for.
type queue struct {
	*App
	ctx        context.Context
	id         int64
	ana, bruno game.User
}

func newQueue(t *testing.T) queue {
	t.Helper()
	t.Parallel()
	app := Start(t)
	app.Enrol("Ana", "Bruno")
	q := queue{app, action.WithConfirmation(t.Context()), app.Publish("La cripta", 1, false), app.PlayerSession(0).User, app.PlayerSession(1).User}
	Must(app.Expeditions.SignUp(q.ctx, q.bruno, q.id, 2))
	Must(app.Expeditions.SignUp(q.ctx, q.ana, q.id, 1))
	return q
}

// passOverAna seats her in expedition 2, as member 2, before Bruno withdraws.
func (q queue) passOverAna() {
	Must(q.Expeditions.SignUp(q.ctx, q.ana, q.Publish("La torre", 1, false), 1))
	q.Check(q.Expeditions.Withdraw(q.ctx, q.bruno, q.id))
	Equal(q.App, "while she is busy", seated(q.App, q.id), "")
}

func (q queue) setStatus(id int64, status dungeon.Status) {
	Must(q.Expeditions.Update(q.ctx, q.Admin, id, "", dungeon.Edit{Status: &status}))
}

func TestAPlayerWhoBecomesFreeTakesTheSeatTheyWaitedFor(t *testing.T) {
	ana := expedition.Ref{ID: 2}
	for name, free := range map[string]func(q queue){
		"withdraws":  func(q queue) { q.Check(q.Expeditions.Withdraw(q.ctx, q.ana, 2)) },
		"is removed": func(q queue) { q.Check(q.Expeditions.Remove(q.ctx, q.Admin, ana)) },
		"leaves":     func(q queue) { Must(q.Expeditions.LeaveAfter(q.ctx, q.Admin, ana, 0, expedition.Joiner{})) },
		"cancelled":  func(q queue) { q.setStatus(2, dungeon.Cancelled) },
		"binned":     func(q queue) { q.Check(q.Expeditions.Bin(q.ctx, q.Admin, 2)) },
		"completed": func(q queue) {
			q.setStatus(2, dungeon.Underway)
			Must(q.Expeditions.Settle(q.ctx, q.Admin, 2, dungeon.Settlement{Complete: true}))
		},
		"the rules allow two": func(q queue) { q.Check(q.Expeditions.EditSignUpRules(q.ctx, q.Admin, dungeon.SignUpRules{MaxOpen: 2})) },
	} {
		t.Run(name, func(t *testing.T) {
			q := newQueue(t)
			q.passOverAna()
			free(q)
			Equal(q.App, "once she is free", seated(q.App, q.id), "Ana")
		})
	}
}

func TestAnExpeditionBackFromTheBinFillsItsSeats(t *testing.T) {
	q := newQueue(t)
	q.passOverAna()
	q.Check(q.Expeditions.Bin(q.ctx, q.Admin, q.id))
	q.setStatus(2, dungeon.Cancelled)
	Equal(q.App, "in the bin", seated(q.App, q.id), "")
	q.Check(q.Expeditions.Restore(q.ctx, q.Admin, q.id))
	Equal(q.App, "restored", seated(q.App, q.id), "Ana")
}

func TestLeavingPassesTheSeatOnAndUndoDoesNot(t *testing.T) {
	q := newQueue(t)
	Must(q.Expeditions.Leave(q.ctx, q.Admin, expedition.Ref{ID: 1}, 0, expedition.Joiner{}))
	Equal(q.App, "after Bruno leaves", seated(q.App, q.id), "Ana")
	Must(q.Expeditions.Undo(q.ctx, q.Admin, q.id, 0))
	q.setStatus(q.Publish("La torre", 1, false), dungeon.Cancelled)
	Must(q.Expeditions.Update(q.ctx, q.Admin, q.id, "", dungeon.Edit{}))
	Equal(q.App, "undone, whatever else happens", seated(q.App, q.id), "")
}

func TestAPartyAtItsLimitDoesNotStopAMemberLeaving(t *testing.T) {
	q := newQueue(t)
	for n := 2; n <= dungeon.MaxParty; n++ {
		member := Must(q.Expeditions.Join(q.ctx, q.Admin, q.id, expedition.Joiner{DiscordID: PlayerID(n), PlayerName: "Otro", CharacterName: "Otro"}))
		Must(q.Expeditions.Leave(q.ctx, q.Admin, expedition.Ref{ID: member.ID}, 0, expedition.Joiner{}))
	}
	Must(q.Expeditions.Leave(q.ctx, q.Admin, expedition.Ref{ID: 1}, 0, expedition.Joiner{}))
	Equal(q.App, "with no room for Ana", seated(q.App, q.id), "")
}
