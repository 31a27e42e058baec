package web

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	"meaculpa/views/ui"
)

// request is one call to the door, with who made it.
type request struct {
	echo.Context
	door     *Door
	ctx      context.Context
	session  account.Session
	user     game.User
	page     *views.Page
	form     url.Values
	file     upload
	origin   string        // the page that a form was on
	invalid  error         // the first field that could not be read
	playedIn int64         // the room that a form acted on
	played   *dungeon.View // as that action left it, if it said
}

const requestKey = "web.request"

// begin works out who is calling and how to talk to them, once for each request.
func (d *Door) begin(c echo.Context) (*request, error) {
	if r, begun := c.Get(requestKey).(*request); begun {
		return r, nil
	}
	r := &request{Context: c, door: d, ctx: c.Request().Context()}
	visit, err := d.Accounts.Visit(r.sessionID())
	if err != nil {
		return nil, err
	}
	r.session = visit.Session
	r.user = r.session.User
	r.page = &views.Page{
		Language: views.ChooseLanguage(r.preference(languageCookie), c.Request().Header.Get("Accept-Language")),
		Light:    r.preference(themeCookie) == "claro",
		User:     r.user, Settings: visit.Settings, Now: d.Env.Now(), Here: c.Request().URL.RequestURI(),
		Nonce: newNonce(d.Env.Now()), Assets: d.assets.addresses,
	}
	r.ctx = views.With(r.ctx, r.page)
	c.Set(requestKey, r)
	return r, nil
}

// nonceTime is how much of a nonce is its time. Keys stored in order of time share pages, and so cost less to commit.
const nonceTime = 6

func newNonce(now time.Time) string { return strconv.FormatInt(now.Unix(), 36) + rand.Text()[:12] }

func (r *request) readForm() error {
	if err := r.readFields(); err != nil {
		return err
	}
	r.origin = localPath(r.form.Get(ui.ReturnField), "")
	r.page.Here = localPath(r.origin, "/")
	if r.form.Has(ui.ConfirmedField) {
		r.ctx = action.WithConfirmation(r.ctx)
		r.form.Del(ui.ConfirmedField)
	}
	// One nonce serves every form of a drawing, so the key also holds what was sent, and where.
	if nonce := r.form.Get(ui.NonceField); nonce != "" {
		hash := sha256.Sum256([]byte(r.Request().URL.Path + "?" + r.form.Encode()))
		r.ctx = action.WithRequest(r.ctx, action.Request{Key: "form:" + nonce[:min(len(nonce), nonceTime)] + hex.EncodeToString(hash[:16]), BodyHash: []byte{}})
	}
	return nil
}

func (r *request) readFields() error {
	if boundary := r.uploadBoundary(); boundary != "" {
		return r.readUpload(boundary)
	}
	body, err := guard.ReadBody(r, guard.MaxBody)
	if err != nil {
		return err
	}
	if r.form, err = url.ParseQuery(string(body)); err != nil {
		return unreadableForm()
	}
	return nil
}

func unreadableForm() error {
	return game.Refuse(game.Invalid, "No se ha podido leer el formulario. Recarga la página y vuelve a enviarlo.")
}

// localPath gives an address only if it stays on this site.
func localPath(address, fallback string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host != "" || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return fallback
	}
	return address
}

// id reads a path parameter. One that is no id gives -1, which no row has.
func (r *request) id(name string) int64 {
	if id := parseID(r.Param(name)); id > 0 {
		return id
	}
	return -1
}

// parseID gives 0 for anything that is no id.
func parseID(text string) int64 {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return max(id, 0)
}

// param reads a path parameter that is text.
func (r *request) param(name string) string { return guard.PathText(r, name) }

func (r *request) text(field string) string { return r.form.Get(field) }
func (r *request) ticked(field string) bool { return r.form.Has(field) }
func (r *request) blank(field string) bool  { return strings.TrimSpace(r.text(field)) == "" }

// whole reads a number. The first that cannot be read is kept in r.invalid.
func (r *request) whole(field string, low, high int64) int64 {
	n, err := game.Whole(field, r.text(field), low, high)
	if r.invalid == nil {
		r.invalid = err
	}
	return n
}

func (r *request) gold(field string) int64 { return r.whole(field, 0, game.MaxGold) }

// query reads a list's search and page.
func (r *request) query() game.Query {
	return game.Query{Search: r.QueryParam("q"), Page: int(min(max(parseID(r.QueryParam("pagina")), 1), 1_000_000))}
}

// absolute gives a link that can be sent to someone else.
func (r *request) absolute(path string) string {
	if r.door.PublicURL != "" {
		return r.door.PublicURL + path
	}
	return "http://" + r.Request().Host + path
}
