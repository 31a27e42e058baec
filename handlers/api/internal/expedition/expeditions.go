package expedition

import (
	"cmp"
	"encoding/json"
	"time"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
)

type expeditionJSON struct {
	ID            int64          `json:"id"`
	OrganiserID   string         `json:"organizador_id"`
	OrganiserName string         `json:"organizador_nombre"`
	Date          string         `json:"fecha"`
	Status        dungeon.Status `json:"estado"`
	Floor         int            `json:"piso_actual"`
	Notes         *string        `json:"notas"`
	HasSnapshot   bool           `json:"tiene_snapshot"`
	CreatedAt     string         `json:"created_at"`
	UpdatedAt     string         `json:"updated_at"`
	noticeJSON
}

func toExpedition(e dungeon.Expedition) expeditionJSON {
	return expeditionJSON{e.ID, e.OrganiserDiscordID, e.OrganiserName, call.ISOTime(e.Date), e.Status, e.Floor,
		call.OrNull(e.Notes),
		e.HasSnapshot, call.ISOTime(e.CreatedAt), call.ISOTime(e.UpdatedAt), toNotice(e.Notice)}
}

// answerFromView loads the expedition that the path names, and builds the reply from it.
func answerFromView[Out any](api API, c *call.Call, shape func(dungeon.View) Out) (Out, error) {
	id := c.PathID()
	return call.Answer(c, shape, func() (dungeon.View, error) { return api.Expeditions.View(c.Ctx, c.User, id) })
}

func (api API) listExpeditions(c *call.Call, _ call.Empty) ([]expeditionJSON, error) {
	page, err := api.Expeditions.List(c.Ctx, c.User, expedition.Filter{}, game.Query{})
	return call.Map(page.Rows, func(l dungeon.Listing) expeditionJSON { return toExpedition(l.Expedition) }), err
}

func (api API) getExpedition(c *call.Call, _ call.Empty) (expeditionJSON, error) {
	id := c.PathID()
	return call.Answer(c, toExpedition, func() (dungeon.Expedition, error) {
		return api.Expeditions.Header(c.Ctx, c.User, id)
	})
}

type draftBody struct {
	Date  string `json:"fecha"`
	Notes string `json:"notas"`
	noticeBody
}

func (api API) createExpedition(c *call.Call, in draftBody) (expeditionJSON, error) {
	created, err := api.Expeditions.Create(c.Ctx, c.User, expedition.Draft{Date: in.Date, Notes: in.Notes, Notice: in.change()})
	return toExpedition(created), err
}

type updateBody struct {
	Status *dungeon.Status `json:"estado"`
	Floor  *int            `json:"piso_actual"`
	Notes  *string         `json:"notas"`
	Date   string          `json:"fecha"`
	noticeBody
}

func (api API) updateExpedition(c *call.Call, in updateBody) (expeditionJSON, error) {
	id := c.PathID()
	return call.Answer(c, toExpedition, func() (dungeon.Expedition, error) {
		return api.Expeditions.UpdateWithNotice(c.Ctx, c.User, id, in.Date,
			dungeon.Edit{Status: in.Status, Floor: in.Floor, Notes: in.Notes}, in.change())
	})
}

func (api API) deleteExpedition(c *call.Call, _ call.Empty) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Expeditions.Bin(c.Ctx, c.User, id) })
}

type snapshotJSON struct {
	ExpeditionID int64           `json:"expedicion_id"`
	State        json.RawMessage `json:"estado_snapshot"`
}

func (api API) getSnapshot(c *call.Call, _ call.Empty) (snapshotJSON, error) {
	id := c.PathID()
	return call.Answer(c, func(state string) snapshotJSON {
		return snapshotJSON{id, json.RawMessage(cmp.Or(state, "null"))}
	},
		func() (string, error) { return api.Expeditions.Snapshot(c.Ctx, c.User, id) })
}

type snapshotBody struct {
	State json.RawMessage `json:"estado_snapshot"`
}

type snapshotSavedJSON struct {
	ExpeditionID int64  `json:"expedicion_id"`
	UpdatedAt    string `json:"updated_at"`
}

func (api API) putSnapshot(c *call.Call, in snapshotBody) (snapshotSavedJSON, error) {
	id, state := c.PathID(), string(in.State)
	if state == "null" {
		state = ""
	} else if state == "" || state[0] != '{' {
		c.Check(game.RefuseField("estado_snapshot", "Se esperaba %v.", game.Say("un objeto JSON")))
	}
	return call.Answer(c, func(at time.Time) snapshotSavedJSON { return snapshotSavedJSON{id, call.ISOTime(at)} },
		func() (time.Time, error) { return api.Expeditions.SaveSnapshot(c.Ctx, c.User, id, state) })
}

type stepJSON struct {
	ID          int64   `json:"id"`
	Description string  `json:"descripcion"`
	Actor       string  `json:"autor"`
	CreatedAt   string  `json:"created_at"`
	UndoneBy    *string `json:"deshecho_por"`
}

func toStep(s dungeon.Step) stepJSON {
	return stepJSON{s.ID, s.Words().String(), s.Actor, call.ISOTime(s.At), call.OrNull(s.UndoneBy)}
}

func (api API) getJournal(c *call.Call, _ call.Empty) ([]stepJSON, error) {
	id := c.PathID()
	return call.Answer(c, call.Rows(toStep), func() (game.Page[dungeon.Step], error) {
		return api.Expeditions.Journal(c.Ctx, c.User, id, game.Query{})
	})
}

type undoBody struct {
	StepID *int64 `json:"paso_id"`
}

func (api API) undo(c *call.Call, in undoBody) (stepJSON, error) {
	id, stepID := c.PathID(), int64(0)
	if in.StepID != nil {
		stepID = c.ID("paso_id", in.StepID)
	}
	return call.Answer(c, toStep, func() (dungeon.Step, error) {
		return api.Expeditions.Undo(c.Ctx, c.User, id, stepID)
	})
}
