package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/live"
)

const (
	password  = "a benchmark's password"
	players   = 200
	partySize = 5
)

func dmID(n int) string { return fmt.Sprint(900 + n) }

// community fills a data folder through the program's own use cases.
type community struct {
	services.All
	ctx     context.Context
	admin   game.User
	members []game.User
}

type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

// newCommunity makes a community with these many DMs, its players, and expedition 1 with a party.
func newCommunity(dir string, dms int) *community {
	c := &community{ctx: action.WithConfirmation(context.Background())}
	env := &action.Env{DB: must(db.Open(c.ctx, filepath.Join(dir, "meaculpa.db"))), Keys: must(action.LoadKeys(filepath.Join(dir, "secret.key"))),
		Hub: live.NewHub(), Clock: time.Now, Random: rand.New(sharedSource{})}
	c.All = must(services.New(c.ctx, env, services.Options{}))
	for n := range dms {
		check(c.Accounts.CreateAdmin(c.ctx, account.Registration{DiscordID: dmID(n), Name: "DM " + dmID(n), Password: password}))
	}
	c.admin = must(c.Accounts.Login(c.ctx, dmID(0), password)).User
	first := must(c.Expeditions.Create(c.ctx, c.admin, expedition.Draft{}))
	for n := range players {
		id := fmt.Sprint(5000 + n)
		c.members = append(c.members, must(c.Expeditions.AddPlayer(c.ctx, c.admin, id, "Jugador "+id, "")))
		if n < partySize {
			must(c.Expeditions.Join(c.ctx, c.admin, first.ID, expedition.Joiner{DiscordID: id, CharacterName: "Personaje " + id}))
		}
	}
	return c
}

// referenceRoom has 4 enemies, 2 items and gold.
var referenceRoom = []string{"5 1 10 14 16 4 7", "1", "2", "9"}

// addHistory adds settled expeditions of one room, all by the same party, and for each a purchase, a grant and ten trivia games.
func (c *community) addHistory(expeditions int) {
	for _, player := range c.members[partySize:] {
		must(c.Belongings.CreateCharacter(c.ctx, player, "Personaje "+player.DiscordID, belongings.ProfileEdit{}))
	}
	must(c.Belongings.EditRules(c.ctx, c.admin, func(r *belongings.Rules) { r.ShopOpen = true }))
	must(c.Belongings.AddListings(c.ctx, c.admin, "", "", belongings.Listing{OwnPrice: new(int64(1))}))
	const workers = 10
	var all sync.WaitGroup
	for range workers {
		all.Go(func() {
			for range expeditions / workers {
				c.addExpedition()
				must(c.Belongings.Buy(c.ctx, c.admin, 1, 1, 1, nil))
				must(c.Belongings.Charge(c.ctx, c.admin, []int64{1, 2, 3, 4, 5}, belongings.Charge{Gold: 1, Reason: "Paga"}))
				check(c.Env.DB.Write(c.ctx, c.addGames))
			}
		})
	}
	all.Wait()
}

func (c *community) addExpedition() {
	id := must(c.Expeditions.Create(c.ctx, c.admin, expedition.Draft{PartyOf: 1})).ID
	must(c.Expeditions.Update(c.ctx, c.admin, id, "", dungeon.Edit{Status: new(dungeon.Underway)}))
	room := must(c.Expeditions.Layout(c.ctx, c.admin, id, 1, true, true))[0]
	for _, line := range referenceRoom {
		must(c.Expeditions.Enter(c.ctx, c.admin, expedition.Ref{ExpeditionID: id, ID: room.ID}, line, ""))
	}
	must(c.Expeditions.Settle(c.ctx, c.admin, id, dungeon.Settlement{Complete: true}))
}

func (c *community) addGames(tx *db.Tx) error {
	for range 10 {
		player := c.admin
		if rand.IntN(20) > 0 {
			player = c.members[rand.IntN(players)]
		}
		if err := store.AddRecord(tx, trivia.Record{ID: uuid.NewString(), UserID: player.ID, Mode: trivia.Survival, Outcome: trivia.Loss,
			Score: 25 * rand.IntN(200), Rounds: 8, BestStreak: 4, FinishedAt: c.Env.Now()}); err != nil {
			return err
		}
	}
	return nil
}

func (c *community) close() { check(c.Env.DB.Close()) }
