package chat

import (
	"context"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/views"
)

var t = views.T

// Whole lines are escaped, so that no name can be missed.
func bold(text string) string   { return "**" + Escape(text) + "**" }
func bullet(text string) string { return "• " + Escape(text) }

func roomName(ctx context.Context, room dungeon.Room) string {
	return bold(t(ctx, "Piso %d", room.Floor) + " · " + t(ctx, "Sala %d · %v", room.Order, room.Type.Label()))
}

// Room describes one room: its encounter, its loot and its gold. Notes are left out.
func Room(ctx context.Context, v dungeon.View, room dungeon.Room) []string {
	card := v.CardOf(room)
	lines := []string{roomName(ctx, room)}
	if roll := card.Encounter; roll != nil {
		lines = append(lines, Escape(encounter(ctx, *roll)))
	}
	for _, strand := range card.Strands {
		if len(strand.Rolls) == 0 {
			continue
		}
		sums := make([]string, len(strand.Rolls))
		for i, roll := range strand.Rolls {
			sums[i] = roll.Sum()
		}
		line := views.Say(ctx, strand.Label()) + " · " + strings.Join(sums, " "+t(ctx, "y luego")+" ") + " · " + outcome(ctx, *strand.Last())
		if find := card.FindOf(strand.Last()); find != nil {
			line += " → " + views.Say(ctx, v.FateOf(*find))
		}
		lines = append(lines, bullet(line))
	}
	for _, find := range card.Finds {
		if find.RollID == 0 {
			lines = append(lines, bullet(find.Label()+" → "+views.Say(ctx, v.FateOf(find))))
		}
	}
	return append(lines, payments(ctx, v, card)...)
}

func encounter(ctx context.Context, roll dungeon.Roll) string {
	words := []string{t(ctx, "Encuentro"), roll.Sum(), views.Say(ctx, dungeon.CountEnemies(roll.Result.Enemies))}
	if roll.Result.Outcome == dungeon.Undecided || roll.Result.Event.Kind != "" {
		words[2] = outcome(ctx, roll)
	}
	if roll.Result.Outcome == rolltable.Encounter && roll.Result.Text != "" {
		words = append(words, roll.Result.Text)
	}
	return strings.Join(words, " · ")
}

func payments(ctx context.Context, v dungeon.View, card dungeon.Card) []string {
	var lines []string
	for _, split := range v.Splits {
		if split.RoomID == card.Room.ID {
			lines = append(lines, bold(t(ctx, "%d de oro", split.Total))+" → "+Escape(v.ListShares(split)))
		}
	}
	for _, line := range card.Lines {
		if line.Kind == dungeon.Adjustment {
			lines = append(lines, bullet(v.MemberName(line.MemberID)+" "+views.Signed(ctx, line.Gold)+" · "+line.Reason))
		} else if line.IsTrade() {
			lines = append(lines, bullet(views.Say(ctx, v.TradeWords(line))))
		}
	}
	return lines
}

// Floor words every room of a floor that has been played.
func Floor(ctx context.Context, v dungeon.View, number int) []string {
	lines := []string{bold(t(ctx, "Piso %d · %s", number, v.FloorOf(number).Theme)), Escape(t(ctx, "%d de oro", v.GoldOn(number)))}
	for _, room := range v.RoomsOn(number) {
		if v.CardOf(room).Started() {
			lines = append(append(lines, ""), Room(ctx, v, room)...)
		}
	}
	return lines
}

// Settlement describes what each character takes home.
func Settlement(ctx context.Context, v dungeon.View) []string {
	summary := v.Summary()
	lines := []string{bold(t(ctx, "Liquidación") + " · " + t(ctx, "Expedición %s", game.ID(v.ID)) + " · " + views.Say(ctx, v.Status.Label()))}
	if v.Status == dungeon.Cancelled {
		return append(lines, Escape(calledOff(ctx, v)))
	}
	for _, a := range summary {
		lines = append(lines, "", bold(a.Name())+" · "+Escape(t(ctx, "%d de oro · salas %d, ventas %d, ajustes %d", a.Total(), a.Gross, a.Sales, a.Adjustments)))
		if a.Fallen != "" {
			lines = append(lines, Escape(t(ctx, "Pierde el botín: %s", a.Fallen)))
		}
		if a.Died {
			lines = append(lines, Escape(t(ctx, "Ha muerto")))
		}
		for _, loot := range a.Items {
			item := loot.Label()
			if loot.Sale != nil {
				item += " · " + t(ctx, "Vendido por %d", *loot.Sale)
			}
			lines = append(lines, bullet(item))
		}
		for _, line := range v.Trades(a.ID) {
			lines = append(lines, bullet(views.Say(ctx, v.TradeWords(line))))
		}
	}
	lines = append(lines, "", bold(t(ctx, "Todo el grupo"))+" · "+Escape(t(ctx, "%d de oro", summary.Sum().Total())))
	for _, find := range v.SoldForParty() {
		lines = append(lines, bullet(find.Label()+" · "+views.Say(ctx, v.FateOf(find))))
	}
	return lines
}
