package page

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	"meaculpa/views/ui"
)

// Request is one call to a page or a form, with who made it.
type Request struct {
	echo.Context
	Ctx     context.Context // for use cases and templates
	Session account.Session
	User    game.User
	Page    *views.Page
	Form    url.Values // nil unless a form was sent
	Upload  File
	Origin  string // the page that a form was on
	Invalid error  // the first field that could not be read

	site *Site
}

const requestKey = "web.request"

// begin works out who is calling and how to talk to them, once for each request.
func (s *Site) begin(c echo.Context) (*Request, error) {
	if r, begun := c.Get(requestKey).(*Request); begun {
		return r, nil
	}
	r := &Request{Context: c, site: s, Ctx: c.Request().Context()}
	visit, err := s.parts.Accounts.Visit(r.sessionID())
	if err != nil {
		return nil, err
	}
	r.Session = visit.Session
	r.User = r.Session.User
	r.Page = &views.Page{
		Language: views.ChooseLanguage(r.preference(languageCookie), c.Request().Header.Get("Accept-Language")),
		Light:    r.preference(themeCookie) == "claro",
		User:     r.User, Settings: visit.Settings, Now: s.parts.Now(), Here: c.Request().URL.RequestURI(),
		Nonce: newNonce(s.parts.Now()), Assets: s.assets.addresses,
	}
	r.Ctx = views.With(r.Ctx, r.Page)
	c.Set(requestKey, r)
	return r, nil
}

// nonceTime is how much of a nonce is its time. Keys stored in order of time share pages, and so cost less to commit.
const nonceTime = 6

func newNonce(now time.Time) string { return strconv.FormatInt(now.Unix(), 36) + rand.Text()[:12] }

func (r *Request) readForm(limit UploadLimit) error {
	if err := r.readFields(limit); err != nil {
		return err
	}
	r.Origin = LocalPath(r.Form.Get(ui.ReturnField), "")
	r.Page.Here = LocalPath(r.Origin, "/")
	if r.Form.Has(ui.ConfirmedField) {
		r.Ctx = action.WithAnswer(r.Ctx, r.Form.Get(ui.AnsweredField))
		r.Form.Del(ui.ConfirmedField)
	}
	r.Form.Del(ui.AnsweredField)
	r.Ctx = action.WithVersion(r.Ctx, game.Version(r.Form.Get(ui.VersionField)))
	// One nonce serves every form of a page, so the key also holds what was sent, and where.
	if nonce := r.Form.Get(ui.NonceField); nonce != "" {
		hash := sha256.Sum256([]byte(r.Request().URL.Path + "?" + r.Form.Encode()))
		r.Ctx = action.WithRequest(r.Ctx, action.Request{Key: "form:" + nonce[:min(len(nonce), nonceTime)] + hex.EncodeToString(hash[:16]), BodyHash: []byte{}})
	}
	return nil
}

func (r *Request) readFields(limit UploadLimit) error {
	if boundary := r.uploadBoundary(); boundary != "" && limit.Bytes > 0 {
		return r.readUpload(boundary, limit)
	}
	body, err := guard.ReadBody(r, guard.MaxBody)
	if err != nil {
		return err
	}
	if r.Form, err = url.ParseQuery(string(body)); err != nil {
		return unreadableForm()
	}
	return nil
}

func unreadableForm() error {
	return game.Refuse(game.Invalid, "No se ha podido leer el formulario. Recarga la página y vuelve a enviarlo.")
}

// LocalPath gives an address only if it stays on this site.
func LocalPath(address, fallback string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host != "" || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return fallback
	}
	return address
}

// ID reads a path parameter. One that is no id gives -1, which no row has.
func (r *Request) ID(name string) int64 {
	if id := ParseID(r.Param(name)); id > 0 {
		return id
	}
	return -1
}

// ParseID gives 0 for anything that is no id.
func ParseID(text string) int64 {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return max(id, 0)
}

// PathText reads a path parameter that is text.
func (r *Request) PathText(name string) string { return guard.PathText(r, name) }

// Text reads a field of the form.
func (r *Request) Text(field string) string { return r.Form.Get(field) }

// Ticked reports whether the form holds a field, as it does a ticked box.
func (r *Request) Ticked(field string) bool { return r.Form.Has(field) }

// Blank reports whether a field is missing or only spaces.
func (r *Request) Blank(field string) bool { return strings.TrimSpace(r.Text(field)) == "" }

// Whole reads a number. The first that cannot be read is kept in r.Invalid.
func (r *Request) Whole(field string, low, high int64) int64 {
	n, err := game.Whole(field, r.Text(field), low, high)
	if r.Invalid == nil {
		r.Invalid = err
	}
	return n
}

// Gold reads an amount of gold, as Whole does.
func (r *Request) Gold(field string) int64 { return r.Whole(field, 0, game.MaxGold) }

// Optional is Whole for a number that may be left blank, which gives nil.
func (r *Request) Optional(field string, low, high int64) *int64 {
	if r.Blank(field) {
		return nil
	}
	return new(r.Whole(field, low, high))
}

// Sent gives a field's text, or nil if the form has no such field.
func (r *Request) Sent(field string) *string {
	if !r.Form.Has(field) {
		return nil
	}
	return new(r.Text(field))
}

// Query reads a list's search and page.
func (r *Request) Query() game.Query {
	return game.Query{Search: r.QueryParam("q"), Page: int(min(max(ParseID(r.QueryParam("pagina")), 1), 1_000_000))}
}

// Absolute gives a link that can be sent to someone else.
func (r *Request) Absolute(path string) string {
	if r.site.parts.PublicURL != "" {
		return r.site.parts.PublicURL + path
	}
	return "http://" + r.Request().Host + path
}

// IsLoopback reports whether a link works only on the server's own machine.
func IsLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname())
	return ip.IsLoopback() || parsed.Hostname() == "localhost"
}

// AskAgain checks the password that a form asked a member for. Wrong ones count as failed logins.
func (r *Request) AskAgain() error {
	_, err := guard.Login(r.site.parts.Attempts, r.RealIP(), r.User.ID, func() (action.Done, error) {
		return action.Done{}, r.site.parts.Accounts.AskAgain(r.Ctx, r.User, "password", r.Text("password"))
	})
	return err
}
