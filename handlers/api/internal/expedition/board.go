package expedition

import (
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

func (api API) boardRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Get(r, "/tablon", guard.Players, api.getBoard),
		call.Post(r, "/tablon/:id/inscripciones", guard.Players, api.signUp),
		call.Delete(r, "/tablon/inscripciones/:id", guard.Players, api.cancelSignUp),
	}
}

type noticeBody struct {
	Title       *string `json:"titulo"`
	Start       *string `json:"empieza"`
	TargetFloor *int    `json:"piso_objetivo"`
	Seats       *int    `json:"plazas"`
	Description *string `json:"descripcion"`
	Published   *bool   `json:"publicada"`
	DMChooses   *bool   `json:"elige_dm"`
}

func (in noticeBody) change() expedition.NoticeChange {
	return expedition.NoticeChange{Start: in.Start, NoticeEdit: dungeon.NoticeEdit{Title: in.Title, TargetFloor: in.TargetFloor,
		Seats: in.Seats, Description: in.Description, Published: in.Published, DMChooses: in.DMChooses}}
}

type noticeJSON struct {
	Title       *string `json:"titulo"`
	Start       *string `json:"empieza"`
	TargetFloor *int    `json:"piso_objetivo"`
	Seats       int     `json:"plazas"`
	Description *string `json:"descripcion"`
	Published   bool    `json:"publicada"`
	DMChooses   bool    `json:"elige_dm"`
}

func toNotice(n dungeon.Notice) noticeJSON {
	return noticeJSON{call.OrNull(n.Title), optionalTime(n.StartsAt), call.OrNull(n.TargetFloor), n.Seats,
		call.OrNull(n.Description), n.Published, n.DMChooses}
}

func optionalTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(call.ISOTime(t))
}

type boardEntryJSON struct {
	ID int64 `json:"id"`
	noticeJSON
	OrganiserName string     `json:"organizador_nombre"`
	Seated        []seatJSON `json:"apuntados"`
	Waiting       []seatJSON `json:"en_espera"`
}

type seatJSON struct {
	SignUpID    *int64              `json:"id"` // nil for someone whom a DM added
	CharacterID *int64              `json:"personaje_id"`
	Character   string              `json:"nombre_personaje"`
	Player      string              `json:"usuario_nombre"`
	State       dungeon.SignUpState `json:"estado"`
}

func toSeat(r dungeon.JoinRequest) seatJSON {
	return seatJSON{call.OrNull(r.ID), call.OrNull(r.Character.ID), r.Character.Name, r.Character.PlayerName, r.State}
}

func toBoardEntry(e dungeon.BoardEntry) boardEntryJSON {
	return boardEntryJSON{e.ID, toNotice(e.Notice), e.OrganiserName,
		call.Map(e.Party, func(m dungeon.Member) seatJSON { return toSeat(e.Of(m.Character.UserID)) }),
		call.Map(e.Unanswered(), toSeat)}
}

func (api API) getBoard(c *call.Call, _ call.Empty) ([]boardEntryJSON, error) {
	board, err := api.Expeditions.Board(c.Ctx, c.User)
	return call.Map(board.Open, toBoardEntry), err
}

type signUpBody struct {
	CharacterID *int64 `json:"personaje_id"`
}

func (api API) signUp(c *call.Call, in signUpBody) (seatJSON, error) {
	id, characterID := c.PathID(), c.ID("personaje_id", in.CharacterID)
	return call.Answer(c, toSeat, func() (dungeon.JoinRequest, error) { return api.Expeditions.SignUp(c.Ctx, c.User, id, characterID) })
}

func (api API) cancelSignUp(c *call.Call, _ call.Empty) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Expeditions.CancelSignUp(c.Ctx, c.User, id) })
}
