package web

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/views"
	pages "meaculpa/views/roster"
)

func (d *Door) playersPage(r *request) error {
	return show(r, pages.Players)(d.Expeditions.Players(r.ctx, r.user, r.query()))
}

func (d *Door) addPlayer(r *request) error {
	player, err := d.Expeditions.AddPlayer(r.ctx, r.user, r.text("discord_id"), r.text("nombre"), r.text("personaje"))
	return r.thenSay(err, "/jugadores", game.Say("%s ya está en la lista de jugadores.", player.Name))
}

func (d *Door) playerPage(r *request) error {
	return show(r, pages.Player)(d.Expeditions.Player(r.ctx, r.user, r.param("discordId")))
}

func (d *Door) addCharacter(r *request) error {
	character, err := d.Expeditions.AddCharacter(r.ctx, r.user, r.param("discordId"), r.text("nombre"))
	return r.then(err, views.PlayerURL(character.DiscordID, ""))
}

func (d *Door) renameCharacter(r *request) error {
	return r.then(d.Expeditions.RenameCharacter(r.ctx, r.user, r.id("id"), r.text("nombre")), r.back())
}

func (d *Door) deleteCharacter(r *request) error {
	return r.thenSay(d.Expeditions.DeleteCharacter(r.ctx, r.user, r.id("id")), r.back(), game.Say("Eliminado."))
}

func (d *Door) ownCharactersPage(r *request) error {
	return show(r, pages.Own)(d.Expeditions.OwnLedgers(r.ctx, r.user))
}

func (d *Door) ledgerPage(r *request) error {
	query := r.query()
	if r.QueryParam("pagina") == "todas" {
		query.Page = 0
	}
	return show(r, pages.Ledger)(d.Expeditions.Ledger(r.ctx, r.user, r.id("id"), query))
}

func (d *Door) addLine(r *request) error {
	line := expedition.OwnLine{Item: r.text("objeto"), Reason: r.text("motivo")}
	if !r.blank("oro") {
		line.Gold = r.whole("oro", -game.MaxGold, game.MaxGold)
	}
	if !r.blank("objeto") {
		line.Quantity = int(r.whole("cantidad", -dungeon.MaxQuantity, dungeon.MaxQuantity))
	}
	if r.invalid != nil {
		return r.invalid
	}
	return r.then(d.Expeditions.AddLine(r.ctx, r.user, r.id("id"), line), views.CharacterURL(r.id("id"), ""))
}

func (d *Door) voidLine(r *request) error {
	return r.then(d.Expeditions.VoidLine(r.ctx, r.user, r.id("id"), r.id("line")), r.back())
}
