package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// Balance gives the sum of the lines that count for a character.
func Balance(tx *db.Tx, characterID int64) (dungeon.Balance, error) {
	packs, err := belongings.Packs(tx, []int64{characterID})
	pack := packs[characterID]
	balance := dungeon.Balance{Gold: pack.Gold.Saved, PendingGold: pack.Gold.PendingTotal()}
	for _, held := range pack.Holdings {
		if saved, pending := int(held.Saved), int(held.PendingTotal()); saved+pending != 0 {
			balance.Items = append(balance.Items, dungeon.Holding{Item: held.Name(), Quantity: saved, Pending: pending})
		}
	}
	return balance, err
}

// insertOwn stores a line outside any expedition. Its item is the catalogue's, if the name says which.
func (b *batch) insertOwn(line dungeon.Line, stepID int64) {
	if b.err == nil && line.Item != "" && line.ItemID == 0 {
		lot, err := belongings.LotFor(b.tx, line.CharacterID, line.Item)
		line.ItemID, line.Modifier, b.err = lot.ItemID, lot.Modifier, err
	}
	b.insert(&dungeon.State{Lines: []*dungeon.Line{&line}}, 0, stepID)
}

// Entries lists those lines, newest first, each with its room, its rolls and its DM.
func Entries(tx *db.Tx, characterID int64, q game.Query) (game.Page[dungeon.Entry], error) {
	limit, offset := q.Window()
	entries, err := db.All(tx, func(e *dungeon.Entry) []any {
		return append(lineColumns(&e.Line), &e.ExpeditionID, &e.Pending, &e.Floor, &e.RoomOrder, &e.DM, db.JSON(&e.Faces))
	}, `SELECT `+lineFields+`, ifnull(l.expedition_id, 0), l.pending, ifnull(r.floor, 0), ifnull(r.position, 0), u.name,
			CASE WHEN f.sub_face > 0 THEN json_array(f.face, f.sub_face)
			     WHEN f.face > 0 THEN json_array(f.face)
			     ELSE (SELECT json_group_array(face ORDER BY number) FROM rolls
			           WHERE x.pot AND expedition_id = l.expedition_id AND room_id = l.room_id AND purpose = 'gold' AND voided_in IS NULL) END
		FROM counted_lines l JOIN steps s ON s.id = l.made_in JOIN users u ON u.id = s.actor_id
		LEFT JOIN rooms r ON r.id = l.room_id LEFT JOIN finds f ON f.id = l.find_id LEFT JOIN splits x ON x.id = l.split_id
		WHERE l.character_id = ?1 AND (?2 = '' OR instr(fold(l.item || ' ' || l.reason || ' ' || u.name), ?2))
		ORDER BY l.id DESC LIMIT ?3 OFFSET ?4`, characterID, game.Fold(q.Search), limit, offset)
	return game.PageOf(q, entries), err
}

// RequireLine refuses an id that no ledger line has ever had.
func RequireLine(tx *db.Tx, id int64) error {
	_, err := db.One(tx, db.Single[int64], game.Refuse(game.NotFound, "El botín n.º %s no existe.", game.ID(id)), `SELECT id FROM ledger WHERE id = ?`, id)
	return err
}

// AddOwnLine stores a line outside any expedition, with its step.
func AddOwnLine(tx *db.Tx, actorID string, line dungeon.Line) error {
	args := dungeon.StepArgs{Item: line.Item, Amount: line.Gold, Reason: line.Reason}
	stepID, err := addStep(tx, 0, actorID, dungeon.Step{Kind: dungeon.StepOwnLine, Args: args, At: line.CreatedAt}, changedFields{})
	b := &batch{tx: tx, err: err}
	b.insertOwn(line, stepID)
	return b.err
}

// VoidOwnLine takes back such a line.
func VoidOwnLine(tx *db.Tx, actorID string, characterID, lineID int64, now time.Time) error {
	stepID, err := addStep(tx, 0, actorID, dungeon.Step{Kind: dungeon.StepVoidLine, At: now}, changedFields{})
	if err != nil {
		return err
	}
	_, err = db.One(tx, db.Single[int64], game.Refuse(game.NotFound, "Esa línea ya no está, o es de una expedición: corrígela allí."),
		`UPDATE ledger SET voided_in = ? WHERE id = ? AND character_id = ? AND kind IN ('adjustment', 'opening')
			AND expedition_id IS NULL AND voided_in IS NULL RETURNING id`,
		stepID, lineID, characterID)
	return err
}

// OpeningLines gives the lines that a character was imported with.
func OpeningLines(tx *db.Tx, characterID int64) ([]dungeon.Line, error) {
	return db.All(tx, lineColumns, `SELECT `+lineFields+` FROM ledger l WHERE character_id = ? AND kind = ? AND voided_in IS NULL ORDER BY item <> '', id`,
		characterID, dungeon.Opening)
}

// ReplaceOpeningLines voids those, and stores these in their place.
func ReplaceOpeningLines(tx *db.Tx, actorID string, characterID int64, lines []dungeon.Line, now time.Time) error {
	stepID, err := addStep(tx, 0, actorID, dungeon.Step{Kind: dungeon.StepOpening, At: now}, changedFields{})
	b := &batch{tx: tx, err: err}
	b.exec(`UPDATE ledger SET voided_in = ? WHERE character_id = ? AND kind = ? AND voided_in IS NULL`, stepID, characterID, dungeon.Opening)
	for _, line := range lines {
		line.ID, line.CharacterID, line.CreatedAt = 0, characterID, now
		b.insertOwn(line, stepID)
	}
	return b.err
}
