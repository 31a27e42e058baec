package ingest

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

// foundryTable is a RollTable of Foundry VTT, versions 9 to 13. The version is often missing, so the fields present decide.
type foundryTable struct {
	ID      string          `json:"_id"`
	Name    string          `json:"name"`
	Formula string          `json:"formula"`
	Results []foundryResult `json:"results"`
}

type foundryResult struct {
	Range              []*float64 `json:"range"`
	Weight             float64    `json:"weight"`
	Text               string     `json:"text"`
	Name               string     `json:"name"`
	Description        string     `json:"description"`
	Collection         string     `json:"collection"`
	ResultID           string     `json:"resultId"`
	DocumentCollection string     `json:"documentCollection"`
	DocumentID         string     `json:"documentId"`
	DocumentUUID       string     `json:"documentUuid"`
	Flags              struct {
		Ours *struct {
			rolltable.Wording
			Text string `json:"texto"` // as exported; if it has been edited since, the rest is stale
		} `json:"meaculpa"`
	} `json:"flags"`
}

const maxObjects = 300_000

var (
	inlineRoll   = regexp.MustCompile(`\[\[(?:/\w+\s+)?([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?`)
	namedLink    = regexp.MustCompile(`[@&]\w+\[[^\[\]]*\]\{([^{}]*)\}`)
	unnamedLink  = regexp.MustCompile(`[@&]\w+\[(?:[^\[\]]*\.)?([^\[\].]*)\]`)
	resultsStart = regexp.MustCompile(`"range"\s*:`)
)

func readFoundry(file source) ([]rolltable.Draft, error) {
	stored, err := decodeFoundry(budget.New(file.ctx), file.text)
	if err != nil {
		return nil, err
	}
	if len(stored) == 0 {
		return nil, game.Refuse(game.Invalid, "Este JSON no es una tabla de Foundry VTT: no tiene «results». ¿Es una ficha o un objeto?")
	}
	if len(stored) > maxTables {
		return nil, budget.Exceeded(game.Say("%d tablas", maxTables))
	}
	byIDOrName := map[string]int{}
	for i, table := range stored {
		if len(table.Results) > rolltable.MaxRows {
			return nil, tooManyRows(cmp.Or(tidy(table.Name), file.name))
		}
		byIDOrName[table.ID], byIDOrName[tidy(table.Name)] = i+1, i+1
	}
	delete(byIDOrName, "")
	tables, lines, b := make([]rolltable.Draft, len(stored)), resultLines(file.text, stored), budget.New(file.ctx)
	for i, table := range stored {
		if tables[i], err = table.draft(b, lines[:len(table.Results)], byIDOrName); err != nil {
			return nil, err
		}
		tables[i].Name, lines = cmp.Or(tidy(table.Name), file.name), lines[len(table.Results):]
	}
	return tables, nil
}

// decodeFoundry takes one object, an array of them, or one on each line, and keeps those that have results.
func decodeFoundry(b *budget.Budget, text string) (tables []foundryTable, err error) {
	if strings.Count(text, "{") > maxObjects {
		return nil, budget.Exceeded(game.Say("%d objetos JSON", maxObjects))
	}
	if err := b.SpendJSON(text); err != nil {
		return nil, err
	}
	// Some real files have raw control characters in strings. As spaces they do no harm anywhere.
	decoder := json.NewDecoder(strings.NewReader(strings.Map(func(r rune) rune { return max(r, ' ') }, text)))
	isArray := strings.HasPrefix(strings.TrimSpace(text), "[")
	for err == nil {
		batch := make([]foundryTable, 1)
		if isArray {
			err = decoder.Decode(&batch)
		} else {
			err = decoder.Decode(&batch[0])
		}
		tables = append(tables, slices.DeleteFunc(batch, func(t foundryTable) bool { return len(t.Results) == 0 })...)
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(offset, int64(len(text)))], "\n") }
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, refuseLine(lineAt(broken.Offset), game.Say("el JSON está roto."))
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, refuseLine(lineAt(wrong.Offset), game.Say("«%s» no tiene la forma que le da una tabla de Foundry VTT.", wrong.Field))
	}
	if !errors.Is(err, io.EOF) {
		return nil, refuseLine(lineAt(int64(len(strings.TrimSpace(text)))), game.Say("el JSON está cortado: termina antes de cerrarse."))
	}
	return tables, nil
}

// resultLines gives the line of each result's range, or else its place in the file.
func resultLines(text string, tables []foundryTable) []int {
	count := 0
	for _, table := range tables {
		count += len(table.Results)
	}
	lines, starts := make([]int, count), resultsStart.FindAllStringIndex(text, count+1)
	line, counted := 1, 0
	for i := range lines {
		if lines[i] = i + 1; len(starts) == count {
			line, counted = line+strings.Count(text[counted:starts[i][0]], "\n"), starts[i][0]
			lines[i] = line
		}
	}
	return lines
}

func (t foundryTable) draft(b *budget.Budget, lines []int, tables map[string]int) (rolltable.Draft, error) {
	var table rolltable.Draft
	byWeight := !slices.ContainsFunc(t.Results, foundryResult.hasRange)
	var weights []string
	for i, result := range t.Results {
		row, err := result.row(b)
		if err != nil {
			return table, err
		}
		if row.Line = lines[i]; result.leadsToTable() {
			uuid := result.DocumentUUID[strings.LastIndex(result.DocumentUUID, ".")+1:]
			if row.Link = cmp.Or(tables[cmp.Or(result.ResultID, result.DocumentID, uuid)], tables[row.Text], tables[tidy(result.Name)]); row.Link == 0 {
				table.Warnings = append(table.Warnings, missingLink(row))
			}
		}
		switch {
		case byWeight:
			weights = append(weights, game.ID(int64(cmp.Or(result.Weight, 1))))
		case !result.hasRange():
			table.Warnings = append(table.Warnings, skippedLine(row.Line, row.Text))
			continue
		case *result.Range[0] > *result.Range[1]:
			return table, refuseLine(row.Line, game.Say("el rango va hacia atrás."))
		default:
			row.Min, row.Max = boundedFace(*result.Range[0]), boundedFace(*result.Range[1])
		}
		table.Rows = append(table.Rows, row)
	}
	if byWeight {
		err := setWeights(&table, weights)
		return table, err
	}
	slices.SortStableFunc(table.Rows, func(a, b rolltable.DraftRow) int { return cmp.Compare(a.Min, b.Min) })
	err := setDie(&table, readDie(t.Formula))
	return table, err
}

// boundedFace keeps a number past the limit just past it, so that it is refused and cannot overflow.
func boundedFace(n float64) int { return int(min(max(n, -rolltable.MaxFace-1), rolltable.MaxFace+1)) }

func (r foundryResult) hasRange() bool {
	return len(r.Range) == 2 && r.Range[0] != nil && r.Range[1] != nil
}

func (r foundryResult) leadsToTable() bool {
	return r.Collection == "RollTable" || r.DocumentCollection == "RollTable" || strings.Contains(r.DocumentUUID, "RollTable.")
}

func (r foundryResult) row(b *budget.Budget) (rolltable.DraftRow, error) {
	var parts []string
	for _, html := range []string{r.Text, r.Name, r.Description} {
		part, err := foundryText(b, html)
		if err != nil {
			return rolltable.DraftRow{}, err
		}
		if part != "" && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	row := rolltable.DraftRow{Text: strings.Join(parts, " · ")}
	if len(parts) > 0 {
		row.Value, row.Note = parts[0], strings.Join(parts[1:], " ")
	}
	if r.Flags.Ours == nil {
		return row, nil
	}
	exported, err := foundryText(b, r.Flags.Ours.Text)
	if exported == row.Text {
		row.Wording = r.Flags.Ours.Wording
	}
	return row, err
}

// foundryText reads HTML with Foundry's own marks in it. It fetches nothing.
func foundryText(b *budget.Budget, html string) (string, error) {
	if strings.ContainsAny(html, "<&") {
		page, err := parseHTML(b, html)
		if err != nil {
			return "", err
		}
		html = page.Text()
	}
	if strings.Contains(html, "]") {
		html = inlineRoll.ReplaceAllString(unnamedLink.ReplaceAllString(namedLink.ReplaceAllString(html, "$1"), "$1"), "$1")
	}
	return tidy(html), b.Spend(0, len(html))
}
