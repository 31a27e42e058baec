package belongings

import "meaculpa/db"

// Check gives a sentence for each way in which holdings, transfers or stock do not add up.
func Check(tx *db.Tx) ([]string, error) {
	return db.Audit(tx,
		`SELECT format('character %d: the balance differs from the ledger by %d gold and %d of %Q',
			character_id, sum(gold), sum(quantity), ifnull((SELECT name FROM items WHERE id = item_id), item)) FROM (
			SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balances UNION ALL
			SELECT character_id, expedition_id, item_id, modifier, item, -gold, -quantity FROM balance_lines)
		GROUP BY character_id, expedition_id, item_id, modifier, item HAVING sum(gold) <> 0 OR sum(quantity) <> 0`,

		`SELECT format('the transfer of step %d makes %d gold and %d of %Q out of nothing', made_in, sum(gold), sum(quantity), max(item))
		FROM ledger WHERE kind = 'transfer' AND voided_in IS NULL
		GROUP BY made_in, item_id, modifier, iif(item_id IS NULL, item, '') HAVING sum(gold) <> 0 OR sum(quantity) <> 0`,

		`SELECT format('transfer %d and the ledger disagree on what was moved', id) FROM (
			SELECT t.id, t.state = 'completado' AS done, t.gives ->> 'gold' AS gives, t.asks ->> 'gold' AS asks,
				(SELECT ifnull(sum(value ->> 'quantity'), 0) FROM json_each(t.gives, '$.lots')) AS units_given,
				(SELECT ifnull(sum(value ->> 'quantity'), 0) FROM json_each(t.asks, '$.lots')) AS units_asked,
				count(l.id) AS lines, ifnull(sum(l.gold), 0) AS gold, ifnull(sum(l.quantity), 0) AS units
			FROM transfers t LEFT JOIN ledger l INDEXED BY ledger_by_deal
				ON l.made_in = t.deal_id AND l.expedition_id IS NULL AND l.character_id = t.to_id AND l.voided_in IS NULL
			GROUP BY t.id)
		WHERE done <> (lines > 0) OR (done AND (gold <> gives - asks OR units <> units_given - units_asked))`,

		`SELECT format('the lines of deal %d do not agree with the journal', s.id) FROM steps s
		LEFT JOIN ledger l INDEXED BY ledger_by_deal ON l.made_in = s.id AND l.expedition_id IS NULL
		WHERE s.expedition_id IS NULL AND s.kind IN `+dealKinds+` GROUP BY s.id
		HAVING ifnull(sum(l.gold), 0) IS NOT s.args ->> 'amount' OR max(l.kind <> s.kind OR (l.voided_in IS NULL) <> (s.undone_at IS NULL))`,

		`SELECT format('listing %d has a stock of %s, and %s were supplied of which %d were sold', id, stock, supplied, sold)
		FROM (SELECT id, stock, supplied, `+unitsSold+` AS sold FROM listings) WHERE stock + sold IS NOT supplied`,

		`SELECT format('ledger line %d is a purchase of something that its listing does not sell', l.id)
		FROM ledger l LEFT JOIN listings s ON s.id = l.listing_id WHERE l.kind = 'purchase' AND (s.item_id, s.modifier) IS NOT (l.item_id, l.modifier)`,

		`SELECT format('character %d: the count of games played is %d, and should be %d', id, games, played)
		FROM (SELECT id, games, (SELECT count(*) FROM played_games WHERE character_id = c.id) AS played FROM characters c) WHERE games <> played`,
	)
}
