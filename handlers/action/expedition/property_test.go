package expedition_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	"meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
)

// monkey takes random steps in one expedition, through the real actions and a real file.
type monkey struct {
	*apptest.App
	t   *rapid.T
	ctx context.Context
	id  int64
}

func pick[T any](m monkey, list []T) (none T) {
	if len(list) == 0 {
		return none
	}
	return list[rapid.IntRange(0, len(list)-1).Draw(m.t, "pick")]
}

func (m monkey) number(low, high int) int { return rapid.IntRange(low, high).Draw(m.t, "number") }

func (m monkey) answer(v dungeon.View, prompt dungeon.Prompt) string {
	switch prompt.Kind {
	case dungeon.AskDie:
		return pick(m, []string{"t", "t", fmt.Sprint(m.number(1, max(prompt.Die, 1)))})
	case dungeon.AskHolder:
		return pick(m, []string{fmt.Sprint(pick(m, v.Party).Number), fmt.Sprint(pick(m, v.Party).Number), "b", "v", "v7", "x"})
	case dungeon.AskGold:
		return fmt.Sprint(m.number(0, 99))
	case dungeon.AskVariant:
		return fmt.Sprint(m.number(1, 2))
	default:
		return "c"
	}
}

func only[T any](_ T, err error) error { return err }

func (m monkey) step(v dungeon.View) error {
	s, ctx, by := m.Expeditions, m.ctx, m.Admin
	room := pick(m, v.Rooms)
	if current := v.CurrentRoom(); current != nil && m.number(0, 3) > 0 {
		room = *current
	}
	in, member := expedition.Ref{ID: room.ID}, expedition.Ref{ID: pick(m, v.Party).ID}
	roll, find, gold := cmp.Or(pick(m, v.Rolls), &dungeon.Roll{}), pick(m, v.Finds), int64(m.number(1, 500))
	enter := func() error { return only(s.Enter(ctx, by, in, m.answer(v, v.CardOf(room).Next()), "")) }
	newcomer := expedition.Joiner{DiscordID: apptest.PlayerID(m.number(0, 7)), PlayerName: "Nuevo", CharacterName: "Nuevo"}
	steps := []func() error{
		enter, enter, enter, enter, enter, enter, enter, enter,
		func() error { return only(s.Enter(ctx, by, in, "c", "")) },
		func() error {
			return s.Correct(ctx, by, expedition.Ref{ID: roll.RoomID}, roll.ID, fmt.Sprint(m.number(1, 20)))
		},
		func() error {
			return s.Correct(ctx, by, expedition.Ref{ID: roll.RoomID}, roll.ID, pick(m, []string{"x", "1", "4"}))
		},
		func() error {
			return s.Move(ctx, by, expedition.Ref{ID: find.RoomID}, find.ID, m.answer(v, dungeon.Prompt{Kind: dungeon.AskHolder}), "")
		},
		func() error { return s.SetDefeated(ctx, by, in, m.number(0, 5)) },
		func() error { return s.SetSharer(ctx, by, in, member.ID, m.number(0, 1) == 0) },
		func() error { return s.AddGold(ctx, by, in, gold) },
		func() error { return s.AddItem(ctx, by, in, "Gemas varias", m.number(1, 4), nil) },
		func() error {
			return s.AddRoll(ctx, by, in, pick(m, []string{"cofre", "items_boss", "recompensa"}), "")
		},
		func() error { return s.Adjust(ctx, by, in, member.ID, -gold, "compra") },
		func() error { return only(s.SplitGold(ctx, by, in, gold, nil)) },
		func() error {
			return only(s.Grant(ctx, by, in, dungeon.Grant{MemberID: member.ID, ItemID: 1, Gold: gold, Sale: &gold}))
		},
		func() error {
			return only(s.EditRoom(ctx, by, in, dungeon.RoomEdit{Notes: new(fmt.Sprint(gold)), Completed: new(gold%2 == 0)}))
		},
		func() error { return only(s.Layout(ctx, by, m.id, m.number(1, 20), gold%2 == 0, gold%3 == 0)) },
		func() error { return only(s.Join(ctx, by, m.id, newcomer)) },
		func() error {
			return only(s.Leave(ctx, by, member, m.number(0, 5), pick(m, []expedition.Joiner{{}, newcomer})))
		},
		func() error { return only(s.Return(ctx, by, member)) },
		func() error { return s.Remove(ctx, by, member) },
		func() error { return only(s.SetGold(ctx, by, member, gold, "a mano")) },
		func() error { return only(s.Update(ctx, by, m.id, "", dungeon.Edit{RotateSpare: new(!v.RotateSpare)})) },
		func() error { return only(s.Settle(ctx, by, m.id, m.settlement(v))) },
	}
	if v.Status.Closed() || m.number(0, 60) == 60 {
		return only(s.Update(ctx, by, m.id, "", dungeon.Edit{Status: new(pick(m, dungeon.Statuses[1:]))}))
	}
	return pick(m, steps)()
}

func (m monkey) settlement(v dungeon.View) dungeon.Settlement {
	settlement := dungeon.Settlement{Complete: m.number(0, 1) == 0, Fallen: map[int64]string{pick(m, v.Party).ID: "cayó"}}
	for _, account := range v.Summary() {
		for _, loot := range account.Items {
			settlement.Sales = append(settlement.Sales, dungeon.SaleMark{LootID: loot.Line.ID, Price: pick(m, []*int64{nil, &loot.Find.Price})})
		}
	}
	return settlement
}

// checkBooks holds the rules' totals to sums taken straight from the file.
func (m monkey) checkBooks(v dungeon.View) {
	sum := func(query string) int64 {
		return apptest.Value[int64](m.App, `SELECT ifnull(sum(`+query+` AND expedition_id = ? AND voided_in IS NULL`, m.id)
	}
	split, rest := sum(`total), 0) FROM splits WHERE 1`), sum(`gold), 0) FROM ledger WHERE kind IN ('sale', 'adjustment', 'loss')`)
	party := v.Summary().Sum()
	credited := party.Earned() + party.Adjustments
	if cancelled := v.Status == dungeon.Cancelled; cancelled && party.Total() != 0 || !cancelled && party.Total() != credited {
		m.t.Fatalf("an expedition that is %s pays %d of the %d credited", v.Status, party.Total(), credited)
	}
	if credited != split+rest || credited != sum(`gold), 0) FROM ledger WHERE 1`) {
		m.t.Fatalf("credited %d, split %d, sales and adjustments %d", credited, split, rest)
	}
	byRoom := v.ByRoom()
	for _, room := range v.Rooms {
		card, paid := v.CardOf(room), int64(0)
		own := byRoom[room.ID]
		fromParts := []any{v.OnFloor(room.Floor).Card(v.Catalog, room), own.Card(v.Catalog, room), own.Record(room)}
		if !reflect.DeepEqual(fromParts, []any{card, card, v.Record(room)}) {
			m.t.Fatalf("room %d differs when read from its own rows", room.Order)
		}
		for _, split := range v.Splits {
			if split.RoomID == room.ID && split.Pot {
				paid = split.Total
			}
		}
		if (room.Completed || paid > 0 || v.Status == dungeon.Completed) && paid != card.Pot {
			m.t.Fatalf("room %d holds %d and paid %d", room.Order, card.Pot, paid)
		}
	}
	if held, awards := sum(`1), 0) FROM finds WHERE whereabouts = 'held'`), sum(`1), 0) FROM ledger WHERE kind = 'item'`); held != awards {
		m.t.Fatalf("%d finds are held, by %d lines", held, awards)
	}
}

// fingerprint is the whole state and the first characters' ledgers, apart from the journal and its clock.
func (m monkey) fingerprint(v dungeon.View) string {
	state := v.Clone()
	state.Revision, state.UpdatedAt = 0, time.Time{}
	ledger := apptest.Must(m.Expeditions.Ledger(m.ctx, m.Admin, 1, game.Query{Page: 1}))
	return string(apptest.Must(json.Marshal([]any{state, ledger.Balance, ledger.Entries})))
}

func TestRandomPlayKeepsTheBooksAndUndoesExactly(t *testing.T) {
	app, taken := apptest.Start(t), map[dungeon.StepKind]bool{}
	seeded.Check(t, func(t *rapid.T) {
		m := monkey{app, t, action.WithConfirmation(app.T.Context()), app.Descend(rapid.IntRange(1, 20).Draw(t, "floor"), "Ana", "Bruno", "Carla")}
		view := app.View(m.id)
		history := []string{m.fingerprint(view)}
		for range 25 {
			if err := m.step(view); err != nil && game.KindOf(err) == 0 {
				t.Fatal(err)
			}
			before := view.LastStep.ID
			if view = app.View(m.id); view.LastStep.ID != before {
				m.checkBooks(view)
				history, taken[view.LastStep.Kind] = append(history, m.fingerprint(view)), true
			}
		}
		if rapid.Bool().Draw(t, "steps of format 1") {
			app.SQL(`UPDATE steps SET prior = json_remove(prior, '$.voided') WHERE expedition_id = ?`, m.id)
		}
		for i := len(history) - 2; i >= 0; i-- {
			step := apptest.Must(app.Expeditions.Undo(m.ctx, app.Admin, m.id, 0))
			if got := m.fingerprint(app.View(m.id)); got != history[i] {
				t.Fatalf("undoing %s gave\n%s\nwant\n%s", step.Kind, got, history[i])
			}
		}
	})
	for _, kind := range []dungeon.StepKind{dungeon.StepCorrect, dungeon.StepGive, dungeon.StepSell, dungeon.StepFinishRoom, dungeon.StepReplace,
		dungeon.StepSharer, dungeon.StepSettle, dungeon.StepComplete, dungeon.StepReopen, dungeon.StepRemove} {
		if !taken[kind] {
			t.Errorf("no run took a step of kind %s", kind)
		}
	}
}
