package api

import (
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

type memberJSON struct {
	ID        string  `json:"id"`
	Username  string  `json:"username"`
	AvatarURL *string `json:"avatarUrl"`
	Role      string  `json:"role"`
}

func toMember(u game.User) memberJSON {
	return memberJSON{u.ID, u.PublicName(), orNull(u.AvatarURL), strings.ToUpper(string(u.Rank()))}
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

// profileOf shapes the user that an action gave, with their XP.
func (d *Door) profileOf(c *call) func(game.User, error) (ownProfileJSON, error) {
	return func(user game.User, err error) (ownProfileJSON, error) {
		if err != nil {
			return ownProfileJSON{}, err
		}
		career, err := d.Versus.Career(c.ctx, c.user, user.ID)
		return ownProfileJSON{profileJSON{toMember(user), iso(user.CreatedAt), career.XP()}, orNull(user.Email)}, err
	}
}

func (d *Door) getOwnProfile(c *call, _ empty) (ownProfileJSON, error) {
	return d.profileOf(c)(c.user, nil)
}

func (d *Door) getProfile(c *call, _ empty) (profileJSON, error) {
	profile, err := d.profileOf(c)(d.Accounts.Member(c.ctx, c.user, c.Param("id")))
	return profile.profileJSON, err
}

type profileBody struct {
	Username  *string `json:"username"`
	AvatarURL *string `json:"avatarUrl"`
}

func (d *Door) editProfile(c *call, in profileBody) (ownProfileJSON, error) {
	return d.profileOf(c)(d.Accounts.EditProfile(c.ctx, c.user, account.ProfileChange(in)))
}

type passwordBody struct {
	Current *string `json:"currentPassword"`
	New     *string `json:"newPassword"`
}

// changePassword ends every login. The reply has no room for a new one, so the caller logs in again.
func (d *Door) changePassword(c *call, in passwordBody) (empty, error) {
	current, password := required(c, "currentPassword", in.Current), required(c, "newPassword", in.New)
	c.fault(game.InField("newPassword", game.CheckPassword(password)))
	return done(c, func() error {
		session, err := guard.Login(d.Attempts, c.RealIP(), c.user.ID, func() (account.Session, error) {
			return d.Accounts.ChangePassword(c.ctx, c.session, current, password)
		})
		if err != nil {
			return err
		}
		return d.Accounts.Logout(c.ctx, session.ID)
	})
}

func (d *Door) deleteSelf(c *call, _ empty) (empty, error) {
	return empty{}, d.Accounts.Delete(c.ctx, c.user, c.user.ID)
}
