package web

import (
	"net/http"

	"github.com/gorilla/sessions"

	"meaculpa/handlers/action/account"
)

const (
	sessionCookie  = "meaculpa"
	flashCookie    = "meaculpa_aviso"
	languageCookie = "idioma"
	themeCookie    = "tema"
)

// oneValue stores the one text that each of our cookies holds as it is. The default, gob, is slow.
type oneValue struct{}

func (oneValue) Serialize(values any) ([]byte, error) {
	text, _ := values.(map[any]any)["v"].(string)
	return []byte(text), nil
}

func (oneValue) Deserialize(text []byte, values any) error {
	(*values.(*map[any]any))["v"] = string(text)
	return nil
}

// signed reads one of our signed cookies. One that is missing or forged is empty.
func (r *request) signed(name string) string {
	cookie, _ := r.door.cookies.New(r.Request(), name)
	value, _ := cookie.Values["v"].(string)
	return value
}

// setSigned writes one, or deletes it with "".
func (r *request) setSigned(name, value string) error {
	cookie, options := sessions.NewSession(r.door.cookies, name), *r.door.cookies.Options
	if value == "" {
		options.MaxAge = -1
	}
	cookie.Options, cookie.Values["v"] = &options, value
	return cookie.Save(r.Request(), r.Response())
}

func (r *request) sessionID() string { return r.signed(sessionCookie) }

// enter keeps a session that has just been made.
func (r *request) enter(session account.Session, err error) error {
	if err != nil {
		return err
	}
	return r.setSigned(sessionCookie, session.ID)
}

func (r *request) setFlash(message string) error { return r.setSigned(flashCookie, message) }

func (r *request) takeFlash() string {
	message := r.signed(flashCookie)
	if message == "" || r.setFlash("") != nil {
		return ""
	}
	return message
}

func (r *request) preference(name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (d *Door) setPreferences(r *request) error {
	const year = 365 * 24 * 60 * 60
	for _, name := range []string{languageCookie, themeCookie} {
		if value := r.text(name); value != "" && len(value) < 10 {
			r.SetCookie(&http.Cookie{Name: name, Value: value, Path: "/", MaxAge: year, HttpOnly: true,
				SameSite: http.SameSiteLaxMode, Secure: d.cookies.Options.Secure})
		}
	}
	return r.then(nil, r.back())
}
