package account

import (
	"meaculpa/db"
	"meaculpa/db/camp"
	"meaculpa/db/trivia"
	"meaculpa/game"
)

// history is what a game keeps of a user. Two histories of one game cannot be joined.
type history struct {
	pastime  game.Pastime
	game     game.Text
	exists   func(tx *db.Tx, userID string) (bool, error)
	describe func(tx *db.Tx, userID string) (game.Text, error)
	drop     func(tx *db.Tx, userID, mergingWithID string) error
	moves    []moveRows
}

type moveRows func(tx *db.Tx, fromID, intoID string) error

// histories has an entry for each game that an email account can play.
var histories = []history{{
	pastime: game.Versus, game: game.Plain("Versus"),
	exists: trivia.HasHistory, describe: describeVersus, drop: trivia.DropHistory,
	moves: []moveRows{trivia.MoveVersusRows, trivia.MoveBankRows, trivia.MoveMatchRows},
}, {
	pastime: game.Camp, game: game.Say("Campamento"),
	exists: camp.HasHistory, describe: describeCamp,
	drop:  func(tx *db.Tx, userID, _ string) error { return camp.DropHistory(tx, userID) },
	moves: []moveRows{camp.MoveTo},
}}

func describeVersus(tx *db.Tx, userID string) (game.Text, error) {
	played, err := trivia.GamesPlayed(tx, userID)
	return game.Say("partidas: %d", played), err
}

func describeCamp(tx *db.Tx, userID string) (game.Text, error) {
	holdings, err := camp.HoldingsOf(tx, userID)
	return game.Say("monedas: %d, objetos: %d", holdings.Coins, holdings.Items), err
}

func (h history) inBoth(tx *db.Tx, from, into game.User) (bool, error) {
	if exists, err := h.exists(tx, from.ID); err != nil || !exists {
		return false, err
	}
	return h.exists(tx, into.ID)
}

// historyClashes lists the games that both accounts have played.
func historyClashes(tx *db.Tx, from, into game.User) (clashes []game.HistoryClash, err error) {
	for _, h := range histories {
		both, err := h.inBoth(tx, from, into)
		if err != nil {
			return nil, err
		}
		if !both {
			continue
		}
		clash := game.HistoryClash{Pastime: h.pastime, Game: h.game}
		if clash.Email, err = h.describe(tx, from.ID); err != nil {
			return nil, err
		}
		if clash.Discord, err = h.describe(tx, into.ID); err != nil {
			return nil, err
		}
		clashes = append(clashes, clash)
	}
	return clashes, nil
}

// moveHistories leaves the player with one history of each game.
func moveHistories(tx *db.Tx, from, into game.User, keep game.Keep) error {
	for _, h := range histories {
		if err := h.dropUnchosen(tx, from, into, keep[h.pastime]); err != nil {
			return err
		}
		for _, move := range h.moves {
			if err := move(tx, from.ID, into.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func (h history) dropUnchosen(tx *db.Tx, from, into game.User, chosen game.Side) error {
	if both, err := h.inBoth(tx, from, into); err != nil || !both {
		return err
	}
	switch chosen {
	case game.EmailSide:
		return h.drop(tx, into.ID, from.ID)
	case game.DiscordSide:
		return h.drop(tx, from.ID, into.ID)
	default:
		return game.Refuse(game.Conflict, "%s y %s tienen cada uno su historial de %v. Elige cuál conservar.", from.PublicName(), into.PublicName(), h.game)
	}
}
