package belongings_test

import (
	"fmt"
	"testing"

	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/upkeep"
	. "meaculpa/internal/apptest"
)

func TestCheckFindsEditedTransfersStockAndHoldings(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Ana", "Bruno")
	app.Endow(1, 50, "", 0)
	Must(app.Server.Belongings.Buy(t.Context(), app.Admin, 1, app.Stock("Daga", nil, new(int64(5))), 2, nil))
	gift := usecase.Side{Gold: 7, Items: []usecase.Units{{Item: "Daga", Quantity: 1}}}
	Must(app.Server.Belongings.Transfer(t.Context(), app.Admin, usecase.Proposal{From: 1, To: 2, Gives: gift}))
	for _, c := range []struct{ edit, want string }{
		{`UPDATE listings SET stock = stock + %d`, "listing 1 has a stock of 4"},
		{`UPDATE balances SET quantity = quantity + %d WHERE character_id = 2 AND item_id <> 0`, "character 2: the balance differs from the ledger by 0 gold and 1 of 'Daga'"},
		{`UPDATE ledger SET gold = gold + %d WHERE kind = 'transfer' AND character_id = 2 AND item = ''`, "makes 1 gold"},
		{`UPDATE transfers SET gives = json_set(gives, '$.gold', (gives ->> 'gold') + %d)`, "transfer 1 and the ledger disagree"},
		{`UPDATE ledger SET gold = gold + %d WHERE kind = 'purchase'`, "do not agree with the journal"},
		{`UPDATE characters SET games = games + %d`, "games played"},
	} {
		app.SQL(fmt.Sprintf(c.edit, 1))
		app.Contains(c.edit, fmt.Sprint(upkeep.Check(t.Context(), app.Env.DB.Path())), c.want)
		app.SQL(fmt.Sprintf(c.edit, -1))
	}
}
