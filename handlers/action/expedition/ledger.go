package expedition

import (
	"context"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
)

// Ledger gives a character's gold, items and lines, to a DM or to the character's own player.
func (s *Service) Ledger(ctx context.Context, by game.User, characterID int64, q game.Query) (dungeon.Ledger, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (ledger dungeon.Ledger, err error) {
		ledger.Character, err = store.Character(tx, characterID)
		if ledger.Character.UserID != by.ID && !by.Can(game.DM) {
			return dungeon.Ledger{}, game.Refuse(game.Forbidden, "Solo puedes ver las cuentas de tus propios personajes.")
		}
		if err != nil {
			return ledger, err
		}
		if ledger.Balance, err = store.Balance(tx, characterID); err != nil {
			return ledger, err
		}
		ledger.Entries, err = store.Entries(tx, characterID, q)
		return ledger, err
	})
}

// OwnLedgers gives the balance of each of the user's characters.
func (s *Service) OwnLedgers(ctx context.Context, by game.User) ([]dungeon.Ledger, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]dungeon.Ledger, error) {
		characters, err := store.CharactersOf(tx, by.ID)
		ledgers := make([]dungeon.Ledger, len(characters))
		for i := 0; err == nil && i < len(characters); i++ {
			ledgers[i].Character = characters[i]
			ledgers[i].Balance, err = store.Balance(tx, characters[i].ID)
		}
		return ledgers, err
	})
}

// OwnLine is a line that a DM adds to a ledger outside any expedition.
type OwnLine struct {
	Gold     int64
	Item     string
	Quantity int
	Reason   string
}

// AddLine adds one. It takes only items that can be spent, and asks before it leaves a debt.
func (s *Service) AddLine(ctx context.Context, by game.User, characterID int64, in OwnLine) error {
	return s.onCharacter(ctx, by, characterID, func(tx *db.Tx, _ dungeon.Character) error {
		balance, err := store.Balance(tx, characterID)
		if err != nil {
			return err
		}
		line, err := balance.OwnLine(in.Gold, in.Item, in.Quantity, in.Reason)
		if err != nil {
			return err
		}
		before, err := owned.Packs(tx, []int64{characterID})
		if err != nil {
			return err
		}
		if line.Quantity < 0 {
			if _, err := before[characterID].Take(line.Item, -line.Quantity, 0); err != nil {
				return game.InField("cantidad", err)
			}
		}
		line.CharacterID, line.CreatedAt = characterID, s.env.Now()
		if err := store.AddOwnLine(tx, by.ID, line); err != nil {
			return err
		}
		return books.Confirm(ctx, s.env, tx, before, game.Text{})
	})
}

// VoidLine takes back a line made outside any expedition, with the rest of its deal if it is part of one.
func (s *Service) VoidLine(ctx context.Context, by game.User, characterID, lineID int64) error {
	return s.onCharacter(ctx, by, characterID, func(tx *db.Tx, _ dungeon.Character) error {
		dealID, err := owned.DealOfLine(tx, characterID, lineID)
		if err != nil {
			return err
		}
		if dealID != 0 {
			return books.Void(ctx, s.env, tx, by, dealID)
		}
		before, err := owned.Packs(tx, []int64{characterID})
		if err != nil {
			return err
		}
		if err := store.VoidOwnLine(tx, by.ID, characterID, lineID, s.env.Now()); err != nil {
			return err
		}
		return books.Confirm(ctx, s.env, tx, before, game.Say("La línea dejará de contar. ¿Anularla?"))
	})
}
