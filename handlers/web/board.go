package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/views"
	pages "meaculpa/views/expedition"
)

// The board's script says which revision and room it is showing, and is told how its request went.
const (
	revisionHeader = "Meaculpa-Revision"
	roomHeader     = "Meaculpa-Room"
	outcomeHeader  = "Meaculpa-Outcome"
)

func (r *request) fromBoard() bool { return r.Request().Header.Get(revisionHeader) != "" }

// SkipsCompression reports whether a reply is better left alone: an event stream, since a compressor for each would take
// ten times their memory; the card that answers a roll, which fits in one flight of packets; and a viewer's update, which is compressed already.
func SkipsCompression(c echo.Context) bool {
	request := c.Request()
	return strings.HasSuffix(c.Path(), streamSuffix) || isViewersUpdate(c) || (request.Method == http.MethodPost && request.Header.Get(revisionHeader) != "")
}

// markBoard tells the script that this reply is a board, and not an error page.
func (r *request) markBoard() {
	if header := r.Response().Header(); header.Get(outcomeHeader) == "" {
		header.Set(outcomeHeader, "done")
	}
}

func (d *Door) floorPage(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	board := pages.NewBoard(view, pages.Focus{Floor: int(parseID(r.QueryParam("piso"))), Room: parseID(r.QueryParam("sala")),
		Roll: parseID(r.QueryParam("tirada")), Find: parseID(r.QueryParam("objeto")), ByHand: r.QueryParam("a_mano") != ""})
	r.page.Here = board.Address()
	if !r.fromBoard() {
		return r.render(pages.Floor(board))
	}
	r.markBoard()
	seen, err := view.Room(parseID(r.Request().Header.Get(roomHeader)))
	switch {
	case err != nil || !r.onlyChangedOwnRoom(board, *seen):
		return r.render(pages.WholeBoard(board, true))
	case seen.ID == board.Open.ID:
		return r.render(pages.Changes(board, nil))
	default:
		return r.render(pages.Changes(board, seen))
	}
}

// onlyChangedOwnRoom reports whether the script's board is up to date but for the room it has just played in.
func (r *request) onlyChangedOwnRoom(board pages.Board, seen dungeon.Room) bool {
	expected := parseID(r.Request().Header.Get(revisionHeader))
	if r.page.Failure == nil {
		expected++
	}
	return r.playedIn == seen.ID && board.Revision == expected && board.Open != nil && board.Open.Floor == seen.Floor
}

// room names the room that a form is for.
func (r *request) room() expedition.Ref {
	r.playedIn = r.id("room")
	return expedition.Ref{ExpeditionID: r.id("id"), ID: r.playedIn}
}

// stay shows that room after an action in it.
func (r *request) stay(err error) error { return r.then(err, views.RoomURL(r.id("id"), r.id("room"))) }

// answer is the button that was pressed, or else what was typed.
func (r *request) answer() string {
	if r.form.Has("boton") {
		return r.text("boton")
	}
	return r.text("texto")
}

func (d *Door) layout(r *request) error {
	floor := r.whole("piso", 1, dungeon.Floors)
	if r.invalid != nil {
		return r.invalid
	}
	_, err := d.Expeditions.Layout(r.ctx, r.user, r.id("id"), int(floor), r.ticked("incluir_bonus"), r.ticked("incluir_evento"))
	return r.then(err, r.at("/piso"))
}

func (d *Door) undo(r *request) error {
	_, err := d.Expeditions.Undo(r.ctx, r.user, r.id("id"), parseID(r.text("paso")))
	if strings.HasPrefix(r.origin, r.at("/diario")) {
		return r.then(err, r.back())
	}
	return r.then(err, r.at("/piso"))
}

func (d *Door) enter(r *request) error {
	var err error
	r.played, err = d.Expeditions.Enter(r.ctx, r.user, r.room(), r.answer(), r.text("espera"))
	return r.then(err, r.at("/piso"))
}

func (d *Door) correct(r *request) error {
	return r.stay(d.Expeditions.Correct(r.ctx, r.user, r.room(), r.id("roll"), r.answer()))
}

func (d *Door) move(r *request) error {
	return r.stay(d.Expeditions.Move(r.ctx, r.user, r.room(), r.id("find"), r.answer(), r.text("espera")))
}

func (d *Door) setDefeated(r *request) error {
	count := r.whole("enemigos_derrotados", 0, dungeon.MaxEnemies)
	if r.invalid != nil {
		return r.invalid
	}
	return r.stay(d.Expeditions.SetDefeated(r.ctx, r.user, r.room(), int(count)))
}

func (d *Door) setSharer(r *request) error {
	member := max(parseID(r.text("poner")), parseID(r.text("quitar")))
	return r.then(d.Expeditions.SetSharer(r.ctx, r.user, r.room(), member, r.form.Has("poner")), r.back())
}

func (d *Door) setRoomNotes(r *request) error {
	_, err := d.Expeditions.EditRoom(r.ctx, r.user, r.room(), dungeon.RoomEdit{Notes: new(r.text("notas"))})
	return r.stay(err)
}

func (d *Door) reopenRoom(r *request) error {
	_, err := d.Expeditions.EditRoom(r.ctx, r.user, r.room(), dungeon.RoomEdit{Completed: new(false)})
	return r.stay(err)
}

func (d *Door) addFind(r *request) error {
	quantity := r.whole("cantidad", 1, dungeon.MaxQuantity)
	var modifier *int
	if !r.blank("modificador") {
		modifier = new(int(r.whole("modificador", 0, dungeon.MaxModifier)))
	}
	if r.invalid != nil {
		return r.invalid
	}
	return r.stay(d.Expeditions.AddItem(r.ctx, r.user, r.room(), r.text("objeto"), int(quantity), modifier))
}

func (d *Door) addRoll(r *request) error {
	return r.stay(d.Expeditions.AddRoll(r.ctx, r.user, r.room(), r.text("tabla"), r.text("cara")))
}

func (d *Door) addGold(r *request) error {
	gold := r.whole("oro", 1, game.MaxGold)
	if r.invalid != nil {
		return r.invalid
	}
	return r.stay(d.Expeditions.AddGold(r.ctx, r.user, r.room(), gold))
}

func (d *Door) pay(r *request) error {
	gold := r.whole("oro", 1, game.MaxGold)
	if r.invalid != nil {
		return r.invalid
	}
	if !r.ticked("cobra") {
		gold = -gold
	}
	return r.stay(d.Expeditions.Adjust(r.ctx, r.user, r.room(), parseID(r.text("participante")), gold, r.text("motivo")))
}
