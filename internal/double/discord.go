// Package double stands in for Discord on loopback. It fails the test on any request that Discord would refuse.
package double

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"meaculpa/internal/samples"
)

// What the double knows.
const (
	ApplicationID = "700000000000000007"
	GuildID       = "800000000000000008"
	BotToken      = "secret.bot-token"
	ClientSecret  = "secret-of-the-client"
	WebhookToken  = "secret-of_the-webhook"
)

// Webhook is the address of a webhook, as its channel's settings give it.
func Webhook(id string) string { return "https://discord.com/api/webhooks/" + id + "/" + WebhookToken }

// Discord is the double.
type Discord struct {
	API     string
	Gateway *Gateway

	t         *testing.T
	mu        sync.Mutex
	messages  []posted
	calls     int
	overrides []http.HandlerFunc
	commands  []string
	user      string
	endpoint  string
	exchanges map[string]*Exchange // by the interaction's token
	archived  map[string]bool      // by the thread's id
	loseReply bool
}

// Start serves a double until the test ends.
func Start(t *testing.T) *Discord {
	t.Helper()
	shapes.Do(func() {
		shapes.byPlace, shapes.err = compileShapes(filepath.Join(samples.Root(t), "..", "shared", "samples", "discord-openapi-subset.json"))
	})
	if errors.Is(shapes.err, os.ErrNotExist) {
		// Only this subtest is skipped. The test goes on, with the checks that need no schema.
		t.Run("Discord's schema", func(t *testing.T) {
			t.Skip("skipped for lack of ../shared/samples/discord-openapi-subset.json")
		})
	} else if shapes.err != nil {
		t.Fatal(shapes.err)
	}
	d := &Discord{t: t, Gateway: &Gateway{t: t, remaining: 1000}, exchanges: map[string]*Exchange{}, archived: map[string]bool{}}
	mux := http.NewServeMux()
	mux.Handle("/api/", d.withOverrides(d.routes()))
	mux.HandleFunc("GET /oauth2/authorize", d.authorize)
	mux.HandleFunc("GET /gateway/{address}", d.Gateway.serve)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	d.API, d.Gateway.address = server.URL+"/api/v10", "ws"+strings.TrimPrefix(server.URL, "http")+"/gateway"
	return d
}

func (d *Discord) routes() http.Handler {
	api := http.NewServeMux()
	api.HandleFunc("GET /api/v10/webhooks/{id}/"+WebhookToken, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"id":%q,"name":"Pregonero"}`, r.PathValue("id"))
	})
	api.HandleFunc("POST /api/v10/webhooks/{id}/"+WebhookToken, d.postByWebhook)
	api.HandleFunc("PATCH /api/v10/webhooks/{id}/"+WebhookToken+"/messages/{message}", d.edit)
	api.HandleFunc("/api/v10/webhooks/", Answer(http.StatusUnauthorized, `{"code":50027,"message":"Invalid Webhook Token"}`))
	api.HandleFunc("PUT /api/v10/applications/"+ApplicationID+"/guilds/{guild}/commands", asBot(d.register))
	api.HandleFunc("POST /api/v10/oauth2/token", d.token)
	api.HandleFunc("GET /api/v10/users/@me", d.me)
	api.HandleFunc("GET /api/v10/gateway/bot", asBot(d.Gateway.describe))
	api.HandleFunc("GET /api/v10/applications/@me", asBot(d.application))
	api.HandleFunc("GET /api/v10/channels/{id}", asBot(describeChannel))
	api.HandleFunc("POST /api/v10/channels/{id}/messages", asBot(d.postByBot))
	api.HandleFunc("PATCH /api/v10/channels/{id}/messages/{message}", asBot(d.edit))
	api.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", d.callback)

	// An interaction's token is a webhook of the application.
	outer := http.NewServeMux()
	outer.HandleFunc("PATCH /api/v10/webhooks/"+ApplicationID+"/{token}/messages/@original", d.completeOriginal)
	outer.HandleFunc("POST /api/v10/webhooks/"+ApplicationID+"/{token}", d.followUp)
	outer.Handle("/", api)
	return outer
}

func asBot(serve http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bot "+BotToken {
			Answer(http.StatusUnauthorized, `{"code":0,"message":"401: Unauthorized"}`)(w, r)
			return
		}
		serve(w, r)
	}
}

func (d *Discord) refuse(w http.ResponseWriter, err error) bool {
	if err != nil {
		d.t.Errorf("Discord would refuse: %v", err)
		Answer(http.StatusBadRequest, `{"code":50035,"message":"Invalid Form Body"}`)(w, nil)
	}
	return err != nil
}

func (d *Discord) withOverrides(api http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.UserAgent(), "DiscordBot (") || r.Header.Get("Content-Type") == "" {
			d.t.Errorf("a call with the headers %v", r.Header)
		}
		d.mu.Lock()
		if d.calls++; len(d.overrides) == 0 {
			defer d.mu.Unlock()
			api.ServeHTTP(w, r)
			return
		}
		mishap := d.overrides[0]
		d.overrides = d.overrides[1:]
		d.mu.Unlock()
		mishap(w, r)
	}
}

// Next has the next calls answered by these, one each.
func (d *Discord) Next(mishaps ...http.HandlerFunc) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.overrides = append(d.overrides, mishaps...)
}

// Answer is a fixed reply, with pairs of a header and its value.
func Answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

// Hang says nothing until the caller gives up.
func Hang(_ http.ResponseWriter, r *http.Request) {
	bodyOf(r)
	<-r.Context().Done()
}

// bodyOf drops a call that was cut off, as by a restart. Discord neither acts on such a call nor refuses it.
func bodyOf(r *http.Request) []byte {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	return body
}

// Calls counts the calls to the API so far.
func (d *Discord) Calls() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.calls
}

func (d *Discord) register(w http.ResponseWriter, r *http.Request) {
	body := bodyOf(r)
	var commands []command
	err := json.Unmarshal(body, &commands)
	switch {
	case r.PathValue("guild") != GuildID:
		Answer(http.StatusForbidden, `{"code":50001,"message":"Missing Access"}`)(w, r)
	case !d.refuse(w, errors.Join(err, checkCommands(commands), checkShape(commandsShape, body))):
		d.commands = nil
		for _, c := range commands {
			d.commands = append(d.commands, c.Name)
		}
		fmt.Fprint(w, "[]")
	}
}

// Commands names those that are registered.
func (d *Discord) Commands() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.commands)
}

// LogIn sets who allows the next logins. With no id, they say no.
func (d *Discord) LogIn(discordID string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.user = discordID
}

func (d *Discord) authorize(w http.ResponseWriter, r *http.Request) {
	d.mu.Lock()
	defer d.mu.Unlock()
	query := r.URL.Query()
	if query.Get("response_type") != "code" || query.Get("client_id") != ApplicationID || query.Get("scope") != "identify" {
		d.t.Errorf("a login with %v", query)
	}
	back := url.Values{"state": {query.Get("state")}, "code": {d.user + " " + query.Get("redirect_uri")}}
	if d.user == "" {
		back = url.Values{"state": {query.Get("state")}, "error": {"access_denied"}}
	}
	http.Redirect(w, r, query.Get("redirect_uri")+"?"+back.Encode(), http.StatusFound)
}

func (d *Discord) token(w http.ResponseWriter, r *http.Request) {
	id, secret, _ := r.BasicAuth()
	user, redirect, _ := strings.Cut(r.PostFormValue("code"), " ")
	switch grant := r.PostFormValue("grant_type"); {
	case id != ApplicationID || secret != ClientSecret:
		Answer(http.StatusUnauthorized, `{"error":"invalid_client"}`)(w, r)
	case grant == "client_credentials", grant == "authorization_code" && redirect == r.PostFormValue("redirect_uri"):
		fmt.Fprintf(w, `{"access_token":"secret-of-%s"}`, user)
	default:
		Answer(http.StatusBadRequest, `{"error":"invalid_grant"}`)(w, r)
	}
}

func (d *Discord) me(w http.ResponseWriter, r *http.Request) {
	if id, known := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer secret-of-"); known {
		fmt.Fprintf(w, `{"id":%q,"username":"usuario","global_name":"Persona %[1]s","discriminator":"0","avatar":null}`, id)
		return
	}
	w.WriteHeader(http.StatusUnauthorized)
}
