package api

import (
	"net/http"

	"meaculpa/handlers/guard"
)

// profileRoutes concern the account, so they stay open while Versus is switched off.
func (d *Door) profileRoutes() []guard.Route {
	return []guard.Route{
		routeWith(d, post, "/auth/logout", http.StatusNoContent, guard.Open, d.logout),
		route(d, get, "/users/me", guard.Members, d.getOwnProfile),
		route(d, put, "/users/me", guard.Members, d.editProfile),
		routeWith(d, remove, "/users/me", http.StatusNoContent, guard.Members, d.deleteSelf),
		routeWith(d, put, "/users/me/password", http.StatusNoContent, guard.Members, d.changePassword),
		d.orUpload(route(d, put, "/users/me/avatar", guard.Members, d.chooseAvatar)),
		route(d, get, "/users/avatars", guard.Members, listGallery),
		route(d, get, "/admin/users", guard.Admins, d.listAccounts),
		route(d, put, "/admin/users/:id/role", guard.Admins, d.setRank),
		routeWith(d, remove, "/admin/users/:id", http.StatusNoContent, guard.Admins, d.deleteAccount),
	}
}
