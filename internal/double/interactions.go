package double

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
)

// Exchange is what the application has answered to one interaction.
type Exchange struct {
	Type      int      // of the first answer; 0 until there is one
	First     Message  // its data
	Original  *Message // what a deferral was completed with
	FollowUps []Message
	Repeats   int // answers after the first, which were turned down
	Expired   bool
}

// Expect readies the double for the answers to an interaction, which must be told apart by its token.
// If it has expired, Discord takes none.
func (d *Discord) Expect(token string, expired bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.exchanges[token] = &Exchange{Expired: expired}
}

// Exchange gives the answers so far.
func (d *Discord) Exchange(token string) Exchange {
	d.mu.Lock()
	defer d.mu.Unlock()
	exchange := *d.exchanges[token]
	exchange.FollowUps = slices.Clone(exchange.FollowUps)
	return exchange
}

// TakeAnswer records the inline answer to an interaction that was sent by HTTP, and holds it to Discord's rules.
func (d *Discord) TakeAnswer(token string, body []byte) {
	d.t.Helper()
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.exchanges[token].begin(body); err != nil {
		d.t.Errorf("Discord would refuse %s: %v", body, err)
	}
}

func (e *Exchange) begin(body []byte) error {
	answer, err := decodeStrictly[struct {
		Type int
		Data message
	}](body)
	if err == nil && (answer.Type == 4 || answer.Type == 7) {
		err = answer.Data.check()
	}
	e.Type, e.First = answer.Type, answer.Data.shown()
	return errors.Join(err, checkShape(answerShape, body))
}

func (d *Discord) callback(w http.ResponseWriter, r *http.Request) {
	switch exchange := d.exchanges[r.PathValue("token")]; {
	case exchange == nil:
		d.refuse(w, errors.New("an answer to an interaction that was never sent"))
	case exchange.Expired:
		exchange.Repeats++
		Answer(http.StatusNotFound, `{"code":10062,"message":"Unknown interaction"}`)(w, r)
	case exchange.Type != 0:
		exchange.Repeats++
		Answer(http.StatusBadRequest, `{"code":40060,"message":"Interaction has already been acknowledged."}`)(w, r)
	case !d.refuse(w, exchange.begin(bodyOf(r))):
		w.WriteHeader(http.StatusNoContent)
	}
}

// answered finds the exchange of a token. Like Discord, it knows none that has not had its first answer.
func (d *Discord) answered(w http.ResponseWriter, r *http.Request) *Exchange {
	exchange := d.exchanges[r.PathValue("token")]
	if exchange == nil || exchange.Type == 0 {
		Answer(http.StatusNotFound, `{"code":10015,"message":"Unknown Webhook"}`)(w, r)
		return nil
	}
	return exchange
}

func (d *Discord) completeOriginal(w http.ResponseWriter, r *http.Request) {
	m, err := readMessage(editShape, bodyOf(r))
	if m.Flags&ephemeral != 0 {
		err = errors.New("an edit cannot make a message private")
	}
	if exchange := d.answered(w, r); exchange != nil && !d.refuse(w, err) {
		exchange.Original = new(m.shown())
		exchange.Original.Private = exchange.First.Private
		fmt.Fprint(w, `{"id":"1"}`)
	}
}

func (d *Discord) followUp(w http.ResponseWriter, r *http.Request) {
	m, err := readMessage(postShape, bodyOf(r))
	exchange := d.answered(w, r)
	if exchange != nil && exchange.Type == 5 && exchange.Original == nil {
		err = errors.New("a follow-up straight after a deferral fills that in, and is seen by whoever sees that")
	}
	if exchange != nil && !d.refuse(w, err) {
		exchange.FollowUps = append(exchange.FollowUps, m.shown())
		fmt.Fprint(w, `{"id":"2"}`)
	}
}

// SetEndpoint sets the portal's Interactions Endpoint URL.
func (d *Discord) SetEndpoint(address string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.endpoint = address
}

func (d *Discord) application(w http.ResponseWriter, _ *http.Request) {
	endpoint := []byte("null")
	if d.endpoint != "" {
		endpoint, _ = json.Marshal(d.endpoint) // text always encodes
	}
	fmt.Fprintf(w, `{"id":%q,"interactions_endpoint_url":%s}`, ApplicationID, endpoint)
}
