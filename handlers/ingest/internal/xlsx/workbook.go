// Package xlsx reads the stored values of a workbook, within a budget. No formula is run.
//
// Excelize, which writes our workbooks, does not read them: it loads styles, strings and sheets whole, and fills in
// every row and column before a distant cell, so a few kilobytes can take gigabytes.
package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"path"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

// maxListed is the most elements in the styles, or in a list of sheets or of parts.
const maxListed = 1_000_000

var errDamaged = game.Refuse(game.Invalid, "El archivo está dañado, o no es un libro xlsx. Guárdalo de nuevo como xlsx o CSV.")

// Workbook is one that has been opened.
type Workbook struct {
	Sheets   []Sheet
	Date1904 bool

	budget  *budget.Budget
	unread  map[string]*zip.File // by path, in lower case
	strings []string
	formats formats
}

// Sheet is a sheet's name and place.
type Sheet struct{ Name, path string }

// Open reads all but the sheets of a workbook that unpacks to no more than a limit, in bytes.
func Open(b *budget.Budget, content []byte, unpacked uint64) (*Workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errDamaged
	}
	w := &Workbook{budget: b, unread: map[string]*zip.File{}}
	var size uint64
	for _, entry := range archive.File { // the zip reader fails on an entry that is larger than declared
		if size += min(entry.UncompressedSize64, unpacked+1); size > unpacked {
			return nil, game.Refuse(game.TooLarge, "El libro ocupa más de %d MB al descomprimirlo.", unpacked>>20)
		}
		w.unread[resolve("", entry.Name)] = entry
	}
	for _, read := range []func() error{w.readSheetList, w.readStyles, w.readStrings} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return w, nil
}

// resolve gives the path of a part that one in a folder refers to.
func resolve(folder, target string) string {
	if target = strings.ToLower(strings.ReplaceAll(target, `\`, "/")); strings.HasPrefix(target, "/") {
		return path.Clean(target)
	}
	return path.Join("/", folder, target)
}

// open gives each part only once, so that many sheets cannot all be one large part.
func (w *Workbook) open(name string, mostElements int) (*part, error) {
	entry := w.unread[name]
	if entry == nil {
		return nil, errDamaged
	}
	delete(w.unread, name)
	return openPart(w.budget, entry, mostElements)
}

// relationships gives the paths of the parts that one refers to, by id and by the last word of their type.
func (w *Workbook) relationships(folder, file string) (byID, byType map[string]string, err error) {
	p, err := w.open(path.Join(folder, "_rels", file+".rels"), maxListed)
	if err != nil {
		return nil, nil, err
	}
	byID, byType = map[string]string{}, map[string]string{}
	for range p.children {
		p.fail(w.budget.Spend(0, len(folder)))
		target := resolve(folder, p.attribute("Target"))
		byID[p.attribute("Id")], byType[path.Base(p.attribute("Type"))] = target, target
	}
	return byID, byType, p.close()
}

func (w *Workbook) readSheetList() error {
	_, root, err := w.relationships("/", "")
	if err != nil {
		return err
	}
	paths, _, err := w.relationships(path.Split(root["officeDocument"]))
	if err != nil {
		return err
	}
	p, err := w.open(root["officeDocument"], maxListed)
	if err != nil {
		return err
	}
	for name := range p.children {
		switch name {
		case "workbookPr":
			w.Date1904, _ = strconv.ParseBool(p.attribute("date1904"))
		case "sheets":
			for range p.children {
				w.Sheets = append(w.Sheets, Sheet{p.attribute("name"), paths[p.attribute("id")]})
			}
		}
	}
	if len(w.Sheets) == 0 {
		return cmp.Or(p.close(), errDamaged)
	}
	return p.close()
}

func (w *Workbook) readStrings() error {
	const name = "/xl/sharedstrings.xml"
	if w.unread[name] == nil {
		return nil
	}
	p, err := w.open(name, budget.MaxElements)
	if err != nil {
		return err
	}
	for element := range p.children {
		if element != "si" {
			continue
		}
		if len(w.strings) == budget.MaxCells {
			p.fail(budget.Exceeded(game.Say("%d textos distintos", budget.MaxCells)))
		}
		w.strings = append(w.strings, richText(p))
	}
	return p.close()
}
