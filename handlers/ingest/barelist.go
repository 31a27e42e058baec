package ingest

import (
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var (
	keyAndValue     = regexp.MustCompile(`^[^:=]{1,30}[:=]\s*\S`)
	startsWithRange = regexp.MustCompile(`^\d+ ?[-–—] ?\d+`)
	toPipes         = strings.NewReplacer("\t", "|", ";", "|")
)

// bareLists reads a file that is only short results, as one face each and a table for each heading. Any other file gives nil.
func bareLists(file source) (tables []rolltable.Draft, err error) {
	var lists []grid
	if len(file.sheets) == 1 {
		lists = []grid{{title: file.name, rows: file.sheets[0].rows}}
	} else if !holdsHTML.MatchString(file.text) {
		if lists, err = listsOf(file); err != nil {
			return nil, err
		}
	}
	rows, doubtful := 0, 0
	for _, list := range lists {
		table := rolltable.Draft{Name: list.title, Die: len(list.rows)}
		for i, r := range list.rows {
			text := strings.Join(r.texts(), " ")
			if len(r.texts()) > 1 || strings.Count(text, " ") >= 25 {
				return nil, nil
			}
			if keyAndValue.MatchString(text) || startsWithRange.MatchString(text) || strings.Count(text, ",") > 1 ||
				(len(strings.Fields(text)) > 8 && strings.HasSuffix(text, ".")) {
				doubtful++
			}
			table.Rows = append(table.Rows, rolltable.DraftRow{Line: r.line, Min: i + 1, Max: i + 1, Text: text, Wording: rolltable.Wording{Value: text}})
		}
		if rows += len(list.rows); len(list.rows) > 0 {
			table.Warnings = []game.Text{rolltable.AtLine(list.rows[0].line, game.Say("la lista no tiene tiradas, así que he dado una cara a cada línea."))}
			tables = append(tables, table)
		}
	}
	if rows < 2*len(tables) || doubtful*2 >= rows {
		return nil, nil
	}
	return tables, nil
}

func listsOf(file source) ([]grid, error) {
	lists, b := []grid{{title: file.name}}, budget.New(file.ctx)
	for i, line := range strings.Split(file.text, "\n") {
		if err := b.Err(); err != nil {
			return nil, err
		}
		line = strings.TrimSpace(line)
		if m := headingLine.FindStringSubmatch(line); m != nil {
			lists = append(lists, grid{title: m[1]})
		} else if !ruleRow.MatchString(line) {
			lists[len(lists)-1].add(i+1, pipeCells(b, toPipes.Replace(strings.Trim(bullet.ReplaceAllString(line, ""), `",`))))
		}
	}
	return lists, b.Err()
}
