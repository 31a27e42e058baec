package web

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
)

func (d *Door) uploadPage(r *request) error { return r.render(pages.Upload()) }

func (d *Door) upload(r *request) error {
	file, field, err := r.fileOrPaste("Tabla pegada")
	if err != nil {
		return err
	}
	id, err := d.Catalog.Upload(r.ctx, r.user, dungeon.ImportKind(r.text("clase")), file.name, file.content)
	return r.then(game.InField(field, err), pages.ImportPath+"/"+id)
}

// chosen reads the upload, and where its tables go: as the form says, or else as suggested.
func (r *request) chosen() (pages.Preview, error) {
	file, err := r.door.Catalog.ReadUpload(r.ctx, r.user, r.param("id"))
	preview := pages.Preview{ID: r.param("id"), File: file}
	if file.Whole == nil {
		preview.Choices = dungeon.Suggest(file.Tables)
	}
	for i := range preview.Choices {
		if suffix := "_" + game.ID(i+1); r.form.Has("nombre" + suffix) {
			preview.Choices[i] = dungeon.Choice{Placement: r.placement(suffix), NewItems: r.ticked("nuevos" + suffix), Skip: r.ticked("omitir" + suffix)}
		}
	}
	return preview, err
}

func (d *Door) previewPage(r *request) error {
	preview, err := r.chosen()
	switch {
	case err != nil:
	case preview.File.Kind == dungeon.PlayersImport:
		preview.Outcome, err = d.Expeditions.PreviewPlayers(r.ctx, r.user, preview.File)
	default:
		preview.Outcome, preview.Catalog, err = d.Catalog.PreviewImport(r.ctx, r.user, preview.File, preview.Choices)
	}
	return show(r, pages.ShowPreview)(preview, err)
}

func (d *Door) confirmImport(r *request) error {
	if r.text("accion") != "" {
		return d.previewPage(r)
	}
	preview, err := r.chosen()
	next := "/configuracion/tablas"
	switch {
	case err != nil:
	case preview.File.Kind == dungeon.PlayersImport:
		next = "/jugadores"
		preview.Outcome, err = d.Expeditions.ImportPlayers(r.ctx, r.user, preview.File)
	case len(preview.File.Tables) == 0:
		next = "/admin/items"
		fallthrough
	default:
		preview.Outcome, err = d.Catalog.Import(r.ctx, r.user, preview.File, preview.Choices)
	}
	return r.thenSay(err, next, game.Say("Importado. %v", pages.Report(preview.File, preview.Outcome)))
}
