package expedition_test

import (
	"cmp"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	"meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
)

// eventStep plays, trades, ticks or corrects in one room.
func (m monkey) eventStep(v dungeon.View, card dungeon.Card) error {
	s, ctx, by, in := m.Expeditions, m.ctx, m.Admin, expedition.Ref{ID: card.Room.ID}
	if card.Encounter == nil || m.number(0, 5) == 0 {
		return only(s.SetEncounter(ctx, by, in, pick(m, []int{1, 8, 15, 17, 20})))
	}
	switch event := card.Event(); {
	case card.Next().Kind == dungeon.AskCount:
		return only(s.Enter(ctx, by, in, game.ID(m.number(0, 3)), ""))
	case card.Next().Kind != dungeon.AskFinish && m.number(0, 1) == 0:
		return only(s.Enter(ctx, by, in, m.answer(v, card.Next()), ""))
	case event.Trades():
		trade := dungeon.Trade{EncounterID: card.Encounter.ID, LastTradeID: card.LastTradeID(), MemberID: pick(m, v.Party).ID, Price: pick(m, event.Prices), Item: "Bomba"}
		trade.ItemID = pick(m, pick(m, v.Catalog.Shelves(event, card.Room)).Wares).ID
		return s.Trade(ctx, by, in, trade)
	case card.Encounter.Result.Enemies > 0:
		return s.Tick(ctx, by, in, card.Encounter.ID, m.number(1, 4), m.number(0, 2) > 0)
	default:
		return s.Correct(ctx, by, in, cmp.Or(card.Headcount, card.Encounter).ID, game.ID(m.number(1, 3)))
	}
}

func (m monkey) checkEvent(v dungeon.View, card dungeon.Card) {
	if ticked := len(card.Room.Ticked); ticked > 0 && ticked != card.Room.Defeated {
		m.t.Fatalf("%d are ticked, and %d defeated", ticked, card.Room.Defeated)
	}
	for _, account := range v.Tally() {
		pack := v.Packs[account.Character.ID]
		if pack.Gold.Pending[v.ID] != account.Total() || pack.Gold.In(v.ID) < 0 {
			m.t.Fatalf("%s has %+v, and the expedition gives %d", account.Name(), pack.Gold, account.Total())
		}
	}
	for _, line := range card.Lines {
		if line.IsTrade() && !card.Event().Trades() {
			m.t.Fatalf("%+v outlives its event", line)
		}
	}
}

func TestRandomEventsNeverOverspendAndUndoExactly(t *testing.T) {
	app, taken := apptest.Start(t), map[dungeon.StepKind]bool{}
	app.Enrol("Ana", "Bruno")
	app.Endow(1, 400, "Bomba", 2)
	seeded.Check(t, func(t *rapid.T) {
		floor := rapid.SampledFrom([]int{1, 9, 11, 16}).Draw(t, "floor")
		m := monkey{app, t, action.WithConfirmation(app.T.Context()), app.Descend(floor, "Ana", "Bruno")}
		view := app.View(m.id)
		card := func() dungeon.Card { return view.CardOf(view.Rooms[len(view.Rooms)-2]) }
		history := []string{m.fingerprint(view)}
		for range 12 {
			if err := m.eventStep(view, card()); err != nil && game.KindOf(err) == 0 {
				t.Fatal(err)
			}
			before := view.LastStep.ID
			if view = app.View(m.id); view.LastStep.ID != before {
				m.checkEvent(view, card())
				history, taken[view.LastStep.Kind] = append(history, m.fingerprint(view)), true
			}
		}
		for i := len(history) - 2; i >= 0; i-- {
			step := apptest.Must(app.Expeditions.Undo(m.ctx, app.Admin, m.id, 0))
			if got := m.fingerprint(app.View(m.id)); got != history[i] {
				t.Fatalf("undoing %s gave\n%s\nwant\n%s", step.Kind, got, history[i])
			}
		}
	})
	for _, kind := range []dungeon.StepKind{dungeon.StepBuy, dungeon.StepOffer, dungeon.StepHeadcount, dungeon.StepDefeated} {
		if !taken[kind] {
			t.Errorf("no run took a step of kind %s", kind)
		}
	}
}
