package quiz

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

var (
	giftAnswers        = regexp.MustCompile(`(?is)\{\s*([=~#].*|T|F|TRUE|FALSE|(T|F|TRUE|FALSE)\s*#.*)\s*\}`)
	giftTitle          = regexp.MustCompile(`(?s)^::(.*?)::`)
	giftFormat         = regexp.MustCompile(`^\s*\[(html|plain|markdown|moodle)\]`)
	giftChoice         = regexp.MustCompile(`([=~])\s*(?:%(-?[\d.]+)%)?([^=~]*)`)
	giftNumber         = regexp.MustCompile(`^(-?\d{1,20}(?:\.\d{1,20})?)(?:\s*:\s*[\d.]+|\s*\.\.\s*(-?\d{1,20}(?:\.\d{1,20})?))?$`)
	giftNumericAnswers = regexp.MustCompile(`\{\s*#[^{}]*`)
	giftNotAValue      = regexp.MustCompile(`#[^=~]*|%[-\d.]+%`) // feedback, or a weight
	endsASentence      = regexp.MustCompile(`[?!.:]$`)
	// giftFolder matches what Moodle puts above the categories that people name.
	giftFolder = regexp.MustCompile(`^(\$\w+\$|top|\.|/)$`)

	// An escaped character is replaced by a Unicode noncharacter while the marks are read.
	giftHide = strings.NewReplacer(`\\`, "\ufdd0", `\~`, "\ufdd1", `\=`, "\ufdd2", `\#`, "\ufdd3", `\{`, "\ufdd4", `\}`, "\ufdd5", `\:`, "\ufdd6", `\n`, " ")
	giftShow = strings.NewReplacer("\ufdd0", `\`, "\ufdd1", "~", "\ufdd2", "=", "\ufdd3", "#", "\ufdd4", "{", "\ufdd5", "}", "\ufdd6", ":")
)

func readGIFT(text string) (entries []trivia.BatchEntry) {
	var numbers []string
	for _, answers := range giftNumericAnswers.FindAllString(text, -1) {
		numbers = append(numbers, strings.ReplaceAll(giftNotAValue.ReplaceAllString(answers[2:], " "), "..", " "))
	}
	mark := decimalMark(numbers)
	var block []string
	var category string
	var start int
	finish := func() {
		if len(block) > 0 {
			q, err := giftQuestion(giftHide.Replace(strings.Join(block, "\n")), mark)
			q.Category = category
			entries = append(entries, trivia.BatchEntry{Line: start, Question: q, Problem: err})
		}
		block = nil
	}
	for i, line := range strings.Split(text, "\n") {
		if tooMany(entries) {
			break
		}
		line = strings.TrimSpace(line)
		switch named, isCategory := strings.CutPrefix(line, "$CATEGORY:"); {
		case line == "":
			finish()
		case strings.HasPrefix(line, "//"):
		case isCategory:
			finish()
			if category = path.Base(strings.TrimSpace(named)); giftFolder.MatchString(category) || utf8.RuneCountInString(category) > trivia.MaxCategory {
				category = ""
			}
		case len(block) == 0:
			block, start = []string{line}, i+1
		default:
			block = append(block, line)
		}
	}
	finish()
	return entries
}

// giftText reads a text in the format that it names, or else in its question's.
func giftText(text, format string) string {
	format = strings.TrimSpace(cmp.Or(giftFormat.FindString(text), format))
	text = giftShow.Replace(giftFormat.ReplaceAllString(text, ""))
	switch format {
	case "[html]":
		return withoutHTML(text)
	case "[plain]":
		return plainText(text)
	default:
		return perhapsHTML(text)
	}
}

func giftQuestion(block, decimalMark string) (trivia.Question, error) {
	before, rest, opened := strings.Cut(giftTitle.ReplaceAllString(block, ""), "{")
	answers, after, closed := strings.Cut(rest, "}")
	format := giftFormat.FindString(before)
	text := giftText(before, format)
	// After a whole question, mere punctuation makes no gap.
	if tail := giftText(after, format); strings.Trim(tail, " .,;:?!") != "" || (tail != "" && !endsASentence.MatchString(text)) {
		text = giftText(before+"_____"+after, format)
	}
	answers, _, _ = strings.Cut(strings.TrimSpace(answers), "####")
	verdict, _, _ := strings.Cut(answers, "#")
	switch q := (trivia.Question{Text: text}); {
	case !opened || !closed:
		return q, game.Refuse(game.Invalid, "No tiene respuestas entre llaves, o hay una línea en blanco en medio.")
	case strings.Contains(after, "{"):
		return q, game.Refuse(game.Invalid, "Tiene varios grupos de respuestas. ¿Falta una línea en blanco entre dos preguntas?")
	case strings.TrimSpace(answers) == "":
		return q, game.Refuse(game.Invalid, "Es de respuesta libre.")
	case strings.HasPrefix(answers, "#"):
		return giftNumeric(text, answers[1:], decimalMark)
	}
	switch strings.ToUpper(strings.TrimSpace(verdict)) {
	case "T", "TRUE":
		return trueOrFalse(text, true), nil
	case "F", "FALSE":
		return trueOrFalse(text, false), nil
	default:
		return giftMultipleChoice(text, answers, format)
	}
}

func giftMultipleChoice(text, answers, format string) (trivia.Question, error) {
	switch q := (trivia.Question{Text: text}); {
	case strings.Contains(answers, "~"):
	case strings.Contains(answers, "->"):
		return q, game.Refuse(game.Invalid, "Es de emparejar.")
	default:
		return q, game.Refuse(game.Invalid, "Es de respuesta libre.")
	}
	written := giftChoice.FindAllStringSubmatch(answers, maxChoices+1)
	if len(written) > maxChoices {
		return trivia.Question{Text: text}, errTooManyChoices
	}
	var choices []choice
	var partlyRight []choice
	for _, found := range written {
		option, _, _ := strings.Cut(found[3], "#")
		weight, err := decimal.NewFromString(found[2])
		switch {
		case err != nil:
			choices = append(choices, choice{giftText(option, format), found[1] == "="})
		case weight.IsPositive() && weight.LessThan(decimal.New(100, 0)):
			partlyRight = append(partlyRight, choice{giftText(option, format), true})
		default:
			choices = append(choices, choice{giftText(option, format), weight.IsPositive()})
		}
	}
	// Beside a wholly right answer, one that earns part of the mark is neither the answer nor a fair decoy.
	if !slices.ContainsFunc(choices, func(c choice) bool { return c.right }) {
		choices = append(choices, partlyRight...)
	}
	return multipleChoice(text, choices)
}

// giftNumeric takes the first value that earns the whole mark, or the middle of a range.
func giftNumeric(text, answers, fileMark string) (trivia.Question, error) {
	q := trivia.Question{Type: trivia.Numeric, Text: text}
	if choices := giftChoice.FindAllStringSubmatch(answers, -1); strings.HasPrefix(strings.TrimSpace(answers), "=") {
		whole := slices.IndexFunc(choices, func(c []string) bool { return c[1] == "=" && (c[2] == "" || strings.HasPrefix(c[2], "100")) })
		answers = choices[max(whole, 0)][3]
	}
	answers, _, _ = strings.Cut(answers, "#")
	answers, _, _ = strings.Cut(answers, "~") // what follows is for any wrong number
	if !strings.Contains(answers, "..") {
		var err error // a tolerance with decimals settles it best
		if answers, err = settleNumber(answers, cmp.Or(decimalMark([]string{answers}), fileMark)); err != nil {
			return q, err
		}
	}
	found := giftNumber.FindStringSubmatch(strings.TrimSpace(answers))
	if found == nil {
		return q, game.Refuse(game.Invalid, "No entiendo el número «%s». En GIFT se escribe como 1234.5.", game.Brief(giftShow.Replace(answers)))
	}
	if q.Value = decimal.RequireFromString(found[1]); found[2] != "" {
		q.Value = q.Value.Add(decimal.RequireFromString(found[2])).Mul(decimal.New(5, -1))
	}
	return q, nil
}
