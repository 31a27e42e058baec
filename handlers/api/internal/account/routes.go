// Package account is the API of logins, profiles, the whitelist and the administration of users.
package account

import (
	"net/http"
	"slices"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/versus"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Accounts serve the clients of both games, and each client expects its own body limit and error format.
var (
	// ExpeditionDialect is for the routes with Spanish fields.
	ExpeditionDialect = call.Dialect{MaxBody: guard.MaxBody, Error: call.StatusError}
	// VersusDialect is for the routes with English fields.
	VersusDialect = call.Dialect{
		MaxBody:  64 << 10,
		Error:    call.CodedError,
		Prefixes: []string{"/auth/logout", "/users", "/admin"},
	}
)

// maxAvatarUpload leaves room for the multipart form around the image.
const maxAvatarUpload = game.MaxAvatar + 64<<10

// API serves accounts.
type API struct {
	Identify call.Identify
	Accounts *account.Service
	Versus   *versus.Service // for the XP in a profile
	Attempts *guard.Attempts
}

// Routes lists the routes. All but other members' profiles stay open while Versus is switched off.
func (api API) Routes() []guard.Route {
	spanish := call.Router{Identify: api.Identify, Dialect: ExpeditionDialect}
	english := call.Router{Identify: api.Identify, Dialect: VersusDialect}
	return slices.Concat(api.authRoutes(spanish, english), api.whitelistRoutes(spanish), api.profileRoutes(english),
		guard.PartOf(game.Versus, []guard.Route{call.Get(english, "/users/:id", guard.Members, api.getProfile)}))
}

func (api API) authRoutes(spanish, english call.Router) []guard.Route {
	return []guard.Route{
		eitherDialect(
			call.Post(spanish, "/auth/register", guard.Open, api.register),
			call.Post(english, "/auth/register", guard.Open, api.signUp)),
		eitherDialect(
			call.Post(spanish, "/auth/login", guard.Open, api.login),
			call.Route(english, http.MethodPost, "/auth/login", http.StatusOK, guard.Open, api.loginByEmail)),
		eitherDialect(
			call.Post(spanish, "/auth/refresh", guard.Open, api.refresh),
			call.Route(english, http.MethodPost, "/auth/refresh", http.StatusOK, guard.Open, api.refreshLogin)),
		call.Route(english, http.MethodPost, "/auth/logout", http.StatusNoContent, guard.Open, api.logout),
	}
}

func (api API) whitelistRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Post(r, "/usuarios/promover-dm", guard.Admins, api.promote),
		call.Get(r, "/usuarios/allowed", guard.Admins, api.listAllowed),
		call.Delete(r, "/usuarios/allowed/:discordId", guard.Admins, api.disallow),
	}
}

func (api API) profileRoutes(r call.Router) []guard.Route {
	return []guard.Route{
		call.Get(r, "/users/me", guard.Members, api.getOwnProfile),
		call.Put(r, "/users/me", guard.Members, api.editProfile),
		call.Route(r, http.MethodDelete, "/users/me", http.StatusNoContent, guard.Members, api.deleteSelf),
		call.Route(r, http.MethodPut, "/users/me/password", http.StatusNoContent, guard.Members, api.changePassword),
		api.orUpload(r, call.Put(r, "/users/me/avatar", guard.Members, api.chooseAvatar)),
		call.Get(r, "/users/avatars", guard.Members, listGallery),
		call.Get(r, "/admin/users", guard.Admins, api.listAccounts),
		call.Put(r, "/admin/users/:id/role", guard.Admins, api.setRank),
		call.Route(r, http.MethodDelete, "/admin/users/:id", http.StatusNoContent, guard.Admins, api.deleteAccount),
	}
}
