package apptest

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Client is a browser with no JavaScript.
type Client struct {
	app    *App
	HTTP   *http.Client
	Header http.Header
}

// Page is a reply.
type Page struct {
	*goquery.Document
	client *Client
	Status int
	Header http.Header
	Path   string // after redirects
	Body   []byte
}

// Visitor is a client that has not logged in.
func (a *App) Visitor() *Client {
	return &Client{a, &http.Client{Jar: Must(cookiejar.New(nil)), Transport: &http.Transport{DisableKeepAlives: true}}, http.Header{}}
}

// Login is a client that has.
func (a *App) Login(name string) *Client {
	a.T.Helper()
	client := a.Visitor()
	client.Get("/login").Submit("/login", "discord_id", name, "password", Password).Expect(http.StatusOK)
	return client
}

// Do sends any request.
func (c *Client) Do(method, path string, body io.Reader, header ...string) *Page {
	request := Must(http.NewRequestWithContext(c.app.T.Context(), method, c.app.URL+path, body))
	request.Header = c.Header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	reply, err := c.HTTP.Do(request)
	if err != nil {
		panic(err)
	}
	defer reply.Body.Close()
	content := Must(io.ReadAll(reply.Body))
	return &Page{Must(goquery.NewDocumentFromReader(bytes.NewReader(content))), c, reply.StatusCode, reply.Header, reply.Request.URL.RequestURI(), content}
}

// Get opens a page.
func (c *Client) Get(path string) *Page { return c.Do(http.MethodGet, path, nil) }

// Post sends values as a form.
func (c *Client) Post(path string, values url.Values, header ...string) *Page {
	return c.Do(http.MethodPost, path, strings.NewReader(values.Encode()), header...)
}

// SendFile sends a multipart form: these pairs of names and values, and then a file.
func (c *Client) SendFile(method, path, field, name string, content []byte, fields ...string) *Page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		c.app.Check(form.WriteField(fields[i], fields[i+1]))
	}
	Must(Must(form.CreateFormFile(field, name)).Write(content))
	c.app.Check(form.Close())
	return c.Do(method, path, &body, "Content-Type", form.FormDataContentType())
}

// Upload sends a file to the import page.
func (c *Client) Upload(kind, name string, content []byte) *Page {
	return c.SendFile(http.MethodPost, "/admin/importar", "archivo", name, content, "clase", kind, "volver", "/admin/importar")
}

// PlayerLink makes a new player link for expedition 1, and gives its path.
func (c *Client) PlayerLink() string {
	return strings.TrimPrefix(c.Get("/expediciones/1/compartir").Submit("/compartir").Read("#link"), c.app.URL)
}

// Expect stops the test unless the reply has this status.
func (p *Page) Expect(status int) *Page {
	p.client.app.T.Helper()
	if p.Status != status {
		p.client.app.T.Fatalf("%s answered %d, want %d: %s", p.Path, p.Status, status, p.Message())
	}
	return p
}

// Texts gives the text of each match, with white space folded.
func (p *Page) Texts(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

// Read gives the text of all matches, separated by " | ".
func (p *Page) Read(selector string) string { return strings.Join(p.Texts(selector), " | ") }

// Message is the refusal or question on the page.
func (p *Page) Message() string { return p.Read("main [role=alert], .room [role=alert], .empty p") }

// Form gives the action of the first form whose action ends so, and what a browser would send
// from it. Pairs of names and values are typed over that; an empty value unticks a checkbox.
func (p *Page) Form(suffix string, typed ...string) (string, url.Values) {
	p.client.app.T.Helper()
	return p.fill(p.Find(`form[action$="`+suffix+`"]:not(#question)`).First(), typed)
}

func (p *Page) fill(form *goquery.Selection, typed []string) (string, url.Values) {
	p.client.app.T.Helper()
	if form.Length() == 0 {
		p.client.app.T.Fatalf("%s (%d) has no such form: %s", p.Path, p.Status, p.Message())
	}
	values := url.Values{}
	for _, control := range form.Find("input[name]:not([type=checkbox]), input[checked], textarea, select").EachIter() {
		value := control.AttrOr("value", control.Text())
		if control.Is("select") {
			value = control.Find("option[selected]").AttrOr("value", control.Find("option").AttrOr("value", ""))
		}
		values.Add(control.AttrOr("name", ""), value)
	}
	for i := 0; i < len(typed); i += 2 {
		values.Set(typed[i], typed[i+1])
		if typed[i+1] == "" && form.Find(`[type=checkbox][name="`+typed[i]+`"]`).Length() > 0 {
			values.Del(typed[i])
		}
	}
	return form.AttrOr("action", ""), values
}

// Submit sends that form.
func (p *Page) Submit(suffix string, typed ...string) *Page {
	p.client.app.T.Helper()
	return p.client.Post(p.Form(suffix, typed...))
}

// Confirm answers yes to the page's question.
func (p *Page) Confirm() *Page {
	p.client.app.T.Helper()
	return p.client.Post(p.fill(p.Find("#question"), []string{"confirmado", "1"}))
}

// Follow opens the first link that holds this text.
func (p *Page) Follow(selector, text string) *Page {
	p.client.app.T.Helper()
	for _, link := range p.Find(selector).EachIter() {
		if strings.Contains(link.Text(), text) {
			return p.client.Get(link.AttrOr("href", ""))
		}
	}
	p.client.app.T.Fatalf("%s has no %s with %q", p.Path, selector, text)
	return nil
}

// Type sends lines through the room's field, one after another. Only the last may be turned down.
func (p *Page) Type(lines ...string) *Page {
	p.client.app.T.Helper()
	for _, line := range lines {
		p = p.client.Post(p.Expect(http.StatusOK).fill(p.Find("form.entry"), []string{"texto", line}))
	}
	return p
}
