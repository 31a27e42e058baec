package api

import (
	"bytes"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

func listGallery(*call, empty) ([]string, error) {
	return each(game.Gallery(), func(a game.GalleryAvatar) string { return a.URL }), nil
}

type avatarBody struct {
	AvatarURL *string `json:"avatarUrl"`
}

func (d *Door) chooseAvatar(c *call, in avatarBody) (ownProfileJSON, error) {
	if required(c, "avatarUrl", in.AvatarURL); c.invalid != nil {
		return ownProfileJSON{}, c.invalid
	}
	return d.profileOf(c)(d.Accounts.EditProfile(c.ctx, c.user, account.ProfileChange{AvatarURL: in.AvatarURL}))
}

// orUpload has the avatar's route take a multipart form as well as JSON.
func (d *Door) orUpload(choose guard.Route) guard.Route {
	both := choose
	both.Handler = func(c echo.Context) error {
		kind, parameters, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
		if kind != echo.MIMEMultipartForm {
			return choose.Handler(c)
		}
		ctx := c.Request().Context()
		session, err := d.identify(c)
		if err != nil {
			return err
		}
		file, err := readAvatarFile(c, parameters["boundary"])
		if err != nil {
			return err
		}
		profile, err := d.profileOf(&call{Context: c, ctx: ctx, user: session.User})(d.Accounts.UploadAvatar(ctx, session.User, file))
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, profile)
	}
	return both
}

func readAvatarFile(c echo.Context, boundary string) ([]byte, error) {
	body, err := guard.ReadBody(c, game.MaxAvatar+maxVersusBody)
	if game.KindOf(err) == game.TooLarge {
		return nil, game.AvatarTooLarge()
	}
	for parts := multipart.NewReader(bytes.NewReader(body), boundary); err == nil; {
		var part *multipart.Part
		if part, err = parts.NextPart(); err == nil && part.FormName() == "file" {
			if file, err := io.ReadAll(part); err == nil {
				return file, nil
			}
		}
	}
	return nil, game.RefuseField("file", "Elige una imagen PNG o JPEG.")
}
