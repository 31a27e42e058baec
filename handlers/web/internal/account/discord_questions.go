package account

import (
	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/account"
)

// The questions that can follow a return from Discord. The trip's cookie is the proof of who is answering.
const (
	passwordQuestionPath = discordLoginPath + "/password"
	historyQuestionPath  = discordLoginPath + "/historial"
)

func (h *Pages) passwordQuestionPage(r *page.Request) error {
	held := readTrip(r)
	user, err := h.Accounts.HeldUser(r.Ctx, held)
	if err != nil {
		return err
	}
	return r.Draw(pages.PasswordQuestion(held.Person.Name(), user.Email != "", passwordQuestionPath))
}

func (h *Pages) keepPassword(r *page.Request) error {
	held := readTrip(r)
	session, err := guard.Login(h.Attempts, r.RealIP(), held.Person.ID, func() (account.Session, error) {
		return h.Accounts.KeepPassword(r.Ctx, held, r.Text("password"))
	})
	return finishLogin(r, held, session, err)
}

func (h *Pages) disownPassword(r *page.Request) error {
	held := readTrip(r)
	session, err := h.Accounts.DisownPassword(r.Ctx, held)
	return finishLogin(r, held, session, err)
}

func finishLogin(r *page.Request, held account.Trip, session account.Session, err error) error {
	return r.ThenLoad(r.KeepSession(session, err), page.LocalPath(held.Next, homeOf(session.User, r.Page.Settings)))
}

func (h *Pages) previewHeldLink(r *page.Request, held account.Trip) (none account.MergePreview, err error) {
	if _, err := h.Accounts.HeldUser(r.Ctx, held); err != nil {
		return none, err
	}
	if err := held.CheckLinker(r.User); err != nil {
		return none, err
	}
	return h.Accounts.PreviewLink(r.Ctx, r.User, held.Person)
}

func (h *Pages) historyQuestionPage(r *page.Request) error {
	preview, err := h.previewHeldLink(r, readTrip(r))
	if err != nil {
		return err
	}
	return r.Draw(pages.HistoryQuestion(preview.Player, preview.Clashes, historyQuestionPath))
}

func (h *Pages) linkKeeping(r *page.Request) error {
	held := readTrip(r)
	preview, err := h.previewHeldLink(r, held)
	if err != nil {
		return err
	}
	err = r.KeepSession(h.Accounts.LinkKeeping(r.Ctx, r.User, held, readKeep(r)))
	return r.ThenSay(err, linkedPath, linkedMessage(preview.Player))
}

func readKeep(r *page.Request) game.Keep {
	keep := game.Keep{}
	for pastime, field := range pages.HistoryFields {
		keep[pastime] = game.Side(r.Text(field))
	}
	return keep
}
