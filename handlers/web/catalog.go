package web

import (
	"net/url"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
)

func (d *Door) dungeonPage(r *request) error {
	return show(r, pages.Dungeon)(r.catalog())
}

func (d *Door) floorTablesPage(r *request) error { return r.showFloor(pages.Floor) }

func (r *request) showFloor(page func(*dungeon.Catalog, dungeon.Floor) templ.Component) error {
	catalog, err := r.catalog()
	if err != nil {
		return err
	}
	floor, err := catalog.Floor(int(r.id("floor")))
	if err != nil {
		return err
	}
	return r.render(page(catalog, floor))
}

func (d *Door) itemsPage(r *request) error {
	return show(r, pages.Items)(d.Catalog.Items(r.ctx, r.user, r.query()))
}

func (d *Door) adminItemsPage(r *request) error {
	return show(r, pages.AdminItems)(d.Catalog.Items(r.ctx, r.user, r.query()))
}

func (d *Door) newItemPage(r *request) error { return r.render(pages.ItemForm(dungeon.Item{})) }

func (d *Door) itemPage(r *request) error {
	return show(r, pages.ItemForm)(d.Catalog.Item(r.ctx, r.user, r.id("id")))
}

// itemFields reads the item form.
func (r *request) itemFields() func(*dungeon.Item) {
	var price *int64
	if !r.blank("precio_base") {
		price = new(r.gold("precio_base"))
	}
	return func(item *dungeon.Item) {
		item.Name, item.Type, item.Description = r.text("nombre"), dungeon.ItemType(r.text("tipo")), r.text("descripcion")
		item.BasePrice, item.PriceDice = price, r.text("dados_precio")
		item.Modifiable, item.Archived = r.ticked("es_base_modificable"), r.ticked("archivado")
	}
}

func (r *request) itemSaved(item dungeon.Item, err error) error {
	return r.saved(err, "/admin/items?q="+url.QueryEscape(item.Name))
}

func (d *Door) addItem(r *request) error {
	fields := r.itemFields()
	if r.invalid != nil {
		return r.invalid
	}
	return r.itemSaved(d.Catalog.AddItem(r.ctx, r.user, fields))
}

func (d *Door) editItem(r *request) error {
	fields := r.itemFields()
	if r.invalid != nil {
		return r.invalid
	}
	return r.itemSaved(d.Catalog.EditItem(r.ctx, r.user, r.id("id"), fields))
}

func (d *Door) deleteItem(r *request) error {
	return r.thenSay(d.Catalog.DeleteItem(r.ctx, r.user, r.id("id")), "/admin/items", game.Say("Eliminado."))
}
