package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// saveItem adds an item whose ID is negative, or replaces one, and gives its id.
func saveItem(tx *db.Tx, i dungeon.Item) (int64, error) {
	return db.Value[int64](tx, `INSERT INTO items (id, name, type, base_price, price_dice, description, modifiable, archived, source, effect)
		VALUES (iif(?1 > 0, ?1, NULL), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id) DO UPDATE
		SET name = ?2, type = ?3, base_price = ?4, price_dice = ?5, description = ?6, modifiable = ?7, archived = ?8, effect = ?10, removed = 0
		RETURNING id`,
		i.ID, i.Name, i.Type, i.BasePrice, i.PriceDice, i.Description, i.Modifiable, i.Archived, i.Source, i.Effect)
}

// ItemInUse reports whether any row names an item: a version of a table, a find, a ledger line or a listing, past ones too.
func ItemInUse(tx *db.Tx, id int64) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM row_items WHERE item_id = ?1) OR EXISTS (SELECT 1 FROM finds WHERE item_id = ?1)
		OR EXISTS (SELECT 1 FROM ledger WHERE item_id = ?1) OR EXISTS (SELECT 1 FROM listings WHERE item_id = ?1)`, id)
}

// ItemInPlay reports whether an item has ever been found or held, or is in the shop.
func ItemInPlay(tx *db.Tx, id int64) (bool, error) {
	return db.Value[bool](tx, `SELECT EXISTS (SELECT 1 FROM finds WHERE item_id = ?1) OR EXISTS (SELECT 1 FROM ledger WHERE item_id = ?1)
		OR EXISTS (SELECT 1 FROM listings WHERE item_id = ?1 AND NOT removed)`, id)
}

// DeleteItem removes an item that is not in play, nor in a table in use. If old versions of tables or past
// listings name it, its row stays for them.
func DeleteItem(tx *db.Tx, id int64) error {
	named, err := ItemInUse(tx, id)
	if err != nil {
		return err
	}
	statement := `DELETE FROM items WHERE id = ?`
	if named {
		statement = `UPDATE items SET removed = 1 WHERE id = ?`
	}
	if err := tx.Exec(statement, id); err != nil {
		return err
	}
	return touchCatalog(tx)
}
