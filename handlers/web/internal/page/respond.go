package page

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/guard"
	"meaculpa/views"
)

// Draw draws a page, with the status of the form that failed on it if one did.
func (r *Request) Draw(page templ.Component) error {
	if r.Page.Failure != nil {
		return r.DrawStatus(r.Page.Failure.Status, page)
	}
	return r.DrawStatus(http.StatusOK, page)
}

// DrawStatus is Draw with a status of its own.
func (r *Request) DrawStatus(status int, page templ.Component) error {
	if !r.Partial() {
		r.Page.Flash = r.takeFlash()
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	// templ gives up on a cancelled context, and a reader who has left is no error.
	if err := page.Render(context.WithoutCancel(r.Ctx), html); err != nil {
		return err
	}
	if r.Form != nil {
		r.Response().Header().Set("HX-Push-Url", "false") // a form's address is not a page's
	}
	if SkipsCompression(r) { // with its length known, it leaves in fewer writes
		r.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(html.Len()))
	}
	return r.HTMLBlob(status, html.Bytes())
}

// Then goes to a page after an action that succeeded. A script that asked
// for a partial update gets that page in this same reply.
func (r *Request) Then(err error, address string) error {
	switch {
	case err != nil:
		return err
	case r.Partial():
		return r.forward(address)
	default:
		return r.Redirect(http.StatusSeeOther, address)
	}
}

// ThenSay is Then, with a message for that page.
func (r *Request) ThenSay(err error, address string, message game.Text) error {
	if err == nil {
		err = r.setFlash(views.Say(r.Ctx, message))
	}
	return r.Then(err, address)
}

// ThenLoad is Then for a page that may have its own styles and scripts, which a boosted form would not load.
func (r *Request) ThenLoad(err error, address string) error {
	if err != nil || r.Request().Header.Get("HX-Request") == "" {
		return r.Then(err, address)
	}
	r.Response().Header().Set("HX-Redirect", address)
	return r.NoContent(http.StatusNoContent)
}

// Saved is ThenSay for an ordinary edit.
func (r *Request) Saved(err error, address string) error {
	return r.ThenSay(err, address, game.Say("Guardado."))
}

// Back is the page that the form was on.
func (r *Request) Back() string { return r.Page.Here }

// showRefusal draws the form's page again, with what was typed and the message.
func (r *Request) showRefusal(cause error) error {
	status, refusal := guard.Explain(r, cause)
	outcome := "refused"
	if refusal.Question {
		status, outcome = http.StatusOK, "asked"
	}
	r.Response().Header().Set(outcomeHeader, outcome)
	r.Page.Failure = &views.Failure{Action: r.Request().URL.EscapedPath(), Values: r.Form, Status: status, Err: refusal}
	if err := r.forward(r.Origin); err != nil && !r.Response().Committed {
		return cause // that page is gone too
	}
	return nil
}

// forward answers with what a GET of another of our pages would.
func (r *Request) forward(address string) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	get := r.Request().WithContext(r.Request().Context())
	get.Method, get.URL, get.Body = http.MethodGet, target, http.NoBody
	inner := r.Echo().NewContext(get, r.Response())
	r.Echo().Router().Find(http.MethodGet, echo.GetPath(get), inner)
	forwarded := *r
	forwarded.Context, forwarded.Page.Here = inner, address
	inner.Set(requestKey, &forwarded)
	return inner.Handler()(inner)
}

// Show draws a page from an action's result, or passes on its error: Show(r, page)(action()).
func Show[T any](r *Request, page func(T) templ.Component) func(T, error) error {
	return func(result T, err error) error {
		if err != nil {
			return err
		}
		return r.Draw(page(result))
	}
}
