package belongings

import (
	"net/http"

	"meaculpa/handlers/web/internal/page"
)

func (h *Pages) suggestCharacters(r *page.Request) error {
	characters, err := h.Belongings.SuggestCharacters(r.Ctx, r.User, r.QueryParam("q"))
	if err != nil {
		return err
	}
	choices := make([]string, len(characters))
	for i, character := range characters {
		choices[i] = character.Choice()
	}
	return r.JSON(http.StatusOK, choices)
}

func (h *Pages) suggestItems(r *page.Request) error {
	items, err := h.Belongings.SuggestItems(r.Ctx, r.User, r.QueryParam("q"))
	if err != nil {
		return err
	}
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Name
	}
	return r.JSON(http.StatusOK, names)
}
