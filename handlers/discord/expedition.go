package discord

import (
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views"
	"meaculpa/views/chat"
)

func (d *Door) expeditionCommands() []command {
	which := option{Type: wholeOption, Name: "expedicion", Description: "El número de la expedición, si hay más de una", Min: 1}
	suggested := which
	suggested.Autocomplete = true
	return []command{
		{Name: "tirar", Description: "Tira el dado que el DM te ha pedido", Options: []option{which}, public: true, run: d.roll, pressed: d.rollTicket},
		{Name: "unirse", Description: "Pide sitio en una expedición que aún no ha empezado", public: true, run: d.askToJoin, suggest: d.suggestJoining, Options: []option{
			{Type: textOption, Name: "personaje", Description: "Uno de tus personajes, o el nombre de uno nuevo", Required: true, Autocomplete: true}, suggested}},
		{Name: "botin", Description: "Los objetos que esperan dueño, para pedirlos", Options: []option{which}, run: d.showLoot, pressed: d.markLoot},
		{Name: "ventas", Description: "Di qué te quedas y qué vendes al liquidar", Options: []option{which}, run: d.showSales, pressed: d.markSale},
		{Name: "expedicion", Description: "Dónde está tu grupo y cuánto lleva", Options: []option{which}, public: true, run: d.showStanding},
	}
}

func (d *Door) roll(c *call) (message, error) { return d.throw(c, c.whole("expedicion", 0), "") }

func (d *Door) rollTicket(c *call, argument string) (message, error) {
	text, ticket, _ := strings.Cut(argument, ":")
	id, _ := strconv.ParseInt(text, 10, 64) // a ticket is valid only for its own expedition
	return d.throw(c, id, ticket)
}

func (d *Door) throw(c *call, expeditionID int64, ticket string) (message, error) {
	thrown, err := d.Expeditions.RollTurn(c.ctx, c.user, expeditionID, dungeon.Attempt{SentAt: c.sentAt, ReceivedAt: c.receivedAt, Ticket: ticket})
	if err != nil {
		return message{}, err
	}
	reply := public(chat.Thrown(c.ctx, thrown)...)
	if thrown.Next != "" {
		reply = reply.with(button("Tirar "+thrown.Next, "tirar", game.ID(thrown.ExpeditionID)+":"+thrown.NextTicket))
	}
	return reply, nil
}

func (d *Door) askToJoin(c *call) (message, error) {
	request, err := d.Expeditions.AskToJoin(c.ctx, c.player(), c.whole("expedicion", 0), c.text("personaje"))
	return public(chat.JoinRequest(c.ctx, request)), err
}

func (d *Door) suggestJoining(c *call, option string) (offered []choice, err error) {
	if option == "personaje" {
		ledgers, err := d.Expeditions.OwnLedgers(c.ctx, c.user)
		for _, ledger := range ledgers {
			offered = append(offered, choiceOf(ledger.Character.Name, ledger.Character.Name))
		}
		return offered, err
	}
	pending, err := d.Expeditions.Recruiting(c.ctx, c.user)
	for _, e := range pending {
		offered = append(offered, choiceOf(views.T(c.ctx, "Expedición %s", game.ID(e.ID))+" · "+views.Date(c.ctx, e.Date)+" · "+e.OrganiserName, e.ID))
	}
	return offered, err
}

func (d *Door) showStanding(c *call) (message, error) {
	view, err := d.Expeditions.Standing(c.ctx, c.user, c.whole("expedicion", 0))
	if err != nil {
		return message{}, err
	}
	return public(chat.Standing(c.ctx, view)...), nil
}
