package api_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
)

// bot calls the API, and holds every request and reply to the description that the server serves.
type bot struct {
	*App
	client      *Client
	description *openapi3.T
	router      routers.Router
	token       string
}

type reply struct {
	bot    *bot
	what   string
	Status int
	Header http.Header
	Body   string
	value  any
}

func connect(t *testing.T, adjust ...func(*handlers.Options)) *bot {
	t.Helper()
	t.Parallel()
	b := &bot{App: Start(t, adjust...)}
	b.client = b.Visitor()
	b.description = Must(openapi3.NewLoader().LoadFromData(b.client.Get("/api/openapi.yaml").Expect(http.StatusOK).Body))
	b.router = Must(legacy.NewRouter(b.description))
	b.token = b.login(AdminID).text("access_token")
	return b
}

func (b *bot) login(id string) reply {
	return b.post("/auth/login", `{"discord_id":%q,"password":%q}`, id, Password)
}

func (b *bot) as(token string) *bot {
	other := *b
	other.token = token
	return &other
}

func (b *bot) call(method, path, body string, header ...string) reply {
	b.T.Helper()
	header = append([]string{"Content-Type", "application/json", "Authorization", "Bearer " + b.token}, header...)
	page := b.client.Do(method, "/api"+path, strings.NewReader(body), header...)
	r := reply{bot: b, what: fmt.Sprintf("%s %s %.200s", method, path, body), Status: page.Status, Header: page.Header, Body: string(page.Body)}
	decoder := json.NewDecoder(bytes.NewReader(page.Body))
	decoder.UseNumber()
	if err := decoder.Decode(&r.value); err != nil && len(page.Body) > 0 {
		b.T.Fatalf("%s: %v in %s", r.what, err, r.Body)
	}
	if r.Status >= 400 && !r.isError() {
		b.T.Errorf("%s: %d with %s", r.what, r.Status, r.Body)
	}
	b.validate(method, path, body, r)
	return r
}

// isError reports whether the reply has the error shape of either game. The description says which.
func (r reply) isError() bool {
	code := strconv.Itoa(r.Status)
	return r.text("message") != "" && (r.text("status") == code || r.text("statusCode") == code && r.text("error") == http.StatusText(r.Status))
}

// validate checks the reply. A request that the description does not allow must have been refused.
func (b *bot) validate(method, path, body string, r reply) {
	b.T.Helper()
	request := Must(http.NewRequest(method, "/api"+path, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	route, parameters, err := b.router.FindRoute(request)
	input := &openapi3filter.RequestValidationInput{Request: request, Route: route, PathParams: parameters,
		Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc, IncludeResponseStatus: true}}
	if err == nil {
		if err := openapi3filter.ValidateResponse(b.T.Context(), &openapi3filter.ResponseValidationInput{RequestValidationInput: input,
			Status: r.Status, Header: r.Header, Body: io.NopCloser(strings.NewReader(r.Body)), Options: input.Options}); err != nil {
			b.T.Errorf("%s: the reply is not as described: %.400v", r.what, err)
		}
		err = openapi3filter.ValidateRequest(b.T.Context(), input)
	}
	if err != nil && r.Status < 400 {
		b.T.Errorf("%s was accepted, and is not as described: %.400v", r.what, err)
	}
}

func (b *bot) get(path string) reply {
	b.T.Helper()
	return b.call(http.MethodGet, path, "").expect(http.StatusOK)
}

func (b *bot) try(path, body string, args ...any) reply {
	b.T.Helper()
	return b.call(http.MethodPost, path, fmt.Sprintf(body, args...))
}

func (b *bot) post(path, body string, args ...any) reply {
	b.T.Helper()
	return b.try(path, body, args...).expect(http.StatusCreated)
}

func (b *bot) put(path, body string) reply {
	b.T.Helper()
	return b.call(http.MethodPut, path, body).expect(http.StatusOK)
}

func (r reply) expect(status int) reply {
	r.bot.T.Helper()
	if r.Status != status {
		r.bot.T.Fatalf("%s: got %d %s, want %d", r.what, r.Status, r.Body, status)
	}
	return r
}

func (r reply) text(paths string) string { return ReadPaths(r.value, paths) }

func (r reply) is(paths, want string) reply {
	r.bot.T.Helper()
	Equal(r.bot.App, r.what+": "+paths, r.text(paths), want)
	return r
}
