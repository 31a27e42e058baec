package account

import (
	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/db/camp"
	"meaculpa/db/trivia"
	"meaculpa/game"
)

// history is what a game keeps of a user. Two histories of one game cannot be joined.
type history struct {
	game   game.Text
	exists func(tx *db.Tx, userID string) (bool, error)
	moves  []func(tx *db.Tx, fromID, intoID string) error
}

// histories has an entry for each game that an email account can play.
func histories() []history {
	return []history{
		{game.Plain("Versus"), trivia.HasHistory, []func(*db.Tx, string, string) error{trivia.MoveVersusRows, trivia.MoveBankRows, trivia.MoveMatchRows}},
		{game.Say("Campamento"), camp.HasHistory, []func(*db.Tx, string, string) error{camp.MoveTo}},
	}
}

// mergeAccounts makes an email account, with all that it has played, part of a player.
func mergeAccounts(tx *db.Tx, from, into game.User) error {
	for _, h := range histories() {
		if err := h.move(tx, from, into); err != nil {
			return err
		}
	}
	return store.Merge(tx, from, into.ID)
}

func (h history) move(tx *db.Tx, from, into game.User) error {
	clash, err := h.exists(tx, from.ID)
	if clash {
		clash, err = h.exists(tx, into.ID)
	}
	if err != nil {
		return err
	}
	if clash {
		return game.Refuse(game.Conflict, "No se pueden vincular: %s y %s tienen cada uno su historial de %v, y uno de los dos se perdería.",
			from.PublicName(), into.PublicName(), h.game)
	}
	for _, move := range h.moves {
		if err := move(tx, from.ID, into.ID); err != nil {
			return err
		}
	}
	return nil
}
