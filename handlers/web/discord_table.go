package web

import (
	"meaculpa/game/dungeon"
	"meaculpa/views/expedition"
)

func (d *Door) postingPage(r *request) error {
	if _, err := d.Expeditions.Header(r.ctx, r.user, r.id("id")); err != nil {
		return err
	}
	posting, err := d.Bridge.Posting(r.ctx, r.user, r.id("id"), r.query())
	if err != nil {
		return err
	}
	return r.render(expedition.Posting(r.id("id"), posting))
}

func (d *Door) setPosting(r *request) error {
	return r.then(d.Bridge.SetMuted(r.ctx, r.user, r.id("id"), r.ticked("silenciar")), r.back())
}

func (d *Door) retryPosts(r *request) error {
	return r.then(d.Bridge.Retry(r.ctx, r.user, r.id("id")), r.back())
}

func (d *Door) discardPosts(r *request) error {
	return r.then(d.Bridge.Discard(r.ctx, r.user, r.id("id")), r.back())
}

func (d *Door) answerRequest(r *request) error {
	return r.then(d.Expeditions.AnswerRequest(r.ctx, r.user, r.id("id"), r.param("user"), r.text("personaje"), r.ticked("aceptar")), r.at(""))
}

func (d *Door) openTurn(r *request) error {
	return r.stay(d.Expeditions.OpenTurn(r.ctx, r.user, r.room(), dungeon.Stage(r.text("paso")), parseID(r.text("participante"))))
}

func (d *Door) closeTurn(r *request) error {
	return r.stay(d.Expeditions.CloseTurn(r.ctx, r.user, r.room()))
}
