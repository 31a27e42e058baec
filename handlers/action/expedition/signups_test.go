package expedition_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
)

// The model is a queue whose first places are the seats.
func TestSeatsAlwaysGoToTheFirstWhoCame(t *testing.T) {
	app := Start(t)
	app.Enrol(Five...)
	ctx := t.Context()
	var players []game.User
	for n := range Five {
		players = append(players, app.PlayerSession(n).User)
	}
	seeded.Check(t, func(t *rapid.T) {
		seats := rapid.IntRange(1, 3).Draw(t, "seats")
		id := app.Publish("La cripta", seats, false)
		defer func() { app.Check(app.Expeditions.Bin(action.WithConfirmation(ctx), app.Admin, id)) }()
		var queue []string
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, len(Five)), 1, 10).Draw(t, "who acts") {
			switch {
			case n == len(Five):
				seats++
				app.Check(app.Expeditions.EditNotice(ctx, app.Admin, id, expedition.NoticeChange{NoticeEdit: dungeon.NoticeEdit{Seats: &seats}}))
			case slices.Contains(queue, Five[n]):
				app.Check(app.Expeditions.Withdraw(ctx, players[n], id))
				queue = slices.DeleteFunc(queue, func(name string) bool { return name == Five[n] })
			default:
				Must(app.Expeditions.SignUp(ctx, players[n], id, int64(n+1)))
				queue = append(queue, Five[n])
			}
			entry := Must(app.Expeditions.BoardEntry(ctx, app.Admin, id))
			var got []string
			for _, member := range entry.Party {
				got = append(got, member.Name())
			}
			for _, request := range entry.Unanswered() {
				got = append(got, request.Character.Name)
			}
			if !slices.Equal(got, queue) || len(entry.Party) != min(seats, len(queue)) {
				t.Fatalf("%d seats for %v: %d are seated, of %v", seats, queue, len(entry.Party), got)
			}
		}
	})
}
