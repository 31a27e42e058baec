package camp

import (
	"fmt"

	"meaculpa/db"
)

// Check describes, in English, each broken invariant that the schema's constraints do not hold.
func Check(tx *db.Tx) ([]string, error) {
	faults, err := db.Audit(tx, `SELECT format('the camp of %s holds tool %d, which the break log says is broken', user_id, t.id)
		FROM camp_tools t JOIN camp_breaks b USING (user_id) WHERE b.tool_id = t.id`,
		`SELECT format('the camp of %s has %d coins, and its ledger adds up to %d', user_id, c.coins, total(l.coins))
		FROM camps c LEFT JOIN camp_ledger l USING (user_id) GROUP BY user_id HAVING c.coins <> ifnull(sum(l.coins), 0)`)
	if err != nil {
		return nil, err
	}
	owners, err := db.All(tx, db.Single[string], `SELECT user_id FROM camps ORDER BY user_id`)
	if err != nil {
		return nil, err
	}
	for _, owner := range owners {
		c, err := read(tx, owner)
		if err != nil {
			faults = append(faults, fmt.Sprintf("the camp of %s cannot be read: %v", owner, err))
			continue
		}
		for _, fault := range c.Faults() {
			faults = append(faults, fmt.Sprintf("the camp of %s %s", owner, fault))
		}
	}
	return faults, nil
}
