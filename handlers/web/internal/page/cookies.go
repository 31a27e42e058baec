package page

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

// Signed reads one of our signed cookies. One that is missing or forged is empty.
func (r *Request) Signed(name string) string {
	cookie, _ := r.site.cookies.New(r.Request(), name)
	value, _ := cookie.Values["v"].(string)
	return value
}

// SetSigned writes one, or deletes it with "".
func (r *Request) SetSigned(name, value string) error {
	cookie, options := sessions.NewSession(r.site.cookies, name), *r.site.cookies.Options
	if value == "" {
		options.MaxAge = -1
	}
	cookie.Options, cookie.Values["v"] = &options, value
	return cookie.Save(r.Request(), r.Response())
}

func (r *Request) sessionID() string { return r.Signed(sessionCookie) }

// KeepSession keeps a session that has just been made.
func (r *Request) KeepSession(session account.Session, err error) error {
	if err != nil {
		return err
	}
	return r.SetSigned(sessionCookie, session.ID)
}

// ForgetSession deletes the session's cookie.
func (r *Request) ForgetSession() error { return r.SetSigned(sessionCookie, "") }

func (r *Request) setFlash(message string) error { return r.SetSigned(flashCookie, message) }

func (r *Request) takeFlash() string {
	message := r.Signed(flashCookie)
	if message == "" || r.setFlash("") != nil {
		return ""
	}
	return message
}

func (r *Request) preference(name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (s *Site) setPreferences(r *Request) error {
	const year = 365 * 24 * 60 * 60
	for _, name := range []string{languageCookie, themeCookie} {
		if value := r.Text(name); value != "" && len(value) < 10 {
			r.SetCookie(&http.Cookie{Name: name, Value: value, Path: "/", MaxAge: year, HttpOnly: true,
				SameSite: http.SameSiteLaxMode, Secure: s.cookies.Options.Secure})
		}
	}
	return r.Then(nil, r.Back())
}
