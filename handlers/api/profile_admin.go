package api

import (
	"strings"

	"meaculpa/game"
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
	return managedUserJSON{toMember(u), orNull(u.Email), status, iso(u.CreatedAt)}
}

func (d *Door) listAccounts(c *call, _ empty) ([]managedUserJSON, error) {
	slice := c.slice()
	return answer(c, counted(c, toManagedUser), func() (game.Counted[game.User], error) {
		return d.Accounts.Accounts(c.ctx, c.user, c.QueryParam("q"), slice)
	})
}

type rankBody struct {
	Role string `json:"role"`
}

func (d *Door) setRank(c *call, in rankBody) (managedUserJSON, error) {
	if in.Role != "PLAYER" && in.Role != "MODERATOR" && in.Role != "ADMIN" {
		c.fault(game.RefuseField("role", "Elige PLAYER, MODERATOR o ADMIN."))
	}
	return answer(c, toManagedUser, func() (game.User, error) {
		return d.Accounts.SetRank(c.ctx, c.user, c.Param("id"), game.Role(strings.ToLower(in.Role)))
	})
}

func (d *Door) deleteAccount(c *call, _ empty) (empty, error) {
	return empty{}, d.Accounts.Delete(c.ctx, c.user, c.Param("id"))
}
