package belongings

import (
	"meaculpa/db"
	"meaculpa/game/belongings"
)

// A long expedition fills packs with hundreds of stacks. These read only the part that one step of it needs.

// belowZero are the few rows that hold a debt or a pending loss. More conditions may follow.
const belowZero = `balances INDEXED BY balances_below_zero WHERE (gold < 0 OR quantity < 0) AND ` + ofCharacters

// stacksTakenFrom are all the rows of the stacks that have a row below 0. No other stack can be in debt.
const stacksTakenFrom = `(SELECT DISTINCT character_id, item_id, modifier, item FROM ` + belowZero + ` AND quantity < 0)
	JOIN balances USING (character_id, item_id, modifier, item)`

// Owing gives packs with all their gold, but only those stacks that could be in debt. That is all that Shortfalls needs.
func Owing(tx *db.Tx, characterIDs []int64) (belongings.Packs, error) {
	return packsFrom(tx, characterIDs, `
		SELECT character_id, expedition_id, 0 AS item_id, 0 AS modifier, '' AS item, sum(gold) AS gold, 0 AS quantity
		FROM balances WHERE gold <> 0 AND `+ofCharacters+` GROUP BY character_id, expedition_id
		UNION ALL
		SELECT character_id, expedition_id, item_id, modifier, item, 0, quantity FROM `+stacksTakenFrom)
}

// PackWith gives enough of a character's pack to spend from the stack of a name: that stack alone
// if the name is spelt as the Mochila shows it, and else the whole pack.
func PackWith(tx *db.Tx, characterID int64, title string) (belongings.Pack, error) {
	name, _ := belongings.SplitTitle(title)
	packs, err := packsFrom(tx, []int64{characterID}, `SELECT * FROM balances WHERE `+ofCharacters+`
		AND (item = ?2 OR item_id IN (SELECT id FROM items WHERE name IN (?2, ?3)))`, title, name)
	if _, held := packs[characterID].Named(title, 0); held || err != nil {
		return packs[characterID], err
	}
	return Pack(tx, characterID)
}

// Carried sums up what characters can spend in an expedition, as Amount.In and Pack.Units would. One with nothing is left out.
func Carried(tx *db.Tx, characterIDs []int64, expeditionID int64) (map[int64]belongings.Carried, error) {
	type row struct {
		characterID int64
		belongings.Carried
	}
	// The parts are what is saved or found here, what other expeditions have cost, and what takes stacks in debt back up to 0.
	rows, err := db.All(tx, func(r *row) []any { return []any{&r.characterID, &r.Gold, &r.Units} }, `
		SELECT character_id, sum(gold), sum(units) FROM (
			SELECT character_id, sum(gold) AS gold, sum(quantity) AS units
			FROM balances WHERE `+ofCharacters+` AND expedition_id IN (0, ?2) GROUP BY character_id
			UNION ALL
			SELECT character_id, min(sum(gold), 0), sum(min(quantity, 0))
			FROM (SELECT DISTINCT character_id, expedition_id FROM `+belowZero+` AND expedition_id NOT IN (0, ?2))
			JOIN balances USING (character_id, expedition_id) GROUP BY character_id, expedition_id
			UNION ALL
			SELECT character_id, 0, -min(sum(iif(expedition_id IN (0, ?2), quantity, min(quantity, 0))), 0)
			FROM `+stacksTakenFrom+` GROUP BY character_id, item_id, modifier, item
		) GROUP BY character_id`, db.JSON(&characterIDs), expeditionID)
	carried := make(map[int64]belongings.Carried, len(rows))
	for _, r := range rows {
		carried[r.characterID] = r.Carried
	}
	return carried, err
}
