package expedition

import (
	"meaculpa/game/dungeon"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/expedition"
)

// roomHeader is how the floor screen's script says which room it has open.
const roomHeader = "Meaculpa-Room"

func (h *Pages) floorPage(r *page.Request) error {
	focus := pages.Focus{
		Floor:  int(page.ParseID(r.QueryParam("piso"))),
		Room:   page.ParseID(r.QueryParam("sala")),
		Roll:   page.ParseID(r.QueryParam("tirada")),
		Find:   page.ParseID(r.QueryParam("objeto")),
		ByHand: r.QueryParam("a_mano") != "",
		Pack:   openPack(r),
	}
	var view dungeon.View
	var err error
	if focus.Pack == 0 {
		view, err = h.Expeditions.FloorView(r.Ctx, r.User, r.ID("id"), focus.Room)
	} else {
		view, err = h.view(r)
	}
	if err != nil {
		return err
	}
	return drawBoard(r, pages.NewBoard(view, focus))
}

func openPack(r *page.Request) int64 {
	if r.QueryParam("mochila") == "todos" {
		return pages.WholeParty
	}
	return page.ParseID(r.QueryParam("mochila"))
}

// showFloor goes to the floor screen after an action that succeeded. The script gets it in this same reply.
func (h *Pages) showFloor(r *page.Request, err error, focus pages.Focus) error {
	switch {
	case err != nil:
		return err
	case !r.Partial() && focus.Room != 0:
		return r.Then(nil, views.RoomURL(r.ID("id"), focus.Room))
	case !r.Partial():
		return r.Then(nil, pageURL(r, "/piso"))
	}
	view, err := h.Expeditions.FloorView(r.Ctx, r.User, r.ID("id"), focus.Room)
	if err != nil {
		return err
	}
	return drawBoard(r, pages.NewBoard(view, focus))
}

// stay is showFloor with the form's own room open.
func (h *Pages) stay(r *page.Request, err error) error {
	return h.showFloor(r, err, pages.Focus{Room: r.ID("room")})
}

// drawBoard answers with the whole page or, to the script, with as little as brings it up to date.
func drawBoard(r *page.Request, board pages.Board) error {
	r.Page.Here = board.Address()
	if !r.Partial() {
		return r.Draw(pages.Floor(board))
	}
	r.MarkDone()
	switch seen := onlyChangedRoom(r, board); {
	case seen == nil:
		return r.Draw(pages.WholeBoard(board, true))
	case seen.ID == board.Open.ID:
		return r.Draw(pages.Changes(board, nil))
	default:
		return r.Draw(pages.Changes(board, seen))
	}
}

// onlyChangedRoom gives the room that the script has just played in, if its board is up to date but for that room.
func onlyChangedRoom(r *page.Request, board pages.Board) *dungeon.Room {
	seen, err := board.Room(page.ParseID(r.Request().Header.Get(roomHeader)))
	if err != nil || r.ID("room") != seen.ID || board.Revision != r.SeenRevision()+1 || board.Open == nil || board.Open.Floor != seen.Floor {
		return nil
	}
	if r.Origin != board.Address() { // the party may have moved on the path
		return nil
	}
	return seen
}
