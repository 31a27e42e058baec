package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"time"
)

// Types of answer to an interaction.
const (
	pongAnswer     = 1
	messageAnswer  = 4
	deferredAnswer = 5
	deferredPress  = 6
	updateAnswer   = 7
	choicesAnswer  = 8
)

const (
	// answerWithin leaves half of Discord's 3 seconds for the way there and back.
	answerWithin = 1500 * time.Millisecond
	replyTries   = 4
)

// response is the first answer to an interaction. Its data is a message, choices or a deferral.
type response struct {
	Type int `json:"type"`
	Data any `json:"data,omitempty"`
}

type choices struct {
	Choices []choice `json:"choices"`
}

type deferral struct {
	Flags int `json:"flags"`
}

// respond gives an interaction's first answer in time. If the work is not done by then, it goes on, and completes the answer.
func (d *Door) respond(ctx context.Context, in interaction) response {
	ctx = context.WithoutCancel(ctx)
	done, late := make(chan response), make(chan struct{})
	d.background(func() {
		result := d.perform(ctx, in)
		select {
		case done <- result:
		case <-late:
			d.complete(ctx, in, result)
		}
	})
	select {
	case result := <-done:
		return result
	case <-time.After(time.Until(in.deadline)):
		close(late)
		return d.placeholder(in)
	}
}

// placeholder is the answer for work that is not done yet.
func (d *Door) placeholder(in interaction) response {
	switch {
	case in.Type == pingType:
		return response{Type: pongAnswer}
	case in.Type == suggestType: // it cannot be deferred
		return response{choicesAnswer, choices{[]choice{}}}
	case in.Type == buttonType:
		return response{Type: deferredPress}
	case d.answersInPublic(in):
		return response{Type: deferredAnswer}
	default:
		return response{deferredAnswer, deferral{ephemeral}}
	}
}

func (d *Door) answersInPublic(in interaction) bool {
	return slices.ContainsFunc(d.commands(), func(c command) bool { return c.Name == in.Data.Name && c.public })
}

// complete delivers the result of an interaction that was deferred.
func (d *Door) complete(ctx context.Context, in interaction, result response) {
	reply, isMessage := result.Data.(message)
	if !isMessage {
		return
	}
	followUps := "/webhooks/" + in.application.ID + "/" + url.PathEscape(in.Token)
	original := followUps + "/messages/@original"
	switch public := reply.Flags&ephemeral == 0; {
	case result.Type == updateAnswer, in.Type == commandType && public == d.answersInPublic(in):
		d.reply(ctx, http.MethodPatch, original, reply.asEdit())
	case in.Type == buttonType:
		d.reply(ctx, http.MethodPost, followUps, reply)
	default:
		// Deferring fixed who sees the first message. A follow-up can choose again, but only once that one is filled.
		note := "Te respondo en privado ↓"
		if public {
			note = "Te respondo en el canal ↓"
		}
		if d.reply(ctx, http.MethodPatch, original, newMessage(note)) {
			d.reply(ctx, http.MethodPost, followUps, reply)
		}
	}
}

// reply makes a call with an interaction's token, and reports whether Discord took it.
func (d *Door) reply(ctx context.Context, method, path string, body any) bool {
	for try := 1; ; try++ {
		result := send(ctx, d.client, method, path, "", body)
		if result.ok() {
			return true
		}
		// A completion can overtake its deferral, and then finds no such webhook yet.
		early := result.Code == unknownWebhook || result.Code == unknownMessage
		passing := result.Status == 0 || result.Status == http.StatusTooManyRequests || result.Status >= http.StatusInternalServerError
		if try < replyTries && (early || passing) {
			select {
			case <-time.After(min(max(result.Wait, time.Duration(try)*d.tick), retryDelay)):
				continue
			case <-d.Env.Hub.Closed():
			}
		}
		d.log.Warn("Discord did not take the answer to a command", "answer", result.Status, "code", result.Code)
		return false
	}
}
