package discord

import (
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views/chat"
)

// salesPerPage leaves one row of buttons for turning the page.
const salesPerPage = maxRows - 1

// showSales lists the caller's loot, to say what to keep and what to sell at the settlement.
func (d *Door) showSales(c *call) (message, error) {
	standing, err := d.Expeditions.Standing(c.ctx, c.user, c.whole("expedicion", 0))
	if err != nil {
		return message{}, err
	}
	return d.salesPage(c, standing.ID, 0)
}

func (d *Door) salesPage(c *call, id, page int64) (message, error) {
	view, err := d.Expeditions.PlayerView(c.ctx, c.player(), id)
	if err != nil {
		return message{}, err
	}
	pages := slices.Collect(slices.Chunk(view.Summary().Of(view.Member.ID).Items, salesPerPage))
	if len(pages) == 0 || view.Status != dungeon.Underway {
		return private("No tienes botín pendiente de liquidar en esa expedición."), nil
	}
	last := int64(len(pages) - 1)
	page = min(max(page, 0), last)
	lines := []string{"💰 **Tu botín** · No se vende nada hasta que el DM liquide."}
	for _, loot := range pages[page] {
		lines = append(lines, chat.SaleMark(c.ctx, loot, view.Marks.Of(loot.Find.ID, view.Member.ID, true).Choice))
	}
	m := private(lines...)
	for _, loot := range pages[page] {
		m = m.with(button("Vender: "+loot.Label(), "ventas", argumentsOf(string(dungeon.Sells), id, loot.Find.ID)),
			button("Quedármelo", "ventas", argumentsOf(string(dungeon.Keeps), id, loot.Find.ID)).quiet())
	}
	if last > 0 {
		m = m.with(button("Más objetos ▶", "ventas", argumentsOf("pagina", id, (page+1)%(last+1))).quiet())
	}
	return m, nil
}

func (d *Door) markSale(c *call, argument string) (message, error) {
	verb, numbers := readArguments(argument)
	if verb == "pagina" {
		reply, err := d.salesPage(c, numbers[0], numbers[1])
		reply.replaces = true
		return reply, err
	}
	choice, findID := dungeon.MarkChoice(verb), numbers[1]
	view, err := d.Expeditions.PlayerView(c.ctx, c.player(), numbers[0])
	if err != nil {
		return message{}, err
	}
	items := view.Summary().Of(view.Member.ID).Items
	i := slices.IndexFunc(items, func(loot dungeon.Loot) bool { return loot.Find.ID == findID })
	if i < 0 {
		return message{}, game.Refuse(game.Conflict, "Ya no tienes ese objeto.")
	}
	if mark := view.Marks.Of(findID, view.Member.ID, true); mark.Choice == choice && !mark.Settled {
		return message{}, game.Refuse(game.Conflict, "Ya lo habías marcado así. Decide el DM.")
	}
	return private(chat.SaleMark(c.ctx, items[i], choice)), d.Expeditions.Mark(c.ctx, c.player(), findID, choice)
}
