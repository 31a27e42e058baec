package web

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

const settingsPath = "/settings"

// profileRoutes concern the account, so they stay open while Versus is switched off.
func (d *Door) profileRoutes() []guard.Route {
	return []guard.Route{
		{Method: http.MethodGet, Path: game.AvatarPrefix + ":name", Access: guard.Open, Handler: d.serveAvatar},
		d.versusPage(settingsPath, guard.Members, d.settingsPage),
		d.form(settingsPath+"/cuenta", guard.Members, d.changeUsername),
		d.form(settingsPath+"/avatar", guard.Members, d.chooseAvatar),
		d.form(settingsPath+"/avatar/subir", guard.Members, d.uploadAvatar),
		d.form(settingsPath+"/eliminar", guard.Members, d.deleteOwnAccount),
	}
}
