package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action/account"
	. "meaculpa/internal/apptest"
)

func deleteSelf(app *App, session account.Session) {
	app.T.Helper()
	app.Visitor().Do(http.MethodDelete, "/api/users/me", nil, "Authorization", "Bearer "+app.Token(session)).
		Expect(http.StatusNoContent)
}

func TestAStrangerWhoDeletesAVeteransAccountOnlyLosesTheRegistration(t *testing.T) {
	t.Parallel()
	app := Start(t)
	accounts, ctx, veteran := app.Server.Accounts, t.Context(), PlayerID(0)
	app.Descend(1, "Ana")
	app.AddDM(veteran, "Impostor")
	id, browser := userID(app, veteran), app.Login(veteran)
	browser.Get("/settings").Submit("/settings/cuenta", "username", "el impostor").Expect(http.StatusOK)
	app.Contains("in the pages", browser.Get("/settings").Submit("/eliminar", "confirmacion", "el impostor").Message(), "personajes se quedan")
	deleteSelf(app, Must(accounts.Login(ctx, veteran, Password)))

	Equal(app, "the stranger's cookie", loggedIn(browser), false)
	tryLogin(browser, veteran, Password).Expect(http.StatusForbidden)
	register(app, veteran).Expect(http.StatusForbidden)
	player := Must(app.Expeditions.Player(ctx, app.Admin, veteran))
	Equal(app, "the player", player.PublicName()+", "+player.Characters[0].Name, "Jugador de Ana, Ana")

	// An invite vouches for the real owner, whose deletion is then for good.
	deleteSelf(app, Must(accounts.AcceptInvite(ctx, Must(accounts.Invite(ctx, app.Admin, veteran)), "Ana", Password)))
	Equal(app, "after the owner's", Value[string](app, `SELECT name FROM users WHERE id = ?`, id), game.DeletedName)
}

func TestAnAccountThatWasNoPlayersIsDeletedForGood(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.AddDM("7", "Siete")
	deleteSelf(app, Must(app.Server.Accounts.Login(t.Context(), "7", Password)))
	Equal(app, "its id", userID(app, "7"), "")

	app.Descend(1, "Ana")
	app.AddDM(PlayerID(0), "Impostor")
	question := app.Login(AdminID).Get("/admin/usuarios?q=impostor").Submit("/eliminar")
	app.Contains("an admin is warned", question.Message(), "Retirar el registro")
	question.Confirm()
	Equal(app, "and may still delete", userID(app, PlayerID(0)), "")
}

func TestTakingBackRemovesAWronglyAttachedEmail(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Descend(1, "Ana", "Bruno")
	Must(app.Server.Accounts.Allow(t.Context(), app.Admin, PlayerID(0), "", false))
	admin := app.Login(AdminID)
	attach := func(name, discordID string) *Client {
		link := linkIn(app, admin.Get("/admin/usuarios?q="+discordID).Submit("/vincular"))
		app.AddPlayer(name)
		client := app.Login(name + "@example.com")
		client.Get(link).Submit(link).Expect(http.StatusOK)
		return client
	}
	for i, list := range []string{"/admin/whitelist", "/admin/usuarios"} { // Bruno is not on the whitelist
		wrong := attach("equivocado", PlayerID(i))
		admin.Get(list + "?q=" + PlayerID(i)).Submit("/retirar").Confirm().Expect(http.StatusOK)
		Equal(app, "the wrong person", loggedIn(wrong), false)
		app.Lacks("the player", admin.Get("/admin/usuarios").Read(".list"), "equivocado")
		attach("correcto"+game.ID(i), PlayerID(i)).Get("/personajes/" + game.ID(i+1)).Expect(http.StatusOK)
	}
}

func TestAMergeLinkOffersAChoiceOfHistoryAndNamesThePasswordThatStays(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.AddDM("7", "Siete")
	byEmail, dm := app.AddPlayer("raul").User, game.User{ID: userID(app, "7")}
	for _, user := range []game.User{byEmail, dm} {
		Must(app.Server.Camp.Work(t.Context(), user, camp.Mine, 1))
	}
	app.EditCamp(byEmail.ID, func(c *camp.Camp) { c.Coins = 77 })
	link := linkIn(app, app.Login(AdminID).Get("/admin/usuarios?q=siete").Submit("/vincular"))
	offer := app.Login("raul@example.com").Get(link)
	app.Contains("the offer", offer.Read("main"), "ya tiene contraseña", "Correo (monedas: 77")
	linked := offer.Submit(link).Expect(http.StatusConflict).Submit(link, "historial_campamento", "correo")
	app.Contains("message", linked.Read("[role=status]"), "la contraseña que ya tenía Siete")
	Equal(app, "coins", Value[int](app, `SELECT coins FROM camps WHERE user_id = ?`, dm.ID), 77)
}

func TestNobodyTakesANameThatIsShownForSomeoneElse(t *testing.T) {
	t.Parallel()
	app := Start(t)
	accounts, ctx := app.Server.Accounts, t.Context()
	app.Descend(1, "Ana")
	raul := app.AddPlayer("raul").User
	for name, want := range map[string]game.Kind{
		"Marta": game.Conflict, "ＭＡＲＴＡ": game.Conflict, "Mar\u3164ta": game.Conflict, "jugador  de ana": game.Conflict,
		"usuario ELIMINADO": game.Invalid, "\u3164\u3164\u3164": game.Invalid, "\u2800\u2800\u2800": game.Invalid, "ab\ue000": game.Invalid,
	} {
		_, signingUp := accounts.SignUp(ctx, name, "otro@example.com", Password)
		_, renaming := accounts.EditProfile(ctx, raul, account.ProfileChange{Username: &name})
		Equal(app, name, [2]game.Kind{game.KindOf(signingUp), game.KindOf(renaming)}, [2]game.Kind{want, want})
	}
	Equal(app, "a spelling is kept", app.AddPlayer("MªJosé").User.Username, "MªJosé")

	// A name stored before these rules still logs in, and can be sent back as it is.
	app.SQL(`UPDATE users SET name = 'Marta', username = 'Marta', username_key = 'marta' WHERE id = ?`, raul.ID)
	app.Login("raul@example.com").Get("/settings").Submit("/settings/cuenta").Expect(http.StatusOK)
}

func TestTheRulesForNamesReachWhatDMsType(t *testing.T) {
	t.Parallel()
	app := Start(t)
	ctx := t.Context()
	player := Must(app.Expeditions.AddPlayer(ctx, app.Admin, "5", "Sara\u202e", "\u2067Sombra 👩‍🚀"))
	character := Must(app.Expeditions.Player(ctx, app.Admin, "5")).Characters[0]
	Equal(app, "without direction marks", player.Name+", "+character.Name, "Sara, Sombra 👩‍🚀")
	Must(app.Server.Accounts.Allow(ctx, app.Admin, "7", "", false))
	for _, name := range []string{"\u3164\u3164\u3164", "\u202e", "Usuario eliminado"} {
		_, adding := app.Expeditions.AddPlayer(ctx, app.Admin, "6", name, "")
		_, creating := app.Expeditions.AddCharacter(ctx, app.Admin, "5", name)
		_, registering := app.Server.Accounts.Register(ctx, account.Registration{DiscordID: "7", Name: name, Password: Password})
		for _, err := range []error{adding, creating, registering} {
			Equal(app, name, game.KindOf(err), game.Invalid)
		}
	}
}

func TestTheWhitelistAsksAboutAnIDThatLooksLikeAUsername(t *testing.T) {
	t.Parallel()
	app := Start(t)
	question := app.Login(AdminID).Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", "berta#1234")
	app.Contains("question", question.Read("#question"), "parece un nombre de usuario")
	app.Lacks("before answering", question.Read(".list"), "berta")
	app.Contains("after", question.Confirm().Read(".list"), "berta#1234")
}

func TestOnlyAdminsSearchEmails(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.AddDM("7", "Siete")
	app.SQL(`UPDATE users SET email = 'secreto@example.com' WHERE discord_id = '7'`)
	Equal(app, "an admin", app.Login(AdminID).Get("/admin/usuarios?q=SECRETO@").Read(".list b"), "Siete")
	Equal(app, "a DM", strings.Contains(app.Login("7").Get("/jugadores?q=secreto@").Read("main"), "Siete"), false)
}
