package web

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views"
	pages "meaculpa/views/account"
)

// LinkPrefix starts the path of a one-time link. Its token follows.
const LinkPrefix = "/enlace/"

func homeOf(user game.User, settings game.Settings) string {
	switch {
	case user.Can(game.DM):
		return "/dashboard"
	case !user.Can(game.Player):
		return "/login"
	case settings.Versus:
		return "/versus"
	case settings.Camp:
		return "/campamento"
	default:
		return "/mis-personajes"
	}
}

func (d *Door) home(r *request) error { return r.then(nil, homeOf(r.user, r.page.Settings)) }

// welcome keeps a new session, and goes where the user was heading.
func (r *request) welcome(session account.Session, err error) error {
	return r.thenLoad(r.enter(session, err), localPath(r.text("siguiente"), homeOf(session.User, r.page.Settings)))
}

// thenLoad is then for a page that may have its own styles and scripts, which a boosted form would not load.
func (r *request) thenLoad(err error, address string) error {
	if err != nil || r.Request().Header.Get("HX-Request") == "" {
		return r.then(err, address)
	}
	r.Response().Header().Set("HX-Redirect", address)
	return r.NoContent(http.StatusNoContent)
}

func (d *Door) loginPage(r *request) error {
	awaiting, err := d.Accounts.AwaitsFirstRun(r.ctx)
	if err != nil {
		return err
	}
	return r.render(pages.Login(r.QueryParam("siguiente"), awaiting))
}

func (d *Door) login(r *request) error {
	name := r.text("discord_id")
	return r.welcome(guard.Login(d.Attempts, r.RealIP(), account.LoginName(name), func() (account.Session, error) {
		return d.Accounts.Login(r.ctx, name, r.text("password"))
	}))
}

// askAgain checks the password that a form asked a member for. Wrong ones count as failed logins.
func (r *request) askAgain() error {
	_, err := guard.Login(r.door.Attempts, r.RealIP(), r.user.ID, func() (action.Done, error) {
		return action.Done{}, r.door.Accounts.AskAgain(r.ctx, r.user, "password", r.text("password"))
	})
	return err
}

func (d *Door) logout(r *request) error {
	if err := d.Accounts.Logout(r.ctx, r.sessionID()); err != nil {
		return err
	}
	return r.then(r.setSigned(sessionCookie, ""), "/login")
}

func (d *Door) registerPage(r *request) error { return r.render(pages.Register()) }

func (r *request) registration() account.Registration {
	return account.Registration{DiscordID: r.text("discord_id"), Name: r.text("nombre"), Password: r.text("password")}
}

func (d *Door) register(r *request) error {
	return r.welcome(guard.SignUp(d.Attempts, r.RealIP(), account.LoginName(r.text("discord_id")), func() (account.Session, error) {
		return d.Accounts.Register(r.ctx, r.registration())
	}))
}

func (d *Door) signUpPage(r *request) error { return r.render(pages.SignUp(r.QueryParam("siguiente"))) }

func (d *Door) signUp(r *request) error {
	return r.welcome(guard.SignUp(d.Attempts, r.RealIP(), account.LoginName(r.text("email")), func() (account.Session, error) {
		return d.Accounts.SignUp(r.ctx, r.text("username"), r.text("email"), r.text("password"))
	}))
}

func (d *Door) linkPage(r *request) error {
	link, err := d.Accounts.Link(r.ctx, r.param("token"))
	if err != nil {
		return err
	}
	return r.render(pages.Link(link, LinkPrefix+r.param("token")))
}

func (d *Door) spendLink(r *request) error {
	token := r.param("token")
	link, err := d.Accounts.Link(r.ctx, token)
	if err != nil {
		return err
	}
	switch link.Purpose {
	case game.FirstRunLink:
		return d.setUp(r, token)
	case game.InviteLink:
		return r.welcome(d.Accounts.AcceptInvite(r.ctx, token, r.text("nombre"), r.text("password")))
	case game.ResetLink:
		return r.welcome(d.Accounts.ResetPassword(r.ctx, token, r.text("password")))
	default:
		return r.then(r.enter(d.Accounts.Merge(r.ctx, r.user, token)), "/mis-personajes")
	}
}

func (d *Door) setUp(r *request, token string) error {
	session, err := d.Accounts.SetUp(r.ctx, token, r.registration(), r.settings())
	if err := r.enter(session, err); err != nil || !r.ticked("ejemplo") {
		return r.then(err, "/dashboard")
	}
	sample, err := d.Expeditions.AddSampleParty(r.ctx, session.User)
	return r.then(err, views.ExpeditionURL(sample.ID, ""))
}

func (d *Door) accountPage(r *request) error { return r.render(pages.Own()) }

func (d *Door) changePassword(r *request) error {
	if r.form.Has("repetida") && r.text("repetida") != r.text("password") {
		return game.RefuseField("repetida", "Las dos contraseñas no coinciden.")
	}
	err := r.enter(guard.Login(d.Attempts, r.RealIP(), r.user.ID, func() (account.Session, error) {
		return d.Accounts.ChangePassword(r.ctx, r.session, r.text("actual"), r.text("password"))
	}))
	return r.thenSay(err, localPath(r.origin, "/cuenta"), game.Say("Contraseña cambiada."))
}
