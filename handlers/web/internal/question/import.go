package question

import (
	"errors"

	"meaculpa/handlers/web/internal/page"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
	pages "meaculpa/views/questionbank"
)

var importLimit = page.UploadLimit{Page: pages.ImportPath, Field: "archivo", Bytes: trivia.MaxImportSize, TooLarge: trivia.ImportTooLarge}

func (h *Pages) questionUploadPage(r *page.Request) error {
	return page.Show(r, pages.Upload)(h.Questions.Backlog(r.Ctx, r.User))
}

func (h *Pages) uploadQuestions(r *page.Request) error {
	file, field, err := r.FileOrPaste(views.T(r.Ctx, "Preguntas pegadas"))
	if err != nil {
		return err
	}
	id, err := h.Questions.Upload(r.Ctx, r.User, file.Name, r.Text("category"), file.Content)
	if refusal, refused := errors.AsType[*game.Error](err); refused && refusal.Field == "" {
		err = game.InField(field, err)
	}
	return r.Then(err, pages.ImportPath+"/"+id)
}

func (h *Pages) questionPreviewPage(r *page.Request) error {
	draw := func(desk pages.Desk[trivia.Batch]) templ.Component {
		return pages.ImportPreview(r.PathText("id"), desk)
	}
	return showDesk(h, r, draw)(h.Questions.PreviewImport(r.Ctx, r.User, r.PathText("id")))
}

func (h *Pages) importQuestions(r *page.Request) error {
	added, err := h.Questions.Import(r.Ctx, r.User, r.PathText("id"))
	return r.ThenSay(err, pages.ReviewPath, game.Say("Preguntas importadas: %d. Saldrán en las partidas cuando las apruebes.", added))
}
