package discord

import (
	"fmt"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	trades "meaculpa/handlers/action/belongings"
	"meaculpa/views/chat"
)

var (
	heldOption     = option{Type: textOption, Name: "objeto", Description: "Algo de tu mochila", Autocomplete: true}
	quantityOption = option{Type: wholeOption, Name: "cantidad", Description: "Cuántos. Si no lo dices, uno", Min: 1, Max: belongings.MaxQuantity}
)

func (d *Door) packCommands() []command {
	to := option{Type: textOption, Name: "a", Description: "El personaje que lo recibe", Required: true, Autocomplete: true}
	gold := option{Type: wholeOption, Name: "oro", Description: "El oro que das", Min: 1, Max: game.MaxGold}
	return []command{
		{Name: "bolsa", Description: "El oro y los objetos de tus personajes", run: d.showPacks, pressed: d.turnPackPage},
		{Name: "mochila", Description: "Usa, da o cambia lo que tienes", run: d.usePack, pressed: d.answerOffer, suggest: d.suggestForPack, Options: []option{
			subcommandOf("ver", "El oro y los objetos de tus personajes"),
			subcommandOf("usar", "Gasta un objeto", heldOption.required(), quantityOption, characterOption),
			subcommandOf("dar", "Regala oro o un objeto a otro personaje", to, heldOption, quantityOption, gold, characterOption),
			subcommandOf("cambiar", "Ofrece oro o un objeto a cambio de algo", to, heldOption, quantityOption, gold,
				option{Type: wholeOption, Name: "pido_oro", Description: "El oro que pides", Min: 1, Max: game.MaxGold},
				option{Type: textOption, Name: "pido_objeto", Description: "El objeto que pides", Autocomplete: true},
				option{Type: wholeOption, Name: "pido_cantidad", Description: "Cuántos pides. Si no lo dices, uno", Min: 1, Max: belongings.MaxQuantity},
				characterOption),
			subcommandOf("ofertas", "Las ofertas que esperan respuesta"),
		}},
	}
}

func (d *Door) usePack(c *call) (message, error) {
	switch c.subcommand {
	case "usar":
		return d.spend(c)
	case "dar", "cambiar":
		return d.transfer(c)
	case "ofertas":
		return d.showOffers(c)
	default:
		return d.showPacks(c)
	}
}

func (d *Door) showPacks(c *call) (message, error) { return d.packPage(c, 0) }

func (d *Door) turnPackPage(c *call, argument string) (message, error) {
	_, numbers := readArguments(argument)
	reply, err := d.packPage(c, int(numbers[0]))
	reply.replaces = true
	return reply, err
}

// packPage shows a page, from 0, of all that the caller's characters own.
func (d *Door) packPage(c *call, n int) (message, error) {
	own, err := d.Belongings.Own(c.ctx, c.player())
	if err != nil {
		return message{}, err
	}
	packs := make([]chat.PackSheet, len(own))
	for i, m := range own {
		ledger, err := d.Expeditions.Ledger(c.ctx, c.player(), m.Pack.Character.ID, game.Query{Page: 1})
		if err != nil {
			return message{}, err
		}
		packs[i] = chat.PackSheet{Mochila: m, Latest: ledger.Entries.Rows}
	}
	pages, starts := chat.Packs(c.ctx, packs)
	n = min(max(n, 0), len(pages)-1)
	var buttons []component
	if n > 0 {
		buttons = append(buttons, button("◀ Anterior", "bolsa", argumentsOf("antes", int64(n-1))))
	}
	if n < len(pages)-1 {
		buttons = append(buttons, button(fmt.Sprintf("Siguiente ▶ (%d de %d)", n+2, len(pages)), "bolsa", argumentsOf("luego", int64(n+1))))
	}
	for i, start := range starts {
		if character := own[i].Pack.Character; start != n && len(own) > 1 {
			buttons = append(buttons, button(character.Name, "bolsa", argumentsOf("de", int64(start), character.ID)).quiet())
		}
	}
	return private(pages[n]).with(buttons...), nil
}

func (d *Door) spend(c *call) (message, error) {
	item, err := d.readHeld(c)
	if err != nil {
		return message{}, err
	}
	receipt, err := d.Belongings.Spend(c.ctx, c.player(), belongings.Used, item.characterID, item.name, int(c.whole("cantidad", 1)))
	if err != nil {
		return message{}, err
	}
	return public(chat.Used(c.ctx, receipt.Words(), receipt.Move.Lot, receipt.Pack)...), nil
}

func (d *Door) transfer(c *call) (message, error) {
	item, err := d.readHeld(c)
	if err != nil {
		return message{}, err
	}
	proposal := trades.Proposal{From: item.characterID,
		Gives: sideOf(c.whole("oro", 0), item.name, c.whole("cantidad", 1)),
		Asks:  sideOf(c.whole("pido_oro", 0), c.text("pido_objeto"), c.whole("pido_cantidad", 1))}
	if c.subcommand == "cambiar" && proposal.Asks.Gold == 0 && len(proposal.Asks.Items) == 0 {
		return message{}, game.Refuse(game.Invalid, "Di qué pides, con «pido_oro» o «pido_objeto». Para regalar, usa /mochila dar.")
	}
	if proposal.To, err = d.Belongings.FindCharacter(c.ctx, c.player(), "a", c.text("a")); err != nil {
		return message{}, err
	}
	transfer, err := d.Belongings.Transfer(c.ctx, c.player(), proposal)
	if err != nil {
		return message{}, err
	}
	reply := public(chat.Transfer(c.ctx, transfer))
	if transfer.State == belongings.Offered {
		reply = reply.with(button("Aceptar", "mochila", argumentsOf("aceptar", transfer.ID)),
			button("Rechazar o retirar", "mochila", argumentsOf("rechazar", transfer.ID)).quiet())
	}
	return reply, nil
}

func sideOf(gold int64, item string, quantity int64) trades.Side {
	side := trades.Side{Gold: gold}
	if strings.TrimSpace(item) != "" {
		side.Items = []trades.Units{{Item: item, Quantity: int(quantity)}}
	}
	return side
}

// offersShown keeps the list within one message. Answering those brings up the rest.
const offersShown = 5

func (d *Door) showOffers(c *call) (message, error) {
	own, err := d.Belongings.Own(c.ctx, c.player())
	var offers []belongings.Transfer
	seen := map[int64]bool{} // an offer between two of the caller's characters is in both their Mochilas
	for _, m := range own {
		for _, offer := range m.Offers {
			if !seen[offer.ID] {
				seen[offer.ID], offers = true, append(offers, offer)
			}
		}
	}
	shown := offers[:min(len(offers), offersShown)]
	var buttons []component
	for i, offer := range shown {
		refuse := "Retirar"
		if offer.To.UserID == c.user.ID {
			refuse = "Rechazar"
			buttons = append(buttons, button(fmt.Sprint("Aceptar la ", i+1), "mochila", argumentsOf("aceptar-una", offer.ID)))
		}
		buttons = append(buttons, button(fmt.Sprint(refuse, " la ", i+1), "mochila", argumentsOf("rechazar-una", offer.ID)).quiet())
	}
	return private(chat.Offers(c.ctx, shown, len(offers))...).with(buttons...), err
}

// answerOffer replaces the offer's own message. Pressed in a private list, it tells the channel instead.
func (d *Door) answerOffer(c *call, argument string) (reply message, err error) {
	verb, numbers := readArguments(argument)
	verb, fromList := strings.CutSuffix(verb, "-una")
	var transfer belongings.Transfer
	switch verb {
	case "aceptar":
		transfer, err = d.Belongings.Accept(c.ctx, c.player(), numbers[0])
	case "rechazar":
		transfer, err = d.Belongings.Decline(c.ctx, c.player(), numbers[0])
	default:
		err = unknownButton()
	}
	reply = public(chat.Transfer(c.ctx, transfer))
	reply.replaces = !fromList
	return reply, err
}

func (d *Door) suggestForPack(c *call, option string) (offered []choice, err error) {
	switch option {
	case heldOption.Name:
		return d.suggestHeld(c, false)
	case "a":
		characters, err := d.Belongings.SuggestCharacters(c.ctx, c.player(), c.text(option))
		for _, character := range characters {
			offered = append(offered, choiceOf(character.Name+" · "+character.PlayerName, game.ID(character.ID)))
		}
		return offered, err
	case "pido_objeto":
		items, err := d.Belongings.SuggestItems(c.ctx, c.player(), c.text(option))
		for _, item := range items {
			offered = append(offered, choiceOf(item.Name, clip(item.Name, maxChoice)))
		}
		return offered, err
	default:
		return d.suggestOwnCharacters(c)
	}
}
