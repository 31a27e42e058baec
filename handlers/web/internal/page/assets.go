package page

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"meaculpa"
)

// assets are the static files, each at an address that holds a hash of its content.
type assets struct {
	addresses map[string]string // by name
	files     map[string][]byte // by address
}

// Windows' registry can give mime wrong answers for these.
var contentTypes = map[string]string{
	".ics": "text/calendar; charset=utf-8", ".woff2": "font/woff2", ".license": "text/plain; charset=utf-8",
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	".csv": "text/csv; charset=utf-8", ".md": "text/markdown; charset=utf-8", ".json": "application/json",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

func loadAssets() (assets, error) {
	loaded := assets{map[string]string{}, map[string][]byte{}}
	entries, err := fs.ReadDir(meaculpa.Static, "static")
	if err != nil {
		return loaded, err
	}
	// Stylesheets go last, since each holds the addresses of the files that it names.
	for _, stylesheets := range []bool{false, true} {
		for _, entry := range entries {
			if (path.Ext(entry.Name()) == ".css") != stylesheets {
				continue
			}
			content, err := fs.ReadFile(meaculpa.Static, "static/"+entry.Name())
			if err != nil {
				return loaded, err
			}
			if stylesheets {
				content = loaded.withAddresses(content)
			}
			hash := sha256.Sum256(content)
			address := fmt.Sprintf("/static/%x/%s", hash[:5], entry.Name())
			loaded.addresses[entry.Name()], loaded.files[address] = address, content
		}
	}
	return loaded, nil
}

func (a assets) withAddresses(stylesheet []byte) []byte {
	for name, address := range a.addresses {
		stylesheet = bytes.ReplaceAll(stylesheet, []byte("url("+name+")"), []byte("url("+address+")"))
	}
	return stylesheet
}

func (a assets) serve(c echo.Context) error {
	content, found := a.files[c.Request().URL.Path]
	if !found {
		return echo.ErrNotFound
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	return c.Blob(http.StatusOK, contentTypes[path.Ext(c.Request().URL.Path)], content)
}
