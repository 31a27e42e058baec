package dice

import (
	"regexp"
	"slices"
	"strings"
)

var (
	maidenRequest = regexp.MustCompile(`(?:^|[^\pL])(?:Request:|Private Roll:?)\s*` +
		`([\[(]*(?:(?:/roll|p|ul|s|nr)\s+)*(?:\([^()]*\)\s*)?\(*(?:\d|[+-]?[dD][\d%]).*)$`)
	maidenFlag   = regexp.MustCompile(`^(/roll|p|ul|s|nr)\s+`)
	maidenLabel  = regexp.MustCompile(`^\([^()]*\)\s+`)
	maidenRepeat = regexp.MustCompile(`^(\d+)\s+(.+)$`)
	maidenResult = regexp.MustCompile(`^(.*?)\s*(?:=|Result:)\s*(-?\d+)$`)
	maidenSet    = regexp.MustCompile(`^(?:Set \d+:\s*)?(?:Roll:\s*)?`)
	maidenFooter = regexp.MustCompile(`^(?:Results )?Total:\s*(-?\d+)$`)
	maidenList   = regexp.MustCompile(`(~~)?\[([^\[\]]*)\]`)
	maidenNext   = regexp.MustCompile(`^Set \d+:`)

	// The bot reads +d20 as a roll with advantage, and -d20 as one with disadvantage.
	maidenAdvantage    = regexp.MustCompile(`^\+[dD](\d+)`)
	maidenDisadvantage = regexp.MustCompile(`^-[dD](\d+)`)
)

// maidenCommand is what a player asked Dice Maiden for.
type maidenCommand struct {
	expr           Expr
	times          int64
	hidden, sorted bool
}

// readMaiden reads the Dice Maiden roll that starts at the first line, and says how many lines it took.
func (b *botReader) readMaiden(lines []string) (int, error) {
	m := maidenRequest.FindStringSubmatch(withoutReason(lines[0]))
	if m == nil {
		return 0, nil
	}
	rest := m[1]
	if request, first, old := strings.Cut(rest, "Rolls:"); old {
		if first = strings.TrimSpace(first); first != "" {
			used, err := b.readSet(request, append([]string{first}, lines[1:]...))
			return used, err
		}
		used, err := b.readSet(request, lines[1:])
		return used + 1, err
	}
	if len(lines) > 1 && maidenNext.MatchString(lines[1]) {
		used, err := b.readSet(rest, lines[1:])
		return used + 1, err
	}
	result := maidenResult.FindStringSubmatch(rest)
	if result == nil {
		return 0, cutOff()
	}
	request, lists := result[1], ""
	if at := strings.LastIndex(request, "Roll:"); at >= 0 {
		request, lists = request[:at], request[at:]
	}
	ask, err := parseRequest(request, false)
	if err != nil {
		return 0, err
	}
	return 1, b.addMaiden(ask, lists, number(result[2]))
}

func withoutReason(line string) string {
	line, _, _ = strings.Cut(line, "Reason:")
	return strings.TrimSpace(line)
}

// readSet reads the rolls of a set such as "2 1d20", and checks its footer.
func (b *botReader) readSet(request string, lines []string) (int, error) {
	ask, err := parseRequest(request, true)
	if err != nil {
		return 0, err
	}
	if ask.times < 1 || int64(len(lines)) < ask.times {
		return 0, cutOff()
	}
	var total int64
	for _, line := range lines[:ask.times] {
		m := maidenResult.FindStringSubmatch(maidenSet.ReplaceAllString(withoutReason(line), ""))
		if m == nil {
			return 0, cutOff()
		}
		if err := b.addMaiden(ask, m[1], number(m[2])); err != nil {
			return 0, err
		}
		total += number(m[2])
	}
	used := int(ask.times)
	if used == len(lines) {
		return used, nil
	}
	footer := maidenFooter.FindStringSubmatch(withoutReason(lines[used]))
	if footer == nil {
		return used, nil
	}
	if printed := number(footer[1]); printed != total {
		return 0, totalsDiffer(printed, total)
	}
	return used + 1, nil
}

func parseRequest(request string, set bool) (maidenCommand, error) {
	ask := maidenCommand{times: 1, sorted: true}
	request = strings.TrimSpace(request)
	labelled := strings.HasSuffix(request, ":")
	request, _, _ = strings.Cut(strings.NewReplacer("[", " ", "]", " ").Replace(request), " !")
	request = strings.TrimSpace(request)
	for m := maidenFlag.FindStringSubmatch(request); m != nil; m = maidenFlag.FindStringSubmatch(request) {
		ask.hidden, ask.sorted = ask.hidden || m[1] == "s", ask.sorted && m[1] != "ul"
		request = request[len(m[0]):]
	}
	for _, candidate := range []string{request, maidenLabel.ReplaceAllString(request, "")} {
		if m := maidenRepeat.FindStringSubmatch(candidate); set && m != nil {
			ask.times, candidate = number(m[1]), m[2]
		}
		candidate = maidenAdvantage.ReplaceAllString(candidate, "2d${1}kh1")
		candidate = maidenDisadvantage.ReplaceAllString(candidate, "2d${1}kl1")
		if expr, ok := leadingNotation(candidate, labelled); ok {
			ask.expr = expr
			return ask, nil
		}
	}
	return ask, unsupported(request)
}

// leadingNotation parses text, or when a label follows it, its longest start that is notation.
func leadingNotation(text string, labelled bool) (Expr, bool) {
	words := strings.Fields(text)
	for n := min(len(words), maxNotation); n > 0; n-- {
		if expr, err := Parse(strings.Join(words[:n], " ")); err == nil {
			return expr, true
		}
		if !labelled {
			break
		}
	}
	return Expr{}, false
}

func (b *botReader) addMaiden(ask maidenCommand, printed string, total int64) error {
	var lists []printedDice
	for _, m := range maidenList.FindAllStringSubmatch(printed, -1) {
		list, err := readFaces(m[2])
		if err != nil {
			return err
		}
		lists = append(lists, list)
	}
	if len(lists) == 0 && ask.hidden {
		return b.addHidden(ask.expr, 1, total)
	}
	dice, ok := withoutRepeatedDice(ask.expr.terms, lists)
	if !ok {
		return impossible()
	}
	return b.add(ask.expr, dice, total, ask.sorted)
}

// withoutRepeatedDice leaves one list for each term. The current bot prints dropped dice again,
// and in text copied from the screen nothing marks those lists.
func withoutRepeatedDice(terms []Term, lists []printedDice) ([]printedDice, bool) {
	var dice []printedDice
	var unechoed, trailing []int64
	for i, term := range terms {
		if len(lists) == 0 {
			return nil, false
		}
		dice = append(dice, lists[0])
		_, dropped := term.split(lists[0].faces)
		lists = lists[1:]
		if spare := len(lists) > len(terms)-i-1; spare && sameFaces(lists[0].faces, dropped) {
			lists = lists[1:]
		} else {
			unechoed = slices.Concat(unechoed, dropped)
		}
	}
	for _, list := range lists {
		trailing = slices.Concat(trailing, list.faces)
	}
	return dice, len(trailing) == 0 || sameFaces(trailing, unechoed)
}
