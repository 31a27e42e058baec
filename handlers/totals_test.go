package handlers_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

var firstNumber = regexp.MustCompile(`-?\d[\d.]*`)

// numbers reads the first number of each text.
func numbers(texts ...string) (all []int64) {
	for _, text := range texts {
		all = append(all, Must(strconv.ParseInt(strings.ReplaceAll(firstNumber.FindString(text), ".", ""), 10, 64)))
	}
	return all
}

// checkTotals holds every place that shows an expedition's gold to the characters' own ledgers.
func checkTotals(app *App, dm *Client, token string, id int64) {
	app.T.Helper()
	view, at := app.View(id), fmt.Sprint("/expediciones/", id)
	var each []int64
	var total int64
	for _, member := range view.Party {
		var gold int64
		for _, entry := range Must(app.Expeditions.Ledger(app.T.Context(), app.Admin, member.Character.ID, game.Query{})).Entries.Rows {
			if entry.ExpeditionID == id {
				gold += entry.Gold
			}
		}
		each, total = append(each, gold), total+gold
	}
	summary, shown := dm.Get(at+"/resumen"), map[string][]int64{}
	shown["floor"] = append(numbers(dm.Get(at+"/piso").Texts(".totals .gold")...), total)
	shown["party"] = append(numbers(dm.Get(at).Texts(".members .gold")...), total)
	shown["dashboard"] = append(each[:len(each):len(each)], numbers(dm.Get(fmt.Sprint("/dashboard?q=", id)).Texts(".listings .gold")[0])...)
	shown["summary"] = numbers(summary.Texts("#gold td:last-child")...)
	shown["chart"] = append(numbers(summary.Texts(".chart:first-child dd")...), total)
	shown["settlement"] = numbers(dm.Get(at + "/liquidacion").Texts("#gold td:last-child")...)
	for _, row := range csvRows(app, dm.Get(at+"/liquidacion.csv"))[1:] {
		shown["settlement.csv"] = append(shown["settlement.csv"], numbers(row[6])...)
	}
	byName := map[string]int64{}
	for _, row := range csvRows(app, dm.Get(at+"/resumen.csv"))[1:] {
		byName[row[0]] += numbers(row[5])[0]
	}
	for i, member := range view.Party {
		shown["summary.csv"] = append(shown["summary.csv"], byName[member.Name()])
		cell := Must(workbook(dm.Get(at+"/liquidacion.xlsx")).GetCellValue("Liquidación", fmt.Sprint("G", i+2)))
		shown["xlsx"] = append(shown["xlsx"], numbers(cell)...)
	}
	for _, export := range []string{"settlement.csv", "summary.csv", "xlsx"} {
		shown[export] = append(shown[export], total)
	}
	text := strings.ReplaceAll(dm.Get(at+"/discord").Find("textarea").Text(), `\`, "")
	shown["discord"] = numbers(regexp.MustCompile(`\*\* · -?[\d.]+ de oro`).FindAllString(text, -1)...)
	if view.Status == dungeon.Cancelled {
		app.Contains("discord", text, "su oro y sus objetos no cuentan")
		Equal(app, "figures in Discord for a cancelled expedition", len(shown["discord"]), 0)
		delete(shown, "discord")
	}
	var reply any
	decoder := json.NewDecoder(strings.NewReader(string(dm.Do(http.MethodGet, fmt.Sprint("/api/gameplay/resumen-expedicion/", id), nil, "Authorization", "Bearer "+token).Body)))
	decoder.UseNumber()
	app.Check(decoder.Decode(&reply))
	shown["api"] = numbers(strings.Fields(ReadPaths(reply, "participantes.*.oro_neto oro_neto"))...)
	for where, got := range shown {
		Equal(app, fmt.Sprint(where, " of expedition ", id, ", ", view.Status), fmt.Sprint(got), fmt.Sprint(append(each[:len(each):len(each)], total)))
	}
}

// playAtRandom finishes a few rooms, with a payment now and then.
func playAtRandom(app *App, random *rand.Rand, id int64) {
	ctx := action.WithConfirmation(app.T.Context())
	for range 14 {
		view := app.View(id)
		room, line := expedition.Ref{ID: view.CurrentRoomID}, "t"
		switch view.CardOf(*view.CurrentRoom()).Next().Kind {
		case dungeon.AskHolder:
			line = []string{"1", "2", "3", "v"}[random.IntN(4)]
		case dungeon.AskVariant:
			line = "1"
		case dungeon.AskFinish:
			line = "c"
			app.Check(app.Expeditions.Adjust(ctx, app.Admin, room, view.Party[random.IntN(3)].ID, random.Int64N(60)-30, "trato"))
		}
		if view.CurrentRoom().Order < 6 {
			Must(app.Expeditions.Enter(ctx, app.Admin, room, line, ""))
		}
	}
}

func settleAtRandom(app *App, random *rand.Rand, id int64) {
	view := app.View(id)
	settlement := dungeon.Settlement{Complete: true, Fallen: map[int64]string{view.Party[random.IntN(3)].ID: "Lava"}, Bag: map[int64]dungeon.Destination{}}
	for _, find := range view.Bag() {
		settlement.Bag[find.ID] = dungeon.Destination{Where: dungeon.SoldOnSpot}
	}
	for _, account := range view.Summary() {
		for _, loot := range account.Items {
			settlement.Sales = append(settlement.Sales, dungeon.SaleMark{LootID: loot.Line.ID, Price: []*int64{nil, new(loot.Price())}[random.IntN(2)]})
		}
	}
	Must(app.Expeditions.Settle(action.WithConfirmation(app.T.Context()), app.Admin, id, settlement))
}

func TestEveryPlaceShowsTheSameTotals(t *testing.T) {
	t.Parallel()
	app, random := Start(t), rand.New(rand.NewPCG(16, 4))
	dm, token := app.Login(AdminID), app.AdminToken()
	setStatus := func(id int64, status dungeon.Status) {
		Must(app.Expeditions.Update(action.WithConfirmation(t.Context()), app.Admin, id, "", dungeon.Edit{Status: &status}))
	}
	for round := range 6 {
		id := app.Descend(1+random.IntN(dungeon.Floors), "Ana", "Bruno", "Carla")
		for _, change := range []func(){
			func() { playAtRandom(app, random, id) },
			func() { settleAtRandom(app, random, id) },
			func() { setStatus(id, dungeon.Underway) },
			[]func(){func() { settleAtRandom(app, random, id) }, func() { setStatus(id, dungeon.Cancelled) }}[round%2],
		} {
			change()
			checkTotals(app, dm, token, id)
		}
	}
}
