package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

const (
	settlementPage = "/expediciones/1/liquidacion"
	eveningsItems  = 48
)

// playTwoFloors plays floors 1 and 2 with lucky dice, and stops in the last room. The party holds 48 items.
func playTwoFloors(app *App) {
	app.Descend(1, Five...)
	dice, given := rand.New(rand.NewPCG(2, 48)), 0
	for {
		view := app.View(1)
		room := view.CurrentRoom()
		if room == nil {
			Must(app.Expeditions.Layout(app.T.Context(), app.Admin, 1, 2, true, true))
			continue
		}
		answer := "1"
		switch prompt := view.CardOf(*room).Next(); {
		case prompt.Kind == dungeon.AskGold && room.Floor == 2 && room.Type == dungeon.BossRoom:
			Equal(app, "items", given, eveningsItems)
			return
		case prompt.Kind == dungeon.AskHolder && given == eveningsItems:
			answer = dungeon.KeyDiscard
		case prompt.Kind == dungeon.AskHolder:
			answer = strconv.Itoa(given%len(Five) + 1)
			given++
		case prompt.Kind == dungeon.AskDie && prompt.Purpose == dungeon.ForEnemy && prompt.Depth == 0:
			answer = strconv.Itoa(8 + dice.IntN(13))
		case prompt.Kind == dungeon.AskDie:
			answer = strconv.Itoa(1 + dice.IntN(prompt.Die))
		case prompt.Kind == dungeon.AskGold:
			answer = dungeon.KeyRollForMe
		case prompt.Kind == dungeon.AskFinish:
			answer = dungeon.KeyFinish
		}
		app.Play(1, answer)
	}
}

func (b *tab) height() int {
	b.t.Helper()
	return Must(strconv.Atoi(b.eval("document.documentElement.scrollHeight")))
}

func inView(selector string) string {
	return fmt.Sprintf(`{
		const target = document.querySelector(%s), box = target.getBoundingClientRect();
		return target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	}`, quote(selector))
}

func TestSettlingFortyEightItemsOnAPhone(t *testing.T) {
	app := Start(t)
	playTwoFloors(app)
	link := app.Login(AdminID).PlayerLink()
	dm := openTab(t, app.URL, phone).login()

	dm.open(link)
	dm.shot("player link")
	atMost(t, "the player link's height", dm.height(), 2400)
	dm.is(`/\d \+ \d|\bapp\b|Sin dueño|máx\./.test(document.querySelector("main").textContent)`, "false")
	dm.audit()

	app.Play(1, "t", "c")
	dm.open(settlementPage)
	dm.shot("settlement")
	atMost(t, "the settlement's height", dm.height(), 3200)
	dm.audit()

	// Each keeps one item: of a group of identical ones where they have any, and else their first.
	want, grouped := make([]string, len(Five)), 0
	dm.actions = 0
	dm.press("Vender todo")
	for i, account := range app.View(1).Summary() {
		total, kept, copies := account.Total(), account.Items[0], map[string]int{}
		for _, loot := range account.Items {
			total += loot.Find.Price
			if copies[fmt.Sprint(loot.Label(), loot.Find.Price)]++; copies[fmt.Sprint(loot.Label(), loot.Find.Price)] > 1 {
				kept = loot
			}
		}
		row := fmt.Sprintf(`#seller-%d .sale[aria-label$="%s"]`, account.ID, kept.Label())
		if copies[fmt.Sprint(kept.Label(), kept.Find.Price)] > 1 {
			dm.touch(row+" .fewer", "")
			grouped++
		} else {
			dm.touch(row+" > label", "")
		}
		dm.is(inView("[name=completar]"), "true")
		want[i] = game.ID(total - kept.Find.Price)
	}
	Equal(app, "both kinds of row were tried", grouped > 0 && grouped < len(Five), true)
	dm.is(textOf(".running b")+`.replaceAll(".", "")`, strings.Join(want, " | "))
	dm.shot("settlement ticked")
	dm.press("Liquidar y completar")
	dm.sees("[role=status]", "Expedición completada")
	atMost(t, "actions", dm.actions, 10)
	Equal(app, "gold", app.Gold(1), strings.Join(want, " "))
	Equal(app, "sold", Value[int](app, `SELECT count(*) FROM ledger WHERE kind = 'sale' AND voided_in IS NULL`), eveningsItems-5)
	dm.shot("settlement completed")
	dm.audit()

	dm.press("Reabrir")
	dm.is(`document.querySelector("main").textContent.includes("Reabrir")`, "false")
	dm.open(settlementPage)
	dm.is(textOf(".running b")+`.replaceAll(".", "")`, strings.Join(want, " | "))
}

func TestSellingAllOfACharacterATypeOrTheBag(t *testing.T) {
	app := Start(t)
	app.Descend(1, "Ana", "Bruno")
	// Ana has a sword of 15 and a dagger of 3, Bruno a bomb of 30, and another dagger is in the bag.
	for i, item := range []string{"Espada larga", "Daga", "Bomba", "Daga"} {
		app.Hand(item, []string{"1", "1", "2", "b"}[i])
	}
	dm := openTab(t, app.URL, laptop).login()
	dm.open(settlementPage)
	totals := textOf(".running .gold")
	dm.is(totals, "0 | 0 | 0")
	dm.touch("#seller-2 [data-sell]", "")
	dm.is(totals, "0 | 30 | 30")
	dm.touch("#bag [data-sell]", "")
	dm.is(totals, "2 | 31 | 33")
	dm.shot("settlement with a bag")
	dm.touch(".by-type", "Arma")
	dm.is(totals, "20 | 31 | 51")
	dm.touch("#seller-2 [data-sell]", "")
	dm.is(totals, "20 | 1 | 21")
	dm.touch("#fallen summary", "")
	dm.fill("caido_1", "Lava")
	dm.is(totals, "0 | 1 | 1")
	dm.audit()
	dm.press("Liquidar y completar")
	dm.sees("[role=status]", "Expedición completada")
	Equal(app, "as the totals said", app.Gold(1), "0 1")
}
