package dungeon

import (
	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// Dice are what an AskDie wants thrown.
func (p Prompt) Dice() rolltable.Dice { return rolltable.Dice{Die: p.Die, Formula: p.Formula} }

// quantityPrompt asks for the dice that say how many of its item a roll gave.
func quantityPrompt(roll *Roll) Prompt {
	return Prompt{Kind: AskDie, Chain: roll.Chain, Depth: roll.Depth + 1, Table: roll.Table,
		Die: roll.Result.quantityDice().Die, Formula: roll.Result.quantityDice().Formula, Item: roll.Result.Item}
}

// quantityDice parses dice that were checked when their table was saved.
func (r Result) quantityDice() rolltable.Dice {
	parsed, _ := rolltable.QuantityDice(r.QuantityDice)
	return parsed
}

// count answers a quantityPrompt. The roll that it gives ends the chain, and makes the find.
func (r RoomPlay) count(prompt Prompt, quantity int64) (Roll, error) {
	parent := r.rollAt(prompt.Chain, prompt.Depth-1)
	result := parent.Result
	result.Quantity, result.QuantityDice, result.Formula, result.Counted = int(quantity), "", prompt.Formula, true
	return Roll{Chain: prompt.Chain, Depth: prompt.Depth, Table: parent.Table, VersionID: parent.VersionID,
		Die: prompt.Die, Face: quantity, Result: result}, prompt.Dice().Check(int(quantity))
}

// placeFaces answers a prompt with the first of some faces: one typed result, or as many of a bot's as its dice have.
// It gives the result, and the faces that are left.
func (r RoomPlay) placeFaces(prompt Prompt, faces []dice.Face) (result int64, rest []dice.Face, err error) {
	wanted, name := prompt.Dice(), prompt.Item
	if prompt.Item == "" { // the table may have changed since a roll that is being corrected
		table, found := r.Catalog.Table(prompt.Table, r.Room.Floor, r.Room.Type)
		if !found {
			return 0, nil, missingTable(prompt.Table, r.Room.Floor, r.Room.Type)
		}
		if wanted, name = table.Dice(), prompt.Table; faces[0].Zeros > 0 && table.CountsFromZero() {
			faces = append([]dice.Face{{Value: int64(table.Die)}}, faces[1:]...)
		}
	}
	result, used := wanted.Take(faces)
	switch sorted := faces[max(used-1, 0)].Sorted; {
	case used == 0 && wanted.Formula == "":
		return 0, nil, game.Refuse(game.Invalid, "Has pegado un d%d, y «%s» pide un d%d. ¿Qué número uso?", faces[0].Sides, name, wanted.Die)
	case used == 0:
		return 0, nil, game.Refuse(game.Invalid, "Los dados pegados no son los que pide «%s» (%s). ¿Qué número uso?", name, wanted.Formula)
	case used > 1 && sorted > 0 && (wanted.AreDigits() || (used < len(faces) && faces[used].Sorted == sorted)):
		return 0, nil, game.Refuse(game.Invalid, "Dice Maiden ordena los dados, y así no sé qué ha salido en %s. Escribe el resultado.", wanted.Formula)
	}
	roll, err := r.throw(prompt, result, false)
	if err != nil {
		return 0, nil, err
	}
	return result, faces[used:], r.place(roll)
}

// showPaste says what was read from a bot's message before it is applied. Typed numbers give nil.
func showPaste(reading dice.Reading, results []int64) error {
	ignored := reading.Total
	for _, result := range results {
		ignored -= result
	}
	switch {
	case !reading.Pasted:
		return nil
	case ignored != 0 && reading.Modifier() != 0:
		return game.Ask("He leído %s, e ignoro el %+d del bot: el bonus del piso lo sumo yo. ¿Lo anoto?", ListFaces(results), reading.Modifier())
	default:
		return game.Ask("He leído %s. ¿Lo anoto?", ListFaces(results))
	}
}
