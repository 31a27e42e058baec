package expedition

import (
	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	pages "meaculpa/views/expedition"
)

func (h *Pages) sharePage(r *page.Request) error {
	token, err := h.Expeditions.ViewerToken(r.Ctx, r.User, r.ID("id"))
	if err != nil {
		return err
	}
	link := ""
	if token != "" {
		link = r.Absolute(watchPrefix + token)
	}
	return r.Draw(pages.Share(r.ID("id"), link, page.IsLoopback(link)))
}

func (h *Pages) share(r *page.Request) error {
	return r.Then(h.Expeditions.Share(r.Ctx, r.User, r.ID("id"), true), pageURL(r, "/compartir"))
}

func (h *Pages) revoke(r *page.Request) error {
	return r.ThenSay(h.Expeditions.Share(r.Ctx, r.User, r.ID("id"), false), pageURL(r, "/compartir"), game.Say("El enlace ya no funciona."))
}

func (h *Pages) watchPage(r *page.Request) error {
	if page.IsSharedUpdate(r) {
		return h.sendSharedUpdate(r)
	}
	view, err := h.Expeditions.Watch(r.Ctx, r.PathText("token"))
	if err != nil {
		return err
	}
	if !r.Partial() {
		return r.Draw(pages.Watch(view, watchPrefix+r.PathText("token")))
	}
	r.MarkDone()
	return r.Draw(pages.Watched(view, watchPrefix+r.PathText("token"), true))
}
