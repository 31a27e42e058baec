package belongings

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
)

// selectTransfers takes the present time as ?1, since an offer lapses with no write.
const selectTransfers = `SELECT t.id, a.id, a.name, a.user_id, b.id, b.name, b.user_id, t.gives, t.asks,
	iif(t.state = 'pendiente' AND t.expires_at <= ?1, 'caducado', t.state), ifnull(t.deal_id, 0), t.expires_at
	FROM transfers t JOIN characters a ON a.id = t.from_id JOIN characters b ON b.id = t.to_id
	WHERE a.deleted_at IS NULL AND b.deleted_at IS NULL `

func transferColumns(t *belongings.Transfer) []any {
	return []any{&t.ID, &t.From.ID, &t.From.Name, &t.From.UserID, &t.To.ID, &t.To.Name, &t.To.UserID,
		db.JSON(&t.Gives), db.JSON(&t.Asks), &t.State, &t.DealID, db.Time(&t.ExpiresAt)}
}

// Transfer finds a transfer by id. Its characters hold only their ids, names and owners.
func Transfer(tx *db.Tx, id int64, now time.Time) (belongings.Transfer, error) {
	return db.One(tx, transferColumns, game.Refuse(game.NotFound, "Esa oferta no existe."), selectTransfers+`AND t.id = ?2`, db.Time(&now), id)
}

// OpenOffers lists the offers to or from a character that still wait, oldest first.
func OpenOffers(tx *db.Tx, characterID int64, now time.Time) ([]belongings.Transfer, error) {
	return db.All(tx, transferColumns, selectTransfers+`AND t.state = 'pendiente' AND t.expires_at > ?1 AND ?2 IN (t.from_id, t.to_id)
		ORDER BY t.expires_at, t.id`, db.Time(&now), characterID)
}

// AddTransfer stores a transfer as an offer, and gives its id.
func AddTransfer(tx *db.Tx, t belongings.Transfer) (int64, error) {
	return tx.Insert(`INSERT INTO transfers (from_id, to_id, gives, asks, state, expires_at) VALUES (?, ?, ?, ?, 'pendiente', ?)`,
		t.From.ID, t.To.ID, db.JSON(&t.Gives), db.JSON(&t.Asks), db.Time(&t.ExpiresAt))
}

// CloseTransfer stores how a transfer ended.
func CloseTransfer(tx *db.Tx, t belongings.Transfer) error {
	return tx.Exec(`UPDATE transfers SET state = ?, deal_id = nullif(?, 0) WHERE id = ?`, t.State, t.DealID, t.ID)
}
