package account

import (
	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	pages "meaculpa/views/account"
)

// LinkPrefix starts the path of a one-time link. Its token follows.
const LinkPrefix = views.LinkPrefix

const playersHome = "/mis-personajes"

func homeOf(user game.User, settings game.Settings) string {
	switch {
	case user.Can(game.DM):
		return "/dashboard"
	case !user.Can(game.Player):
		return "/login"
	case user.ByLink:
		return playersHome
	case settings.Versus:
		return "/versus"
	case settings.Camp:
		return "/campamento"
	default:
		return playersHome
	}
}

func (h *Pages) home(r *page.Request) error { return r.Then(nil, homeOf(r.User, r.Page.Settings)) }

// welcome keeps a new session, and goes where the user was heading.
func welcome(r *page.Request, session account.Session, err error) error {
	return r.ThenLoad(r.KeepSession(session, err), page.LocalPath(r.Text("siguiente"), homeOf(session.User, r.Page.Settings)))
}

func (h *Pages) loginPage(r *page.Request) error {
	awaiting, err := h.Accounts.AwaitsFirstRun(r.Ctx)
	if err != nil {
		return err
	}
	return r.Draw(pages.Login(r.QueryParam("siguiente"), awaiting))
}

func (h *Pages) login(r *page.Request) error {
	name := r.Text("discord_id")
	session, err := guard.Login(h.Attempts, r.RealIP(), account.LoginName(name), func() (account.Session, error) {
		return h.Accounts.Login(r.Ctx, name, r.Text("password"))
	})
	return welcome(r, session, err)
}

func (h *Pages) logout(r *page.Request) error {
	if err := h.Accounts.Logout(r.Ctx, r.Session.ID); err != nil {
		return err
	}
	return r.Then(r.ForgetSession(), "/login")
}

func (h *Pages) registerPage(r *page.Request) error { return r.Draw(pages.Register()) }

func readRegistration(r *page.Request) account.Registration {
	return account.Registration{DiscordID: r.Text("discord_id"), Name: r.Text("nombre"), Password: r.Text("password")}
}

func (h *Pages) register(r *page.Request) error {
	session, err := guard.SignUp(h.Attempts, r.RealIP(), account.LoginName(r.Text("discord_id")), func() (account.Session, error) {
		return h.Accounts.Register(r.Ctx, readRegistration(r))
	})
	return welcome(r, session, err)
}

func (h *Pages) signUpPage(r *page.Request) error {
	if err := h.Accounts.CheckSignUpOpen(r.Ctx); err != nil {
		return err
	}
	return r.Draw(pages.SignUp(r.QueryParam("siguiente")))
}

func (h *Pages) signUp(r *page.Request) error {
	session, err := guard.SignUp(h.Attempts, r.RealIP(), account.LoginName(r.Text("email")), func() (account.Session, error) {
		return h.Accounts.SignUp(r.Ctx, r.Text("username"), r.Text("email"), r.Text("password"))
	})
	return welcome(r, session, err)
}

func (h *Pages) linkPage(r *page.Request) error {
	link, err := h.Accounts.Link(r.Ctx, r.PathText("token"))
	if err != nil {
		return err
	}
	address := LinkPrefix + r.PathText("token")
	if link.Purpose != game.MergeLink || r.User.ID == "" || r.User.DiscordID != "" {
		return r.Draw(pages.Link(link, address))
	}
	preview, err := h.Accounts.PreviewMerge(r.Ctx, r.User, r.PathText("token"))
	if err != nil {
		return err
	}
	return r.Draw(pages.MergeOffer(preview.Player, preview.Clashes, address))
}

func (h *Pages) spendLink(r *page.Request) error {
	token := r.PathText("token")
	link, err := h.Accounts.Link(r.Ctx, token)
	if err != nil {
		return err
	}
	switch link.Purpose {
	case game.FirstRunLink:
		return h.setUp(r, token)
	case game.InviteLink:
		session, err := h.Accounts.AcceptInvite(r.Ctx, token, r.Text("nombre"), r.Text("password"))
		return welcome(r, session, err)
	case game.ResetLink:
		session, err := h.Accounts.ResetPassword(r.Ctx, token, r.Text("password"))
		return welcome(r, session, err)
	case game.PersonalLink:
		return r.ThenLoad(r.KeepSession(h.Accounts.EnterByLink(r.Ctx, token)), playersHome)
	default:
		return h.merge(r, token)
	}
}

func (h *Pages) merge(r *page.Request, token string) error {
	preview, err := h.Accounts.PreviewMerge(r.Ctx, r.User, token)
	if err != nil {
		return err
	}
	err = r.KeepSession(h.Accounts.MergeKeeping(r.Ctx, r.User, token, readKeep(r)))
	if preview.Player.HasPassword {
		return r.ThenSay(err, linkedPath, game.Say("Cuenta vinculada. Desde ahora entras con la contraseña que ya tenía %s.", preview.Player.Name))
	}
	return r.ThenSay(err, linkedPath, game.Say("Cuenta vinculada."))
}

func (h *Pages) setUp(r *page.Request, token string) error {
	session, err := h.Accounts.SetUp(r.Ctx, token, readRegistration(r), readSettings(r))
	if err := r.KeepSession(session, err); err != nil || !r.Ticked("ejemplo") {
		return r.Then(err, "/dashboard")
	}
	sample, err := h.Expeditions.AddSampleParty(r.Ctx, session.User)
	return r.Then(err, views.ExpeditionURL(sample.ID, ""))
}

func (h *Pages) accountPage(r *page.Request) error { return r.Draw(pages.Own()) }

func (h *Pages) changePassword(r *page.Request) error {
	if r.Form.Has("repetida") && r.Text("repetida") != r.Text("password") {
		return game.RefuseField("repetida", "Las dos contraseñas no coinciden.")
	}
	err := r.KeepSession(guard.Login(h.Attempts, r.RealIP(), r.User.ID, func() (account.Session, error) {
		return h.Accounts.ChangePassword(r.Ctx, r.Session, r.Text("actual"), r.Text("password"))
	}))
	return r.ThenSay(err, page.LocalPath(r.Origin, "/cuenta"), game.Say("Contraseña cambiada."))
}
