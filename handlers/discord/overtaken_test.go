package discord_test

import (
	"net/http"
	"testing"
	"time"

	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

// heldBack has a change of time and a reminder wait 45 minutes for Discord. The start is in 30.
func heldBack(t *testing.T) table {
	t.Helper()
	b := tavern(t)
	b.dm = b.Login(AdminID)
	b.publish("La cripta")
	b.Press(ana, b.posted("0 de 2").Buttons[0])
	b.posted("1 de 2")
	b.discord.Next(double.Answer(http.StatusTooManyRequests, `{"retry_after":2700}`))
	b.edit(expedition.NoticeChange{Start: b.startIn(30 * time.Minute)})
	b.says("ha pedido que esperemos")
	b.Check(b.Server.Bridge.QueueDue(t.Context()))
	return b
}

func TestNobodyIsCalledAfterTheStart(t *testing.T) {
	b := heldBack(t)
	b.Pass(time.Hour)
	b.posted("📜")
	Equal(b.App, "messages", b.kinds(double.BotChannel), "📜")
	Equal(b.App, "never sent", b.dm.Get(postingPage).Read("#outbox .badge.amber"), "No enviado | No enviado")
}

func TestWhatACancellationOvertakesIsNotShownAsSent(t *testing.T) {
	b := heldBack(t)
	b.cancel(1)
	b.Pass(time.Hour)
	b.posted("no se jugará")
	Equal(b.App, "never sent", b.dm.Get(postingPage).Read("#outbox .badge.amber"), "No enviado | No enviado")
}

func TestAnOvertakenReminderGoesIfItFallsDueAgain(t *testing.T) {
	b := heldBack(t)
	b.edit(expedition.NoticeChange{Start: b.startIn(55 * time.Minute)})
	b.Check(b.Server.Bridge.QueueDue(t.Context()))
	b.Check(b.Expeditions.Bin(action.WithConfirmation(t.Context()), b.Admin, 1))
	b.Pass(46 * time.Minute)
	b.posted("no se jugará")
	b.Check(b.Expeditions.Restore(t.Context(), b.Admin, 1))
	b.Check(b.Server.Bridge.QueueDue(t.Context()))
	b.pings(b.posted("⏰"), ana)
}
