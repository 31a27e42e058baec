package expedition_test

import (
	"testing"

	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestPublishingMakesOnlyAFirstCharacterThatIsAllowed(t *testing.T) {
	for limit, want := range map[int]string{0: "", 1: "Nuevo", 3: "Nuevo"} {
		app, ctx := Start(t), t.Context()
		app.Enrol("Ana")
		Must(app.Expeditions.AddPlayer(ctx, app.Admin, PlayerID(1), "Beto", ""))
		Must(app.Server.Belongings.EditRules(ctx, app.Admin, func(r *belongings.Rules) { r.MaxCharacters = limit }))
		id, ana := Must(app.Expeditions.Create(ctx, app.Admin, expedition.Draft{})).ID, app.PlayerSession(0).User
		Must(app.Expeditions.AskToJoin(ctx, ana, id, "Segunda"))
		Must(app.Expeditions.AskToJoin(ctx, app.PlayerSession(1).User, id, "Nuevo"))
		app.Check(app.Expeditions.EditNotice(ctx, app.Admin, id, expedition.NoticeChange{NoticeEdit: dungeon.NoticeEdit{Published: new(true)}}))
		Equal(app, "on publishing", seated(app, id), want)
		app.Check(app.Expeditions.AnswerRequest(ctx, app.Admin, id, ana.ID, "Segunda", true))
		app.Contains("once the DM accepts", seated(app, id), "Segunda")
	}
}
