package ingest

import (
	"cmp"
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
)

var (
	playerHeaders = meanings(map[string]string{
		"id": "id,discord,discord id,discordid,id de discord,id discord,usuario id,user id", "player": "jugador,jugadora,player,usuario,user,nombre del jugador,player name",
		"name": "nombre,name", "character": "personaje,pj,character,nombre del personaje,nombre personaje,character name",
		"gold": "oro,gold,po,gp,saldo,monedas,oro acumulado,oro total", "items": "objetos,objeto,items,item,inventario,inventory,equipo",
	})
	scientific = regexp.MustCompile(`(?i)^\d([.,]\d+)?e\+?\d+$`)
	// Spreadsheets keep 15 digits, and write zeros for the rest.
	zeroPadded = regexp.MustCompile(`^\d{15}0{2,}$`)
	listedItem = regexp.MustCompile(`(?:[^,;|\n(]|\([^()]*\)?)+`)
)

func readPlayers(l list, into *dungeon.Import) {
	// A bare "Nombre" is the character's if the player has a column, and else the player's.
	if l.has("name") && !l.has("player") {
		l.columns["player"] = l.columns["name"]
	} else if l.has("name") && !l.has("character") {
		l.columns["character"] = l.columns["name"]
	}
	into.Problems = append(into.Problems, l.each(func(r row) error {
		player, err := l.player(r)
		if err == nil {
			into.Players = append(into.Players, player)
		}
		return err
	})...)
}

func (l list) player(r row) (player dungeon.PlayerRow, err error) {
	player = dungeon.PlayerRow{Line: r.line, Name: l.text(r, "player"), Character: l.text(r, "character")}
	if player.DiscordID, err = readDiscordID(l.cell(r, "id")); err != nil {
		return player, err
	}
	player.Doubtful = zeroPadded.MatchString(player.DiscordID)
	if l.has("gold") {
		gold := l.cell(r, "gold")
		if gold.text == "" || nothingCell.MatchString(gold.text) {
			gold.text = "0"
		}
		amount, err := wholeNumber(gold, 0, game.MaxGold)
		if err != nil {
			return player, err
		}
		player.Gold = &amount
	}
	if l.has("items") {
		if player.Items, err = readHoldings(l.cell(r, "items").withLines()); err != nil {
			return player, err
		}
	}
	if player.Character == "" && (len(player.Items) > 0 || (player.Gold != nil && *player.Gold > 0)) {
		return player, game.Refuse(game.Invalid, "hay oro u objetos, pero falta el personaje que los tiene.")
	}
	return player, nil
}

// readDiscordID never holds an id in a float, and refuses one that a spreadsheet has.
func readDiscordID(c cell) (string, error) {
	if c.text == "" {
		return "", game.Refuse(game.Invalid, "falta el ID de Discord.")
	}
	if c.number || scientific.MatchString(c.text) {
		return "", game.Refuse(game.Invalid, "la hoja de cálculo redondeó este ID de Discord. Pon la columna en formato Texto y vuelve a pegarlo desde Discord.")
	}
	id, err := game.DiscordID("", c.text)
	if err == nil && strings.Trim(id, "0123456789") != "" && !strings.HasPrefix(id, dungeon.SampleIDPrefix) || strings.Contains(id, ".") {
		return "", game.Refuse(game.Invalid, "«%s» no parece un ID de Discord. Cópialo con «Copiar ID de usuario».", id)
	}
	return id, err
}

// readHoldings reads "Daga, Poción x3". The list is empty, and not nil, if the cell is.
func readHoldings(text string) ([]dungeon.Holding, error) {
	holdings := []dungeon.Holding{}
	for _, entry := range listedItem.FindAllString(text, -1) {
		if entry = tidy(entry); entry == "" || nothingCell.MatchString(entry) {
			continue
		}
		name, count := entry, ""
		if !strings.HasSuffix(entry, ")") { // "Jabalinas (x3)" is one item
			name, count = dungeon.SplitCount(entry)
		}
		quantity, err := wholeNumber(cell{text: cmp.Or(count, "1")}, 1, dungeon.MaxQuantity)
		if err == nil {
			name, err = game.Line("", name, game.MaxItemName)
		}
		if err != nil {
			return nil, err
		}
		holdings = append(holdings, dungeon.Holding{Item: name, Quantity: int(quantity)})
	}
	return holdings, nil
}
