package catalog

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/catalog"
)

var importLimit = page.UploadLimit{Page: pages.ImportPath, Field: "archivo", Bytes: dungeon.MaxImport, TooLarge: dungeon.ImportTooLarge}

func (h *Pages) uploadPage(r *page.Request) error { return r.Draw(pages.Upload()) }

func (h *Pages) upload(r *page.Request) error {
	file, field, err := r.FileOrPaste("Tabla pegada")
	if err != nil {
		return err
	}
	id, err := h.Catalog.Upload(r.Ctx, r.User, dungeon.ImportKind(r.Text("clase")), file.Name, file.Content)
	return r.Then(game.InField(field, err), pages.ImportPath+"/"+id)
}

// chosen reads the upload, and where its tables go: as the form says, or else as suggested.
func (h *Pages) chosen(r *page.Request) (pages.Preview, error) {
	file, err := h.Catalog.ReadUpload(r.Ctx, r.User, r.PathText("id"))
	preview := pages.Preview{ID: r.PathText("id"), File: file}
	if file.Whole == nil {
		preview.Choices = dungeon.Suggest(file.Tables)
	}
	for i := range preview.Choices {
		if suffix := "_" + game.ID(i+1); r.Form.Has("nombre" + suffix) {
			preview.Choices[i] = dungeon.Choice{Placement: readPlacement(r, suffix), NewItems: r.Ticked("nuevos" + suffix), Skip: r.Ticked("omitir" + suffix),
				KeepPrices: r.Ticked("mantener" + suffix)}
			markRows(r, file.Tables[i].Rows, suffix)
		}
	}
	return preview, err
}

// markRows notes the rows that the admin has ticked as items, or as text.
func markRows(r *page.Request, rows []rolltable.DraftRow, table string) {
	for i := range rows {
		if suffix := table + "_" + game.ID(i+1); r.Ticked("objeto" + suffix) {
			rows[i].Sign = rolltable.ChosenItem
		} else if r.Ticked("texto" + suffix) {
			rows[i].Sign = rolltable.ChosenText
		}
	}
}

func (h *Pages) previewPage(r *page.Request) error {
	preview, err := h.chosen(r)
	switch {
	case err != nil:
	case preview.File.Kind == dungeon.PlayersImport:
		preview.Outcome, err = h.Expeditions.PreviewPlayers(r.Ctx, r.User, preview.File)
	default:
		preview.Outcome, preview.Catalog, err = h.Catalog.PreviewImport(r.Ctx, r.User, preview.File, preview.Choices)
	}
	return page.Show(r, pages.ShowPreview)(preview, err)
}

func (h *Pages) confirmImport(r *page.Request) error {
	if r.Text("accion") != "" {
		return h.previewPage(r)
	}
	preview, err := h.chosen(r)
	next := "/configuracion/tablas"
	switch {
	case err != nil:
	case preview.File.Kind == dungeon.PlayersImport:
		next = "/jugadores"
		preview.Outcome, err = h.Expeditions.ImportPlayers(r.Ctx, r.User, preview.File)
	case len(preview.File.Tables) == 0:
		next = "/admin/items"
		fallthrough
	default:
		preview.Outcome, err = h.Catalog.Import(r.Ctx, r.User, preview.File, preview.Choices)
	}
	return r.ThenSay(err, next, game.Say("Importado. %v", pages.Report(preview.File, preview.Outcome)))
}
