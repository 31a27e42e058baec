package discord

import (
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views/expedition"
)

func (h *Pages) postingPage(r *page.Request) error {
	posting, err := h.Bridge.Posting(r.Ctx, r.User, r.ID("id"), r.Query())
	if err != nil {
		return err
	}
	return r.Draw(expedition.Posting(r.ID("id"), posting))
}

func (h *Pages) setPosting(r *page.Request) error {
	return r.Then(h.Bridge.SetMuted(r.Ctx, r.User, r.ID("id"), r.Ticked("silenciar")), r.Back())
}

func (h *Pages) retryPosts(r *page.Request) error {
	return r.Then(h.Bridge.Retry(r.Ctx, r.User, r.ID("id")), r.Back())
}

func (h *Pages) discardPosts(r *page.Request) error {
	return r.Then(h.Bridge.Discard(r.Ctx, r.User, r.ID("id")), r.Back())
}
