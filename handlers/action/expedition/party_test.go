package expedition_test

import (
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestAChangeToAMemberGivesTheirItems(t *testing.T) {
	app := Start(t)
	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	ctx, ana := t.Context(), expedition.Ref{ID: 1}
	for name, account := range map[string]dungeon.Account{
		"Leave":   Must(app.Expeditions.Leave(ctx, app.Admin, ana, 0, expedition.Joiner{})),
		"Return":  Must(app.Expeditions.Return(ctx, app.Admin, ana)),
		"SetGold": Must(app.Expeditions.SetGold(ctx, app.Admin, ana, 5, "Premio")),
	} {
		Equal(app, name, len(account.Items), 1)
	}
}
