package dungeon

import (
	"cmp"
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// stepTables hold the rows that steps make and void.
var stepTables = []string{"participations", "rooms", "rolls", "finds", "splits", "ledger"}

// Undo takes back an expedition's last step. Nothing here calls it: it stays because it was released.
func Undo(tx *db.Tx, expeditionID, stepID int64, actorID string, now time.Time) error {
	expedition, err := Expedition(tx, expeditionID)
	if err != nil {
		return err
	}
	state, err := Load(tx, expedition)
	if err == nil {
		_, err = UndoIn(tx, state, stepID, actorID, now)
	}
	return err
}

// UndoIn is Undo for an expedition that is loaded, and gives the state that results.
// It writes only the step's own rows, and seldom reads any others. It copies the state, which takes longer as the expedition grows.
func UndoIn(tx *db.Tx, state *dungeon.State, stepID int64, actorID string, now time.Time) (*dungeon.State, error) {
	prior, err := priorOf(tx, state.ID, stepID)
	if err != nil {
		return nil, err
	}
	var restored dungeon.State
	if len(prior.Voided) > 0 {
		const voidedByStep = ` WHERE +voided_in = ? AND id IN (SELECT atom FROM json_tree(?)) ORDER BY id`
		if err := loadRoomRows(tx, &restored, voidedByStep, stepID, db.JSON(&prior.Voided)); err != nil {
			return nil, err
		}
	}

	b, after := &batch{tx: tx}, state.Clone()
	after.Party = undoRows(b, "participations", stepID, after.Party, nil, idOfMember)
	after.Rooms = undoRows(b, "rooms", stepID, after.Rooms, nil, idOfRoom)
	after.Rolls = undoRows(b, "rolls", stepID, after.Rolls, restored.Rolls, idOfRoll)
	after.Finds = undoRows(b, "finds", stepID, after.Finds, restored.Finds, idOfFind)
	after.Splits = undoRows(b, "splits", stepID, after.Splits, restored.Splits, idOfSplit)
	after.Lines = undoRows(b, "ledger", stepID, after.Lines, restored.Lines, idOfLine)
	for table, ids := range prior.Voided {
		b.exec(`UPDATE `+table+` SET voided_in = NULL WHERE id IN (SELECT value FROM json_each(?))`, db.JSON(&ids))
	}
	b.setTurn(state.ID, dungeon.Turn{})
	b.update(prior, state.ID, now)
	b.exec(`UPDATE steps SET undone_by = ?, undone_at = ? WHERE id = ?`, actorID, db.Time(&now), stepID)
	if b.err != nil {
		return nil, b.err
	}
	if after.Expedition, err = Expedition(tx, state.ID); err != nil {
		return nil, err
	}
	if len(prior.Voided["participations"]) > 0 {
		return loadWithRestoredMember(tx, after.Expedition)
	}
	if err := prior.applyTo(after); err != nil {
		return nil, err
	}
	return after, verifyInTests(tx, after)
}

// priorOf reads what a step overwrote and voided.
func priorOf(tx *db.Tx, expeditionID, stepID int64) (changedFields, error) {
	prior, err := db.One(tx, func(v *changedFields) []any { return []any{db.JSON(v)} }, nil, `SELECT prior FROM steps WHERE id = ?`, stepID)
	if err != nil || prior.Voided != nil {
		return prior, err
	}
	prior.Voided = map[string][]int64{}
	for _, table := range stepTables {
		prior.Voided[table], err = db.All(tx, db.Single[int64], `SELECT id FROM `+table+` WHERE expedition_id = ? AND voided_in = ?`, expeditionID, stepID)
		if err != nil {
			return prior, err
		}
	}
	return prior, nil
}

// undoRows voids the rows that a step made, and gives the list without them and with the restored ones.
// The last step's rows have the highest ids, so they end the list.
func undoRows[T any](b *batch, table string, stepID int64, rows, restored []T, id func(*T) int64) []T {
	for len(rows) > 0 && b.err == nil {
		var made bool
		made, b.err = db.Value[bool](b.tx, `UPDATE `+table+` SET voided_in = made_in WHERE id = ? AND made_in = ? RETURNING 1`,
			id(&rows[len(rows)-1]), stepID)
		if !made {
			break
		}
		rows = rows[:len(rows)-1]
	}
	if len(restored) > 0 {
		rows = append(rows, restored...)
		slices.SortFunc(rows, func(a, b T) int { return cmp.Compare(id(&a), id(&b)) })
	}
	return rows
}

// loadWithRestoredMember brings back the character too, which may have been deleted since it was taken out.
func loadWithRestoredMember(tx *db.Tx, expedition dungeon.Expedition) (*dungeon.State, error) {
	err := tx.Exec(`UPDATE characters SET deleted_at = NULL WHERE deleted_at IS NOT NULL
		AND id IN (SELECT character_id FROM participations WHERE expedition_id = ? AND voided_in IS NULL)`, expedition.ID)
	if err != nil {
		return nil, err
	}
	return Load(tx, expedition)
}

// applyTo does to a state's rows what batch.update does to the file's.
func (v changedFields) applyTo(state *dungeon.State) error {
	for id, standing := range v.Members {
		member, err := state.Member(id)
		if err != nil {
			return err
		}
		member.Standing = standing
	}
	for id, progress := range v.Rooms {
		room, err := state.Room(id)
		if err != nil {
			return err
		}
		room.Progress = progress
	}
	for id, fate := range v.Finds {
		find, err := state.Find(id)
		if err != nil {
			return err
		}
		find.Fate = fate
	}
	return nil
}
