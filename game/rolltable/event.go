package rolltable

import (
	"slices"
	"strings"

	"meaculpa/game"
)

// EventKind is how an event is played. The values are stored.
type EventKind string

// The kinds of event.
const (
	Chest    EventKind = "chest"    // a fixed number of rolls
	Rescue   EventKind = "rescue"   // a roll for each one saved
	Trial    EventKind = "trial"    // a roll for each one who passes
	Offering EventKind = "offering" // a roll for each payment
	Merchant EventKind = "merchant" // sells the items of its tables
)

// EventKinds lists them in the order that they are offered.
var EventKinds = []EventKind{Chest, Rescue, Trial, Offering, Merchant}

var eventNames = map[EventKind]string{
	Chest: "cofre", Rescue: "rescate", Trial: "desafio", Offering: "ofrenda", Merchant: "mercader",
}

// Word is the kind in files and in the editor. It starts with "evento", since other people's tables have columns of
// types such as "Cofre" that are only a note.
func (k EventKind) Word() string { return "evento " + eventNames[k] }

// Label is the kind's display name.
func (k EventKind) Label() game.Text {
	return map[EventKind]game.Text{
		Chest: game.Say("Cofre"), Rescue: game.Say("Rescate"), Trial: game.Say("Desafío"),
		Offering: game.Say("Ofrenda"), Merchant: game.Say("Mercader"),
	}[k]
}

// EventKindOf reads a kind's Word, or its English such as "event: chest". Any other text gives "".
func EventKindOf(text string) EventKind {
	text = strings.Join(strings.Fields(strings.ReplaceAll(game.Fold(text), ":", " ")), " ")
	for _, kind := range EventKinds {
		if text == kind.Word() || text == "event "+string(kind) {
			return kind
		}
	}
	return ""
}

// Event is what an encounter with no enemies leads to. The zero Event is none. It is stored as JSON.
type Event struct {
	Kind     EventKind `json:"kind,omitempty"`
	Tables   []string  `json:"tables,omitempty"`   // the one to roll on, or those that a merchant sells from
	Modifier int       `json:"modifier,omitempty"` // of its weapons and armour; 0 leaves the tier's
	Rolls    int       `json:"rolls,omitempty"`    // of a chest
	// Prices are a merchant's for any item: the asking price, then those reached by haggling.
	// An offering has one price in gold, or none if it takes an item.
	Prices []int64 `json:"prices,omitempty"`
}

// Equal reports whether two events play the same.
func (e Event) Equal(other Event) bool {
	return e.Kind == other.Kind && e.Modifier == other.Modifier && e.Rolls == other.Rolls &&
		slices.Equal(e.Tables, other.Tables) && slices.Equal(e.Prices, other.Prices)
}

// AsksCount reports whether the DM says how many rolls the event gives.
func (e Event) AsksCount() bool { return e.Kind == Rescue || e.Kind == Trial }

// Trades reports whether characters pay for what the event gives.
func (e Event) Trades() bool { return e.Kind == Merchant || e.Kind == Offering }
