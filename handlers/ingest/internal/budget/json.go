package budget

import "strings"

// SpendJSON counts each entry of a list as a cell, and refuses deep nesting, before a decoder makes anything of them.
// Whether the text is well formed is left to the decoder.
func (b *Budget) SpendJSON(text string) error {
	var open []byte
	entries, inString := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			if open = append(open, c); len(open) > MaxDepth {
				return ErrDepth
			}
		case len(open) == 0:
		case c == ']' || c == '}':
			open = open[:len(open)-1]
		case c == ',' && open[len(open)-1] == '[':
			entries++
		}
	}
	return b.Spend(entries, 0)
}

// CheckOpening refuses text that starts by opening more brackets than may be nested. It is of no format that we read.
func CheckOpening(text string) error {
	opening := text[:len(text)-len(strings.TrimLeft(text, "[{ \t\n"))]
	if strings.Count(opening, "[")+strings.Count(opening, "{") > MaxDepth {
		return ErrDepth
	}
	return nil
}
