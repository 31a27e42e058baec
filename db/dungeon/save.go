package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// Save stores the difference that a play made, as one step of the journal.
// Since the step is worked out here, no rule can forget to make itself undoable.
// If nothing changed it stores nothing, and says so.
func Save(tx *db.Tx, play *dungeon.Play) (changed bool, err error) {
	d := compare(play.Before, play.State)
	b := &batch{tx: tx}
	if play.Before.Turn != play.Turn { // a change of turn is not a step, and cannot be undone
		b.setTurn(play.ID, play.Turn)
	} else if d.changes == 0 {
		return false, verifyInTests(tx, play.State)
	}
	if d.changes > 0 {
		b.step(d, play)
	}
	b.update(d.new, play.ID, play.Now)
	play.Revision, play.UpdatedAt = play.Revision+1, play.Now
	if b.err != nil {
		return true, b.err
	}
	return true, verifyInTests(tx, play.State)
}

func (b *batch) step(d *diff, play *dungeon.Play) {
	play.Step.At, play.Step.Actor = play.Now, play.By.Name
	if b.err == nil {
		play.Step.ID, b.err = addStep(b.tx, play.ID, play.By.ID, play.Step, d.old)
	}
	for table, ids := range d.old.Voided {
		b.exec(`UPDATE `+table+` SET voided_in = ? WHERE id IN (SELECT value FROM json_each(?))`, play.Step.ID, db.JSON(&ids))
	}
	b.insert(&d.added, play.ID, play.Step.ID)
}

// batch runs statements until one fails.
type batch struct {
	tx  *db.Tx
	err error
}

func (b *batch) exec(query string, args ...any) {
	if b.err == nil {
		b.err = b.tx.Exec(query, args...)
	}
}

func (b *batch) insert(rows *dungeon.State, expeditionID, stepID int64) {
	for _, m := range rows.Party {
		b.exec(`INSERT INTO participations (id, expedition_id, user_id, character_id, number, active, exit_position, settled_gold, fall_reason, created_at, made_in)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			m.ID, expeditionID, m.Character.UserID, m.Character.ID, m.Number, m.Active, m.ExitRoom, m.Settled, m.Fallen, db.Time(&m.CreatedAt), stepID)
	}
	for _, r := range rows.Rooms {
		b.exec(`INSERT INTO rooms (id, expedition_id, floor, type, position, enemies_defeated, completed, notes, variants, unticked, sharers, created_at, made_in)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.ID, expeditionID, r.Floor, r.Type, r.Order, r.Defeated, r.Completed, r.Notes, db.JSON(&r.Variants), db.JSON(&r.Unticked), db.JSON(&r.Sharers), db.Time(&r.CreatedAt), stepID)
	}
	for _, r := range rows.Rolls {
		b.exec(`INSERT INTO rolls (id, expedition_id, room_id, purpose, number, depth, table_name, version_id, die, face, bonus, by_app, result, made_in)
			VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?)`,
			r.ID, expeditionID, r.RoomID, r.Purpose, r.Number, r.Depth, r.Table, r.VersionID, r.Die, r.Face, r.Bonus, r.ByApp, db.JSON(&r.Result), stepID)
	}
	for _, f := range rows.Finds {
		b.exec(`INSERT INTO finds (id, expedition_id, room_id, item_id, name, modifier, quantity, price, price_dice, whereabouts, sold_for, roll_id, face, sub_face, made_in)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?)`,
			f.ID, expeditionID, f.RoomID, f.ItemID, f.Name, f.Modifier, f.Quantity, f.Price, f.PriceDice, f.Where, f.SoldFor, f.RollID, f.Face, f.SubFace, stepID)
	}
	for _, s := range rows.Splits {
		b.exec(`INSERT INTO splits (id, expedition_id, room_id, total, pot, made_in) VALUES (?, ?, ?, ?, ?, ?)`,
			s.ID, expeditionID, s.RoomID, s.Total, s.Pot, stepID)
	}
	for _, l := range rows.Lines {
		b.exec(`INSERT INTO ledger (id, character_id, kind, expedition_id, participation_id, room_id, split_id, find_id, gold, spare, item, quantity,
				item_id, modifier, reason, created_at, made_in)
			VALUES (nullif(?, 0), ?, ?, nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?)`,
			l.ID, l.CharacterID, l.Kind, expeditionID, l.MemberID, l.RoomID, l.SplitID, l.FindID, l.Gold, l.Spare, l.Item, l.Quantity,
			l.ItemID, l.Modifier, l.Reason, db.Time(&l.CreatedAt), stepID)
	}
}

// update writes values, new or prior, and increments the expedition's revision.
func (b *batch) update(v changedFields, expeditionID int64, now time.Time) {
	if t := v.Terms; t != nil {
		b.exec(`UPDATE expeditions SET status = ?, date = ?, floor = ?, current_room_id = nullif(?, 0), notes = ?, rotate_spare = ?, binned = ?,
			resume_floor = ?, resume_room_id = nullif(?, 0) WHERE id = ?`,
			t.Status, db.Time(&t.Date), t.Floor, t.CurrentRoomID, t.Notes, t.RotateSpare, t.Binned, t.ResumeFloor, t.ResumeRoomID, expeditionID)
	}
	for id, m := range v.Members {
		b.exec(`UPDATE participations SET active = ?, exit_position = ?, settled_gold = ?, fall_reason = ?, died = ?, levels_gained = ? WHERE id = ?`,
			m.Active, m.ExitRoom, m.Settled, m.Fallen, m.Died, m.Levels, id)
	}
	for id, r := range v.Rooms {
		b.exec(`UPDATE rooms SET enemies_defeated = ?, completed = ?, notes = ?, variants = ?, unticked = ?, sharers = ?, pay_order = ?, rotated = ?,
			ticked = ? WHERE id = ?`,
			r.Defeated, r.Completed, r.Notes, db.JSON(&r.Variants), db.JSON(&r.Unticked), db.JSON(&r.Sharers), r.PayOrder, r.Rotated, db.JSON(&r.Ticked), id)
	}
	for id, f := range v.Finds {
		b.exec(`UPDATE finds SET whereabouts = ?, sold_for = ?, roll_id = nullif(?, 0), face = ?, sub_face = ?, asking = ?, asking_units = ? WHERE id = ?`,
			f.Where, f.SoldFor, f.RollID, f.Face, f.SubFace, f.Asking, f.AskingUnits, id)
	}
	b.exec(`UPDATE expeditions SET revision = revision + 1, updated_at = ? WHERE id = ?`, db.Time(&now), expeditionID)
}
