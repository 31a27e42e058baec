package page

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"
)

// A script that updates a live page says which revision it is showing, and is told how its request went.
const (
	revisionHeader = "Meaculpa-Revision"
	outcomeHeader  = "Meaculpa-Outcome"
)

const (
	// StreamSuffix ends the path of every event stream.
	StreamSuffix = "/eventos"
	// WatchPath is the public live page, whose updates are compressed once for all its viewers.
	WatchPath = "/ver/:token"
)

// Partial reports whether a live page's script sent the request, and so wants only the parts that changed.
func (r *Request) Partial() bool { return r.Request().Header.Get(revisionHeader) != "" }

// SeenRevision is the revision that the script is showing.
func (r *Request) SeenRevision() int64 { return ParseID(r.Request().Header.Get(revisionHeader)) }

// MarkDone tells the script that this reply is an update, and not an error page.
func (r *Request) MarkDone() {
	if header := r.Response().Header(); header.Get(outcomeHeader) == "" {
		header.Set(outcomeHeader, "done")
	}
}

// IsSharedUpdate reports whether a viewer of the public live page asks for an update, and takes gzip.
func IsSharedUpdate(c echo.Context) bool {
	header := c.Request().Header
	return c.Path() == WatchPath && header.Get(revisionHeader) != "" &&
		strings.Contains(header.Get(echo.HeaderAcceptEncoding), "gzip")
}

// SkipsCompression reports whether a reply is better left alone. A compressor for each event stream would
// take ten times its memory, the update that answers a form is small, and a shared update is compressed already.
func SkipsCompression(c echo.Context) bool {
	request := c.Request()
	return strings.HasSuffix(c.Path(), StreamSuffix) || IsSharedUpdate(c) ||
		(request.Method == http.MethodPost && request.Header.Get(revisionHeader) != "")
}
