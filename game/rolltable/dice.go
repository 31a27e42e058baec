package rolltable

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
)

// Dice are what is thrown to read a table, or to count an item.
type Dice struct {
	Die     int    // the highest result
	Formula string // such as 2d6 or d66; empty for one die of Die faces
}

// digitDice are the formulas in which each die gives one digit of the result.
var digitDice = map[string]string{
	"d44": "1d4*10+1d4", "d66": "1d6*10+1d6", "d88": "1d8*10+1d8", "d666": "1d6*100+1d6*10+1d6",
}

var singleDie = regexp.MustCompile(`^(?:1?d)?(\d{1,7})$`)

// ParseDice reads what a table is rolled on: 20, d20, d%, 2d6, 1d8+1d12 or d66. One die of 66 faces is 1d66.
func ParseDice(text string) (Dice, error) {
	formula := strings.Join(strings.Fields(dice.Plain(text)), "")
	formula = strings.NewReplacer("d%", "d100", "d00", "d100").Replace(formula)
	for name, notation := range digitDice {
		if formula == notation {
			formula = name
		}
	}
	if m := singleDie.FindStringSubmatch(formula); m != nil && digitDice[formula] == "" {
		faces, _ := strconv.Atoi(m[1])
		if faces < 1 || faces > MaxFace {
			return Dice{}, game.Refuse(game.Invalid, "El dado debe tener entre 1 y %d caras.", MaxFace)
		}
		return Dice{Die: faces}, nil
	}
	expr, err := dice.Parse(Dice{Formula: formula}.Notation())
	if err != nil || len(expr.Terms()) == 0 {
		return Dice{}, game.Refuse(game.Invalid, "No entiendo «%s» como los dados de una tabla. Escribe algo como d20, 2d6 o d66.", game.Brief(text))
	}
	low, high := expr.Range()
	if low < 1 || high > MaxFace {
		return Dice{}, game.Refuse(game.Invalid, "Los dados de una tabla deben dar entre 1 y %d.", MaxFace)
	}
	if expr.Ways() == nil {
		return Dice{}, game.Refuse(game.Invalid, "«%s» tiene demasiadas combinaciones para calcular sus probabilidades.", game.Brief(text))
	}
	return Dice{int(high), formula}, nil
}

// QuantityDice reads the dice that count an item, such as 1d4 or 2d6+1. They always give at least one.
func QuantityDice(text string) (Dice, error) {
	expr, err := dice.Parse(text)
	if err != nil {
		return Dice{}, err
	}
	low, high := expr.Range()
	if low < 1 {
		return Dice{}, game.Refuse(game.Invalid, "«%s» puede dar menos de 1, y no sirve como cantidad.", game.Brief(text))
	}
	if term, plain := expr.Plain(); plain && term.Count == 1 {
		return Dice{Die: term.Sides}, nil
	}
	return Dice{int(high), strings.Join(strings.Fields(dice.Plain(text)), "")}, nil
}

// String names the dice as people do: d20, 2d6, d66.
func (d Dice) String() string {
	if d.Formula != "" {
		return d.Formula
	}
	if name := "d" + game.ID(d.Die); digitDice[name] == "" {
		return name
	}
	return d.Notation()
}

// Notation writes the dice as a dice program reads them: 1d20, 2d6, 1d6*10+1d6.
func (d Dice) Notation() string {
	switch {
	case d.Formula == "":
		return "1d" + game.ID(d.Die)
	case d.AreDigits():
		return digitDice[d.Formula]
	default:
		return d.Formula
	}
}

// AreDigits reports whether each die gives one digit, so that their order matters.
func (d Dice) AreDigits() bool { return digitDice[d.Formula] != "" }

// expr parses a formula. Formulas are checked before they are stored, so only a single die gives false.
func (d Dice) expr() (dice.Expr, bool) {
	if d.Formula == "" {
		return dice.Expr{}, false
	}
	expr, err := dice.Parse(d.Notation())
	return expr, err == nil
}

// Lowest is the lowest result.
func (d Dice) Lowest() int {
	if expr, several := d.expr(); several {
		low, _ := expr.Range()
		return int(low)
	}
	return 1
}

// ways counts the throws that give each result. It is nil for a single die, or if there are too many.
func (d Dice) ways() map[int64]int {
	if expr, several := d.expr(); several {
		return expr.Ways()
	}
	return nil
}

// Results lists what a formula can give, lowest first. It is empty for a single die.
func (d Dice) Results() (results []int) {
	for result := range d.ways() {
		results = append(results, int(result))
	}
	slices.Sort(results)
	return results
}

// Throws is how many equally likely throws there are: 20 for a d20, 36 for 2d6.
func (d Dice) Throws() (throws int) {
	for _, count := range d.ways() {
		throws += count
	}
	if throws == 0 {
		return d.Die
	}
	return throws
}

// Check refuses a result that the dice cannot give.
func (d Dice) Check(result int) error {
	inRange := d.Lowest() <= result && result <= d.Die
	switch ways := d.ways(); {
	case inRange && (ways == nil || ways[int64(result)] > 0):
		return nil
	case d.Formula == "":
		return game.Refuse(game.Invalid, "Un d%d no tiene la cara %d. Escribe el número natural, de 1 a %d.", d.Die, result, d.Die)
	default:
		return game.Refuse(game.Invalid, "Con %s no puede salir %d. Escribe el resultado, de %d a %d.", d.Formula, result, d.Lowest(), d.Die)
	}
}

// Nearest gives the first result that is not below a number, or else the highest.
func (d Dice) Nearest(number int) int {
	for _, result := range d.Results() {
		if result >= number {
			return result
		}
	}
	return min(number, d.Die)
}

// Roll throws the dice.
func (d Dice) Roll(random *rand.Rand) int64 {
	if expr, several := d.expr(); several {
		return expr.Roll(random)
	}
	return 1 + random.Int64N(int64(d.Die))
}

// Take reads one result from the start of some faces, and says how many it used. A typed number is a whole result.
// A bot's faces must be those of these dice, or used is 0.
func (d Dice) Take(faces []dice.Face) (result int64, used int) {
	expr, several := d.expr()
	switch first := faces[0]; {
	case first.Sides == 0 && !several && first.Zeros > 0 && "1"+strings.Repeat("0", first.Zeros) == game.ID(d.Die):
		return int64(d.Die), 1 // a d10 shows its top face as 0, and a d100 as 00
	case first.Sides == 0, !several && first.Sides == d.Die:
		return first.Value, 1
	case !several:
		return 0, 0
	}
	sums := make([]int64, len(expr.Terms()))
	for i, term := range expr.Terms() {
		for range term.Keep {
			if used == len(faces) || faces[used].Sides != term.Sides {
				return 0, 0
			}
			sums[i] += faces[used].Value
			used++
		}
	}
	return expr.Value(sums), used
}
