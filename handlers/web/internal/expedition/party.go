package expedition

import (
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	pages "meaculpa/views/expedition"
)

func memberRef(r *page.Request) expedition.Ref {
	return expedition.Ref{ExpeditionID: r.ID("id"), ID: r.ID("member")}
}

// readJoiner reads a character that was picked, or a new one that was typed.
func (h *Pages) readJoiner(r *page.Request) (joiner expedition.Joiner, err error) {
	joiner = expedition.Joiner{DiscordID: strings.TrimSpace(r.Text("discord_id")),
		PlayerName: strings.TrimSpace(r.Text("nombre")), CharacterName: strings.TrimSpace(r.Text("personaje"))}
	// Here a bare number is always an id, as programs send it.
	if joiner.CharacterID = page.ParseID(r.Text("personaje_id")); joiner.CharacterID <= 0 && !r.Blank("personaje_id") {
		joiner.CharacterID, err = h.Belongings.FindCharacter(r.Ctx, r.User, "personaje_id", r.Text("personaje_id"))
	}
	return joiner, err
}

func (h *Pages) join(r *page.Request) error {
	joiner, err := h.readJoiner(r)
	if err != nil {
		return err
	}
	warning, err := h.Expeditions.AddToParty(r.Ctx, r.User, r.ID("id"), joiner)
	if warning.Format != "" {
		return r.ThenSay(err, pageURL(r, ""), game.Say("Agregado. Ten en cuenta: %v", warning))
	}
	return r.Then(err, pageURL(r, ""))
}

func (h *Pages) memberPage(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	account := view.Summary().Of(r.ID("member"))
	if account.ID == 0 {
		return game.Refuse(game.NotFound, "Esa participación no existe.")
	}
	characters, err := h.Expeditions.Characters(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.Member(view, account, characters))
}

func (h *Pages) leave(r *page.Request) error {
	exitRoom := r.Whole("sala_salida", 0, dungeon.MaxExitRoom)
	if r.Invalid != nil {
		return r.Invalid
	}
	replacement, err := h.readJoiner(r)
	if err != nil {
		return err
	}
	_, err = h.Expeditions.LeaveAfter(r.Ctx, r.User, memberRef(r), int(exitRoom), replacement)
	return r.Then(err, pageURL(r, "/piso"))
}

func (h *Pages) comeBack(r *page.Request) error {
	_, err := h.Expeditions.Return(r.Ctx, r.User, memberRef(r))
	return r.Then(err, pageURL(r, "/piso"))
}

func (h *Pages) removeMember(r *page.Request) error {
	return r.Then(h.Expeditions.Remove(r.Ctx, r.User, memberRef(r)), pageURL(r, ""))
}

// setGold sets the member's total. The field oro, which older forms send, sets their settled gold as the API's does.
func (h *Pages) setGold(r *page.Request) error {
	set, field := h.Expeditions.SetTotal, "total"
	if r.Form.Has("oro") {
		set, field = h.Expeditions.SetGold, "oro"
	}
	gold := r.Gold(field)
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := set(r.Ctx, r.User, memberRef(r), gold, r.Text("motivo"))
	return r.Saved(err, pageURL(r, ""))
}
