package discord

import (
	"fmt"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/views/chat"
)

// shelfSize is how many listings one message shows. It divides game.PageSize.
const shelfSize = 10

// marketCommand is the expeditions' shop. The camp's has the name "tienda".
func (d *Door) marketCommand() command {
	listed := option{Type: textOption, Name: "objeto", Description: "Lo que compras", Required: true, Autocomplete: true}
	return command{Name: "mercado", Description: "La tienda de las expediciones", run: d.market, pressed: d.pressInMarket, suggest: d.suggestForMarket, Options: []option{
		subcommandOf("ver", "Lo que hay, con un botón para comprarlo", characterOption),
		subcommandOf("comprar", "Compra con el oro de un personaje", listed, quantityOption, characterOption),
		subcommandOf("vender", "Vende un objeto de tu mochila", heldOption.required(), quantityOption, characterOption),
	}}
}

func (d *Door) market(c *call) (message, error) {
	if c.subcommand == "vender" {
		return d.sellHeld(c)
	}
	characterID, err := d.ownCharacter(c)
	if c.subcommand == "ver" && c.text(characterOption.Name) == "" && game.KindOf(err) != 0 {
		characterID, err = 0, nil // anyone may look, and the shop picks their first character
	}
	if err != nil {
		return message{}, err
	}
	typed := c.text("objeto")
	if verb, numbers := readArguments(typed); verb == "articulo" {
		return d.buy(c, characterID, numbers[0], numbers[1], int(c.whole("cantidad", 1)))
	}
	// A name typed by hand has shown no price yet, so it only searches.
	return d.shelf(c, characterID, 0, typed, c.whole("cantidad", 1))
}

// shelf shows a page of the shop, from 0. Each listing has a button that buys a quantity of it once, at the price shown.
func (d *Door) shelf(c *call, characterID int64, n int, search string, quantity int64) (message, error) {
	shop, err := d.Belongings.Shop(c.ctx, c.player(), characterID, game.Query{Search: search, Page: n*shelfSize/game.PageSize + 1})
	if err != nil {
		return message{}, err
	}
	rest := shop.Listings.Rows[min(n*shelfSize%game.PageSize, len(shop.Listings.Rows)):]
	shown := rest[:min(len(rest), shelfSize)]
	var goods, moves []component
	if shop.Visit != nil {
		characterID = shop.Visit.Pack.Character.ID
		for _, listing := range shown {
			if shop.Visit.Admit() == nil && !listing.SoldOut() {
				goods = append(goods, c.once(buyButton(characterID, listing, listing.Price(shop.Rules), quantity)))
			}
		}
	}
	if n > 0 {
		moves = append(moves, button("◀ Anterior", "mercado", argumentsOf("antes", characterID, int64(n-1))).quiet())
	}
	if (len(rest) > shelfSize || shop.Listings.More) && search == "" {
		moves = append(moves, button("Siguiente ▶", "mercado", argumentsOf("luego", characterID, int64(n+1))).quiet())
	}
	for _, other := range shop.Customers {
		if other.ID != characterID && search == "" && shop.Rules.ShopOpen {
			moves = append(moves, button("Como "+other.Name, "mercado", argumentsOf("como", other.ID, int64(n))).quiet())
		}
	}
	return private(chat.Shelf(c.ctx, shop, shown)...).with(goods...).with(moves[:min(len(moves), 15)]...), nil
}

func buyButton(characterID int64, listing belongings.Listing, price, quantity int64) component {
	name := clip(listing.Name(), 50)
	if quantity != 1 {
		name = fmt.Sprint(quantity, " × ", name)
	}
	return button(fmt.Sprintf("%s · %d de oro", name, price*quantity), "mercado", argumentsOf("comprar", characterID, listing.ID, price, quantity))
}

func (d *Door) pressInMarket(c *call, argument string) (message, error) {
	verb, numbers := readArguments(argument)
	if verb == "comprar" {
		return d.buy(c, numbers[0], numbers[1], numbers[2], int(numbers[3]))
	}
	const lastShelf = 100_000
	reply, err := d.shelf(c, numbers[0], int(min(max(numbers[1], 0), lastShelf)), "", 1)
	reply.replaces = true
	return reply, err
}

func (d *Door) buy(c *call, characterID, listingID, seenPrice int64, quantity int) (message, error) {
	receipt, err := d.Belongings.Buy(c.ctx, c.player(), characterID, listingID, quantity, &seenPrice)
	if err != nil {
		return message{}, err
	}
	again := button("Comprar otro", "mercado", argumentsOf("comprar", characterID, listingID, seenPrice, 1))
	return private(chat.Receipt(c.ctx, receipt.Words(), receipt.Pack)).with(c.once(again).quiet()), nil
}

func (d *Door) sellHeld(c *call) (message, error) {
	item, err := d.readHeld(c)
	if err != nil {
		return message{}, err
	}
	receipt, err := d.Belongings.Sell(c.ctx, c.player(), item.characterID, item.name, int(c.whole("cantidad", 1)), item.price)
	if err != nil {
		return message{}, err
	}
	return private(chat.Receipt(c.ctx, receipt.Words(), receipt.Pack)), nil
}

func (d *Door) suggestForMarket(c *call, option string) (offered []choice, err error) {
	switch {
	case option == characterOption.Name:
		return d.suggestOwnCharacters(c)
	case c.subcommand == "vender":
		return d.suggestHeld(c, true)
	}
	shop, err := d.Belongings.Shop(c.ctx, c.player(), 0, game.Query{Search: strings.TrimSpace(c.text(option)), Page: 1})
	for _, listing := range shop.Listings.Rows {
		if price := listing.Price(shop.Rules); !listing.SoldOut() {
			offered = append(offered, choiceOf(fmt.Sprintf("%s · %d de oro", clip(listing.Name(), 75), price), argumentsOf("articulo", listing.ID, price)))
		}
	}
	return offered, err
}
