package dice

import (
	"regexp"
	"strings"

	"meaculpa/game"
)

var (
	// A dice term with its faces: "4d6kh3 (~~1~~, 3, 6, 4)".
	avraeDice    = regexp.MustCompile(`(\d*d(?:\d+|%)[a-z\d<>]*) \(([~\d][^()]*)\)`)
	avraeOpen    = regexp.MustCompile(`\d*d(?:\d+|%)[a-z\d<>]* \([~\d, ]*$`)
	avraeTag     = regexp.MustCompile(`\[[^\[\]]*\]`)
	avraeTotal   = regexp.MustCompile(`^Total:\s*(-?\d+)$`)
	avraeRolling = regexp.MustCompile(`^(?:(.*): )?Rolling (\d+) iterations?(?:, DC -?\d+)?(?:\.\.\.|…)$`)
	avraeRepeat  = regexp.MustCompile(`^(.+) = (-?\d+)$`)
	avraeOmitted = regexp.MustCompile(`^\[(\d+) results? omitted`)
	avraeFooter  = regexp.MustCompile(`^(?:\d+ success\w*, )?(-?\d+) total\.$`)
	avraeInline  = regexp.MustCompile(` = (-?\d+)(\)?)`)
	avraeOpening = regexp.MustCompile(`^(<@!?\d+> +|@\S+ +|@.*\S  )(:game_die:|🎲)$`)
	multiplier   = regexp.MustCompile(`^[xX×]\s*(\d+)`)
)

// readAvrae reads the Avrae roll that starts at the first line, and says how many lines it took.
func (b *botReader) readAvrae(lines []string) (int, error) {
	line := lines[0]
	if m := avraeRolling.FindStringSubmatch(line); m != nil {
		return b.readIterations(m[1], number(m[2]), lines)
	}
	if len(lines) > 1 {
		if m := avraeTotal.FindStringSubmatch(lines[1]); m != nil && strings.Contains(line, ":") {
			_, err := b.addAvrae(line, number(m[1]))
			return 2, err
		}
	}
	if found, err := b.readInline(line); found || err != nil {
		return 1, err
	}
	announced := avraeOpening.MatchString(line) && (len(lines) < 3 || !avraeTotal.MatchString(lines[2]))
	if announced || avraeOpen.MatchString(line) || isBareRoll(line) {
		return 0, cutOff()
	}
	return 0, nil
}

// isBareRoll tells a roll that has lost its total from chat that mentions dice.
func isBareRoll(line string) bool {
	_, printed := splitComment(line)
	printed, _, _ = strings.Cut(printed, "=")
	_, err := Parse(avraeDice.ReplaceAllString(printed, "$1"))
	return err == nil && avraeDice.MatchString(printed)
}

// splitComment splits "comment: 1d20 (9) [tag]", and drops the tags.
func splitComment(line string) (comment, printed string) {
	line = avraeTag.ReplaceAllString(line, "")
	colon := strings.LastIndex(line, ":")
	return line[:max(colon, 0)], line[colon+1:]
}

// addAvrae joins one "comment: expression with faces".
func (b *botReader) addAvrae(line string, total int64) (Expr, error) {
	comment, printed := splitComment(line)
	if err := checkComment(comment, total); err != nil {
		return Expr{}, err
	}
	notation := strings.TrimSpace(avraeDice.ReplaceAllString(printed, "$1"))
	if strings.Contains(notation, "d%") {
		return Expr{}, game.Refuse(game.Invalid, "El d%% de Avrae solo da decenas. ¿Puedes tirar 1d100?")
	}
	expr, err := Parse(notation)
	if err != nil {
		return Expr{}, unsupported(notation)
	}
	var dice []printedDice
	for _, m := range avraeDice.FindAllStringSubmatch(printed, -1) {
		faces, err := readFaces(m[2])
		if err != nil {
			return Expr{}, err
		}
		dice = append(dice, faces)
	}
	return expr, b.add(expr, dice, total, false)
}

// checkComment catches 2d6x5, whose "x5" Avrae takes for a comment and does not multiply.
func checkComment(comment string, total int64) error {
	m := multiplier.FindStringSubmatch(strings.TrimSpace(comment))
	if m == nil {
		return nil
	}
	return game.Refuse(game.Invalid, "Avrae no ha multiplicado por %s: ¿%d o %d? Escribe el que vale.", m[1], total, total*number(m[1]))
}

// readIterations reads the answer to !rr or !rrr.
func (b *botReader) readIterations(comment string, announced int64, lines []string) (int, error) {
	var expr Expr
	var shown, omitted, total int64
	for i, line := range lines[1:] {
		if m := avraeFooter.FindStringSubmatch(line); m != nil {
			footer := number(m[1])
			switch {
			case shown == 0 || shown+omitted != announced:
				return 0, cutOff()
			case omitted == 0 && footer != total:
				return 0, totalsDiffer(footer, total)
			case omitted > 0:
				if err := b.addHidden(expr, omitted, footer-total); err != nil {
					return 0, err
				}
			}
			return i + 2, checkComment(comment, footer)
		}
		if m := avraeOmitted.FindStringSubmatch(line); m != nil {
			omitted = number(m[1])
			continue
		}
		m := avraeRepeat.FindStringSubmatch(line)
		if m == nil {
			break
		}
		var err error
		if expr, err = b.addAvrae(m[1], number(m[2])); err != nil {
			return 0, err
		}
		shown, total = shown+1, total+number(m[2])
	}
	return 0, cutOff()
}

// readInline reads every "(1d20 (9) + 2 = 11)" and "comment: 1d20 (9) = 9" in a line of chat.
func (b *botReader) readInline(line string) (found bool, err error) {
	start := 0
	for _, at := range avraeInline.FindAllStringSubmatchIndex(line, -1) {
		roll, bracketed := line[start:at[0]], at[5] > at[4]
		open := unclosedParen(roll)
		if start = at[1]; bracketed {
			roll = roll[open+1:]
		}
		if !avraeDice.MatchString(roll) {
			continue
		}
		if (bracketed && open < 0) || (!bracketed && (open >= 0 || !strings.Contains(roll, ":"))) {
			return true, cutOff()
		}
		if _, err := b.addAvrae(roll, number(line[at[2]:at[3]])); err != nil {
			return true, err
		}
		found = true
	}
	return found, nil
}

// unclosedParen finds the last "(" that is still open at the end of text, or -1.
func unclosedParen(text string) int {
	depth := 0
	for i := len(text) - 1; i >= 0; i-- {
		switch text[i] {
		case ')':
			depth++
		case '(':
			if depth == 0 {
				return i
			}
			depth--
		}
	}
	return -1
}
