package web

import (
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	pages "meaculpa/views/expedition"
)

func (r *request) member() expedition.Ref {
	return expedition.Ref{ExpeditionID: r.id("id"), ID: r.id("member")}
}

// joiner reads a character that was picked, or one that was typed.
func (r *request) joiner() expedition.Joiner {
	return expedition.Joiner{CharacterID: parseID(r.text("personaje_id")), DiscordID: strings.TrimSpace(r.text("discord_id")),
		PlayerName: strings.TrimSpace(r.text("nombre")), CharacterName: strings.TrimSpace(r.text("personaje"))}
}

func (d *Door) join(r *request) error {
	_, err := d.Expeditions.Join(r.ctx, r.user, r.id("id"), r.joiner())
	return r.then(err, r.at(""))
}

func (d *Door) memberPage(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	account := view.Summary().Of(r.id("member"))
	if account.ID == 0 {
		return game.Refuse(game.NotFound, "Esa participación no existe.")
	}
	characters, err := d.Expeditions.Characters(r.ctx, r.user)
	if err != nil {
		return err
	}
	return r.render(pages.Member(view, account, characters))
}

func (d *Door) leave(r *request) error {
	exitRoom := r.whole("sala_salida", 0, dungeon.MaxExitRoom)
	if r.invalid != nil {
		return r.invalid
	}
	_, err := d.Expeditions.Leave(r.ctx, r.user, r.member(), int(exitRoom), r.joiner())
	return r.then(err, r.at("/piso"))
}

func (d *Door) comeBack(r *request) error {
	_, err := d.Expeditions.Return(r.ctx, r.user, r.member())
	return r.then(err, r.at("/piso"))
}

func (d *Door) removeMember(r *request) error {
	return r.then(d.Expeditions.Remove(r.ctx, r.user, r.member()), r.at(""))
}

func (d *Door) setGold(r *request) error {
	gold := r.gold("oro")
	if r.invalid != nil {
		return r.invalid
	}
	_, err := d.Expeditions.SetGold(r.ctx, r.user, r.member(), gold, r.text("motivo"))
	return r.saved(err, r.at(""))
}
