package web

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

// render draws a page, with the status of the form that failed on it if one did.
func (r *request) render(page templ.Component) error {
	if r.page.Failure != nil {
		return r.renderStatus(r.page.Failure.Status, page)
	}
	return r.renderStatus(http.StatusOK, page)
}

func (r *request) renderStatus(status int, page templ.Component) error {
	if !r.fromBoard() {
		r.page.Flash = r.takeFlash()
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	// templ gives up on a cancelled context, and a reader who has left is no error.
	if err := page.Render(context.WithoutCancel(r.ctx), html); err != nil {
		return err
	}
	if r.form != nil {
		r.Response().Header().Set("HX-Push-Url", "false") // a form's address is not a page's
	}
	if SkipsCompression(r) { // with its length known, it leaves in fewer writes
		r.Response().Header().Set(echo.HeaderContentLength, strconv.Itoa(html.Len()))
	}
	return r.HTMLBlob(status, html.Bytes())
}

// then goes to a page after an action that succeeded. The floor screen's script
// gets the page in this same reply, so that a roll is one request.
func (r *request) then(err error, address string) error {
	switch {
	case err != nil:
		return err
	case r.fromBoard():
		return r.forward(address)
	default:
		return r.Redirect(http.StatusSeeOther, address)
	}
}

// thenSay is then, with a message for that page.
func (r *request) thenSay(err error, address string, message game.Text) error {
	if err == nil {
		err = r.setFlash(views.Say(r.ctx, message))
	}
	return r.then(err, address)
}

// saved is thenSay for an ordinary edit.
func (r *request) saved(err error, address string) error {
	return r.thenSay(err, address, game.Say("Guardado."))
}

// back is the page that the form was on.
func (r *request) back() string { return r.page.Here }

// showRefusal draws the form's page again, with what was typed and the message.
func (r *request) showRefusal(cause error) error {
	status, refusal := guard.Explain(r, cause)
	outcome := "refused"
	if refusal.Question {
		status, outcome = http.StatusOK, "asked"
	}
	r.Response().Header().Set(outcomeHeader, outcome)
	r.page.Failure = &views.Failure{Action: r.Request().URL.EscapedPath(), Values: r.form, Status: status, Err: refusal}
	if err := r.forward(r.origin); err != nil && !r.Response().Committed {
		return cause // that page is gone too
	}
	return nil
}

// forward answers with what a GET of another of our pages would.
func (r *request) forward(address string) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	get := r.Request().WithContext(r.Request().Context())
	get.Method, get.URL, get.Body = http.MethodGet, target, http.NoBody
	inner := r.Echo().NewContext(get, r.Response())
	r.Echo().Router().Find(http.MethodGet, echo.GetPath(get), inner)
	forwarded := *r
	forwarded.Context, forwarded.page.Here = inner, address
	inner.Set(requestKey, &forwarded)
	return inner.Handler()(inner)
}

// show draws a page from an action's result, or passes on its error: show(r, page)(action()).
func show[T any](r *request, page func(T) templ.Component) func(T, error) error {
	return func(result T, err error) error {
		if err != nil {
			return err
		}
		return r.render(page(result))
	}
}
