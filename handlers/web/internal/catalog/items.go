package catalog

import (
	"net/url"

	"meaculpa/handlers/web/internal/page"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
)

func (h *Pages) dungeonPage(r *page.Request) error {
	return page.Show(r, pages.Dungeon)(h.catalog(r))
}

func (h *Pages) floorTablesPage(r *page.Request) error { return h.showFloor(r, pages.Floor) }

func (h *Pages) showFloor(r *page.Request, draw func(*dungeon.Catalog, dungeon.Floor) templ.Component) error {
	catalog, err := h.catalog(r)
	if err != nil {
		return err
	}
	floor, err := catalog.Floor(int(r.ID("floor")))
	if err != nil {
		return err
	}
	return r.Draw(draw(catalog, floor))
}

func (h *Pages) itemsPage(r *page.Request) error {
	return page.Show(r, pages.Items)(h.Catalog.Items(r.Ctx, r.User, r.Query()))
}

func (h *Pages) adminItemsPage(r *page.Request) error {
	return page.Show(r, pages.AdminItems)(h.Catalog.Items(r.Ctx, r.User, r.Query()))
}

func (h *Pages) newItemPage(r *page.Request) error { return r.Draw(pages.ItemForm(dungeon.Item{})) }

func (h *Pages) itemPage(r *page.Request) error {
	return page.Show(r, pages.ItemForm)(h.Catalog.Item(r.Ctx, r.User, r.ID("id")))
}

// readItemFields reads the item form.
func readItemFields(r *page.Request) func(*dungeon.Item) {
	var price *int64
	if !r.Blank("precio_base") {
		price = new(r.Gold("precio_base"))
	}
	return func(item *dungeon.Item) {
		item.Name, item.Type, item.Description = r.Text("nombre"), dungeon.ItemType(r.Text("tipo")), r.Text("descripcion")
		item.BasePrice, item.PriceDice = price, r.Text("dados_precio")
		item.Modifiable, item.Archived = r.Ticked("es_base_modificable"), r.Ticked("archivado")
		if r.Form.Has("efecto") {
			item.Effect = r.Text("efecto")
		}
	}
}

func itemSaved(r *page.Request, item dungeon.Item, err error) error {
	return r.Saved(err, "/admin/items?q="+url.QueryEscape(item.Name))
}

func (h *Pages) addItem(r *page.Request) error {
	fields := readItemFields(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	item, err := h.Catalog.AddItem(r.Ctx, r.User, fields)
	return itemSaved(r, item, err)
}

func (h *Pages) editItem(r *page.Request) error {
	fields := readItemFields(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	item, err := h.Catalog.EditItem(r.Ctx, r.User, r.ID("id"), fields)
	return itemSaved(r, item, err)
}

func (h *Pages) deleteItem(r *page.Request) error {
	return r.ThenSay(h.Catalog.DeleteItem(r.Ctx, r.User, r.ID("id")), "/admin/items", game.Say("Eliminado."))
}
