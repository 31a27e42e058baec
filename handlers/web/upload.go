package web

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/catalog"
	"meaculpa/views/questionbank"
)

// upload is the file of a multipart form.
type upload struct {
	name    string
	content []byte
}

// uploadForm is a form that may carry a file.
type uploadForm struct {
	page     string // the one it is on
	field    string // of the file
	limit    int64
	tooLarge func() error
}

// uploadForms lists them by their route.
var uploadForms = map[string]uploadForm{
	catalog.ImportPath:       {catalog.ImportPath, "archivo", dungeon.MaxImport, dungeon.ImportTooLarge},
	questionbank.ImportPath:  {questionbank.ImportPath, "archivo", trivia.MaxImportSize, trivia.ImportTooLarge},
	"/settings/avatar/subir": {settingsPath, "file", game.MaxAvatar, game.AvatarTooLarge},
}

func (r *request) readUpload(boundary string) error {
	form := uploadForms[r.Path()]
	body, err := guard.ReadBody(r, form.limit+guard.MaxBody)
	if game.KindOf(err) == game.TooLarge {
		// The form's own fields are lost with it, so say where it came from.
		r.origin, r.form = form.page, url.Values{}
		return game.InField(form.field, form.tooLarge())
	}
	r.form = url.Values{}
	for parts := multipart.NewReader(bytes.NewReader(body), boundary); err == nil && len(r.form) < 20; {
		var part *multipart.Part
		var content []byte
		if part, err = parts.NextPart(); err == nil {
			content, err = io.ReadAll(part)
		}
		if err == nil && part.FileName() != "" {
			r.file = upload{part.FileName(), content}
		} else if err == nil {
			r.form.Set(part.FormName(), string(content))
		}
	}
	if !errors.Is(err, io.EOF) {
		return unreadableForm()
	}
	return nil
}

func (r *request) uploadBoundary() string {
	kind, parameters, _ := mime.ParseMediaType(r.Request().Header.Get("Content-Type"))
	if _, takesFile := uploadForms[r.Path()]; kind != "multipart/form-data" || !takesFile {
		return ""
	}
	return parameters["boundary"]
}

// fileOrPaste gives the form's file or, under a name, its pasted text, and the field that it came in.
func (r *request) fileOrPaste(name string) (file upload, field string, err error) {
	switch {
	case r.file.name != "":
		return r.file, "archivo", nil
	case r.blank("texto"):
		return file, "", game.RefuseField("texto", "Elige un archivo, o pega aquí su contenido.")
	default:
		return upload{name, []byte(r.text("texto"))}, "texto", nil
	}
}
