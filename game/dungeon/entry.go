package dungeon

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
)

// Letters that the room's one field takes besides numbers.
const (
	KeyRollForMe = "t"
	KeySkip      = "s"
	KeyFinish    = "c"
	KeyBag       = "b"
	KeySell      = "v"
	KeyDiscard   = "x"
)

var defeatedEntry = regexp.MustCompile(`^e\s*(\d{1,6})$`)

// Enter takes a line typed in the room's field as the answer to what the card is asking.
// Expect is the key of the prompt that the DM was looking at; empty skips that check.
func (r RoomPlay) Enter(text, expect string) error {
	prompt := r.card().Next()
	if expect != "" && expect != prompt.Key() {
		return stale()
	}
	if err := r.Room.RequireOpen(); err != nil {
		return err
	}
	command := strings.ToLower(strings.TrimSpace(text))
	if m := defeatedEntry.FindStringSubmatch(command); m != nil {
		count, _ := strconv.Atoi(m[1])
		return r.SetDefeated(count)
	}
	if command == KeyFinish || (command == "" && prompt.Kind == AskFinish) {
		return r.Finish()
	}
	if err := r.change(func() error { return r.answer(prompt, command, text) }); err != nil {
		return err
	}
	if prompt.Kind == AskGold && command != KeyRollForMe && r.card().Next().Kind == AskFinish && !r.event().Trades() {
		return r.Finish()
	}
	return nil
}

func (r RoomPlay) answer(prompt Prompt, command, text string) error {
	switch {
	case command == KeyRollForMe:
		return r.rollRemaining()
	case command == KeySkip:
		return r.skip(prompt)
	case prompt.Kind == AskHolder:
		return r.assign(command)
	case prompt.Kind == AskVariant:
		return r.chooseVariant(prompt, command)
	case prompt.Kind == AskCount:
		_, err := r.setHeadcount(text)
		return err
	case prompt.Kind == AskFinish:
		return game.Refuse(game.Invalid, "La sala no espera más tiradas. Complétala, o añade algo a mano.")
	case prompt.Kind == AskGold:
		return r.enterGold(prompt, text)
	case prompt.Die == 0 && prompt.Purpose == ForEncounter:
		return r.enterEnemies(prompt, text)
	default:
		return r.enterFaces(text)
	}
}

func stale() error {
	return game.Refuse(game.Conflict, "La sala ha cambiado mientras tanto, y esto no se ha aplicado. Mira qué pide ahora.")
}

func tooManyEntries(count int) error {
	return game.Refuse(game.Invalid, "Hay más números de los que pide la sala (sobran: %d), así que no he anotado ninguno. ¿Cuáles valen?", count)
}

// enterFaces fills the open dice in order. It takes the whole line or none of it.
func (r RoomPlay) enterFaces(text string) error {
	reading, err := readFaces(text)
	if err != nil {
		return err
	}
	sortedInto := map[int]Prompt{}
	var results []int64
	for faces := reading.Faces; len(faces) > 0; {
		prompt, face := r.card().Next(), faces[0]
		if prompt.Kind != AskDie {
			return tooManyEntries(len(faces))
		}
		if earlier, seen := sortedInto[face.Sorted]; seen && face.Sorted > 0 && (earlier.Table != prompt.Table || earlier.Depth != prompt.Depth) {
			return game.Refuse(game.Invalid, "Dice Maiden ordena los dados, y estos son de tablas distintas. ¿Cuál es de «%s» y cuál de «%s»? Escríbelos en orden.", earlier.Table, prompt.Table)
		}
		sortedInto[face.Sorted] = prompt
		result, rest, err := r.placeFaces(prompt, faces)
		if err != nil {
			return err
		}
		results, faces = append(results, result), rest
	}
	r.note(StepRoll, StepArgs{Room: r.Room.Order, Faces: results})
	return r.confirm(showPaste(reading, results))
}

func readFaces(text string) (dice.Reading, error) {
	reading, err := dice.Read(text)
	if err == nil && len(reading.Faces) == 0 {
		err = game.Refuse(game.Invalid, "Ahí hay un total, pero una tabla necesita la cara del dado. ¿Qué ha salido?")
	}
	return reading, err
}

func (r RoomPlay) enterGold(prompt Prompt, text string) error {
	total, doubt, err := readGold(prompt, text, len(r.card().Prompts) > 1)
	if err != nil {
		return err
	}
	prompt.Chain = r.newChain(ForGold)
	r.note(StepRoll, StepArgs{Room: r.Room.Order, Faces: []int64{total}})
	if err := r.placeCoins(prompt, total, false); err != nil {
		return err
	}
	return r.confirm(doubt)
}

// readGold reads the total for a gold prompt, and the question to ask about it, if any.
func readGold(prompt Prompt, text string, moreTotalsFollow bool) (total int64, doubt, err error) {
	if prompt.Owed[0].Dice == "" { // gold added by hand has no dice to check it against
		total, err = game.Gold("", text)
		return total, nil, err
	}
	reading, err := dice.Read(text)
	if err != nil {
		return 0, nil, err
	}
	total, wanted := reading.Total, prompt.Pool.String()
	switch low, high := prompt.Pool.Range(); {
	case total < 0:
		return 0, game.Ask("El total es negativo (%d). ¿Lo cuento como 0?", total), nil
	case reading.Pasted && !prompt.Pool.Matches(reading):
		doubt = game.Ask("Los dados pegados no son los que pide la sala (%s). ¿Uso su total, %d, tal cual? Si no, escribe el bueno.", wanted, total)
	case total < low || total > high:
		doubt = game.Ask("%s da entre %d y %d. ¿Uso %d igualmente?", wanted, low, high, total)
	case reading.Pasted:
		doubt = game.Ask("He leído un total de %d. ¿Lo anoto?", total)
	case len(reading.Faces) > 1 && (moreTotalsFollow || len(reading.Faces) != prompt.Pool.Count()):
		doubt = game.Ask("¿Sumo %s y anoto %d para %s?", ListFaces(reading.Values()), total, wanted)
	}
	return total, doubt, nil
}

func (r RoomPlay) placeCoins(prompt Prompt, total int64, byApp bool) error {
	roll := Roll{Chain: prompt.Chain, Face: total, ByApp: byApp, Result: Result{Outcome: Coins, Dice: prompt.Pool.String(), Rate: prompt.Rate()}}
	if prompt.Owed[0].Dice != "" {
		roll.Result.Covers = prompt.Owed
	}
	if total <= game.MaxGold/prompt.Rate() {
		if err := r.place(roll); err != nil || r.card().Pot <= game.MaxGold {
			return err
		}
	}
	return game.Refuse(game.Invalid, "El oro de un reparto va de 0 a %d.", game.MaxGold)
}

// enterEnemies takes a typed number of enemies when the encounter table is missing.
func (r RoomPlay) enterEnemies(prompt Prompt, text string) error {
	count, err := game.Whole("", text, 0, MaxEnemies)
	if err != nil {
		return err
	}
	r.note(StepDefeated, StepArgs{Room: r.Room.Order, Amount: count})
	return r.place(Roll{Chain: prompt.Chain, Table: prompt.Table, Result: Result{Outcome: Skipped, Enemies: int(count)}})
}

func (r RoomPlay) skip(prompt Prompt) error {
	if !prompt.CanSkip() {
		return game.Refuse(game.Invalid, "Solo se puede saltar la tirada del jefe, la de un evento, o una cuya tabla falta.")
	}
	r.note(StepSkip, StepArgs{Room: r.Room.Order})
	return r.place(Roll{Chain: prompt.Chain, Depth: prompt.Depth, Table: prompt.Table, Die: prompt.Die, Result: Result{Outcome: Skipped, Formula: prompt.Formula}})
}

// rollRemaining throws the encounter or, after combat, every die that is left, gold included.
func (r RoomPlay) rollRemaining() error {
	var faces []int64
	for {
		prompt := r.card().NextThrow()
		if prompt == nil {
			break
		}
		face, err := r.rollByApp(*prompt)
		if err != nil {
			return err
		}
		if faces = append(faces, face); prompt.Purpose == ForEncounter {
			break
		}
	}
	if len(faces) == 0 {
		return game.Refuse(game.Invalid, "No queda ningún dado que tirar en esta sala.")
	}
	r.note(StepAppRoll, StepArgs{Room: r.Room.Order, Faces: faces})
	return nil
}

func (r RoomPlay) rollByApp(prompt Prompt) (int64, error) {
	if prompt.Kind == AskGold {
		total := prompt.Pool.Roll(r.Random)
		prompt.Chain = r.newChain(ForGold)
		return total, r.placeCoins(prompt, total, true)
	}
	roll, err := r.throw(prompt, prompt.Dice().Roll(r.Random), false)
	if err != nil {
		return 0, err
	}
	roll.ByApp = true
	return roll.Face, r.place(roll)
}

// chooseVariant picks a variant for the room, by its number or its name.
func (r RoomPlay) chooseVariant(prompt Prompt, text string) error {
	choices := prompt.Roll.Result.Choices
	chosen := slices.IndexFunc(choices, func(c string) bool { return game.Fold(c) == game.Fold(text) })
	if n, err := strconv.Atoi(text); err == nil {
		chosen = n - 1
	}
	if chosen < 0 || chosen >= len(choices) {
		return game.Refuse(game.Invalid, "Elige una variante, de 1 a %d.", len(choices))
	}
	r.Room.Variants = slices.Concat(r.Room.Variants, []string{prompt.Table + "/" + choices[chosen]})
	r.note(StepVariant, StepArgs{Room: r.Room.Order, Name: choices[chosen]})
	for _, waiting := range r.card().Prompts {
		if waiting.Kind != AskVariant || waiting.Table != prompt.Table || !slices.Contains(waiting.Roll.Result.Choices, choices[chosen]) {
			continue
		}
		roll, err := r.throw(waiting, waiting.Roll.Face, false)
		if err != nil {
			return err
		}
		roll.ByApp = waiting.Roll.ByApp
		if err := r.place(roll); err != nil {
			return err
		}
	}
	return nil
}
