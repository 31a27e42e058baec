package account

import (
	"bytes"
	"io"
	"mime"
	"mime/multipart"
	"net/http"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

func listGallery(*call.Call, call.Empty) ([]string, error) {
	return call.Map(game.Gallery(), func(a game.GalleryAvatar) string { return a.URL }), nil
}

type avatarBody struct {
	AvatarURL *string `json:"avatarUrl"`
}

func (api API) chooseAvatar(c *call.Call, in avatarBody) (ownProfileJSON, error) {
	if call.Required(c, "avatarUrl", in.AvatarURL); c.Err() != nil {
		return ownProfileJSON{}, c.Err()
	}
	return api.editProfile(c, profileBody{AvatarURL: in.AvatarURL})
}

// orUpload lets the avatar's route take a multipart form as well as JSON.
func (api API) orUpload(r call.Router, choose guard.Route) guard.Route {
	both := choose
	both.Handler = func(c echo.Context) error {
		kind, parameters, _ := mime.ParseMediaType(c.Request().Header.Get(echo.HeaderContentType))
		if kind != echo.MIMEMultipartForm {
			return choose.Handler(c)
		}
		caller, err := r.Begin(c, choose.Access)
		if err != nil {
			return err
		}
		file, err := readAvatarFile(c, parameters["boundary"])
		if err != nil {
			return err
		}
		user, err := guard.Paced(api.Attempts, guard.Avatars, caller.User, func() (game.User, error) {
			return api.Accounts.UploadAvatar(caller.Ctx, caller.User, file)
		})
		if err != nil {
			return err
		}
		profile, err := api.profileOf(caller, user)
		if err != nil {
			return err
		}
		return c.JSON(http.StatusOK, profile)
	}
	return both
}

func readAvatarFile(c echo.Context, boundary string) ([]byte, error) {
	body, err := guard.ReadBody(c, maxAvatarUpload)
	if game.KindOf(err) == game.TooLarge {
		return nil, game.AvatarTooLarge()
	}
	if err != nil {
		return nil, err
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
