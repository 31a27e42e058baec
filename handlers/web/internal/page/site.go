// Package page is what the pages of every subject share: the request, the reply, cookies, assets and uploads.
// It imports no game.
package page

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"time"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	"meaculpa/views/layout"
)

// DiscordReturnPath is where Discord sends someone back after they log in. The set-up page shows it to admins.
const DiscordReturnPath = "/login/discord/vuelta"

// Parts are what a Site is built from.
type Parts struct {
	Accounts  *account.Service
	Attempts  *guard.Attempts
	CookieKey []byte
	Now       func() time.Time
	PublicURL string
}

// Site turns handlers into routes that know who is calling.
type Site struct {
	parts   Parts
	cookies *sessions.CookieStore
	origins *http.CrossOriginProtection
	assets  assets
}

// Handler answers a request that has passed its route's checks.
type Handler func(*Request) error

// New builds the site.
func New(parts Parts) (*Site, error) {
	s := &Site{parts: parts, cookies: new(sessions.CookieStore), origins: http.NewCrossOriginProtection()}
	s.cookies.Codecs = []securecookie.Codec{securecookie.New(parts.CookieKey, nil).SetSerializer(oneValue{})}
	// Secure only under https, or a phone on the LAN could never log in.
	s.cookies.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(parts.PublicURL, "https://"), MaxAge: int(account.SessionLifetime.Seconds())}
	if parts.PublicURL != "" {
		if err := s.origins.AddTrustedOrigin(parts.PublicURL); err != nil {
			return nil, err
		}
	}
	var err error
	s.assets, err = loadAssets()
	return s, err
}

// Routes lists what belongs to no subject: static files, and the choice of language and theme.
func (s *Site) Routes() []guard.Route {
	return []guard.Route{
		{Method: http.MethodGet, Path: "/static/:hash/:name", Access: guard.Open, Handler: s.assets.serve},
		s.Form("/preferencias", guard.Open, s.setPreferences),
	}
}

// Page is a GET route.
func (s *Site) Page(path string, access guard.Access, show Handler) guard.Route {
	return guard.Route{Method: http.MethodGet, Path: path, Access: access, Handler: func(c echo.Context) error {
		r, err := s.begin(c)
		if err == nil {
			err = access.Admit(r.User)
		}
		if err != nil {
			return err
		}
		return show(r)
	}}
}

// Form is a POST route. When it is refused, the page it came from is drawn again with the message.
func (s *Site) Form(path string, access guard.Access, submit Handler) guard.Route {
	return s.UploadForm(path, access, UploadLimit{}, submit)
}

// UploadForm is a Form that may carry a file.
func (s *Site) UploadForm(path string, access guard.Access, limit UploadLimit, submit Handler) guard.Route {
	return guard.Route{Method: http.MethodPost, Path: path, Access: access, Handler: func(c echo.Context) error {
		r, err := s.begin(c)
		if err != nil {
			return err
		}
		if s.origins.Check(c.Request()) != nil {
			return game.Refuse(game.Forbidden, "Este formulario viene de otro sitio, y no se ha aplicado.")
		}
		if err := access.Admit(r.User); err != nil {
			return err
		}
		guard.SentBy(c, r.User)
		if err = r.readForm(limit); err == nil { // read first, so that a refusal keeps what was typed
			err = s.parts.Attempts.Write(r.User)
		}
		if err == nil {
			err = submit(r)
		}
		if game.KindOf(err) != 0 && r.Origin != "" {
			return r.showRefusal(err)
		}
		return err
	}}
}

// Session gives the session of a request's cookie, or the zero Session.
func (s *Site) Session(c echo.Context) (account.Session, error) {
	r, err := s.begin(c)
	if err != nil {
		return account.Session{}, err
	}
	return r.Session, nil
}

// Fail answers a request that ended in an error, with a page.
func (s *Site) Fail(c echo.Context, cause error) {
	status, refusal := guard.Explain(c, cause)
	r, err := s.begin(c)
	if err == nil {
		err = r.showProblem(status, refusal)
	}
	if err != nil && !c.Response().Committed {
		http.Error(c.Response(), refusal.Error(), status)
	}
}

func (r *Request) showProblem(status int, refusal *game.Error) error {
	if status != http.StatusUnauthorized {
		r.Page.Failure = nil
		return r.DrawStatus(status, layout.Problem(views.Say(r.Ctx, refusal.Text)))
	}
	login := "/login"
	if r.Request().Method == http.MethodGet {
		login += "?siguiente=" + url.QueryEscape(r.Page.Here)
	} else if from, err := url.Parse(r.Request().Referer()); err == nil && from.Host != "" { // the page that the form was on
		login += "?siguiente=" + url.QueryEscape(from.RequestURI())
	}
	if r.Request().Header.Get("HX-Request") != "" {
		r.Response().Header().Set("HX-Redirect", login)
		return r.NoContent(http.StatusUnauthorized)
	}
	return r.Redirect(http.StatusSeeOther, login)
}
