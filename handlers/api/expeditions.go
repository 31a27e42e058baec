package api

import (
	"cmp"
	"encoding/json"
	"time"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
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
}

func toExpedition(e dungeon.Expedition) expeditionJSON {
	return expeditionJSON{e.ID, e.OrganiserDiscordID, e.OrganiserName, iso(e.Date), e.Status, e.Floor, orNull(e.Notes),
		e.HasSnapshot, iso(e.CreatedAt), iso(e.UpdatedAt)}
}

// viewed answers from the expedition that the path names.
func viewed[Out any](d *Door, c *call, shape func(dungeon.View) Out) (Out, error) {
	id := c.pathID()
	return answer(c, shape, func() (dungeon.View, error) { return d.Expeditions.View(c.ctx, c.user, id) })
}

func (d *Door) listExpeditions(c *call, _ empty) ([]expeditionJSON, error) {
	page, err := d.Expeditions.List(c.ctx, c.user, expedition.Filter{}, game.Query{})
	return each(page.Rows, func(l dungeon.Listing) expeditionJSON { return toExpedition(l.Expedition) }), err
}

func (d *Door) getExpedition(c *call, _ empty) (expeditionJSON, error) {
	id := c.pathID()
	return answer(c, toExpedition, func() (dungeon.Expedition, error) { return d.Expeditions.Header(c.ctx, c.user, id) })
}

type draftBody struct {
	Date  string `json:"fecha"`
	Notes string `json:"notas"`
}

func (d *Door) createExpedition(c *call, in draftBody) (expeditionJSON, error) {
	created, err := d.Expeditions.Create(c.ctx, c.user, expedition.Draft{Date: in.Date, Notes: in.Notes})
	return toExpedition(created), err
}

type updateBody struct {
	Status *dungeon.Status `json:"estado"`
	Floor  *int            `json:"piso_actual"`
	Notes  *string         `json:"notas"`
	Date   string          `json:"fecha"`
}

func (d *Door) updateExpedition(c *call, in updateBody) (expeditionJSON, error) {
	id := c.pathID()
	return answer(c, toExpedition, func() (dungeon.Expedition, error) {
		return d.Expeditions.Update(c.ctx, c.user, id, in.Date, dungeon.Edit{Status: in.Status, Floor: in.Floor, Notes: in.Notes})
	})
}

func (d *Door) binExpedition(c *call, _ empty) (empty, error) {
	id := c.pathID()
	return done(c, func() error { return d.Expeditions.Bin(c.ctx, c.user, id) })
}

type snapshotJSON struct {
	ExpeditionID int64           `json:"expedicion_id"`
	State        json.RawMessage `json:"estado_snapshot"`
}

func (d *Door) getSnapshot(c *call, _ empty) (snapshotJSON, error) {
	id := c.pathID()
	return answer(c, func(state string) snapshotJSON { return snapshotJSON{id, json.RawMessage(cmp.Or(state, "null"))} },
		func() (string, error) { return d.Expeditions.Snapshot(c.ctx, c.user, id) })
}

type snapshotBody struct {
	State json.RawMessage `json:"estado_snapshot"`
}

type snapshotSavedJSON struct {
	ExpeditionID int64  `json:"expedicion_id"`
	UpdatedAt    string `json:"updated_at"`
}

func (d *Door) putSnapshot(c *call, in snapshotBody) (snapshotSavedJSON, error) {
	id, state := c.pathID(), string(in.State)
	if state == "null" {
		state = ""
	} else if state == "" || state[0] != '{' {
		c.fault(game.RefuseField("estado_snapshot", "Se esperaba %v.", game.Say("un objeto JSON")))
	}
	return answer(c, func(at time.Time) snapshotSavedJSON { return snapshotSavedJSON{id, iso(at)} },
		func() (time.Time, error) { return d.Expeditions.SaveSnapshot(c.ctx, c.user, id, state) })
}

type stepJSON struct {
	ID          int64   `json:"id"`
	Description string  `json:"descripcion"`
	Actor       string  `json:"autor"`
	CreatedAt   string  `json:"created_at"`
	UndoneBy    *string `json:"deshecho_por"`
}

func toStep(s dungeon.Step) stepJSON {
	return stepJSON{s.ID, s.Words().String(), s.Actor, iso(s.At), orNull(s.UndoneBy)}
}

func (d *Door) getJournal(c *call, _ empty) ([]stepJSON, error) {
	id := c.pathID()
	return answer(c, rows(toStep), func() (game.Page[dungeon.Step], error) {
		return d.Expeditions.Journal(c.ctx, c.user, id, game.Query{})
	})
}

type undoBody struct {
	StepID *int64 `json:"paso_id"`
}

func (d *Door) undo(c *call, in undoBody) (stepJSON, error) {
	id, stepID := c.pathID(), int64(0)
	if in.StepID != nil {
		stepID = c.id("paso_id", in.StepID)
	}
	return answer(c, toStep, func() (dungeon.Step, error) { return d.Expeditions.Undo(c.ctx, c.user, id, stepID) })
}
