package profile

import (
	"net/http"
	"strings"

	"meaculpa/handlers/web/internal/page"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/views/versus"
)

func (h *Pages) settingsPage(r *page.Request) error { return r.Draw(versus.Settings()) }

func (h *Pages) changeUsername(r *page.Request) error {
	_, err := h.Accounts.EditProfile(r.Ctx, r.User, account.ProfileChange{Username: new(r.Text("username"))})
	return r.Saved(err, settingsPath)
}

func (h *Pages) chooseAvatar(r *page.Request) error {
	_, err := h.Accounts.EditProfile(r.Ctx, r.User, account.ProfileChange{AvatarURL: new(r.Text("avatarUrl"))})
	return r.Saved(err, settingsPath)
}

func (h *Pages) uploadAvatar(r *page.Request) error {
	_, err := guard.Paced(h.Attempts, guard.Avatars, r.User, func() (game.User, error) {
		return h.Accounts.UploadAvatar(r.Ctx, r.User, r.Upload.Content)
	})
	return r.Saved(err, settingsPath)
}

func (h *Pages) deleteOwnAccount(r *page.Request) error {
	if strings.TrimSpace(r.Text("confirmacion")) != r.User.PublicName() {
		return game.RefuseField("confirmacion", "Escribe tu nombre de usuario tal cual, con sus mayúsculas y sus tildes.")
	}
	err := h.Accounts.Delete(r.Ctx, r.User, r.User.ID)
	if err == nil {
		err = r.ForgetSession()
	}
	if r.User.IsUnprovenClaim() {
		return r.ThenSay(err, "/login", game.Say("Registro retirado. El jugador y sus personajes se conservan."))
	}
	return r.ThenSay(err, "/login", game.Say("Cuenta eliminada."))
}

// serveAvatar lets browsers keep a picture for a day, and so forget that of a deleted account.
func (h *Pages) serveAvatar(c echo.Context) (err error) {
	kind := "image/svg+xml"
	picture, inGallery := versus.GalleryFile(c.Param("name"))
	if !inGallery {
		kind = "image/jpeg"
		if picture, err = h.Accounts.Avatar(c.Request().Context(), c.Param("name")); err != nil {
			return err
		}
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=86400")
	return c.Blob(http.StatusOK, kind, picture)
}
