package dungeon

import (
	"meaculpa/db"
	"meaculpa/db/belongings"
)

const (
	liveLines  = `(SELECT * FROM ledger WHERE voided_in IS NULL)`
	liveSplits = `(SELECT * FROM splits WHERE voided_in IS NULL)`
	liveFinds  = `(SELECT * FROM finds WHERE voided_in IS NULL)`
)

// Check describes each inconsistency in the ledger, the splits and the finds.
func Check(tx *db.Tx) ([]string, error) {
	queries := []string{
		`SELECT format('expedition %d: split %d is of %d gold, and its shares add up to %d, from %d to %d each', x.expedition_id, x.id, x.total, sum(l.gold), min(l.gold), max(l.gold))
		FROM ` + liveSplits + ` x LEFT JOIN ledger l ON l.split_id = x.id AND l.voided_in IS NULL
		GROUP BY x.id HAVING sum(l.gold) IS NOT x.total OR max(l.gold) - min(l.gold) > 1`,

		`SELECT format('expedition %d: the pot of room %d holds %d gold, and %d was split', expedition_id, room_id, pot, total) FROM (
			SELECT x.expedition_id, x.room_id, x.total,
				(SELECT ifnull(sum(face * (result ->> 'rate')), 0) FROM rolls WHERE expedition_id = x.expedition_id AND room_id = x.room_id AND purpose = 'gold' AND voided_in IS NULL) +
				(SELECT ifnull(sum(sold_for), 0) FROM finds WHERE expedition_id = x.expedition_id AND room_id = x.room_id AND voided_in IS NULL) AS pot
			FROM ` + liveSplits + ` x WHERE x.pot) WHERE pot <> total`,

		`SELECT format('ledger line %d is a share of no split', l.id) FROM ` + liveLines + ` l
		WHERE l.kind = 'share' AND NOT EXISTS (SELECT 1 FROM ` + liveSplits + ` WHERE id = l.split_id AND expedition_id = l.expedition_id)`,

		`SELECT format('ledger line %d does not belong to the character of its participation', l.id) FROM ` + liveLines + ` l
		WHERE l.expedition_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM participations
			WHERE id = l.participation_id AND expedition_id = l.expedition_id AND character_id = l.character_id AND voided_in IS NULL)`,

		`SELECT format('ledger line %d is not of the expedition of the step that made it', l.id) FROM ledger l JOIN steps s ON s.id = l.made_in
		WHERE l.expedition_id IS NOT s.expedition_id OR (l.expedition_id IS NULL AND l.kind IN ('share', 'item', 'sale', 'loss', 'bought', 'offering'))`,

		`SELECT format('ledger line %d does not agree with the journal', l.id) FROM ledger l JOIN steps s ON s.id = l.made_in
		WHERE l.kind = 'adjustment' AND (s.kind NOT IN ('adjust', 'own_line') OR l.gold <> ifnull(s.args ->> 'amount', 0))`,

		`SELECT format('ledger line %d is a trade that does not agree with the journal', l.id) FROM ledger l JOIN steps s ON s.id = l.made_in
		WHERE l.kind IN ('bought', 'offering') AND (s.kind <> iif(l.kind = 'bought', 'buy', 'offer')
			OR l.gold <> -ifnull(s.args ->> 'amount', 0) OR l.item <> ifnull(s.args ->> 'item', ''))`,

		`SELECT format('expedition %d: find %d (%s) and the ledger disagree on who holds it', f.expedition_id, f.id, f.name)
		FROM ` + liveFinds + ` f LEFT JOIN ledger l ON l.find_id = f.id AND l.kind = 'item' AND l.voided_in IS NULL
		WHERE (f.whereabouts = 'held') <> (l.id IS NOT NULL) OR l.quantity <> f.quantity OR l.gold <> 0`,

		`SELECT format('ledger line %d is of an item that its character does not hold', min(l.id)) FROM ` + liveLines + ` l
		LEFT JOIN ` + liveFinds + ` f ON f.id = l.find_id WHERE l.kind IN ('item', 'sale') OR (l.kind = 'transfer' AND l.find_id IS NOT NULL)
		GROUP BY l.find_id, l.character_id HAVING f.id IS NULL OR sum(l.quantity) < 0 OR max(l.item_id IS NOT f.item_id)`,

		`SELECT format('expedition %d: participation %d was settled at %d gold, and earned %d', expedition_id, id, settled_gold, earned) FROM (
			SELECT p.expedition_id, p.id, p.settled_gold, (SELECT ifnull(sum(gold), 0) FROM ledger
				WHERE expedition_id = e.id AND +participation_id = p.id AND kind IN ('share', 'sale') AND voided_in IS NULL) AS earned
			FROM participations p JOIN expeditions e ON e.id = p.expedition_id WHERE e.status = 'completada' AND p.voided_in IS NULL)
		WHERE settled_gold <> earned`,
	}
	for _, table := range stepTables {
		queries = append(queries, `SELECT format('row %d of `+table+` outlives a step that was undone', r.id) FROM `+table+` r
			JOIN steps s ON s.id = ifnull(r.voided_in, r.made_in) WHERE s.undone_at IS NOT NULL AND r.voided_in IS NOT r.made_in`)
	}
	problems, err := db.Audit(tx, queries...)
	if err != nil {
		return nil, err
	}
	owned, err := belongings.Check(tx)
	return append(problems, owned...), err
}
