package page

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/url"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

// File is the file of a multipart form.
type File struct {
	Name    string
	Content []byte
}

// UploadLimit says how large a form's file may be, and where to show the refusal of a larger one.
type UploadLimit struct {
	Page     string // the one that the form is on
	Field    string // of the file
	Bytes    int64
	TooLarge func() error
}

func (r *Request) readUpload(boundary string, limit UploadLimit) error {
	body, err := guard.ReadBody(r, limit.Bytes+guard.MaxBody)
	if game.KindOf(err) == game.TooLarge {
		err = limit.TooLarge()
	}
	if err != nil {
		// The form's own fields are lost with it, so say where it came from.
		r.Origin, r.Form = limit.Page, url.Values{}
		return game.InField(limit.Field, err)
	}
	r.Form = url.Values{}
	for parts := multipart.NewReader(bytes.NewReader(body), boundary); err == nil && len(r.Form) < 20; {
		var part *multipart.Part
		var content []byte
		if part, err = parts.NextPart(); err == nil {
			content, err = io.ReadAll(part)
		}
		if err == nil && part.FileName() != "" {
			r.Upload = File{part.FileName(), content}
		} else if err == nil {
			r.Form.Set(part.FormName(), string(content))
		}
	}
	if !errors.Is(err, io.EOF) {
		return unreadableForm()
	}
	return nil
}

func (r *Request) uploadBoundary() string {
	kind, parameters, _ := mime.ParseMediaType(r.Request().Header.Get("Content-Type"))
	if kind != "multipart/form-data" {
		return ""
	}
	return parameters["boundary"]
}

// FileOrPaste gives the form's file or, under a name, its pasted text, and the field that it came in.
func (r *Request) FileOrPaste(name string) (file File, field string, err error) {
	switch {
	case r.Upload.Name != "":
		return r.Upload, "archivo", nil
	case r.Blank("texto"):
		return file, "", game.RefuseField("texto", "Elige un archivo, o pega aquí su contenido.")
	default:
		return File{name, []byte(r.Text("texto"))}, "texto", nil
	}
}
