package roster

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/web/internal/download"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/roster"
	"meaculpa/views/sheet"
)

func (h *Pages) playersPage(r *page.Request) error {
	return page.Show(r, pages.Players)(h.Expeditions.Players(r.Ctx, r.User, r.Query()))
}

func (h *Pages) addPlayer(r *page.Request) error {
	player, err := h.Expeditions.AddPlayer(r.Ctx, r.User, r.Text("discord_id"), r.Text("nombre"), r.Text("personaje"))
	return r.ThenSay(err, "/jugadores", game.Say("%s ya está en la lista de jugadores.", player.Name))
}

func (h *Pages) playerPage(r *page.Request) error {
	player, err := h.Expeditions.Player(r.Ctx, r.User, r.PathText("discordId"))
	if err != nil {
		return err
	}
	link, err := h.Accounts.PersonalLinkStatus(r.Ctx, r.User, player.ID)
	if err != nil {
		return err
	}
	return r.Draw(pages.PlayerWithLink(player, link))
}

func (h *Pages) addCharacter(r *page.Request) error {
	character, err := h.Expeditions.AddCharacter(r.Ctx, r.User, r.PathText("discordId"), r.Text("nombre"))
	return r.Then(err, views.PlayerURL(character.DiscordID, ""))
}

func (h *Pages) renameCharacter(r *page.Request) error {
	return r.Then(h.Expeditions.RenameCharacter(r.Ctx, r.User, r.ID("id"), r.Text("nombre")), r.Back())
}

func (h *Pages) deleteCharacter(r *page.Request) error {
	return r.ThenSay(h.Expeditions.DeleteCharacter(r.Ctx, r.User, r.ID("id")), r.Back(), game.Say("Eliminado."))
}

func (h *Pages) ledgerPage(r *page.Request) error {
	query := r.Query()
	if r.QueryParam("pagina") == "todas" {
		query.Page = 0
	}
	return page.Show(r, pages.Ledger)(h.Expeditions.Ledger(r.Ctx, r.User, r.ID("id"), query))
}

func (h *Pages) addLine(r *page.Request) error {
	line := expedition.OwnLine{Item: r.Text("objeto"), Reason: r.Text("motivo")}
	if !r.Blank("oro") {
		line.Gold = r.Whole("oro", -game.MaxGold, game.MaxGold)
	}
	if !r.Blank("objeto") {
		line.Quantity = int(r.Whole("cantidad", -dungeon.MaxQuantity, dungeon.MaxQuantity))
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Then(h.Expeditions.AddLine(r.Ctx, r.User, r.ID("id"), line), views.CharacterURL(r.ID("id"), ""))
}

func (h *Pages) voidLine(r *page.Request) error {
	return r.Then(h.Expeditions.VoidLine(r.Ctx, r.User, r.ID("id"), r.ID("line")), r.Back())
}

func (h *Pages) exportLedger(r *page.Request) error {
	ledger, err := h.Expeditions.Ledger(r.Ctx, r.User, r.ID("id"), game.Query{})
	if err != nil {
		return err
	}
	return download.Sheets(r, sheet.Ledger(r.Ctx, ledger))
}
