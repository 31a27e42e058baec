package belongings

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/belongings"
)

func readProfile(r *page.Request) belongings.ProfileEdit {
	edit := belongings.ProfileEdit{Class: r.Sent("clase"), Sheet: r.Sent("ficha"), Reason: r.Sent("motivo"), Life: (*belongings.Life)(r.Sent("estado"))}
	if r.Form.Has("nivel") {
		edit.Level = new(int(r.Whole("nivel", 1, belongings.MaxLevel)))
	}
	return edit
}

func (h *Pages) createCharacter(r *page.Request) error {
	edit := readProfile(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	character, err := h.Belongings.CreateCharacter(r.Ctx, r.User, r.Text("nombre"), edit)
	return r.ThenSay(err, r.Back(), game.Say("%s ya puede jugar.", character.Name))
}

func (h *Pages) profilePage(r *page.Request) error {
	mochila, err := h.Belongings.Mochila(r.Ctx, r.User, r.ID("id"))
	return page.Show(r, pages.Profile)(mochila.Pack.Character, err)
}

func (h *Pages) saveProfile(r *page.Request) error {
	edit := readProfile(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Belongings.EditProfile(r.Ctx, r.User, r.ID("id"), edit)
	return r.Saved(err, r.Back())
}
