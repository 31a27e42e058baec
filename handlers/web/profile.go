package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/views/versus"
)

func (d *Door) settingsPage(r *request) error { return r.render(versus.Settings()) }

func (d *Door) changeUsername(r *request) error {
	_, err := d.Accounts.EditProfile(r.ctx, r.user, account.ProfileChange{Username: new(r.text("username"))})
	return r.saved(err, settingsPath)
}

func (d *Door) chooseAvatar(r *request) error {
	_, err := d.Accounts.EditProfile(r.ctx, r.user, account.ProfileChange{AvatarURL: new(r.text("avatarUrl"))})
	return r.saved(err, settingsPath)
}

func (d *Door) uploadAvatar(r *request) error {
	_, err := d.Accounts.UploadAvatar(r.ctx, r.user, r.file.content)
	return r.saved(err, settingsPath)
}

func (d *Door) deleteOwnAccount(r *request) error {
	if strings.TrimSpace(r.text("confirmacion")) != r.user.PublicName() {
		return game.RefuseField("confirmacion", "Escribe tu nombre de usuario tal cual, con sus mayúsculas y sus tildes.")
	}
	err := d.Accounts.Delete(r.ctx, r.user, r.user.ID)
	if err == nil {
		err = r.setSigned(sessionCookie, "")
	}
	return r.thenSay(err, "/login", game.Say("Cuenta eliminada."))
}

// serveAvatar lets browsers keep a picture for a day, and so forget that of a deleted account.
func (d *Door) serveAvatar(c echo.Context) (err error) {
	kind := contentTypes[".svg"]
	picture, inGallery := versus.GalleryFile(c.Param("name"))
	if !inGallery {
		kind = "image/jpeg"
		if picture, err = d.Accounts.Avatar(c.Request().Context(), c.Param("name")); err != nil {
			return err
		}
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "public, max-age=86400")
	return c.Blob(http.StatusOK, kind, picture)
}
