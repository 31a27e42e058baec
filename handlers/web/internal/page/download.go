package page

import (
	"mime"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"
)

// Attach sends a file that was made without error.
func (r *Request) Attach(name string, file []byte, err error) error {
	if err != nil {
		return err
	}
	r.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.Blob(http.StatusOK, contentTypes[path.Ext(name)], file)
}
