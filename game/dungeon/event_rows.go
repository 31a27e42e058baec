package dungeon

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// maxEventList is how many tables, or prices, a merchant may have.
const maxEventList = 10

// offeredItem is the Cantidad of an offering that takes an item.
const offeredItem = "objeto"

var eventModifier = regexp.MustCompile(`^(.*?)\s*\+\s*(\d+)$`)

// readEvent reads a row such as "armas | armaduras +1" with the amount "75 | 50".
func readEvent(kind rolltable.EventKind, wording rolltable.Wording) (event rolltable.Event, err error) {
	event.Kind = kind
	if event.Tables, event.Modifier, err = readEventTables(wording.Value); err != nil {
		return event, err
	}
	if kind != rolltable.Merchant && len(event.Tables) > 1 {
		return event, game.Refuse(game.Invalid, "Solo un mercader lleva varias tablas. Deja una.")
	}
	switch amount := wording.Amount; {
	case kind == rolltable.Chest:
		rolls, err := game.Whole("", cmp.Or(amount, "1"), 1, MaxEnemies)
		if event.Rolls = int(rolls); err != nil {
			return event, game.Refuse(game.Invalid, "La cantidad de un cofre son sus tiradas, de 1 a %d.", MaxEnemies)
		}
	case event.AsksCount() && amount != "":
		return event, game.Refuse(game.Invalid, "Un rescate o un desafío no lleva cantidad: el DM dice cuántos al jugarlo.")
	case kind == rolltable.Offering && game.Fold(amount) != offeredItem:
		if event.Prices = readPrices(amount); len(event.Prices) != 1 {
			return event, game.Refuse(game.Invalid, "La cantidad de una ofrenda es su precio en oro, como 60, o la palabra objeto.")
		}
	case kind == rolltable.Merchant:
		if event.Prices = readPrices(amount); len(event.Prices) == 0 || len(event.Prices) > maxEventList {
			return event, game.Refuse(game.Invalid, "La cantidad de un mercader es su precio, o hasta %d si regatea: 75 | 50.", maxEventList)
		}
	}
	return event, nil
}

func readEventTables(text string) (tables []string, modifier int, err error) {
	if m := eventModifier.FindStringSubmatch(text); m != nil {
		plus, err := game.Whole("", m[2], 1, MaxModifier)
		if err != nil {
			return nil, 0, game.Refuse(game.Invalid, "El modificador de un evento va de +1 a +%d. Sin él, vale el del tier.", MaxModifier)
		}
		text, modifier = m[1], int(plus)
	}
	for _, name := range splitList(text) {
		if eventModifier.MatchString(name) {
			return nil, 0, game.Refuse(game.Invalid, "El modificador va una sola vez, al final: armas | armaduras +1.")
		}
		if name = TableName(name); !slices.Contains(tables, name) {
			tables = append(tables, name)
		}
		if len(tables) > maxEventList {
			return nil, 0, game.Refuse(game.Invalid, "Un evento lleva como mucho %d tablas.", maxEventList)
		}
	}
	if len(tables) == 0 || slices.Contains(tables, "") || slices.Contains(tables, EncounterTable) {
		return nil, 0, game.Refuse(game.Invalid, "Indica a qué tabla de botín lleva la fila.")
	}
	return tables, modifier, nil
}

// readPrices gives nil unless every part of the list is an amount of gold.
func readPrices(text string) (prices []int64) {
	for _, part := range splitList(text) {
		price, err := game.Gold("", part)
		if err != nil {
			return nil
		}
		prices = append(prices, price)
	}
	return prices
}

// eventWording writes an event as readEvent reads it.
func eventWording(event rolltable.Event) (value, amount string) {
	if value = joinList(slices.Clone(event.Tables)); event.Modifier > 0 {
		value += " +" + game.ID(event.Modifier)
	}
	switch {
	case event.Kind == rolltable.Chest:
		return value, game.ID(event.Rolls)
	case event.Kind == rolltable.Offering && len(event.Prices) == 0:
		return value, offeredItem
	default:
		return value, listPrices(event.Prices, " | ")
	}
}

func listPrices(prices []int64, separator string) string {
	return strings.ReplaceAll(ListFaces(prices), ", ", separator)
}

// EventTitle names an event with its modifier: "Cofre +1".
func EventTitle(event rolltable.Event) game.Text {
	if event.Modifier == 0 {
		return event.Kind.Label()
	}
	return game.Say("%v +%d", event.Kind.Label(), event.Modifier)
}

// describeEvent says all that an event's row holds.
func describeEvent(event rolltable.Event) game.Text {
	labels := make([]game.Text, len(event.Tables))
	for i, name := range event.Tables {
		labels[i] = TableLabel(name)
	}
	title, tables := EventTitle(event), game.Join(labels)
	switch {
	case event.Kind == rolltable.Chest:
		return game.Say("%v: %d × tabla de %v", title, event.Rolls, tables)
	case event.AsksCount():
		return game.Say("%v: tabla de %v por cada uno", title, tables)
	case event.Kind == rolltable.Merchant:
		return game.Say("%v: %v, por %s de oro", title, tables, listPrices(event.Prices, " / "))
	case len(event.Prices) == 0:
		return game.Say("%v: tabla de %v por un objeto", title, tables)
	default:
		return game.Say("%v: tabla de %v por %d de oro", title, tables, event.Prices[0])
	}
}
