package belongings

import (
	"cmp"
	"slices"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
)

const itemFields = `ifnull(i.id, 0), ifnull(i.name, ''), ifnull(i.type, ''), ifnull(i.effect, ''), i.base_price, ifnull(i.price_dice, '')`

func itemColumns(i *belongings.Item) []any {
	return []any{&i.ID, &i.Name, &i.Type, &i.Effect, &i.BasePrice, &i.PriceDice}
}

// balance is one row of the balances table.
type balance struct {
	characterID, expeditionID int64
	gold, quantity            int64
	holding                   belongings.Holding
}

func balanceColumns(b *balance) []any {
	h := &b.holding
	return append(itemColumns(&h.Item), &b.characterID, &b.expeditionID, &b.gold, &b.quantity, &h.ItemID, &h.Modifier, &h.Text)
}

// Packs gives the packs of those of these characters that exist.
func Packs(tx *db.Tx, characterIDs []int64) (belongings.Packs, error) {
	return packsFrom(tx, characterIDs, `SELECT * FROM balances WHERE `+ofCharacters)
}

const ofCharacters = `character_id IN (SELECT value FROM json_each(?1))`

// packsFrom builds packs from the rows that a query gives in the shape of balances. Its ?1 is the characters' ids.
func packsFrom(tx *db.Tx, characterIDs []int64, rows string, more ...any) (belongings.Packs, error) {
	characters, err := db.All(tx, characterColumns, selectCharacters+`AND c.id IN (SELECT value FROM json_each(?))`, db.JSON(&characterIDs))
	if err != nil {
		return nil, err
	}
	balances, err := db.All(tx, balanceColumns, `SELECT `+itemFields+`, b.character_id, b.expedition_id, b.gold, b.quantity, b.item_id, b.modifier, b.item
		FROM (`+rows+`) b LEFT JOIN items i ON i.id = b.item_id`, append([]any{db.JSON(&characterIDs)}, more...)...)
	if err != nil {
		return nil, err
	}
	byCharacter := map[int64][]balance{}
	for _, row := range balances {
		byCharacter[row.characterID] = append(byCharacter[row.characterID], row)
	}
	packs := make(belongings.Packs, len(characters))
	for _, character := range characters {
		packs[character.ID] = packOf(character, byCharacter[character.ID])
	}
	return packs, nil
}

func packOf(character belongings.Character, balances []balance) belongings.Pack {
	pack := belongings.Pack{Character: character}
	index, sortKey := map[belongings.Stack]int{}, map[belongings.Stack]string{}
	for _, row := range balances {
		pack.Gold.Add(row.expeditionID, row.gold)
		if row.quantity == 0 {
			continue
		}
		stack := row.holding.Stack
		if _, listed := index[stack]; !listed {
			index[stack], sortKey[stack] = len(pack.Holdings), game.Fold(row.holding.Name())
			pack.Holdings = append(pack.Holdings, row.holding)
		}
		pack.Holdings[index[stack]].Add(row.expeditionID, row.quantity)
	}
	slices.SortStableFunc(pack.Holdings, func(a, b belongings.Holding) int { return cmp.Compare(sortKey[a.Stack], sortKey[b.Stack]) })
	return pack
}

// Pack gives one character's pack.
func Pack(tx *db.Tx, characterID int64) (belongings.Pack, error) {
	packs, err := Packs(tx, []int64{characterID})
	pack, found := packs[characterID]
	if err == nil && !found {
		err = game.Refuse(game.NotFound, "Ese personaje no existe.")
	}
	return pack, err
}

// CurrentName gives today's name for one that the character's ledger still shows from before a renaming.
// Any other name comes back as it is.
func CurrentName(tx *db.Tx, pack belongings.Pack, name string) (string, error) {
	if _, held := pack.Named(name, 0); held {
		return name, nil
	}
	type named struct {
		name     string
		modifier int
	}
	now, err := db.One(tx, func(n *named) []any { return []any{&n.name, &n.modifier} }, nil,
		`SELECT i.name, l.modifier FROM ledger l JOIN items i ON i.id = l.item_id
		WHERE l.character_id = ? AND l.voided_in IS NULL AND fold(l.item) = ? ORDER BY l.id DESC LIMIT 1`, pack.Character.ID, game.Fold(name))
	return cmp.Or(belongings.Title(now.name, now.modifier), name), err
}

// LotFor reads a name as a stack that the character holds, or else as Identify does.
func LotFor(tx *db.Tx, characterID int64, name string) (belongings.Lot, error) {
	packs, err := Packs(tx, []int64{characterID})
	if holding, held := packs[characterID].Named(name, 0); held || err != nil {
		return belongings.Lot{Stack: holding.Stack, Name: holding.Name()}, err
	}
	return Identify(tx, name)
}

// Identify reads a name as an item of the catalogue, with or without a modifier, or else as a free text.
func Identify(tx *db.Tx, title string) (belongings.Lot, error) {
	name, modifier := belongings.SplitTitle(title)
	// A call of fold is slow, and an import asks for every item it lists, so the first letter rules most names out.
	item, err := db.One(tx, itemColumns, nil, `SELECT `+itemFields+` FROM items i WHERE NOT removed
		AND (unicode(name) NOT BETWEEN 33 AND 126 OR lower(substr(name, 1, 1)) IN (substr(?1, 1, 1), substr(?2, 1, 1)))
		AND fold(name) IN (?1, ?2) ORDER BY fold(name) <> ?1 LIMIT 1`, game.Fold(title), game.Fold(name))
	if item.ID == 0 {
		return belongings.Lot{Stack: belongings.Stack{Text: title}, Name: title}, err
	}
	stack := belongings.StackOf(item.ID, item.Name, modifier)
	return belongings.Lot{Stack: stack, Name: belongings.Title(item.Name, stack.Modifier)}, err
}

// Item finds an item that can be listed.
func Item(tx *db.Tx, id int64) (belongings.Item, error) {
	return db.One(tx, itemColumns, game.Refuse(game.NotFound, "Ese objeto no existe, o está archivado."),
		`SELECT `+itemFields+` FROM items i WHERE id = ? AND NOT removed AND NOT archived`, id)
}

// SearchItems lists the items in use whose name holds a text, those that start with it first. An empty type is any, and a limit of -1 none.
func SearchItems(tx *db.Tx, search, itemType string, limit int) ([]belongings.Item, error) {
	return db.All(tx, itemColumns, `SELECT `+itemFields+` FROM items i
		WHERE NOT removed AND NOT archived AND ?2 IN ('', type) AND instr(fold(name), ?1)
		ORDER BY instr(fold(name), ?1) > 1, fold(name) LIMIT ?3`, game.Fold(search), itemType, limit)
}
