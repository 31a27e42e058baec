package discord_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

// town is Ana (character 1) and Bruno (2) between expeditions, with 100 gold each and an open shop.
func town(t *testing.T) table {
	t.Helper()
	t.Parallel()
	app, twin := StartWithGateway(t)
	b := table{app, twin, nil}
	b.Slash(ana, "personaje crear", "nombre", "Ana", "clase", "Pícara")
	b.Slash(bruno, "personaje crear", "nombre", "Bruno")
	for id := range int64(2) {
		b.grant(id+1, expedition.OwnLine{Gold: 100})
	}
	Must(b.Server.Belongings.EditRules(t.Context(), b.Admin, func(r *belongings.Rules) { r.ShopOpen = true }))
	return b
}

func (b table) grant(characterID int64, line expedition.OwnLine) {
	b.T.Helper()
	line.Reason = "Regalo"
	b.Check(b.Expeditions.AddLine(b.T.Context(), b.Admin, characterID, line))
}

// list puts an item of the catalogue on sale, and gives the listing's id.
func (b table) list(name string, price int64, stock *int64) int64 {
	item := belongings.Item{ID: Value[int64](b.App, `SELECT id FROM items WHERE name = ?`, name)}
	return Must(b.Server.Belongings.AddListing(b.T.Context(), b.Admin, belongings.Listing{Item: item, OwnPrice: &price, Stock: stock})).ID
}

// owns gives a character's saved gold and items, as "85, Bomba ×1".
func (b table) owns(characterID int64) string {
	pack := Must(b.Server.Belongings.Mochila(b.T.Context(), b.Admin, characterID)).Pack
	words := []string{fmt.Sprint(pack.Gold.Saved)}
	for _, holding := range pack.Holdings {
		if holding.Saved != 0 {
			words = append(words, fmt.Sprint(holding.Name(), " ×", holding.Saved))
		}
	}
	return strings.Join(words, ", ")
}

// labelled finds the button whose label holds a text.
func (b table) labelled(buttons []Button, part string) Button {
	b.T.Helper()
	for _, button := range buttons {
		if strings.Contains(button.Label, part) {
			return button
		}
	}
	b.T.Fatalf("no button says %q: %v", part, buttons)
	return Button{}
}

// pick gives the value of the first choice that autocomplete offers.
func (b table) pick(discordID, command string, pairs ...any) string {
	b.T.Helper()
	choices := b.Suggest(discordID, command, pairs...)
	if len(choices) == 0 {
		b.T.Fatalf("/%s offers nothing for %v", command, pairs)
	}
	return choices[0][strings.LastIndex(choices[0], "=")+1:]
}

func TestMakingACharacter(t *testing.T) {
	b := town(t)
	Equal(b.App, "the class", Must(b.Server.Belongings.Mochila(t.Context(), b.Admin, 1)).Pack.Character.Class, "Pícara")
	b.refused(b.Slash(ana, "personaje crear", "nombre", "ana"), "Ya tienes un personaje")
	b.refused(b.Slash(ana, "personaje crear", "nombre", "Otra", "ficha", "javascript:x"), "https")
	twice := b.Command(ana, "personaje crear", "nombre", "@everyone")
	b.Contains("a name that would ping", twice.Send().Content+twice.Send().Content, "@\u200beveryone ya es tuyo")
	Equal(b.App, "characters", Value[int](b.App, `SELECT count(*) FROM characters`), 3)
}

func TestAShopButtonBuysOnceAndOnlyForItsOwner(t *testing.T) {
	b := town(t)
	bomb := b.list("Bomba", 30, new(int64(3)))
	shelf := b.Slash(ana, "mercado ver")
	b.Contains("the shop", shelf.Content, "Ana puede gastar 100", "**Bomba** · 30 de oro · quedan 3 · daño 3d10 fuego")
	buy := b.labelled(shelf.Buttons, "Bomba · 30")
	b.refused(b.Press(bruno, buy), "no es tuyo")
	b.refused(b.Press(AdminID, buy), "no es tuyo")
	press := b.Pressing(ana, buy)
	receipt := press.Send()
	b.Contains("the receipt", receipt.Content, "Bomba", "Puede gastar 70")
	Equal(b.App, "the same press, replayed", press.Send().Content, receipt.Content)
	b.refused(b.Press(ana, buy), "Ya habías pulsado")
	Equal(b.App, "Ana", b.owns(1), "70, Bomba ×1")

	again := b.Press(ana, receipt.Buttons[0]).Buttons[0]
	Must(b.Server.Belongings.EditListing(t.Context(), b.Admin, bomb, func(l *belongings.Listing) { l.OwnPrice, l.Stock = new(int64(31)), new(int64(1)) }))
	b.refused(b.Press(ana, again), "ha cambiado de 30 a 31")
	old := b.Slash(ana, "mercado ver").Buttons[0]
	b.Pass(25 * time.Hour)
	b.refused(b.Press(ana, old), "mensaje antiguo")
	Equal(b.App, "Ana and Bruno", b.owns(1)+"; "+b.owns(2), "40, Bomba ×2; 100")
}

func TestBuyingAndSellingByAutocomplete(t *testing.T) {
	b := town(t)
	b.list("Bomba", 30, nil)
	bomb := b.pick(ana, "mercado comprar", "objeto", "bom")
	b.refused(b.Slash(ana, "mercado comprar", "objeto", bomb, "cantidad", 4), "le faltan 20")
	b.refused(b.Slash(ana, "mercado comprar", "objeto", bomb, "cantidad", -1), "")
	b.Slash(ana, "mercado comprar", "objeto", bomb, "cantidad", 2)
	b.labelled(b.Slash(ana, "mercado comprar", "objeto", "bomba", "cantidad", 3).Buttons, "3 × Bomba · 90 de oro")
	b.Contains("nothing like it", b.Slash(ana, "mercado comprar", "objeto", "zzz").Content, "No hay nada así")
	b.Contains("what it pays", b.Suggest(ana, "mercado vender", "objeto", "")[0], "Bomba ×2 · 15 de oro")
	held := b.pick(ana, "mercado vender", "objeto", "")
	b.refused(b.Slash(bruno, "mercado vender", "objeto", held), "no es tuyo")
	b.Slash(ana, "mercado vender", "objeto", held)
	Equal(b.App, "Ana", b.owns(1), "55, Bomba ×1")

	b.Slash(ana, "personaje crear", "nombre", "Zoe")
	b.refused(b.Slash(ana, "mercado comprar", "objeto", bomb), "Tienes varios personajes")
	b.refused(b.Slash(ana, "mercado comprar", "objeto", bomb, "personaje", "Bruno"), "ningún personaje llamado")
	b.Contains("as another", b.Press(ana, b.labelled(b.Slash(ana, "mercado ver").Buttons, "Como Zoe")).Content, "Zoe puede gastar 0")
	Must(b.Server.Belongings.EditRules(t.Context(), b.Admin, func(r *belongings.Rules) { r.ShopOpen = false }))
	b.refused(b.Slash(ana, "mercado comprar", "objeto", bomb, "personaje", "Ana"), "cerrada")
	b.Contains("closed to a DM too", b.Slash(AdminID, "mercado ver").Content, "cerrada")
}

func TestTheShopsPagesShowEveryListingOnce(t *testing.T) {
	b := town(t)
	listed := Must(b.Server.Belongings.AddListings(action.WithConfirmation(t.Context()), b.Admin, "", "arma", belongings.Listing{}))
	seen := map[string]int{}
	for page := b.Slash(ana, "mercado ver"); ; {
		Equal(b.App, "a page is cut short", strings.HasSuffix(page.Content, "\n…"), false)
		for _, button := range page.Buttons {
			if strings.HasSuffix(button.Label, "de oro") {
				seen[button.Label]++
			}
		}
		last := page.Buttons[len(page.Buttons)-1]
		if last.Label != "Siguiente ▶" {
			break
		}
		page = b.Press(ana, last)
		Equal(b.App, "the next page replaces this one", page.Replaces, true)
	}
	Equal(b.App, "listings, which fill several of the shop's own pages", [2]bool{len(seen) == listed, listed > 31}, [2]bool{true, true})
}

func TestUsingGivingAndTrading(t *testing.T) {
	b := town(t)
	long := strings.Repeat("Reliquia ", 16) + "rota"
	b.grant(1, expedition.OwnLine{Item: "Bomba", Quantity: 5})
	b.grant(1, expedition.OwnLine{Item: long, Quantity: 1})
	bomb, toBruno := b.pick(ana, "mochila usar", "objeto", "bom"), b.pick(ana, "mochila dar", "a", "bru")
	b.Contains("used", b.Slash(ana, "mochila usar", "objeto", bomb).Content, "Ana", "Bomba", "Le quedan 4")
	b.Slash(ana, "mochila usar", "objeto", b.pick(ana, "mochila usar", "objeto", "reliq"))
	b.refused(b.Slash(bruno, "mochila usar", "objeto", "Bomba"), "no tiene")
	b.refused(b.Slash(ana, "mochila dar", "a", "Ana", "oro", 1), "a sí mismo")
	b.refused(b.Slash(ana, "mochila cambiar", "a", toBruno, "objeto", bomb), "Di qué pides")
	b.Contains("a gift", b.Slash(ana, "mochila dar", "a", toBruno, "objeto", "bomba", "oro", 10).Content, "Ana da 1 × Bomba; 10 de oro a Bruno")

	offer := b.Slash(ana, "mochila cambiar", "a", toBruno, "objeto", bomb, "cantidad", 2, "pido_oro", 25)
	b.Contains("the offer", offer.Content, "Ana ofrece 2 × Bomba a Bruno, a cambio de 25 de oro")
	accept, decline := offer.Buttons[0], offer.Buttons[1]
	for _, stranger := range []string{ana, "42", AdminID} {
		b.refused(b.Press(stranger, accept), "no es tuyo")
	}
	b.refused(b.Press("42", decline), "no es tuyo")
	done := b.Press(bruno, accept)
	Equal(b.App, "the offer's message is replaced, and has no buttons", done.Replaces && len(done.Buttons) == 0, true)
	b.refused(b.Press(bruno, accept), "ya se respondió")
	b.refused(b.Press(ana, decline), "ya se respondió")
	Equal(b.App, "Ana and Bruno", b.owns(1)+"; "+b.owns(2), "115, Bomba ×1; 85, Bomba ×3")

	for range 2 {
		offer = b.Slash(ana, "mochila cambiar", "a", toBruno, "oro", 5, "pido_objeto", b.pick(ana, "mochila cambiar", "pido_objeto", "Bomba"))
	}
	b.Contains("/bolsa", b.Slash(bruno, "bolsa").Content, "Ofertas en pie\\: 2")
	b.Contains("declined", b.Press(bruno, b.labelled(b.Slash(bruno, "mochila ofertas").Buttons, "Rechazar la 1")).Content, "Bruno la rechaza")
	last := b.labelled(b.Slash(bruno, "mochila ofertas").Buttons, "Aceptar la 1")
	b.Pass(8 * 24 * time.Hour)
	b.refused(b.Press(bruno, last), "ha caducado")
}

func TestThePurseIsPagedAndLeavesNothingOut(t *testing.T) {
	b := town(t)
	b.Slash(ana, "personaje crear", "nombre", "Zoe")
	for i := range 90 {
		b.grant(1, expedition.OwnLine{Item: fmt.Sprintf("Baratija del piso hondo %02d", i), Quantity: 1})
	}
	b.grant(3, expedition.OwnLine{Item: "Flecha", Quantity: 20})
	b.grant(3, expedition.OwnLine{Item: "Flecha", Quantity: -15})
	page := b.Slash(ana, "bolsa")
	b.Contains("straight to Zoe", b.Press(ana, b.labelled(page.Buttons, "Zoe")).Content, "🎒 Flecha ×5", "+20 × Flecha", "\\-15 × Flecha")
	whole := page.Content
	for strings.Contains(fmt.Sprint(page.Buttons), "Siguiente") {
		page = b.Press(ana, b.labelled(page.Buttons, "Siguiente"))
		whole += "\n" + page.Content
	}
	Equal(b.App, "kinds of item", strings.Count(whole, "🎒"), 91)
	b.Lacks("another's press", b.Press(bruno, page.Buttons[0]).Content, "Baratija")
}

func TestThePurseKeepsPendingApart(t *testing.T) {
	b := town(t)
	b.grant(1, expedition.OwnLine{Item: "Bomba", Quantity: 1})
	id := b.Descend(1, Five...)
	b.Play(id, ReferenceRoom...)
	b.Check(b.Expeditions.Adjust(t.Context(), b.Admin, expedition.Ref{ID: 1}, 1, -32, "Peaje"))
	found := b.View(id).Summary()[0].Items[0].Find.Label()
	purse := b.Slash(ana, "bolsa").Content
	b.Contains("/bolsa", purse, "100 de oro · 30 menos en expediciones sin terminar", "🎒 Bomba ×1", found+" · 1 en expediciones sin terminar")
	b.Lacks("/bolsa", purse, found+" ×1")
}
