// Package profile serves a member's public name and picture. It stays open while Versus is switched off.
package profile

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"
)

// Pages holds the services that these pages use.
type Pages struct {
	Accounts *account.Service
	Attempts *guard.Attempts
}

const settingsPath = "/settings"

var avatarLimit = page.UploadLimit{Page: settingsPath, Field: "file", Bytes: game.MaxAvatar, TooLarge: game.AvatarTooLarge}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site, frame versusframe.Frame) []guard.Route {
	return []guard.Route{
		{Method: http.MethodGet, Path: game.AvatarPrefix + ":name", Access: guard.Open, Handler: h.serveAvatar},
		frame.Page(settingsPath, guard.Members, h.settingsPage),
		site.Form(settingsPath+"/cuenta", guard.Members, h.changeUsername),
		site.Form(settingsPath+"/avatar", guard.Members, h.chooseAvatar),
		site.UploadForm(settingsPath+"/avatar/subir", guard.Members, avatarLimit, h.uploadAvatar),
		site.Form(settingsPath+"/eliminar", guard.Members, h.deleteOwnAccount),
	}
}
