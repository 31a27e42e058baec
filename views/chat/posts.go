package chat

import (
	"cmp"
	"context"
	"strings"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/views"
)

// Post describes a post of the outbox as its messages. Those that it has and no longer needs are struck out.
func Post(ctx context.Context, v dungeon.View, post discord.Post) []string {
	texts := Parts(announcement(ctx, v, post.Announcement))
	for len(texts) < len(post.Parts) {
		texts = append(texts, Withdrawn(ctx, post))
	}
	return texts
}

// Withdrawn is the text of a message that is no longer true.
func Withdrawn(ctx context.Context, post discord.Post) string {
	why := t(ctx, "El DM lo ha cambiado o deshecho.")
	if post.Subject == dungeon.OfSeat {
		why = t(ctx, "Ya no está en el grupo.")
	}
	return "↩️ ~~" + said(ctx, post.Label()) + "~~ " + Escape(why)
}

func announcement(ctx context.Context, v dungeon.View, a dungeon.Announcement) []string {
	if a.Stands && a.Subject == dungeon.OfSettlement {
		return Settlement(ctx, v)
	}
	if a.Stands && a.Subject == dungeon.OfCancellation {
		return []string{"🚫 " + heading(ctx, v.Expedition) + " · " + Escape(calledOff(ctx, v))}
	}
	room, err := v.Room(a.RoomID)
	if err != nil || !a.Stands {
		return nil
	}
	if a.Subject == dungeon.OfRoom {
		lines := Room(ctx, v, *room)
		lines[0] = "✅ " + lines[0] + " · " + expeditionName(ctx, v.ID)
		return lines
	}
	card := v.CardOf(*room)
	if card.Encounter == nil {
		return nil
	}
	return append([]string{"⚔️ " + roomName(ctx, *room) + " · " + expeditionName(ctx, v.ID), Escape(encounter(ctx, *card.Encounter))}, lineUp(ctx, v, card)...)
}

// calledOff says what cancelling, or the bin, means for the party.
func calledOff(ctx context.Context, v dungeon.View) string {
	switch {
	case len(v.Rooms) == 0:
		return t(ctx, "Cancelada: no se jugará.")
	case v.Status == dungeon.Cancelled:
		return t(ctx, "Cancelada: su oro y sus objetos no cuentan.")
	default:
		return t(ctx, "El DM la ha eliminado: su oro y sus objetos no cuentan.")
	}
}

// Correction marks a message as standing in for one that could not be edited, if there is room.
func Correction(text string) string {
	if marked := "✏️ Corrige un mensaje anterior\n" + text; units(marked) <= MaxMessage {
		return marked
	}
	return text
}

func expeditionName(ctx context.Context, id int64) string {
	return Escape(t(ctx, "Expedición %s", game.ID(id)))
}

// lineUp gives only names and counts, since a squad's stat note is for DMs.
func lineUp(ctx context.Context, v dungeon.View, card dungeon.Card) []string {
	var squads []string
	for _, squad := range card.LineUp(v.Catalog) {
		squads = append(squads, cmp.Or(squad.Name, t(ctx, "Enemigo"))+" ×"+views.Number(ctx, int64(squad.Count)))
	}
	if len(squads) == 0 || len(card.Encounter.Result.Foes) == 0 {
		return nil
	}
	return []string{Escape(strings.Join(squads, ", "))}
}

// outcome words what a roll gave, for players.
func outcome(ctx context.Context, roll dungeon.Roll) string {
	if roll.Result.Outcome == dungeon.Undecided {
		return t(ctx, "El DM dirá qué sale")
	}
	return views.Say(ctx, roll.Result.Label())
}

// Thrown describes a player's roll.
func Thrown(ctx context.Context, thrown dungeon.Thrown) []string {
	roll := thrown.Roll
	result := bold(roll.Sum()) + " → " + Escape(outcome(ctx, roll))
	if roll.Purpose == dungeon.ForGold {
		result = bold(t(ctx, "%s de oro", roll.Sum()))
	}
	asked := t(ctx, "tira %v", dungeon.PromptFor(&roll).Words(thrown.Room))
	return []string{"🎲 " + bold(thrown.Character) + " " + Escape(asked), result}
}

// JoinRequest describes a request for a place.
func JoinRequest(ctx context.Context, r dungeon.JoinRequest) string {
	if r.State == dungeon.Seated || r.State == dungeon.Waitlist {
		return SignUp(ctx, dungeon.Expedition{ID: r.ExpeditionID}, r)
	}
	return "✋ " + Escape(t(ctx, "%s pide sitio en la expedición %s con %s. Falta que el DM lo acepte.", r.Character.PlayerName, game.ID(r.ExpeditionID), r.Character.Name))
}

// latestEntries is how many lines of a ledger a purse shows.
const latestEntries = 5

// Purse describes what a player's characters own, and their last movements.
//
// Deprecated: its lines may not fit one message. Use Packs.
func Purse(ctx context.Context, ledgers []dungeon.Ledger) (lines []string) {
	if len(ledgers) == 0 {
		return []string{Escape(t(ctx, "Aún no tienes personajes. Pide sitio en una expedición con /unirse."))}
	}
	for _, ledger := range ledgers {
		gold := t(ctx, "%d de oro", ledger.Gold)
		if ledger.PendingGold != 0 {
			gold += " · " + pending(ctx, ledger.PendingGold)
		}
		lines = append(lines, "", "💰 "+bold(ledger.Character.Name)+" · "+Escape(gold))
		var items []string
		for _, holding := range ledger.Items {
			items = append(items, held(ctx, holding.Item, int64(holding.Quantity), int64(holding.Pending)))
		}
		if len(items) > 0 {
			lines = append(lines, "🎒 "+Escape(strings.Join(items, ", ")))
		}
		for _, entry := range ledger.Entries.Rows[:min(len(ledger.Entries.Rows), latestEntries)] {
			lines = append(lines, bullet(movement(ctx, entry)))
		}
	}
	return lines
}

// held words how many of an item are saved, and apart from that how many are pending.
func held(ctx context.Context, name string, saved, unsettled int64) string {
	switch {
	case saved == 0 && unsettled > 0:
		return name + " · " + t(ctx, "%d en expediciones sin terminar", unsettled)
	case saved < 0:
		name += " · " + t(ctx, "debe %d", -saved)
	default:
		name += " ×" + views.Number(ctx, saved)
	}
	if unsettled != 0 {
		name += " · " + pending(ctx, unsettled)
	}
	return name
}

// pending words what unfinished expeditions have gained or cost.
func pending(ctx context.Context, amount int64) string {
	if amount < 0 {
		return t(ctx, "%d menos en expediciones sin terminar", -amount)
	}
	return t(ctx, "%d más en expediciones sin terminar", amount)
}

func movement(ctx context.Context, entry dungeon.Entry) string {
	words := []string{views.Say(ctx, entry.Concept())}
	if entry.Item != "" {
		words = append(words, views.Signed(ctx, int64(entry.Quantity))+" × "+entry.Item)
	}
	if entry.Gold != 0 || entry.Item == "" {
		words = append(words, views.Signed(ctx, entry.Gold))
	}
	if entry.ExpeditionID != 0 {
		words = append(words, views.Say(ctx, entry.Origin()))
	}
	return strings.Join(words, " · ")
}

// Standing describes where a party is, and what each has won.
func Standing(ctx context.Context, v dungeon.View) []string {
	lines := []string{"🗺️ " + bold(t(ctx, "Expedición %s", game.ID(v.ID))) + " · " + Escape(views.Say(ctx, v.Status.Label()))}
	if room := v.CurrentRoom(); room != nil && v.Status == dungeon.Underway {
		lines = append(lines, roomName(ctx, *room))
	}
	if v.Turn.RoomID != 0 {
		lines = append(lines, "🎲 "+Escape(views.Say(ctx, v.TurnWords())))
	}
	if v.Status == dungeon.Cancelled {
		lines = append(lines, Escape(calledOff(ctx, v)))
	}
	for _, a := range v.Summary() {
		line := a.Name()
		if v.Status != dungeon.Cancelled {
			line += " · " + t(ctx, "%d de oro", a.Total()) + " · " + t(ctx, "%d obj.", a.ItemCount)
		}
		if !a.Active {
			line += " · " + t(ctx, "Se fue")
		}
		lines = append(lines, bullet(line))
	}
	return lines
}
