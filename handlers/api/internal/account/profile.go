package account

import (
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

type memberJSON struct {
	ID        string  `json:"id"`
	Username  string  `json:"username"`
	AvatarURL *string `json:"avatarUrl"`
	Role      string  `json:"role"`
}

func toMember(u game.User) memberJSON {
	return memberJSON{u.ID, u.PublicName(), call.OrNull(u.AvatarURL), strings.ToUpper(string(u.Rank()))}
}

type profileJSON struct {
	memberJSON
	CreatedAt string `json:"createdAt"`
	XP        int    `json:"xp"`
}

type ownProfileJSON struct {
	profileJSON
	Email *string `json:"email"`
}

// profileOf adds a user's XP to their profile.
func (api API) profileOf(c *call.Call, user game.User) (ownProfileJSON, error) {
	career, err := api.Versus.Career(c.Ctx, c.User, user.ID)
	return ownProfileJSON{profileJSON{toMember(user), call.ISOTime(user.CreatedAt), career.XP()},
		call.OrNull(user.Email)}, err
}

func (api API) getOwnProfile(c *call.Call, _ call.Empty) (ownProfileJSON, error) {
	return api.profileOf(c, c.User)
}

func (api API) getProfile(c *call.Call, _ call.Empty) (profileJSON, error) {
	user, err := api.Accounts.Member(c.Ctx, c.User, c.Param("id"))
	if err != nil {
		return profileJSON{}, err
	}
	profile, err := api.profileOf(c, user)
	return profile.profileJSON, err
}

type profileBody struct {
	Username  *string `json:"username"`
	AvatarURL *string `json:"avatarUrl"`
}

func (api API) editProfile(c *call.Call, in profileBody) (ownProfileJSON, error) {
	user, err := api.Accounts.EditProfile(c.Ctx, c.User, account.ProfileChange(in))
	if err != nil {
		return ownProfileJSON{}, err
	}
	return api.profileOf(c, user)
}

type passwordBody struct {
	Current *string `json:"currentPassword"`
	New     *string `json:"newPassword"`
}

// changePassword ends every login. The reply carries no new token, so the caller logs in again.
func (api API) changePassword(c *call.Call, in passwordBody) (call.Empty, error) {
	current, password := call.Required(c, "currentPassword", in.Current), call.Required(c, "newPassword", in.New)
	c.Check(game.InField("newPassword", game.CheckPassword(password)))
	return call.Do(c, func() error {
		session, err := guard.Login(api.Attempts, c.RealIP(), c.User.ID, func() (account.Session, error) {
			return api.Accounts.ChangePassword(c.Ctx, c.Session, current, password)
		})
		if err != nil {
			return err
		}
		return api.Accounts.Logout(c.Ctx, session.ID)
	})
}

func (api API) deleteSelf(c *call.Call, _ call.Empty) (call.Empty, error) {
	return call.Empty{}, api.Accounts.Delete(c.Ctx, c.User, c.User.ID)
}
