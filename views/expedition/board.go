// Package expedition draws an expedition's pages, from the dashboard to the settlement.
package expedition

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views"
	"meaculpa/views/ui"
)

// Board is the floor screen: which room is open, and what its field is pointed at.
type Board struct {
	dungeon.View
	Shown      int           // the floor
	Open       *dungeon.Room // nil between floors
	Correcting *dungeon.Roll
	Moving     *dungeon.Find
	ByHand     bool
	Pack       int64     // as in Focus
	Said       game.Text // what the request has just done, where the card does not show it
}

// Focus is the query of the floor screen's address. Zero asks for the room being played.
type Focus struct {
	Floor            int
	Room, Roll, Find int64
	ByHand           bool
	Pack             int64 // the member whose Mochila is open, or WholeParty
}

// WholeParty is the Pack that lists what the party can all use at once.
const WholeParty = -1

// NewBoard opens what a focus asks for. What is no longer there falls back to the room being played.
func NewBoard(view dungeon.View, focus Focus) Board {
	b := Board{View: view, Shown: view.Floor, Open: view.CurrentRoom()}
	if room, err := view.Room(focus.Room); err == nil {
		b.Open, b.Shown = room, room.Floor
	} else if focus.Floor != view.Floor && len(view.RoomsOn(focus.Floor)) > 0 {
		b.Open, b.Shown = nil, focus.Floor
	}
	if _, err := view.Member(focus.Pack); b.playable() && (err == nil || focus.Pack == WholeParty) {
		b.Pack = focus.Pack
		return b
	}
	if b.Open == nil || b.Open.ID != focus.Room || !b.playable() {
		return b
	}
	if roll, err := view.Roll(b.Open.ID, focus.Roll); err == nil {
		b.Correcting = roll
	} else if find, err := view.Find(focus.Find); err == nil && find.RoomID == b.Open.ID {
		b.Moving = find
	} else {
		b.ByHand = focus.ByHand
	}
	return b
}

func (b Board) playable() bool { return b.Status == dungeon.Underway }

// OpenID is the open room's id, or 0.
func (b Board) OpenID() int64 {
	if b.Open == nil {
		return 0
	}
	return b.Open.ID
}

// Address is the board's own address. On the room being played it names no room, and so always shows the current room.
func (b Board) Address() string {
	switch {
	case b.Pack != 0:
		return b.packAddress(b.Pack)
	case b.Correcting != nil:
		return rollURL(b.ID, b.Correcting)
	case b.Moving != nil:
		return findURL(b.ID, *b.Moving)
	case b.ByHand:
		return byHandURL(b.ID, b.Open.ID)
	default:
		return b.plainAddress()
	}
}

// plainAddress is Address with no correction, move or tools open.
func (b Board) plainAddress() string {
	switch {
	case b.Open != nil && b.Open.ID != b.CurrentRoomID:
		return views.RoomURL(b.ID, b.Open.ID)
	case b.Shown != b.Floor:
		return url(b.ID, "/piso?piso="+game.ID(b.Shown))
	default:
		return url(b.ID, "/piso")
	}
}

// packAddress is this board with a Mochila open over it.
func (b Board) packAddress(pack int64) string {
	address, which := b.plainAddress(), game.ID(pack)
	if pack == WholeParty {
		which = "todos"
	}
	if strings.Contains(address, "?") {
		return address + "&mochila=" + which
	}
	return address + "?mochila=" + which
}

func rollURL(expeditionID int64, roll *dungeon.Roll) string {
	return views.RoomURL(expeditionID, roll.RoomID) + "&tirada=" + game.ID(roll.ID)
}

func findURL(expeditionID int64, find dungeon.Find) string {
	return views.RoomURL(expeditionID, find.RoomID) + "&objeto=" + game.ID(find.ID)
}

func byHandURL(expeditionID, roomID int64) string {
	return views.RoomURL(expeditionID, roomID) + "&a_mano=1"
}

func roomAction(expeditionID, roomID int64, rest string) string {
	return url(expeditionID, "/salas/"+game.ID(roomID)+rest)
}

func (b Board) action(rest string) string { return roomAction(b.ID, b.Open.ID, rest) }

// question is what the open card's field is asking, and where the answer goes.
type question struct {
	dungeon.Prompt
	action, expect string
}

func (b Board) question(card dungeon.Card) question {
	switch {
	case b.Correcting != nil:
		return question{dungeon.PromptFor(b.Correcting), b.action("/tiradas/" + game.ID(b.Correcting.ID)), ""}
	case b.Moving != nil:
		return question{dungeon.Prompt{Kind: dungeon.AskHolder, Find: b.Moving}, b.action("/objetos/" + game.ID(b.Moving.ID)), b.Position(*b.Moving)}
	case !b.playable():
		return question{Prompt: dungeon.Prompt{Kind: dungeon.AskNothing}}
	default:
		return question{card.Next(), b.action("/entrada"), card.Next().Key()}
	}
}

// buttonLayout is the same for prompts whose buttons mean the same, so that a tap made ahead of a slow reply is safe
// to send.
func (q question) buttonLayout() string {
	if q.Kind == dungeon.AskDie && q.Roll == nil {
		return q.Dice().String()
	}
	return q.Key()
}

// maxButtonFaces is the largest die whose faces get a button each. A larger one gets the keypad.
const maxButtonFaces = 30

// dieButtons holds each die's buttons. They are the same for every reader.
var dieButtons = func() (all [maxButtonFaces + 1]templ.Component) {
	for die := range all {
		all[die] = ui.DrawnOnce(pad(die))
	}
	return all
}()

func outcome(ctx context.Context, roll *dungeon.Roll) string {
	switch {
	case roll.Purpose == dungeon.ForGold:
		return t(ctx, "%d de oro", roll.Gold())
	case roll.Purpose == dungeon.ForEncounter && roll.Result.Outcome == dungeon.Skipped:
		return say(ctx, dungeon.CountEnemies(roll.Result.Enemies))
	case roll.Purpose == dungeon.ForEncounter && roll.Result.Enemies == 0 && roll.Result.Text != "":
		return roll.Result.Text
	default:
		return say(ctx, roll.Result.Label())
	}
}

// extraText is a row's text, when its outcome does not already say it.
func extraText(ctx context.Context, roll *dungeon.Roll) string {
	if roll.Result.Text == outcome(ctx, roll) {
		return ""
	}
	return roll.Result.Text
}

// roomState describes a room's state and, once it has loot, what it gave.
func roomState(ctx context.Context, card dungeon.Card) string {
	state := t(ctx, "Pendiente")
	if card.Room.Completed {
		state = t(ctx, "Completada")
	} else if card.Started() {
		state = t(ctx, "En progreso")
	}
	if gains := gainsText(ctx, card.Paid, len(card.Finds)); gains != "" {
		return state + " · " + gains
	}
	return state
}

// floorChoice offers the floors not yet visited, and preselects the next one down.
func floorChoice(ctx context.Context, v dungeon.View) ui.Field {
	field := ui.Field{Name: "piso", Label: t(ctx, "Piso")}
	for _, floor := range v.Catalog.Floors {
		if len(v.RoomsOn(floor.Number)) > 0 {
			continue
		}
		field.Options = append(field.Options, ui.Option{Value: game.ID(floor.Number), Label: t(ctx, "Piso %d · %s", floor.Number, floor.Theme)})
		if field.Value == "" && floor.Number >= v.Floor {
			field.Value = game.ID(floor.Number)
		}
	}
	return field
}

func sendLabel(ctx context.Context, b Board, card dungeon.Card, q question) string {
	switch {
	case b.Correcting != nil:
		return t(ctx, "Corregir")
	case q.Kind == dungeon.AskFinish && card.Pot == 0:
		return t(ctx, "Completar sala")
	case q.Kind == dungeon.AskFinish, q.Kind == dungeon.AskGold && len(card.Prompts) == 1 && !card.Event().Trades():
		return t(ctx, "Repartir y completar")
	default:
		return t(ctx, "Anotar")
	}
}

// potData tells the script the rate of the total being typed, and what the pot holds without it.
func potData(card dungeon.Card, q question) templ.Attributes {
	if q.Kind != dungeon.AskGold {
		return nil
	}
	base := card.Pot
	if q.Roll != nil {
		base -= q.Roll.Gold()
	}
	return templ.Attributes{"data-rate": game.ID(q.Rate()), "data-base": game.ID(base)}
}

func portionOf(portions []dungeon.Portion, member dungeon.Member) *dungeon.Portion {
	for i := range portions {
		if portions[i].Member.ID == member.ID {
			return &portions[i]
		}
	}
	return nil
}
