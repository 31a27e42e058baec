package account

import (
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/api/internal/call"
)

type managedUserJSON struct {
	memberJSON
	Email     *string `json:"email"`
	Status    string  `json:"status"`
	CreatedAt string  `json:"createdAt"`
}

func toManagedUser(u game.User) managedUserJSON {
	status := "ACTIVE"
	if u.Deleted {
		status = "DELETED"
	}
	return managedUserJSON{toMember(u), call.OrNull(u.Email), status, call.ISOTime(u.CreatedAt)}
}

func (api API) listAccounts(c *call.Call, _ call.Empty) ([]managedUserJSON, error) {
	slice := c.Paging()
	return call.Answer(c, call.Counted(c, toManagedUser), func() (game.Counted[game.User], error) {
		return api.Accounts.Accounts(c.Ctx, c.User, c.QueryParam("q"), slice)
	})
}

type rankBody struct {
	Role string `json:"role"`
}

func (api API) setRank(c *call.Call, in rankBody) (managedUserJSON, error) {
	if in.Role != "PLAYER" && in.Role != "MODERATOR" && in.Role != "ADMIN" {
		c.Check(game.RefuseField("role", "Elige PLAYER, MODERATOR o ADMIN."))
	}
	return call.Answer(c, toManagedUser, func() (game.User, error) {
		return api.Accounts.SetRank(c.Ctx, c.User, c.Param("id"), game.Role(strings.ToLower(in.Role)))
	})
}

func (api API) deleteAccount(c *call.Call, _ call.Empty) (call.Empty, error) {
	return call.Empty{}, api.Accounts.Delete(c.Ctx, c.User, c.Param("id"))
}
