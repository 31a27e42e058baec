package chat

import (
	"context"
	"fmt"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/views"
)

func said(ctx context.Context, text game.Text) string { return Escape(views.Say(ctx, text)) }

// shorten cuts text to a number of characters, for a list that must fit one message.
func shorten(text string, limit int) string {
	if letters := []rune(text); len(letters) > limit {
		return string(letters[:limit-1]) + "…"
	}
	return text
}

// NewCharacter welcomes a character.
func NewCharacter(ctx context.Context, c belongings.Character) string {
	return "🛡️ " + Escape(t(ctx, "%s ya es tuyo. Busca expedición con /tablon.", c.Name))
}

// PackSheet is a Mochila with its ledger's last lines, newest first.
type PackSheet struct {
	belongings.Mochila
	Latest []dungeon.Entry
}

// Packs words a player's Mochilas as pages that each fit a message. Starts gives the page on which each begins.
func Packs(ctx context.Context, sheets []PackSheet) (pages []string, starts []int) {
	if len(sheets) == 0 {
		return []string{Escape(t(ctx, "Aún no tienes personajes. Crea uno con /personaje crear, o pide sitio con /unirse."))}, nil
	}
	fits := func(text string) bool { return len(pages) > 0 && units(pages[len(pages)-1]+text) <= MaxMessage }
	for _, sheet := range sheets {
		heading, lines := packHeading(ctx, sheet.Pack), packLines(ctx, sheet)
		if whole := "\n\n" + strings.Join(append([]string{heading}, lines...), "\n"); fits(whole) {
			pages[len(pages)-1] += whole
			starts = append(starts, len(pages)-1)
			continue
		}
		starts, pages = append(starts, len(pages)), append(pages, heading)
		for _, line := range lines {
			if !fits("\n" + line) {
				pages = append(pages, heading)
			}
			pages[len(pages)-1] += "\n" + line
		}
	}
	return pages, starts
}

func packHeading(ctx context.Context, pack belongings.Pack) string {
	words := []string{t(ctx, "%d de oro", pack.Gold.Saved)}
	if pack.Gold.Saved < 0 {
		words[0] = t(ctx, "debe %d de oro", -pack.Gold.Saved)
	}
	if amount := pack.Gold.PendingTotal(); amount != 0 {
		words = append(words, pending(ctx, amount))
	}
	if pack.Character.Life != belongings.Active {
		words = append(words, views.Say(ctx, pack.Character.Life.Label()))
	}
	return "💰 " + bold(pack.Character.Name) + " · " + Escape(strings.Join(words, " · "))
}

func packLines(ctx context.Context, sheet PackSheet) (lines []string) {
	for _, holding := range sheet.Pack.Holdings {
		if holding.Saved == 0 && holding.PendingTotal() == 0 {
			continue
		}
		line := "🎒 " + Escape(held(ctx, holding.Name(), holding.Saved, holding.PendingTotal()))
		if holding.Item.Effect != "" {
			line += " · *" + Escape(strings.TrimSpace(shorten(holding.Item.Effect, 300))) + "*"
		}
		lines = append(lines, line)
	}
	if len(sheet.Offers) > 0 {
		lines = append(lines, "🤝 "+Escape(t(ctx, "Ofertas en pie: %d. Míralas con /mochila ofertas.", len(sheet.Offers))))
	}
	for _, entry := range sheet.Latest[:min(len(sheet.Latest), latestEntries)] {
		lines = append(lines, bullet(shorten(movement(ctx, entry), 400)))
	}
	return lines
}

// Used tells the channel that an item was used.
func Used(ctx context.Context, words game.Text, lot belongings.Lot, pack belongings.Pack) []string {
	return []string{"✨ " + said(ctx, words), Escape(t(ctx, "Le quedan %d.", max(pack.Of(lot.Stack).Available(), 0)))}
}

// Receipt words a purchase or a sale.
func Receipt(ctx context.Context, words game.Text, pack belongings.Pack) string {
	return "🪙 " + said(ctx, words) + " " + Escape(t(ctx, "Puede gastar %d de oro.", max(pack.Gold.Available(), 0)))
}

// Transfer words a gift, an offer, or what became of one.
func Transfer(ctx context.Context, transfer belongings.Transfer) string {
	switch transfer.State {
	case belongings.Offered:
		return "🤝 " + Escape(offer(ctx, transfer)+" "+t(ctx, "Responde %s.", transfer.To.PlayerName)) + " " +
			Escape(t(ctx, "Caduca")) + fmt.Sprintf(" <t:%d:R>.", transfer.ExpiresAt.Unix())
	case belongings.Done:
		return "🤝 " + said(ctx, transfer.Words())
	case belongings.Withdrawn:
		return "~~" + Escape(offer(ctx, transfer)) + "~~ " + Escape(t(ctx, "%s la retira.", transfer.From.Name))
	default:
		return "~~" + Escape(offer(ctx, transfer)) + "~~ " + Escape(t(ctx, "%s la rechaza.", transfer.To.Name))
	}
}

func offer(ctx context.Context, transfer belongings.Transfer) string {
	return t(ctx, "%s ofrece %v a %s, a cambio de %v.", transfer.From.Name, transfer.Gives.Label(), transfer.To.Name, transfer.Asks.Label())
}

// Offers numbers the first offers of those that wait.
func Offers(ctx context.Context, shown []belongings.Transfer, total int) (lines []string) {
	if total == 0 {
		return []string{Escape(t(ctx, "No hay ofertas en pie. Haz una con /mochila cambiar."))}
	}
	for i, transfer := range shown {
		lines = append(lines, "**"+game.ID(i+1)+"** · "+Escape(offer(ctx, transfer)))
	}
	if total > len(shown) {
		lines = append(lines, Escape(t(ctx, "Hay %d más, que verás al responder estas.", total-len(shown))))
	}
	return lines
}

// Shelf words some of the shop's listings, for the character at its counter.
func Shelf(ctx context.Context, shop belongings.Shop, shown []belongings.Listing) []string {
	lines := []string{"🏪 " + bold(t(ctx, "Mercado"))}
	switch {
	case !shop.Rules.ShopOpen:
		return append(lines, Escape(t(ctx, "La tienda está cerrada. Un administrador puede abrirla.")))
	case shop.Visit == nil:
		lines = append(lines, Escape(t(ctx, "No tienes ningún personaje activo. Crea uno con /personaje crear.")))
	case shop.Visit.Admit() != nil:
		lines = append(lines, said(ctx, game.TextOf(shop.Visit.Admit())))
	default:
		pack := shop.Visit.Pack
		lines[0] += " · " + Escape(t(ctx, "%s puede gastar %d de oro", pack.Character.Name, max(pack.Gold.Available(), 0)))
	}
	if len(shown) == 0 {
		return append(lines, Escape(t(ctx, "No hay nada así a la venta.")))
	}
	for _, listing := range shown {
		words := []string{t(ctx, "%d de oro", listing.Price(shop.Rules))}
		if listing.Stock != nil {
			words = append(words, t(ctx, "quedan %d", *listing.Stock))
		}
		if listing.Item.Effect != "" {
			words = append(words, shorten(listing.Item.Effect, 80))
		}
		lines = append(lines, "• "+bold(shorten(listing.Name(), 50))+" · "+Escape(strings.Join(words, " · ")))
	}
	return lines
}
