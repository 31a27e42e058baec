package belongings_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/action/upkeep"
	. "meaculpa/internal/apptest"
)

const characters = 3

var wares = []string{"Bomba", "Daga", "Gemas varias"}

// town is three characters who are in two expeditions at once, and who do everything at random.
type town struct {
	*App
	random *rand.Rand
	shop   *usecase.Service
}

// act is one use case with its arguments fixed, so that it can be sent again with a yes.
type act struct {
	name string
	run  func(ctx context.Context) error
}

func only[T any](_ T, err error) error { return err }

func pick[T any](w town, list []T) (none T) {
	if len(list) == 0 {
		return none
	}
	return list[w.random.IntN(len(list))]
}

func (w town) character() int64 { return 1 + w.random.Int64N(characters) }

func (w town) outside() []act {
	s, by, who, other := w.shop, w.Admin, w.character(), w.character()
	item, units, gold, listing := pick(w, wares), 1+w.random.IntN(2), 1+w.random.Int64N(40), 1+w.random.Int64N(int64(len(wares)))
	goods := usecase.Side{Items: []usecase.Units{{Item: item, Quantity: units}}}
	offer := Value[int64](w.App, `SELECT ifnull(max(id), 0) FROM transfers`)
	line := pick(w, Must(w.Expeditions.Ledger(w.T.Context(), by, who, game.Query{Page: 1})).Entries.Rows).ID
	charge := belongings.Charge{Gold: -gold, Reason: "Tasa", IfShort: pick(w, []belongings.IfShort{belongings.Skip, belongings.TakeWhatIs})}
	return []act{
		{"buy", func(ctx context.Context) error { return only(s.Buy(ctx, by, who, listing, units, nil)) }},
		{"sell", func(ctx context.Context) error { return only(s.Sell(ctx, by, who, item, units, nil)) }},
		{"use", func(ctx context.Context) error { return only(s.Spend(ctx, by, belongings.Used, who, item, 1)) }},
		{"transfer gift", func(ctx context.Context) error {
			return only(s.Transfer(ctx, by, usecase.Proposal{From: who, To: other, Gives: usecase.Side{Gold: gold}}))
		}},
		{"transfer offer", func(ctx context.Context) error {
			return only(s.Transfer(ctx, by, usecase.Proposal{From: who, To: other, Gives: goods, Asks: usecase.Side{Gold: gold / 4}}))
		}},
		{"transfer accepted", func(ctx context.Context) error { return only(s.Accept(ctx, by, offer)) }},
		{"charge", func(ctx context.Context) error { return only(s.Charge(ctx, by, []int64{who, other}, charge)) }},
		{"grant", func(ctx context.Context) error {
			return only(s.Charge(ctx, by, []int64{who}, belongings.Charge{Gold: gold, Item: item, Quantity: 1, Reason: "Premio"}))
		}},
		{"void", func(ctx context.Context) error { return w.Expeditions.VoidLine(ctx, by, who, line) }},
		{"revive", func(ctx context.Context) error {
			return only(s.EditProfile(ctx, by, who, belongings.ProfileEdit{Life: new(belongings.Active)}))
		}},
	}
}

func (w town) inside(id int64) []act {
	s, by := w.Expeditions, w.Admin
	view, err := s.View(w.T.Context(), by, id)
	if err != nil {
		return []act{{"restore", func(ctx context.Context) error { return s.Restore(ctx, by, id) }}}
	}
	status := func(to dungeon.Status) func(context.Context) error {
		return func(ctx context.Context) error { return only(s.Update(ctx, by, id, "", dungeon.Edit{Status: &to})) }
	}
	undo, bin := act{"undo", func(ctx context.Context) error {
		if view.LastStep.Kind == dungeon.StepLayout {
			return game.Refuse(game.Conflict, "the floor stays")
		}
		return only(s.Undo(ctx, by, id, 0))
	}}, act{"bin", func(ctx context.Context) error { return s.Bin(ctx, by, id) }}
	if view.Status.Closed() {
		return []act{{"reopen", status(dungeon.Underway)}, undo, bin}
	}
	room, member, find := expedition.Ref{ID: pick(w, view.Rooms[:2]).ID}, pick(w, view.Party), pick(w, view.Finds)
	spending, other := expedition.Spending{CharacterID: w.character(), Item: pick(w, wares), Quantity: 1 + w.random.IntN(2)}, w.character()
	gold, roll := 1+w.random.Int64N(60), pick(w, view.Rolls)
	grant := dungeon.Grant{MemberID: member.ID, ItemID: Value[int64](w.App, `SELECT id FROM items WHERE name = ?`, spending.Item), Quantity: 3}
	settlement := dungeon.Settlement{Complete: w.random.IntN(3) > 0, Fallen: map[int64]string{member.ID: pick(w, []string{"", "Lava"})},
		Died: map[int64]bool{member.ID: w.random.IntN(6) == 0}}
	for _, loot := range view.Summary().Of(pick(w, view.Party).ID).Items {
		settlement.Sales = append(settlement.Sales, dungeon.SaleMark{LootID: loot.Line.ID, Price: pick(w, []*int64{nil, &gold})})
	}
	finding := act{"find", func(ctx context.Context) error { return only(s.Grant(ctx, by, room, grant)) }}
	acts := []act{finding, finding, undo,
		{"gold", func(ctx context.Context) error { return s.AddGold(ctx, by, room, gold) }},
		{"finish", func(ctx context.Context) error { return only(s.Enter(action.WithConfirmation(ctx), by, room, "c", "")) }},
		{"pay", func(ctx context.Context) error { return s.Adjust(ctx, by, room, member.ID, -gold, "Peaje") }},
		{"spend", func(ctx context.Context) error { return only(s.Spend(ctx, by, id, dungeon.Used, spending)) }},
		{"all use", func(ctx context.Context) error { return only(s.AllUse(ctx, by, id, spending.Item)) }},
		{"transfer at the table", func(ctx context.Context) error { return only(s.HandOver(ctx, by, id, spending, other)) }},
		{"move", func(ctx context.Context) error {
			return s.Move(ctx, by, expedition.Ref{ID: find.RoomID}, find.ID, game.ID(member.Number), "")
		}},
		{"settle", func(ctx context.Context) error { return only(s.Settle(ctx, by, id, settlement)) }},
		pick(w, []act{bin, {"cancel", status(dungeon.Cancelled)}, finding}),
	}
	if roll != nil {
		acts = append(acts, act{"correct", func(ctx context.Context) error {
			return s.Correct(ctx, by, expedition.Ref{ID: roll.RoomID}, roll.ID, game.ID(gold/4))
		}})
	}
	return acts
}

// sums is what each character can spend of each thing, and how much of it exists, worked out from the ledger's rows alone.
func (w town) sums() (available, existing map[string]int64) {
	available, existing = map[string]int64{}, map[string]int64{}
	rows := Value[string](w.App, `WITH lines AS (
			SELECT l.*, iif(e.status = 'en_curso', e.id, 0) AS open FROM ledger l LEFT JOIN expeditions e ON e.id = l.expedition_id
			WHERE l.voided_in IS NULL AND (e.id IS NULL OR (e.status <> 'cancelada' AND NOT e.binned))),
		amounts AS (SELECT character_id, open, 'oro' AS what, gold AS n FROM lines UNION ALL SELECT character_id, open, item, quantity FROM lines WHERE item <> '')
		SELECT ifnull(group_concat(row, ';'), '') FROM (
			SELECT format('%d %d %d %s', character_id, open, sum(n), replace(what, ' ', '_')) AS row FROM amounts GROUP BY character_id, open, what)`)
	for row := range strings.SplitSeq(rows, ";") {
		var character, open, n int64
		var what string
		if _, err := fmt.Sscan(row, &character, &open, &n, &what); err != nil {
			continue // there are no lines yet
		}
		if existing[what] += n; open == 0 || n < 0 {
			available[fmt.Sprint(character, " ", what)] += n
		}
	}
	return available, existing
}

func (w town) checkPacks(available map[string]int64) {
	for id := int64(1); id <= characters; id++ {
		pack := w.Pack(id)
		Equal(w.App, fmt.Sprint("gold of ", id), pack.Gold.Available(), available[fmt.Sprint(id, " oro")])
		for _, name := range wares {
			holding, _ := pack.Named(name, 0)
			Equal(w.App, fmt.Sprint(name, " of ", id), holding.Available(), available[fmt.Sprint(id, " ", strings.ReplaceAll(name, " ", "_"))])
		}
	}
}

// checkCarried holds the floor screen's sums, which SQL works out, to the rules' own.
func (w town) checkCarried(id int64) {
	view, err := w.Expeditions.FloorView(w.T.Context(), w.Admin, id, 0)
	if game.KindOf(err) == game.NotFound { // in the bin
		return
	}
	w.Check(err)
	for character, pack := range w.View(id).Packs {
		Equal(w.App, fmt.Sprint("carried by ", character), view.Carried[character], pack.Carried(id))
	}
}

func TestNobodyIsShortButByAConfirmedAct(t *testing.T) {
	t.Parallel()
	app := Start(t)
	w, done := town{app, rand.New(rand.NewPCG(17, 1)), app.Server.Belongings}, map[string]int{}
	for _, name := range wares {
		app.Stock(name, new(int64(8)), new(int64(40)))
	}
	open := []int64{app.Descend(1, Five[:characters]...), app.Descend(1, Five[:characters]...)}
	available, existing := w.sums()
	for turn := 0; turn < 900 && !t.Failed(); turn++ {
		next := pick(w, w.outside())
		if w.random.IntN(5) < 3 {
			next = pick(w, w.inside(pick(w, open)))
		}
		err, warned := next.run(t.Context()), ""
		if question, ok := errors.AsType[*game.Error](err); ok && question.Question && w.random.IntN(3) > 0 {
			warned, err = question.Error(), next.run(action.WithConfirmation(t.Context()))
		}
		if game.KindOf(err) == 0 {
			app.Check(err)
			done[next.name]++
		}
		nowAvailable, nowExisting := w.sums()
		for key, n := range nowAvailable {
			if name := Five[key[0]-'1']; n < min(available[key], 0) && !strings.Contains(warned, name+" deberá") {
				t.Errorf("turn %d, %s: %s went from %d to %d, and the DM was told %q", turn, next.name, key, available[key], n, warned)
			} else if n < min(available[key], 0) {
				done["a debt"]++
			}
		}
		if err != nil || strings.HasPrefix(next.name, "transfer") {
			for what, n := range nowExisting {
				Equal(app, fmt.Sprint("turn ", turn, ", ", next.name, ": all the ", what), n, existing[what])
			}
		}
		available, existing = nowAvailable, nowExisting
		w.checkCarried(open[turn%2])
		if w.checkPacks(available); turn%150 == 149 {
			app.Check(upkeep.Check(t.Context(), app.Env.DB.Path()))
		}
	}
	for _, name := range []string{"buy", "sell", "use", "transfer gift", "transfer accepted", "transfer at the table", "charge", "void", "spend",
		"all use", "move", "correct", "settle", "undo", "reopen", "cancel", "bin", "restore", "a debt"} {
		if done[name] == 0 {
			t.Errorf("the run never did: %s", name)
		}
	}
}
