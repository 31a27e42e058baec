package dice

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
)

// botReader gathers the bots' rolls from a paste, checking each against our notation.
type botReader struct {
	Reading
	hidden bool
	sorts  int
}

// printedDice is one term's dice as a bot printed them.
type printedDice struct {
	faces  []int64
	struck []bool // nil when nothing is marked as dropped
}

var strayResult = regexp.MustCompile(`^(Set \d+: (Roll|\[)|(Results )?Total:\s*-?\d+$|(\d+ success\w*, )?-?\d+ total\.$|Result:\s*($|\(*\d*d[\d%])|\[[\d, ]+\].*Result:)`)

// unreadRoll matches dice with their total, in a line that no reader took. Skipping it would lose a roll.
var unreadRoll = regexp.MustCompile(`Rolls?:\s*\[[\d, ~]+\].*(=|Result:)\s*-?\d|\[\d[\d, ]*\]~*\s*=\s*-?\d|` +
	`d(\d+|%)[a-z\d<>]* \([~\d][\d,~ ]*\)[^=\pL]*= -?\d`)

func looksRolled(line string) bool {
	return avraeDice.MatchString(line) || avraeRolling.MatchString(line) || maidenRequest.MatchString(line)
}

func (b *botReader) read(lines []string) error {
	for len(lines) > 0 {
		used, err := b.readMaiden(lines)
		if used == 0 && err == nil {
			used, err = b.readAvrae(lines)
		}
		if err != nil {
			return err
		}
		if used == 0 && strayResult.MatchString(lines[0]) {
			return cutOff()
		}
		if used == 0 && unreadRoll.MatchString(lines[0]) {
			return unsupported(lines[0])
		}
		lines = lines[max(used, 1):]
	}
	return nil
}

func (b *botReader) finish() Reading {
	if b.hidden {
		b.Faces = nil
	}
	return b.Reading
}

// add checks one printed roll and joins it to the reading.
func (b *botReader) add(expr Expr, dice []printedDice, printed int64, sorted bool) error {
	if len(dice) != len(expr.terms) {
		return impossible()
	}
	sums := make([]int64, len(dice))
	for i, term := range expr.terms {
		kept, err := dice[i].keep(term)
		if err != nil {
			return err
		}
		sums[i] = sum(kept)
		group := 0
		if sorted && slices.Min(kept) != slices.Max(kept) {
			b.sorts++
			group = b.sorts
		}
		for _, value := range kept {
			b.Faces = append(b.Faces, Face{Value: value, Sides: term.Sides, Sorted: group})
		}
	}
	if ours := expr.root.value(sums); ours != printed {
		return totalsDiffer(printed, ours)
	}
	b.count(expr, 1, printed)
	return nil
}

// addHidden joins rolls whose dice were not shown: their printed total is accepted if it is possible.
func (b *botReader) addHidden(expr Expr, times, printed int64) error {
	if low, high := expr.Range(); times > 1000 || printed < low*times || printed > high*times {
		return impossible()
	}
	b.hidden = true
	b.count(expr, times, printed)
	return nil
}

func (b *botReader) count(expr Expr, times, total int64) {
	if b.Dice == nil {
		b.Dice = map[int]int{}
	}
	for _, term := range expr.terms {
		b.Dice[term.Sides] += term.Count * int(times)
	}
	low, high := expr.Range()
	b.Low, b.High, b.Total, b.Pasted = b.Low+low*times, b.High+high*times, b.Total+total, true
}

// keep gives the faces that count, in printed order.
func (t printedDice) keep(term Term) ([]int64, error) {
	if len(t.faces) != term.Count || slices.Min(t.faces) < 1 || slices.Max(t.faces) > int64(term.Sides) {
		return nil, impossible()
	}
	kept, _ := term.split(t.faces)
	if t.struck == nil {
		return kept, nil
	}
	var unstruck []int64
	for i, face := range t.faces {
		if !t.struck[i] {
			unstruck = append(unstruck, face)
		}
	}
	if !sameFaces(kept, unstruck) {
		return nil, impossible()
	}
	return unstruck, nil
}

func sameFaces(a, b []int64) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

var faceItem = regexp.MustCompile(`^(~~)?(\d+)(~~)?$`)

// readFaces reads a list such as "~~1~~, 3, 6".
func readFaces(list string) (printedDice, error) {
	var dice printedDice
	for item := range strings.SplitSeq(list, ",") {
		m := faceItem.FindStringSubmatch(strings.TrimSpace(item))
		if m == nil {
			return printedDice{}, impossible()
		}
		dice.faces = append(dice.faces, number(m[2]))
		dice.struck = append(dice.struck, m[1] != "")
	}
	if !slices.Contains(dice.struck, true) {
		dice.struck = nil
	}
	return dice, nil
}

func cutOff() error {
	return game.Refuse(game.Invalid, "Una tirada está cortada. ¿Puedes copiar el mensaje entero, o escribir el número?")
}

func impossible() error {
	return game.Refuse(game.Invalid, "Los dados del mensaje no encajan con su fórmula. ¿Qué número uso?")
}

func unsupported(notation string) error {
	return game.Refuse(game.Invalid, "No sé comprobar la tirada «%s». ¿Qué número uso?", game.Brief(notation))
}

func totalsDiffer(printed, ours int64) error {
	return game.Refuse(game.Invalid, "El bot dice una cosa y sus dados otra: ¿%d o %d? Escribe el que vale.", printed, ours)
}
