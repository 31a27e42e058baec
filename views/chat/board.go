package chat

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/views"
)

// when shows a time in each reader's own zone, and how far off it is.
func when(moment time.Time) string { return fmt.Sprintf("<t:%d:F> (<t:%[1]d:R>)", moment.Unix()) }

func heading(ctx context.Context, e dungeon.Expedition) string {
	return bold(views.Say(ctx, e.Heading()))
}

// BoardSummary words when an expedition starts, and who is in it.
func BoardSummary(ctx context.Context, e dungeon.BoardEntry) []string {
	facts := []string{t(ctx, "Expedición %s", fmt.Sprint(e.ID)), t(ctx, "Dirige %s", e.OrganiserName)}
	if e.Notice.Title == "" {
		facts = facts[1:]
	}
	if e.Notice.TargetFloor != 0 {
		facts = append(facts, t(ctx, "Hasta el piso %d", e.Notice.TargetFloor))
	}
	lines := []string{"📜 " + heading(ctx, e.Expedition) + " · " + Escape(strings.Join(facts, " · "))}
	switch {
	case e.CalledOff():
		return append(lines, "🚫 "+bold(views.Say(ctx, dungeon.Cancelled.Label())))
	case e.Status != dungeon.Pending:
		lines = append(lines, bold(views.Say(ctx, e.Status.Label())))
	case !e.Notice.StartsAt.IsZero():
		lines = append(lines, "🕘 "+when(e.Notice.StartsAt))
	}
	return append(lines, "👥 "+Escape(t(ctx, "%d de %d plazas ocupadas", len(e.Party), e.Notice.Seats)))
}

// Board words an expedition's one message. What may be cut short comes last.
func Board(ctx context.Context, e dungeon.BoardEntry, hasButtons bool) []string {
	lines := BoardSummary(ctx, e)
	if e.CalledOff() {
		return lines
	}
	var seated, waiting []string
	for _, member := range e.Party {
		seated = append(seated, shorten(member.Name(), 30))
	}
	for _, request := range e.Unanswered() {
		waiting = append(waiting, shorten(request.Character.Name, 30))
	}
	if len(seated) > 0 {
		lines[len(lines)-1] += Escape(": " + strings.Join(seated, ", "))
	}
	switch list := strings.Join(waiting, ", "); {
	case list == "":
	case e.FreeSeats() == 0:
		lines = append(lines, "⏳ "+Escape(t(ctx, "En espera: %s", list)))
	default:
		lines = append(lines, "✋ "+Escape(t(ctx, "Piden plaza: %s", list)))
	}
	if e.Status == dungeon.Pending && e.Notice.DMChooses {
		lines = append(lines, Escape(t(ctx, "El DM elige quién viene.")))
	}
	if e.Status == dungeon.Pending && !hasButtons {
		lines = append(lines, Escape(t(ctx, "Apúntate en el tablón.")))
	}
	for line := range strings.Lines(e.Notice.Description) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, "> "+Escape(line))
		}
	}
	return lines
}

// maxMentions keeps a list of mentions within one message.
const maxMentions = 75

// Mentions calls the players of some characters, and gives the ids that the message must be allowed to ping.
// A player whose id is not one of Discord's is only named.
func Mentions(characters []dungeon.Character) (line string, ids []string) {
	var names []string
	for _, character := range characters[:min(len(characters), maxMentions)] {
		if discord.TimeOf(character.DiscordID).IsZero() {
			names = append(names, Escape(character.PlayerName))
		} else if !slices.Contains(ids, character.DiscordID) {
			names, ids = append(names, "<@"+character.DiscordID+">"), append(ids, character.DiscordID)
		}
	}
	return strings.Join(names, " "), ids
}

// Reminder says that an expedition starts soon.
func Reminder(ctx context.Context, e dungeon.Expedition) string {
	return "⏰ " + heading(ctx, e) + " " + Escape(t(ctx, "empieza pronto:")) + " " + when(e.Notice.StartsAt)
}

// Moved says that an expedition has a new start.
func Moved(ctx context.Context, e dungeon.Expedition) string {
	if e.Notice.StartsAt.IsZero() {
		return "🕘 " + heading(ctx, e) + " " + Escape(t(ctx, "se aplaza, y aún no tiene hora."))
	}
	return "🕘 " + heading(ctx, e) + " " + Escape(t(ctx, "cambia de hora:")) + " " + when(e.Notice.StartsAt)
}

// SignUp says where a sign-up stands.
func SignUp(ctx context.Context, e dungeon.Expedition, request dungeon.JoinRequest) string {
	symbol := map[dungeon.SignUpState]string{dungeon.Seated: "🎟️", dungeon.Waitlist: "⏳", dungeon.Requested: "✋", dungeon.Refused: "🚪"}
	return symbol[request.State] + " " + heading(ctx, e) + " · " + said(ctx, request.Words())
}

// LootHeading names the message of a room's items.
func LootHeading(ctx context.Context, v dungeon.View, room dungeon.Room) string {
	return "🎁 " + bold(t(ctx, "Botín de la sala %d", room.Order)) + " · " + said(ctx, v.Heading())
}

// Loot words an item: who wants it while it waits, and then where it went.
func Loot(ctx context.Context, v dungeon.View, find dungeon.Find) string {
	line := "• " + bold(shorten(find.Label(), 60))
	if !v.OpenToWishes(find) {
		return line + " → " + Escape(shorten(views.Say(ctx, v.FateOf(find)), 60))
	}
	if effect := v.EffectOf(find); effect != "" {
		line += " · " + Escape(shorten(effect, 120))
	}
	var wanting []string
	for _, member := range v.Choosing(find.ID, dungeon.Wants) {
		wanting = append(wanting, member.Name())
	}
	if len(wanting) > 0 {
		line += "\n🙋 " + Escape(shorten(strings.Join(wanting, ", "), 120))
	}
	return line
}

// SaleMark words one of a player's own items, with its price or its sale, and what they have asked for.
func SaleMark(ctx context.Context, loot dungeon.Loot, choice dungeon.MarkChoice) string {
	price := t(ctx, "%d de oro", loot.Price())
	if loot.Sale != nil {
		price = t(ctx, "Vendido por %d", *loot.Sale)
	}
	line := "• " + bold(shorten(loot.Label(), 60)) + " · " + price
	switch choice {
	case dungeon.Sells:
		return line + " · " + t(ctx, "Quiere venderlo")
	case dungeon.Keeps:
		return line + " · " + t(ctx, "Quiere quedárselo")
	default:
		return line
	}
}
