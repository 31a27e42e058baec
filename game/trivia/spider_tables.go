package trivia

import (
	"slices"
	"strings"
)

// PageFailure is a page that gave a run nothing.
type PageFailure struct {
	Measure string       `json:"measure"`
	URL     string       `json:"url"`
	Reason  RunNote      `json:"reason"`
	Tables  []FoundTable `json:"tables,omitempty"` // those that it has, for an admin to pick columns from
}

// FoundTable is the outline of a table on a page.
type FoundTable struct {
	Heading string     `json:"heading,omitempty"` // the last one above it
	Section string     `json:"section,omitempty"` // that heading's id, unless another table comes between
	Headers [][]string `json:"headers"`           // by column: its header cells, top first
	Sample  []string   `json:"sample,omitempty"`  // its first row, with a cell for each column
	Rows    int        `json:"rows"`
}

// Header is the whole header of a column.
func (t FoundTable) Header(column int) string { return strings.Join(t.Headers[column], " ") }

// Nameable lists the columns that settings can name, which are those with a word in their header.
func (t FoundTable) Nameable() (columns []int) {
	for column := range t.Headers {
		if Words(t.Header(column)) != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

// Usable reports whether a spider could read the table.
func (t FoundTable) Usable() bool { return t.Rows > 0 && len(t.Nameable()) >= 2 }

// NoColumn is the Detail of a ColumnChoice that has none.
const NoColumn = -1

// ColumnChoice is what an admin picks among a failure's tables. All are counted from 0.
type ColumnChoice struct{ Table, Subject, Value, Detail int }

// Failure finds why the run got nothing from a page, if that page still has the address that it had.
func (r SpiderRun) Failure(page SpiderPage) (PageFailure, bool) {
	i := slices.IndexFunc(r.Findings.Failures, func(f PageFailure) bool { return f.Measure == page.Key && f.URL == page.URL })
	if i < 0 {
		return PageFailure{}, false
	}
	return r.Findings.Failures[i], true
}

// Latest is the spider's last run or preview, or nil.
func (h SpiderHistory) Latest() *SpiderRun {
	if h.Preview != nil {
		return h.Preview
	}
	return h.LastRun
}
