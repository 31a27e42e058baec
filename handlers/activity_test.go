package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"meaculpa/game"
	. "meaculpa/internal/apptest"
)

const activityPage = "/admin/actividad"

func TestAdminsActsLeaveATrace(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	list := admin.Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", "7")
	list.Submit("/7/renovar", "solo_enlace", "1")
	list.Submit("/7/renovar")
	invite := linkIn(app, list.Submit("/7/invitacion"))
	app.Visitor().Get(invite).Submit(invite, "nombre", "Zoe", "password", Password)
	users := admin.Get("/admin/usuarios?q=zoe")
	users.Submit("/roles/moderator", "conceder", "1")
	users.Submit("/password")
	api := app.Visitor()
	api.Header.Set("Authorization", "Bearer "+app.AdminToken())
	api.Do(http.MethodPut, "/api/admin/users/"+userID(app, "7")+"/role", strings.NewReader(`{"role":"PLAYER"}`),
		"Content-Type", "application/json").Expect(http.StatusOK)
	admin.Get(backupsPage).Submit("/descargar", "password", "no es esta")
	admin.Get(backupsPage).Submit("/descargar", "password", Password)
	admin.Get("/admin/usuarios?q=marta").Submit("/roles/admin").Expect(http.StatusConflict)
	admin.Get("/admin/whitelist").Submit("/7/retirar").Confirm().Submit("/7/eliminar").Confirm()

	page := admin.Get("/admin").Follow(".tabs a", "Actividad")
	acts := page.Texts("#activity .grow")
	slices.Reverse(acts)
	Equal(app, "acts, but none that was refused", strings.Join(acts, "\n"), strings.Join([]string{
		"Creó la cuenta de administrador de Marta (" + AdminID + ")",
		"Añadió a Zoe (7) a la lista de permitidos",
		"Dejó el registro de Zoe (7) solo con enlace",
		"Abrió 48 horas el registro de Zoe (7)",
		"Creó una invitación para Zoe (7)",
		"Usó una invitación para Zoe (7)",
		"Dio el rol Moderador a Zoe (7)",
		"Creó un enlace de contraseña para Zoe (7)",
		"Quitó el rol Moderador a Zoe (7)",
		"Descargó una copia de seguridad",
		"Retiró el registro de Zoe (7)",
		"Quitó a Zoe (7) de la lista de permitidos",
	}, "\n"))
	app.Contains("who and when", page.Texts("#activity .hint")[0], "Marta", app.Env.Now().Format("/2006"))
	Equal(app, "a search", len(admin.Get(activityPage+"?q=ZOE").Texts("#activity li")), 10)
	app.Lacks("the page", string(page.Body), strings.TrimPrefix(invite, "/enlace/"))
}

func TestDeletingAnAccountErasesItsNameFromTheActivityButNotItsActs(t *testing.T) {
	t.Parallel()
	const discordID = "777000777000777"
	app := Start(t)
	zoe := addAdmin(app, discordID, "Zoe")
	app.Check(app.Server.Accounts.SetRole(t.Context(), zoe, app.AddPlayer("raul").User.ID, game.Moderator, true))
	admin := app.Login(AdminID)
	admin.Get("/admin/usuarios?q=zoe").Submit("/eliminar").Confirm()
	standIn := game.DeletedName + " (" + zoe.ID[:8] + ")"
	lines := admin.Get(activityPage).Read("#activity li")
	app.Contains("lines", lines, "Eliminó la cuenta de "+standIn, "Dio el rol Moderador a raul", standIn+" · ", "Añadió a "+standIn)
	app.Lacks("lines", lines, "Zoe", discordID)
}
