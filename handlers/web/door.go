// Package web is the door for browsers: pages, their partial updates, and event streams.
package web

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	"meaculpa/views/layout"
)

// Parts are what the door is built from.
type Parts struct {
	services.All
	Bot       Bot
	Attempts  *guard.Attempts
	Addresses *guard.Addresses
	PublicURL string
}

// Door serves the pages.
type Door struct {
	Parts
	cookies  *sessions.CookieStore
	origins  *http.CrossOriginProtection
	assets   assets
	drawings *drawings
	feeds    feeds
}

// New builds the door.
func New(parts Parts) (*Door, error) {
	d := &Door{Parts: parts, drawings: newDrawings(), feeds: feeds{conns: map[string]map[net.Conn]bool{}},
		cookies: new(sessions.CookieStore), origins: http.NewCrossOriginProtection()}
	d.cookies.Codecs = []securecookie.Codec{securecookie.New(parts.Env.Keys.For("cookie"), nil).SetSerializer(oneValue{})}
	// Secure only under https, or a phone on the LAN could never log in.
	d.cookies.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(parts.PublicURL, "https://"), MaxAge: int(account.SessionLifetime.Seconds())}
	if parts.PublicURL != "" {
		if err := d.origins.AddTrustedOrigin(parts.PublicURL); err != nil {
			return nil, err
		}
	}
	var err error
	d.assets, err = loadAssets()
	return d, err
}

// page is a GET route.
func (d *Door) page(path string, access guard.Access, show func(*request) error) guard.Route {
	return guard.Route{Method: http.MethodGet, Path: path, Access: access, Handler: func(c echo.Context) error {
		r, err := d.begin(c)
		if err == nil {
			err = access.Admit(r.user)
		}
		if err != nil {
			return err
		}
		return show(r)
	}}
}

// form is a POST route. When it is refused, the page it came from is drawn again with the message.
func (d *Door) form(path string, access guard.Access, submit func(*request) error) guard.Route {
	return guard.Route{Method: http.MethodPost, Path: path, Access: access, Handler: func(c echo.Context) error {
		r, err := d.begin(c)
		if err != nil {
			return err
		}
		if d.origins.Check(c.Request()) != nil {
			return game.Refuse(game.Forbidden, "Este formulario viene de otro sitio, y no se ha aplicado.")
		}
		if err := access.Admit(r.user); err != nil {
			return err
		}
		if err = r.readForm(); err == nil {
			err = submit(r)
		}
		if game.KindOf(err) != 0 && r.origin != "" {
			return r.showRefusal(err)
		}
		return err
	}}
}

// Session gives the session of a request's cookie, or the zero Session.
func (d *Door) Session(c echo.Context) (account.Session, error) {
	r, err := d.begin(c)
	if err != nil {
		return account.Session{}, err
	}
	return r.session, nil
}

// Fail answers a request that ended in an error, with a page.
func (d *Door) Fail(c echo.Context, cause error) {
	status, refusal := guard.Explain(c, cause)
	r, err := d.begin(c)
	if err == nil {
		err = r.showProblem(status, refusal)
	}
	if err != nil && !c.Response().Committed {
		http.Error(c.Response(), refusal.Error(), status)
	}
}

func (r *request) showProblem(status int, refusal *game.Error) error {
	if status != http.StatusUnauthorized {
		r.page.Failure = nil
		return r.renderStatus(status, layout.Problem(views.Say(r.ctx, refusal.Text)))
	}
	login := "/login"
	if r.Request().Method == http.MethodGet {
		login += "?siguiente=" + url.QueryEscape(r.page.Here)
	} else if from, err := url.Parse(r.Request().Referer()); err == nil && from.Host != "" { // the page that the form was on
		login += "?siguiente=" + url.QueryEscape(from.RequestURI())
	}
	if r.Request().Header.Get("HX-Request") != "" {
		r.Response().Header().Set("HX-Redirect", login)
		return r.NoContent(http.StatusUnauthorized)
	}
	return r.Redirect(http.StatusSeeOther, login)
}
