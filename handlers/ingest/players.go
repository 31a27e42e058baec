package ingest

import (
	"cmp"
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var (
	playerHeaders = meanings(map[string]string{
		"id": "id,discord,discord id,discordid,id de discord,id discord,usuario id,user id", "player": "jugador,jugadora,player,usuario,user,nombre del jugador,player name",
		"name": "nombre,name", "character": "personaje,pj,character,nombre del personaje,nombre personaje,character name",
		"gold": "oro,gold,po,gp,saldo,monedas,oro acumulado,oro total", "items": "objetos,objeto,items,item,inventario,inventory,equipo",
		"level": "nivel,level,lvl,nv,niv", "class": "clase,class", "sheet": "ficha,enlace a la ficha,hoja de personaje,sheet,character sheet",
	})
	scientific = regexp.MustCompile(`(?i)^\d([.,]\d+)?e\+?\d+$`)
	// Spreadsheets keep 15 digits, and write zeros for the rest.
	zeroPadded = regexp.MustCompile(`^\d{15}0{2,}$`)
	thousands  = regexp.MustCompile(`\b(\d{1,2}),(\d{3})\b`)
	listedItem = regexp.MustCompile(`(?:[^,;|\n(]|\([^()]*\)?)+`)
)

// A preview tries out all of one player's rows in one write, and rolls wait for it.
const (
	maxItemsPerCharacter   = 500
	maxItemsPerPlayer      = 5000
	maxCharactersPerPlayer = 200
)

// checkPlayerSizes refuses a list that gives one player too much. "3 Bomba" is one item.
func checkPlayerSizes(rows []dungeon.PlayerRow) error {
	characters, items := map[string]int{}, map[string]int{}
	for _, row := range rows {
		characters[row.DiscordID]++
		items[row.DiscordID] += len(row.Items)
		var limit game.Text
		switch {
		case len(row.Items) > maxItemsPerCharacter:
			limit = game.Say("pasa del límite de %d objetos por personaje. Agrupa los iguales, como en 3 Bomba.", maxItemsPerCharacter)
		case items[row.DiscordID] > maxItemsPerPlayer:
			limit = game.Say("pasa del límite de %d objetos por jugador. Agrupa los iguales, como en 3 Bomba.", maxItemsPerPlayer)
		case characters[row.DiscordID] > maxCharactersPerPlayer:
			limit = game.Say("pasa del límite de %d personajes por jugador.", maxCharactersPerPlayer)
		default:
			continue
		}
		return &game.Error{Kind: game.TooLarge, Text: rolltable.AtLine(row.Line, limit)}
	}
	return nil
}

func readPlayers(b *budget.Budget, l list, into *dungeon.Import) {
	// A bare "Nombre" is the character's if the player has a column, and else the player's.
	if l.has("name") && !l.has("player") {
		l.columns["player"] = l.columns["name"]
	} else if l.has("name") && !l.has("character") {
		l.columns["character"] = l.columns["name"]
	}
	into.Problems = append(into.Problems, l.each(b, func(r row) error {
		player, err := l.player(b, r)
		if err == nil {
			into.Players = append(into.Players, player)
		}
		return err
	})...)
}

func (l list) player(b *budget.Budget, r row) (player dungeon.PlayerRow, err error) {
	player = dungeon.PlayerRow{Line: r.line, Name: l.text(r, "player"), Character: l.text(r, "character")}
	if player.DiscordID, err = readDiscordID(l.cell(r, "id")); err != nil {
		return player, err
	}
	player.Doubtful = zeroPadded.MatchString(player.DiscordID)
	// A blank cell says nothing, and so changes nothing.
	if gold := l.cell(r, "gold"); gold.text != "" {
		if dungeon.MeansNothing(gold.text) {
			gold.text = "0"
		}
		amount, err := wholeNumber(gold, 0, game.MaxGold)
		if err != nil {
			return player, err
		}
		player.Gold = &amount
	}
	if l.text(r, "items") != "" {
		if player.Items, player.Written, err = readHoldings(b, l.cell(r, "items").withLines()); err != nil {
			return player, err
		}
	}
	if err := l.profile(r, &player); err != nil {
		return player, err
	}
	if player.Character == "" && (len(player.Items) > 0 || (player.Gold != nil && *player.Gold > 0)) {
		return player, game.Refuse(game.Invalid, "hay oro u objetos, pero falta el personaje que los tiene.")
	}
	return player, nil
}

// profile reads the character's level, class and sheet.
func (l list) profile(r row, player *dungeon.PlayerRow) error {
	given := func(meaning string) *string {
		if text := l.text(r, meaning); text != "" && !nothingCell.MatchString(text) {
			return &text
		}
		return nil
	}
	player.Class, player.Sheet = given("class"), given("sheet")
	if given("level") != nil {
		level, err := wholeNumber(l.cell(r, "level"), 1, belongings.MaxLevel)
		if err != nil {
			return err
		}
		player.Level = new(int(level))
	}
	if player.Character == "" && (player.Level != nil || player.Class != nil || player.Sheet != nil) {
		return game.Refuse(game.Invalid, "hay nivel, clase o ficha, pero falta el personaje.")
	}
	return nil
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

// readHoldings reads "Daga, 3 Bomba, Poción x3", and gives each entry as written too. For "Ninguno" the list is empty, and not nil.
func readHoldings(b *budget.Budget, text string) (holdings []dungeon.Holding, written []string, err error) {
	holdings = []dungeon.Holding{}
	entries := listedItem.FindAllString(thousands.ReplaceAllString(text, "$1$2"), budget.MaxNames+1)
	if err := b.SpendNames(len(entries)); err != nil {
		return nil, nil, err
	}
	for _, entry := range entries {
		if entry = tidy(entry); dungeon.MeansNothing(entry) || entry == "0" {
			continue
		}
		if onlyDigits.MatchString(entry) {
			return nil, nil, game.Refuse(game.Invalid, "«%s» es un número, y no dice de qué objeto. Escribe algo como 3 Bomba.", game.Brief(entry))
		}
		name, count := dungeon.SplitCount(entry)
		if strings.ContainsAny(count, "dD") {
			return nil, nil, game.Refuse(game.Invalid, "«%s» aún no se ha tirado. ¿Cuántos tiene? Escribe el número.", game.Brief(entry))
		}
		quantity, err := wholeNumber(cell{text: cmp.Or(count, "1")}, 1, dungeon.MaxQuantity)
		if err == nil {
			name, err = game.Line("", name, game.MaxItemName)
		}
		if err != nil {
			return nil, nil, err
		}
		holdings, written = append(holdings, dungeon.Holding{Item: name, Quantity: int(quantity)}), append(written, entry)
	}
	return holdings, written, nil
}
