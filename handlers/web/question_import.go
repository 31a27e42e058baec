package web

import (
	"errors"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
	pages "meaculpa/views/questionbank"
)

func (d *Door) questionUploadPage(r *request) error {
	return show(r, pages.Upload)(d.Questions.Backlog(r.ctx, r.user))
}

func (d *Door) uploadQuestions(r *request) error {
	file, field, err := r.fileOrPaste(views.T(r.ctx, "Preguntas pegadas"))
	if err != nil {
		return err
	}
	id, err := d.Questions.Upload(r.ctx, r.user, file.name, r.text("category"), file.content)
	if refusal, refused := errors.AsType[*game.Error](err); refused && refusal.Field == "" {
		err = game.InField(field, err)
	}
	return r.then(err, pages.ImportPath+"/"+id)
}

func (d *Door) questionPreviewPage(r *request) error {
	page := func(desk pages.Desk[trivia.Batch]) templ.Component { return pages.ImportPreview(r.param("id"), desk) }
	return showDesk(r, page)(d.Questions.PreviewImport(r.ctx, r.user, r.param("id")))
}

func (d *Door) importQuestions(r *request) error {
	added, err := d.Questions.Import(r.ctx, r.user, r.param("id"))
	return r.thenSay(err, pages.ReviewPath, game.Say("Preguntas importadas: %d. Saldrán en las partidas cuando las apruebes.", added))
}
