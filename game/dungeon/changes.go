package dungeon

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Change is one thing that an edit or an import alters, before and after.
type Change struct{ Subject, Before, After game.Text }

// Words says it in a sentence.
func (c Change) Words() game.Text { return game.Say("%v: %v → %v", c.Subject, c.Before, c.After) }

func absent() game.Text { return game.Say("no está") }

func factWords(fact game.Fact) game.Text {
	switch {
	case fact.Words.Format != "":
		return fact.Words
	case fact.Value == "":
		return game.Say("en blanco")
	default:
		return game.Plain(fact.Value)
	}
}

// FactChanges compares the same facts of one thing at two times.
func FactChanges(subject game.Text, before, after game.Facts) (changes []Change) {
	for i, fact := range after {
		if before[i].Value != fact.Value {
			changes = append(changes, Change{game.Say("%v · %v", subject, fact.Label), factWords(before[i]), factWords(fact)})
		}
	}
	return changes
}

// Changes lists how the workshop differs from the catalog that it copied. New items are in NewItems.
func (w *Workshop) Changes() []Change {
	return slices.Concat(w.ChangesFrom(w.before.Plan), w.ItemChanges(), w.tableChanges())
}

// ChangesFrom lists how the tiers, floors and enemies differ from earlier ones.
func (p Plan) ChangesFrom(before Plan) (changes []Change) {
	for i := range max(len(p.Tiers), len(before.Tiers)) {
		switch subject := game.Say("Tier %d", i+1); {
		case i >= len(p.Tiers):
			changes = append(changes, Change{subject, game.Say("desde el piso %d", before.Tiers[i].FirstFloor), absent()})
		case i >= len(before.Tiers):
			changes = append(changes, Change{subject, absent(), game.Say("desde el piso %d", p.Tiers[i].FirstFloor)})
		default:
			changes = append(changes, FactChanges(subject, before.Tiers[i].facts(), p.Tiers[i].facts())...)
		}
	}
	for i := range min(len(p.Floors), len(before.Floors)) {
		subject := game.Say("Piso %d", i+1)
		changes = append(changes, FactChanges(subject, before.Floors[i].Facts(), p.Floors[i].Facts())...)
		changes = append(changes, enemyChanges(subject, before.enemiesOn(i+1), p.enemiesOn(i+1))...)
	}
	return changes
}

func enemyChanges(floor game.Text, before, after []Enemy) (changes []Change) {
	renamed, matched := renamedEnemies(before, after), map[string]bool{}
	for _, old := range before {
		subject, name := game.Say("%v · %v", floor, game.Plain(old.Name)), cmp.Or(renamed[old.Name], old.Name)
		if now := first(after, func(e Enemy) bool { return e.Name == name }); now != nil {
			changes, matched[name] = append(changes, FactChanges(subject, old.Facts(), now.Facts())...), true
		} else {
			changes = append(changes, Change{game.Say("%v · %v", floor, game.Say("Enemigos")), game.Plain(old.Name), absent()})
		}
	}
	for _, now := range after {
		if !matched[now.Name] {
			changes = append(changes, Change{game.Say("%v · %v", floor, game.Say("Enemigos")), absent(), game.Plain(now.Name)})
		}
	}
	return changes
}

// ItemChanges lists how the items that were already there have changed.
func (w *Workshop) ItemChanges() (changes []Change) {
	for _, id := range slices.Sorted(maps.Keys(w.before.Items)) {
		if old, now := w.before.Items[id], w.Items[id]; !old.Equal(now) {
			changes = append(changes, FactChanges(game.Plain(old.Name), old.Facts(), now.Facts())...)
		}
	}
	return changes
}

// tableChanges takes together the floors that follow each other and change alike.
func (w *Workshop) tableChanges() (changes []Change) {
	all := maps.Clone(w.Tables)
	maps.Copy(all, w.before.Tables)
	versions := func(place Place) [2]int64 {
		return [2]int64{w.before.Tables[place].VersionID, w.Tables[place].VersionID}
	}
	for places := sortedPlaces(all); len(places) > 0; {
		place, at := places[0], places[0].Placement()
		for places = places[1:]; len(places) > 0 && place.Floor > 0 && places[0] == (Place{at.Name, at.LastFloor + 1, at.Room}) &&
			versions(places[0]) == versions(place); places = places[1:] {
			at.LastFloor++
		}
		subject := game.Say("Tabla «%s» (%v, %v)", at.Name, at.FloorsLabel(), at.Room.Label())
		switch old, now := w.before.Tables[place], w.Tables[place]; {
		case old.VersionID == now.VersionID:
		case old.VersionID == 0:
			changes = append(changes, Change{subject, absent(), game.Say("nueva")})
		case now.VersionID == 0:
			changes = append(changes, Change{subject, old.Source.Label(), game.Say("se retira")})
		default:
			changes = append(changes, FactChanges(subject, old.facts(), now.facts())...)
			changes = append(changes, w.rowChanges(subject, old.Rows, now.Rows)...)
		}
	}
	return changes
}

func (t Table) facts() game.Facts {
	return game.Facts{
		{Label: game.Say("Dados"), Value: t.Dice().String()},
		{Label: game.Say("Origen"), Value: string(t.Source), Words: t.Source.Label()},
	}
}

// rowChanges compares the rows that have the same range and variant.
func (w *Workshop) rowChanges(table game.Text, before, after []rolltable.Row) (changes []Change) {
	type key struct {
		low, high int
		variant   string
	}
	pairs := map[key][2]*rolltable.Row{}
	for side, rows := range [][]rolltable.Row{before, after} {
		for i, row := range rows {
			pair := pairs[key{row.Min, row.Max, row.Variant}]
			pair[side] = &rows[i]
			pairs[key{row.Min, row.Max, row.Variant}] = pair
		}
	}
	for _, k := range slices.SortedFunc(maps.Keys(pairs), func(a, b key) int {
		return cmp.Or(a.low-b.low, a.high-b.high, cmp.Compare(a.variant, b.variant))
	}) {
		change := Change{game.Say("%v · %v", table, game.Plain(rolltable.Span(k.low, k.high))), absent(), absent()}
		old, now := pairs[k][0], pairs[k][1]
		if old != nil {
			change.Before = w.before.describeInFull(*old)
		}
		if now != nil {
			change.After = w.describeInFull(*now)
		}
		if fmt.Sprint(old) != fmt.Sprint(now) {
			changes = append(changes, change)
		}
	}
	return changes
}
