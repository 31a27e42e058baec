// Package tablefile writes one roll table as Markdown or for Foundry VTT, so that importing it gives the same rows.
package tablefile

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strings"

	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
	"meaculpa/views/sheet"
)

var markdownMarks = regexp.MustCompile("[\\\\|*_`\\[\\]<>~&#]")

// Markdown has the columns of the table's sheet.
func Markdown(table rolltable.Draft) []byte {
	escape := func(text string) string { return markdownMarks.ReplaceAllString(text, `\$0`) }
	header := sheet.Table(table).Header
	header[0] = escape(header[0])
	var file strings.Builder
	fmt.Fprintf(&file, "# %s\n\n| %s |\n|%s\n", escape(table.Name), strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, row := range table.Rows {
		fmt.Fprintf(&file, "| %s | %s | %s | %s | %s | %s |\n", rolltable.Span(row.Min, row.Max),
			escape(row.Value), row.Kind, escape(row.Amount), escape(row.Variant), escape(row.Note))
	}
	return []byte(file.String())
}

type foundryTable struct {
	Name        string          `json:"name"`
	Formula     string          `json:"formula"`
	Replacement bool            `json:"replacement"`
	DisplayRoll bool            `json:"displayRoll"`
	Results     []foundryResult `json:"results"`
	Stats       foundryStats    `json:"_stats"`
}

// foundryStats names the version that the fields are those of. Without it, Foundry migrates them as from before version 10.
type foundryStats struct {
	CoreVersion string `json:"coreVersion"`
}

var version12 = foundryStats{"12.331"}

// foundryResult has its text twice, since version 12 reads one field and 13 the other.
type foundryResult struct {
	ID          string `json:"_id"`
	Type        string `json:"type"`
	Text        string `json:"text"`
	Description string `json:"description"`
	Range       [2]int `json:"range"`
	Weight      int    `json:"weight"` // the range's width, so that Foundry's normalise button keeps the odds
	Drawn       bool   `json:"drawn"`
	Flags       struct {
		Ours ourFlags `json:"meaculpa"`
	} `json:"flags"`
	Stats foundryStats `json:"_stats"`
}

type ourFlags struct {
	rolltable.Wording
	Text string `json:"texto"`
}

// Foundry writes a RollTable.
func Foundry(table rolltable.Draft) ([]byte, error) {
	file := foundryTable{Name: table.Name, Formula: table.Dice().Notation(), Replacement: true, DisplayRoll: true, Stats: version12}
	if table.Ranges().CountsFromZero() {
		file.Formula += "-1"
	}
	for i, row := range table.Rows {
		text, hash := foundryText(row.Wording), sha256.Sum256([]byte(table.Name))
		result := foundryResult{ID: fmt.Sprintf("%x%06d", hash[:5], i), Type: "text", Text: text, Description: text,
			Range: [2]int{row.Min, row.Max}, Weight: row.Max - row.Min + 1, Stats: version12}
		result.Flags.Ours = ourFlags{row.Wording, text}
		file.Results = append(file.Results, result)
	}
	return json.MarshalIndent(file, "", "  ")
}

func foundryText(w rolltable.Wording) string {
	text, times := w.Value, ""
	if strings.ContainsAny(w.Amount, "dD") {
		times = " × [[" + dice.Plain(w.Amount) + "]]"
	} else if w.Amount != "" && w.Amount != "1" {
		times = " × " + w.Amount
	}
	switch outcome, _ := rolltable.OutcomeOf(w.Kind); outcome {
	case rolltable.Nothing:
		text = "Nada"
	case rolltable.Gold:
		text = "[[" + dice.Plain(w.Value) + "]]" + times + " de oro"
	case rolltable.Encounter:
		if text = w.Amount + " enemigos " + w.Value; rolltable.EventKindOf(w.Kind) != "" {
			text = w.Kind + ": " + w.Value + times
		}
	default:
		text += times
	}
	if w.Variant != "" {
		text += " (" + w.Variant + ")"
	}
	return html.EscapeString(strings.TrimSpace(text + " " + w.Note))
}
