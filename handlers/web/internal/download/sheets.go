// Package download sends tables as CSV or xlsx files.
package download

import (
	"path"
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views/sheet"
)

// Sheets sends sheets in the format that the path ends in. CSV holds only the first.
func Sheets(r *page.Request, sheets ...sheet.Sheet) error {
	name := path.Base(r.Path())
	if r.Param("id") != "" {
		name = strings.Replace(name, ".", "-"+game.ID(r.ID("id"))+".", 1)
	}
	if path.Ext(name) == ".csv" {
		file, err := sheet.CSV(sheets[0])
		return r.Attach(name, file, err)
	}
	file, err := sheet.Workbook(sheets...)
	return r.Attach(name, file, err)
}
