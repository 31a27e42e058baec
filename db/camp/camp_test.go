package camp_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"meaculpa/db"
	store "meaculpa/db/camp"
	"meaculpa/game"
	"meaculpa/game/camp"
	. "meaculpa/internal/apptest"
)

func TestWhatIsSavedIsWhatIsLoaded(t *testing.T) {
	t.Parallel()
	app, random := Start(t), rand.New(rand.NewPCG(5, 6))
	id, now, dice := app.Admin.ID, app.Env.Now(), camp.FairDice(random)
	Must(app.Server.Camp.Tune(t.Context(), app.Admin, camp.TuningChange{Tools: []camp.WearChange{{Key: camp.IronSword, PerUse: new(37)}, {Key: camp.PlainHoe, PerUse: new(50)}}}))
	app.Check(app.Env.DB.Write(t.Context(), func(tx *db.Tx) error {
		for range 400 {
			now = now.Add(time.Duration(random.IntN(200)) * time.Second)
			c, stored, err := store.Load(tx, id, now)
			app.Check(err)
			c.Coins += 100
			c.Endure(dice)
			// Many of these are refused, which is as good.
			_, _ = c.Run(camp.Areas[random.IntN(4)].Key, 1+random.IntN(2), dice)
			_, _ = c.Buy(camp.Items[random.IntN(len(camp.Items))])
			_, _ = c.SellGoods(camp.Goods[random.IntN(len(camp.Goods))], int64(random.IntN(2)))
			_, _ = c.Mutate(game.ID(1 + random.Int64N(c.LastToolID)))
			_, _ = c.Schedule(camp.Slime, random.IntN(60))
			c.TakeReports()
			app.Check(store.Save(tx, id, c, stored))
			loaded, _, err := store.Load(tx, id, now)
			app.Check(err)
			c.Attacks, c.Breaks = c.Coming(), nil
			for i := range c.Attacks {
				c.Attacks[i].Player = camp.Player{ID: id, Name: app.Admin.Name}
			}
			if len(c.Attacks) == 0 {
				c.Attacks = nil
			}
			if !reflect.DeepEqual(loaded, c) {
				return fmt.Errorf("saved\n%+v\nand loaded\n%+v", c, loaded)
			}
		}
		return nil
	}))
	Equal(app, "kinds of break", Value[string](app, `SELECT group_concat(DISTINCT usage ORDER BY usage) FROM camp_breaks`), "combat,farming,gather")
	Equal(app, "faults", fmt.Sprint(app.CampFaults()), "[]")
}

func TestMergingAccountsKeepsTheCampThatWasPlayed(t *testing.T) {
	t.Parallel()
	app, ctx := Start(t), t.Context()
	service, played := app.Server.Camp, func(id string) (has bool) {
		app.Check(app.Env.DB.Read(ctx, func(tx *db.Tx) (err error) {
			has, err = store.HasHistory(tx, id)
			return err
		}))
		return has
	}
	move := func(from, into game.User) error {
		return app.Env.DB.Write(ctx, func(tx *db.Tx) error { return store.MoveTo(tx, from.ID, into.ID) })
	}
	ana, idle := app.AddPlayer("ana").User, app.AddPlayer("bruno").User
	for _, user := range []game.User{ana, idle, app.Admin} {
		app.EditCamp(user.ID, func(c *camp.Camp) { c.Tools[2].Remaining = 1 })
		Must(service.Schedule(ctx, app.Admin, user.ID, camp.Slime, 0))
		Must(service.Visit(ctx, user))
		Must(service.Equip(ctx, user, ""))
		Equal(app, "history after only looking", played(user.ID), false)
	}
	Must(service.Work(ctx, ana, camp.Mine, 1))
	coins := app.Camp(ana.ID).Coins

	app.Check(move(ana, app.Admin))
	app.Check(move(idle, app.Admin))
	app.SQL(`DELETE FROM users WHERE id IN (?, ?)`, ana.ID, idle.ID)
	c := app.Camp(app.Admin.ID)
	Equal(app, "history, coins, pick, wins, goods", fmt.Sprint(played(app.Admin.ID), c.Coins, c.Tools[0].Remaining, c.Progress[camp.Mine].Wins[0], len(c.Stock)),
		fmt.Sprint(true, coins, 95, 1, 1))
	Equal(app, "the break log moved", Value[string](app, `SELECT group_concat(attack_id) FROM camp_breaks`), "1")
}

func TestCheckFindsTampering(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Tampered = true
	for tampering, want := range map[string]string{
		`UPDATE camps SET hp = 101`:                                   "has 101 of 100 HP",
		`UPDATE camps SET weapon = 'sword.steel'`:                     "wields sword.steel",
		`UPDATE camps SET last_tool_id = 4`:                           "was only ever given 4",
		`UPDATE camps SET last_result = '{'`:                          "cannot be read",
		`UPDATE camp_tools SET remaining = 61 WHERE id = 4`:           "tool 4 (hoe) at 61 of 60",
		`INSERT INTO camp_stock SELECT user_id, 'cape', 2 FROM camps`: "stocks 2 of cape",
		`UPDATE camps SET last_tool_id = 10; INSERT INTO camp_tools SELECT user_id, id + 5, 'hoe', 1, 0, 0 FROM camp_tools`: "6 copies of hoe",
		`INSERT INTO camp_breaks SELECT 1, user_id, 0, 'hoe', 4, 'farming', 'farm.field', 1, NULL, 0, 0 FROM camps`:         "holds tool 4, which the break log says is broken",
	} {
		app.SQL(`DELETE FROM camps`)
		app.EditCamp(app.Admin.ID, func(*camp.Camp) {})
		Equal(app, "before", len(app.CampFaults()), 0)
		app.SQL(tampering)
		app.Contains(tampering, strings.Join(app.CampFaults(), "\n"), want, app.Admin.ID)
	}
}
