package catalog

import (
	"cmp"
	"slices"
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action/catalog"
	pages "meaculpa/views/catalog"
	"meaculpa/views/ui"
)

// typedTable reads the editor's form.
func typedTable(r *page.Request) pages.Editor {
	editor := pages.Editor{From: readPlace(r.Text, "origen_"), Version: page.ParseID(r.Text("version")), To: readPlacement(r, ""), Die: r.Text("dado"), NewItems: r.Ticked("nuevos")}
	editor.Seen, editor.Through = game.Version(r.Text(ui.VersionField)), readLastFloor(r.Text("origen_hasta"))
	for i, low := range r.Form["min"] {
		at := func(field string) string {
			if values := r.Form[field]; i < len(values) {
				return values[i]
			}
			return ""
		}
		editor.Rows = append(editor.Rows, pages.EditorRow{Min: low, Max: at("max"), Price: at("precio"),
			Wording: rolltable.Wording{Kind: at("tipo"), Value: at("resultado"), Amount: at("cantidad"), Variant: at("variante"), Note: at("nota")}})
	}
	return editor
}

// face reads a row's number in the editor, where 00 is 100. Anything else is past the limit, which the rules refuse by line.
func face(text string) int {
	if strings.TrimSpace(text) == "00" {
		return 100
	}
	n, err := game.Whole("", text, -rolltable.MaxFace, rolltable.MaxFace)
	if err != nil {
		return rolltable.MaxFace + 1
	}
	return int(n)
}

func editOf(editor pages.Editor) catalog.TableEdit {
	edit := catalog.TableEdit{From: editor.From, Through: editor.Through, Version: editor.Version, To: editor.To,
		NewItems: editor.NewItems, Draft: rolltable.Draft{Formula: editor.Die}}
	for i, row := range editor.Rows {
		written := rolltable.DraftRow{Line: i + 1, Min: face(row.Min), Max: face(cmp.Or(row.Max, row.Min)), Wording: row.Wording, Price: row.Price}
		if i == 0 && strings.TrimSpace(row.Min) == "00" { // a table numbered 00 to 99
			written.Min, written.Max = 0, written.Max%100
		}
		edit.Draft.Rows = append(edit.Draft.Rows, written)
	}
	return edit
}

// withNewRow proposes the rolls that follow the last, and leaves the other rows as they are.
func withNewRow(editor pages.Editor) pages.Editor {
	dice, _ := rolltable.ParseDice(editor.Die) // unreadable dice are reported beside the rows
	next := dice.Lowest()
	for _, row := range editOf(editor).Draft.Rows {
		if row.Max <= rolltable.MaxFace {
			next = max(next, row.Max+1)
		}
	}
	next = max(next, dice.Nearest(next))
	editor.Rows = append(editor.Rows, pages.EditorRow{Min: game.ID(next), Max: game.ID(max(next, dice.Die))})
	return editor
}

// openedTable is what the editor starts from: a table of an upload, the table in a place, or an empty one.
func (h *Pages) openedTable(r *page.Request) (pages.Editor, error) {
	place := readPlace(r.QueryParam, "")
	editor, draft := pages.Editor{From: place, Through: readLastFloor(r.QueryParam("hasta"))}, rolltable.Draft{Die: 20}
	current, err := h.catalog(r)
	if err != nil {
		return editor, err
	}
	editor.To = place.Through(editor.Through)
	editor.Seen = current.TableFacts(editor.To).Version()
	if table, found := current.Tables[place]; found {
		editor.Version, draft = table.VersionID, current.Draft(table)
	}
	if upload := r.QueryParam("importacion"); upload != "" {
		file, err := h.Catalog.ReadUpload(r.Ctx, r.User, upload)
		if i := int(page.ParseID(r.QueryParam("tabla"))) - 1; err == nil && i >= 0 && i < len(file.Tables) {
			draft, editor.To = dungeon.Unlinked(file.Tables, i)
			editor.NewItems = draft.Rows[0].Sign == rolltable.ItemColumn
		} else {
			return editor, cmp.Or(err, game.Refuse(game.NotFound, "El archivo no tiene esa tabla."))
		}
	}
	editor.Die = draft.Dice().String()
	for _, row := range draft.Rows {
		editor.Rows = append(editor.Rows, pages.EditorRow{Min: game.ID(row.Min), Max: game.ID(row.Max), Wording: row.Wording, Price: row.Price})
	}
	if len(editor.Rows) == 0 {
		editor = withNewRow(editor)
	}
	return editor, nil
}

func (h *Pages) editorPage(r *page.Request) error {
	if r.Page.Failure != nil {
		return h.refusedEditor(r)
	}
	editor, err := h.openedTable(r)
	if err != nil {
		return err
	}
	return h.showEditor(r, editor)
}

// refusedEditor shows what was typed. Once the admin has been told what changed meanwhile, saving again may replace it.
func (h *Pages) refusedEditor(r *page.Request) error {
	editor := typedTable(r)
	if r.Page.Failure.Err.Stale {
		current, err := h.catalog(r)
		if err != nil {
			return err
		}
		editor.Version = current.Tables[editor.From].VersionID
		editor.Seen = current.TableFacts(editOf(editor).Opened()).Version()
	}
	return h.showEditor(r, editor)
}

func (h *Pages) showEditor(r *page.Request, editor pages.Editor) error {
	if len(editor.Rows) > pages.MaxEditorRows {
		return game.Refuse(game.TooLarge, "El editor admite %d filas. Exporta la tabla a CSV, edítala y vuelve a importarla.", pages.MaxEditorRows)
	}
	review, result, err := h.Catalog.ReviewTable(r.Ctx, r.User, editOf(editor))
	if err != nil {
		return err
	}
	return r.Draw(pages.Edit(editor, review, result))
}

func (h *Pages) reviewTable(r *page.Request) error {
	review, result, err := h.Catalog.ReviewTable(r.Ctx, r.User, editOf(typedTable(r)))
	if err != nil {
		return err
	}
	return r.Draw(pages.Review(review, result))
}

func (h *Pages) submitTable(r *page.Request) error {
	editor := typedTable(r)
	switch line := int(page.ParseID(r.Text("quitar"))); {
	case line > 0 && line <= len(editor.Rows):
		editor.Rows = slices.Delete(editor.Rows, line-1, line)
	case r.Text("accion") == "fila":
		editor = withNewRow(editor)
		editor.Added = true
	case r.Text("accion") == "":
		if err := h.Catalog.SaveTable(r.Ctx, r.User, editOf(editor)); err != nil {
			return err
		}
		at, err := editor.To.Checked()
		if editor.Through == 0 {
			at.LastFloor = at.FirstFloor
		}
		return r.Saved(err, pages.RunURL(pages.TablePath, at))
	}
	r.Response().Header().Set("HX-Reswap", "innerHTML show:none") // stay at the row being worked on
	return h.showEditor(r, editor)
}
