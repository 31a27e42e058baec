// Package books is what every use case does that takes from characters' ledgers: it asks before leaving anyone short.
package books

import (
	"context"
	"maps"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// Debts names what characters have come to owe since their packs were read, earlier in this transaction.
func Debts(tx *db.Tx, before belongings.Packs) (debts []game.Text, err error) {
	if len(before) == 0 {
		return nil, nil
	}
	ids := slices.Sorted(maps.Keys(before))
	after, err := store.Owing(tx, ids)
	for _, id := range ids {
		debts = append(debts, belongings.Shortfalls(before[id], after[id])...)
	}
	return debts, err
}

// Accepted reports whether the request's yes covers these debts.
func Accepted(ctx context.Context, debts []game.Text) bool {
	return action.Confirmed(ctx) && !belongings.Unnamed(debts, action.Answered(ctx))
}

// Confirm ends a DM's change to these packs. Unless it is confirmed, it asks about any new debts, and the question if there is one.
// It asks again if the debts have changed since.
func Confirm(ctx context.Context, env *action.Env, tx *db.Tx, before belongings.Packs, question game.Text) error {
	debts, err := Debts(tx, before)
	switch {
	case err != nil:
		return err
	case len(debts) > 0 && action.RefusesDebts(ctx):
		return game.Refuse(game.Conflict, "Esto deja deudas: %v. Para aceptarlas, envía deuda: true.", game.Join(debts))
	case Accepted(ctx, debts) || (len(debts) == 0 && question.Format == ""):
		return Announce(env, tx, slices.Collect(maps.Keys(before)))
	case question.Format == "":
		return belongings.AskAbout(debts)
	case len(debts) == 0:
		return &game.Error{Kind: game.Conflict, Text: question, Question: true}
	default:
		return game.Ask("Esto deja deudas: %v. %v", game.Join(debts), question)
	}
}

// Announce has the floor screens that show these characters draw them again.
func Announce(env *action.Env, tx *db.Tx, characterIDs []int64) error {
	expeditions, err := store.TouchExpeditions(tx, characterIDs)
	for _, id := range expeditions {
		env.Publish(tx, live.Expedition(id))
	}
	return err
}

// Void takes back a deal, whole.
func Void(ctx context.Context, env *action.Env, tx *db.Tx, by game.User, dealID int64) error {
	kind, characterIDs, err := store.StandingDeal(tx, dealID)
	if err != nil {
		return err
	}
	before, err := store.Packs(tx, characterIDs)
	if err != nil {
		return err
	}
	if err := store.VoidDeal(tx, by.ID, dealID, env.Now()); err != nil {
		return err
	}
	question := game.Say("La línea dejará de contar. ¿Anularla?")
	switch kind {
	case belongings.Transferred:
		question = game.Say("Cada uno recupera lo que dio. ¿Anular el traspaso entero?")
	case belongings.Charged:
		question = game.Say("Se anula para todos los personajes a los que afectó (%d). ¿Anularlo?", len(characterIDs))
	}
	return Confirm(ctx, env, tx, before, question)
}
