package ingest

import (
	"regexp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// declaredDie is the dice that a header or a formula names.
type declaredDie struct {
	text         string // the first term
	count, sides int
	sum          rolltable.Dice // the dice without any number added; zero for a single die
	exact        rolltable.Dice // the whole formula, or one in the title; it counts only if the rows match its range
}

const diceTerm = `\d{0,3}\s?d\s?(?:\d{1,7}|%)(?:k[hl]?\d+)?`

var (
	dieInText = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(\d{0,3})\s?d\s?(\d{1,7}|%)`)
	// The first group is all the arithmetic, and the second the dice that it starts with.
	formulaInText = regexp.MustCompile(`(?i)(?:^|[^\pL\d])((` + diceTerm + `(?:\s*\+\s*` + diceTerm + `)*)` +
		`(?:\s*[-+*x×]\s*(?:` + diceTerm + `|\d+))*)`)
)

func readDie(text string) (declared declaredDie) {
	m := dieInText.FindStringSubmatch(text)
	switch {
	case m == nil:
		return declared
	case m[2] == "%" || m[2] == "00":
		declared = declaredDie{text: m[1] + "d%", count: max(number(m[1]), 1), sides: 100}
	default:
		declared = declaredDie{text: m[1] + "d" + m[2], count: max(number(m[1]), 1), sides: number(m[2])}
	}
	formula := formulaInText.FindStringSubmatch(text)
	declared.exact, declared.sum = severalDice(formula[1]), severalDice(formula[2])
	return declared
}

// severalDice gives the zero Dice for a single die, or for what a table cannot be rolled on.
func severalDice(formula string) rolltable.Dice {
	dice, err := rolltable.ParseDice(formula)
	if err != nil || dice.Formula == "" {
		return rolltable.Dice{}
	}
	return dice
}

func (d declaredDie) top() int { return max(d.count*d.sides, d.sum.Die) }

// fitting gives the declared dice if they are several, and the rows from low to high are not plainly those of one die.
func (d declaredDie) fitting(low, high int) (rolltable.Dice, bool) {
	switch {
	case d.exact.Formula != "" && low == d.exact.Lowest() && high == d.exact.Die:
		return d.exact, true
	case d.sum.Formula == "", d.sum.AreDigits() && low < d.sum.Lowest():
		return rolltable.Dice{}, false
	default:
		return d.sum, low > 1 || (high >= d.sum.Die && high < 2*d.sum.Die)
	}
}

// usualSum recognises the dice that rows are plainly numbered for.
func usualSum(rows []rolltable.DraftRow, low, high int) (rolltable.Dice, bool) {
	dice := severalDice(map[[2]int]string{{2, 12}: "2d6", {3, 18}: "3d6", {11, 66}: "d66"}[[2]int{low, high}])
	if dice.Formula == "" {
		return dice, false
	}
	results := dice.Results()
	return dice, !slices.ContainsFunc(rows, func(r rolltable.DraftRow) bool {
		return !slices.Contains(results, r.Min) || !slices.Contains(results, r.Max)
	})
}

// setDie gives a table its dice. Unless it is for a sum, its ranges decide.
// A declared d20 stays if rows go past 20, since they expect a bonus.
func setDie(table *rolltable.Draft, declared declaredDie) error {
	low, high := rolltable.MaxFace, 0
	for _, row := range table.Rows {
		if low, high = min(low, row.Min), max(high, row.Max); row.Max > rolltable.MaxFace || row.Min < -rolltable.MaxFace {
			return refuseLine(row.Line, game.Say("las tiradas van de 1 a %d.", rolltable.MaxFace))
		}
	}
	if high < 1 {
		return refuseLine(table.Rows[0].Line, game.Say("las tiradas van de 1 a %d.", rolltable.MaxFace))
	}
	warn := func(text game.Text) {
		table.Warnings = append(table.Warnings, rolltable.AtLine(table.Rows[0].Line, text))
	}
	if table.Die = high; low == 0 && (high == 9 || high == 99 || high == 999) {
		table.Die++
	}
	if dice, fits := declared.fitting(low, high); fits {
		table.Die, table.Formula = dice.Die, dice.Formula
	} else if dice, fits := usualSum(table.Rows, low, high); fits {
		table.Die, table.Formula = dice.Die, dice.Formula
		warn(game.Say("las filas van de %d a %d, así que la tabla se tirará con %s.", low, high, dice.Formula))
	} else if declared.count == 1 && declared.sides == 20 && high > 20 {
		table.Die = 20
	} else if declared.count > 1 || (declared.sides > 0 && declared.sides != table.Die) {
		warn(game.Say("la tabla dice %s, pero sus rangos son de un d%s, y mandan ellos.", declared.text, game.ID(table.Die)))
	}
	warnOfLowRows(table)
	return nil
}

// warnOfLowRows names the rows that only a penalty could reach. They are kept, though no roll here has one.
func warnOfLowRows(table *rolltable.Draft) {
	lowest := table.Dice().Lowest()
	if table.Ranges().CountsFromZero() {
		lowest = 0
	}
	for _, row := range table.Rows {
		if row.Max < lowest {
			table.Warnings = append(table.Warnings, rolltable.AtLine(row.Line, game.Say(
				"conservo la fila %s, pero con %s no puede salir.", rolltable.Span(row.Min, row.Max), table.Dice().String())))
		}
	}
}
