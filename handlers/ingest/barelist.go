package ingest

import (
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

var (
	keyAndValue     = regexp.MustCompile(`^[^:=]{1,30}[:=]\s*\S`)
	startsWithRange = regexp.MustCompile(`^\d+ ?[-–—] ?\d+`)
	toPipes         = strings.NewReplacer("\t", "|", ";", "|")
)

// bareLists reads a file that is only short results, as one face each and a table for each heading. Any other file gives nil.
func bareLists(file source) (tables []rolltable.Draft) {
	var lists []grid
	if len(file.sheets) == 1 {
		lists = []grid{{title: file.name, rows: file.sheets[0].rows}}
	} else if !holdsHTML.MatchString(file.text) {
		lists = listsOf(file)
	}
	rows, doubtful := 0, 0
	for _, list := range lists {
		table := rolltable.Draft{Name: list.title, Die: len(list.rows)}
		for i, r := range list.rows {
			text := strings.Join(r.texts(), " ")
			if len(r.texts()) > 1 || len(strings.Fields(text)) > 25 {
				return nil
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
		return nil
	}
	return tables
}

func listsOf(file source) []grid {
	lists := []grid{{title: file.name}}
	for i, line := range strings.Split(file.text, "\n") {
		line = strings.TrimSpace(line)
		if m := headingLine.FindStringSubmatch(line); m != nil {
			lists = append(lists, grid{title: m[1]})
		} else if !ruleRow.MatchString(line) {
			lists[len(lists)-1].add(i+1, pipeCells(toPipes.Replace(strings.Trim(bullet.ReplaceAllString(line, ""), `",`))))
		}
	}
	return lists
}
