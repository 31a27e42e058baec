package belongings

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
)

// AddDeal stores a deal as one step with its ledger lines, takes a purchase from the stock, and gives the step's id.
func AddDeal(tx *db.Tx, actorID string, deal belongings.Deal, now time.Time) (int64, error) {
	id, err := tx.Insert(`INSERT INTO steps (actor_id, kind, args, prior, created_at)
		VALUES (?, ?, json_object('reason', ?, 'amount', ?), '{}', ?)`, actorID, deal.Kind, deal.Reason, deal.Gold(), db.Time(&now))
	if err != nil {
		return 0, err
	}
	for _, m := range deal.Moves {
		if err := tx.Exec(`INSERT INTO ledger (character_id, kind, gold, spare, item, quantity, item_id, modifier, listing_id, reason, created_at, made_in)
			VALUES (?, ?, ?, 0, ?, ?, nullif(?, 0), ?, nullif(?, 0), ?, ?, ?)`,
			m.CharacterID, deal.Kind, m.Gold, m.Name, m.Quantity, m.ItemID, m.Modifier, deal.ListingID, m.Reason, db.Time(&now), id); err != nil {
			return 0, err
		}
	}
	return id, moveStock(tx, id, -1)
}

// moveStock takes a deal's purchase from the stock, or with a sign of 1 puts it back.
func moveStock(tx *db.Tx, dealID int64, sign int) error {
	return tx.Exec(`UPDATE listings SET stock = stock + ? * l.quantity FROM ledger l INDEXED BY ledger_by_deal
		WHERE l.made_in = ? AND l.expedition_id IS NULL AND listings.id = l.listing_id`, sign, dealID)
}

const dealKinds = `('use', 'drop', 'purchase', 'resale', 'transfer', 'charge')`

// DealOfLine gives the id of the standing deal that holds one of a character's lines, or 0.
func DealOfLine(tx *db.Tx, characterID, lineID int64) (int64, error) {
	return db.Value[int64](tx, `SELECT made_in FROM ledger WHERE id = ? AND character_id = ?
		AND expedition_id IS NULL AND voided_in IS NULL AND kind IN `+dealKinds, lineID, characterID)
}

// StandingDeal gives the kind of a deal that has not been voided, and the characters that it touches.
func StandingDeal(tx *db.Tx, id int64) (belongings.Kind, []int64, error) {
	kind, err := db.One(tx, db.Single[belongings.Kind], game.Refuse(game.NotFound, "Eso no existe, o ya está anulado."),
		`SELECT kind FROM steps WHERE id = ? AND expedition_id IS NULL AND undone_at IS NULL AND kind IN `+dealKinds, id)
	if err != nil {
		return kind, nil, err
	}
	ids, err := db.All(tx, db.Single[int64], `SELECT DISTINCT character_id FROM ledger INDEXED BY ledger_by_deal WHERE made_in = ? AND expedition_id IS NULL`, id)
	return kind, ids, err
}

// VoidDeal takes back every line of a standing deal, with its stock and its transfer.
func VoidDeal(tx *db.Tx, actorID string, id int64, now time.Time) error {
	if err := tx.Exec(`UPDATE steps SET undone_by = ?, undone_at = ? WHERE id = ?`, actorID, db.Time(&now), id); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE ledger INDEXED BY ledger_by_deal SET voided_in = made_in WHERE made_in = ? AND expedition_id IS NULL`, id); err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE transfers SET state = 'anulado' WHERE deal_id = ?`, id); err != nil {
		return err
	}
	return moveStock(tx, id, 1)
}

// Charges lists the latest charges, newest first.
func Charges(tx *db.Tx, limit int) ([]belongings.PastCharge, error) {
	return db.All(tx, func(c *belongings.PastCharge) []any {
		return []any{&c.ID, &c.Reason, &c.Actor, db.Time(&c.At), &c.Voided, &c.Characters, &c.Gold, &c.Item, &c.Quantity}
	}, `SELECT s.id, s.args ->> 'reason', u.name, s.created_at, s.undone_at IS NOT NULL,
			count(l.id), ifnull(sum(l.gold), 0), ifnull(max(l.item), ''), ifnull(sum(l.quantity), 0)
		FROM (SELECT * FROM steps WHERE kind = 'charge' ORDER BY id DESC LIMIT ?) s JOIN users u ON u.id = s.actor_id
		LEFT JOIN ledger l INDEXED BY ledger_by_deal ON l.made_in = s.id AND l.expedition_id IS NULL GROUP BY s.id ORDER BY s.id DESC`, limit)
}
