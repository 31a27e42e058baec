package discord

import (
	"slices"
	"time"

	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// State is how far the sending of a post has got. The values are stored.
type State string

// The states. A post that is Failed or Held keeps back its expedition's later ones, so that they stay in order.
const (
	Waiting  State = "waiting"
	Sending  State = "sending"
	Sent     State = "sent"
	Failed   State = "failed"
	Rejected State = "rejected"
	Held     State = "held" // it came out of a backup, and may have been sent since
)

// Stuck reports whether a person should look at the post. Only one that Failed in an outage goes on by itself.
func (s State) Stuck() bool { return s == Failed || s == Rejected || s == Held }

// Part is one message that a post has in Discord.
type Part struct {
	Channel   string `json:"channel"`
	MessageID string `json:"message_id"`
	Text      string `json:"text"`               // with the ids of its buttons, if it has any
	Reposted  bool   `json:"reposted,omitempty"` // it corrects a message that could not be edited
}

// Post is an announcement on its way to Discord.
type Post struct {
	ID           int64
	ExpeditionID int64
	dungeon.Announcement
	RoomOrder int
	Version   int64
	State     State
	Tries     int
	Fault     Fault
	NotBefore time.Time
	Parts     []Part
	UpdatedAt time.Time
}

// backOff is the wait after each try that fails. One more than these, and the post has Failed.
var backOff = []time.Duration{2 * time.Second, 10 * time.Second, 30 * time.Second, 2 * time.Minute}

// RemindBefore is how long before its start an expedition's party is reminded.
const RemindBefore = time.Hour

// slowRetry is the wait between the tries of a post that has Failed.
const slowRetry = 5 * time.Minute

// Outdated gives the first of the texts that Discord does not show yet, or -1.
func (p Post) Outdated(texts []string) int {
	for i, text := range texts {
		if i >= len(p.Parts) || p.Parts[i].Text != text {
			return i
		}
	}
	return -1
}

// After gives the post's state after an attempt to send one of its texts. An empty fault means success.
func (p Post) After(fault Fault, texts []string, now time.Time) Post {
	p.State, p.Fault, p.NotBefore, p.UpdatedAt = Waiting, fault, time.Time{}, now
	switch {
	case fault == "":
		if p.Tries = 0; p.Outdated(texts) < 0 {
			p.State = Sent
		}
		if p.State == Sent && slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Reposted }) {
			p.Fault = Reposted
		}
		if p.Stands && len(texts) == 0 {
			p.Fault = Overtaken
		}
		if p.State == Sent && !p.Stands {
			p.Parts = nil // if it happens again, it gets a new message
		}
	case fault == Refused:
		p.State = Rejected
	case fault.Temporary():
		if p.Tries++; p.Tries > len(backOff) {
			p.State, p.NotBefore = Failed, now.Add(slowRetry)
		} else {
			p.NotBefore = now.Add(backOff[p.Tries-1])
		}
	}
	return p
}

// Label names what the post is about.
func (p Post) Label() game.Text {
	switch p.Subject {
	case dungeon.OfEncounter:
		return game.Say("Encuentro de la sala %d", p.RoomOrder)
	case dungeon.OfRoom:
		return game.Say("Resultado de la sala %d", p.RoomOrder)
	case dungeon.OfLoot:
		return game.Say("Botín de la sala %d", p.RoomOrder)
	case dungeon.OfBoard:
		return game.Say("Anuncio del tablón")
	case dungeon.OfReminder:
		return game.Say("Recordatorio")
	case dungeon.OfMove:
		return game.Say("Cambio de hora")
	case dungeon.OfSeat:
		return game.Say("Plaza concedida")
	case dungeon.OfRefusal:
		return game.Say("Plaza denegada")
	case dungeon.OfCancellation:
		return game.Say("Aviso de cancelación")
	default:
		return game.Say("Liquidación")
	}
}

// Standing names the post's state for the DM.
func (p Post) Standing() game.Text {
	switch {
	case p.State == Sent && p.Fault == Discarded:
		return game.Say("Sin corregir")
	case p.State == Sent && p.Fault == Reposted:
		return game.Say("Corregido aparte")
	case p.State == Sent && p.Fault == Overtaken:
		return game.Say("No enviado")
	case p.State == Sent && !p.Stands:
		return game.Say("Deshecho")
	case p.State == Sent:
		return game.Say("Enviado")
	case p.State == Sending:
		return game.Say("Enviando")
	case p.State == Waiting:
		return game.Say("En cola")
	case p.State == Held:
		return game.Say("Retenido")
	default:
		return game.Say("Fallido")
	}
}

// Posting is how one expedition reaches Discord.
type Posting struct {
	Webhook Webhook // without its token
	Muted   bool
	Failing bool // some post is not getting through
	Posts   game.Page[Post]
}

// Backlog is how many posts of an expedition are not sent.
type Backlog struct {
	ExpeditionID  int64
	Unsent, Stuck int
	Failing       int // those that are stuck, have failed a try, or have no channel that works
}
