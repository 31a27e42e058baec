package account_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/live"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
)

func TestNoCookieTokenOrLinkGivesMoreThanItsHoldersPresentRights(t *testing.T) {
	keys := Must(action.LoadKeys(filepath.Join(t.TempDir(), "secret.key")))
	blank := filepath.Join(t.TempDir(), "blank.db")
	if err := Must(db.Open(t.Context(), blank)).Close(); err != nil {
		t.Fatal(err)
	}
	content, now := Must(os.ReadFile(blank)), time.Now()
	seeded.Check(t, func(r *rapid.T) {
		path := filepath.Join(t.TempDir(), "meaculpa.db")
		must(r, os.WriteFile(path, content, 0o600))
		env := &action.Env{DB: Must(db.Open(t.Context(), path)), Hub: live.NewHub(), Keys: keys, Clock: func() time.Time { return now }}
		defer env.DB.Close()
		c := &community{ctx: action.WithConfirmation(t.Context()), accounts: account.New(env)}
		c.accounts.UseCheapHashes()
		c.populate(r, env)
		r.Repeat(map[string]func(*rapid.T){
			"allow": c.allow, "disallow": c.disallow, "set role": c.setRole, "take back": c.takeBackClaim, "delete": c.delete,
			"make link": c.makeLink, "make another link": c.makeLink, "use link": c.useLink,
			"register": c.register, "log in": c.logIn, "log in with Discord": c.logInWithDiscord,
			"change password": c.changePassword, "delete self": c.deleteSelf, "refresh": c.refresh, "": c.check,
		})
	})
}

func must(t *rapid.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// went holds an operation to the model: it must succeed if allowed, and else be refused.
func went(t *rapid.T, allowed bool, err error) bool {
	t.Helper()
	if allowed != (err == nil) || (err != nil && game.KindOf(err) == 0) {
		t.Fatalf("allowed is %v, and the answer was %v", allowed, err)
	}
	return allowed
}

// populate starts with two admins, a whitelisted player whom a DM added, and an id that nobody has.
func (c *community) populate(t *rapid.T, env *action.Env) {
	for _, id := range []string{"1", "2"} {
		p := &person{discordID: id, listed: true, admin: true, invited: true, password: Password}
		must(t, c.accounts.CreateAdmin(c.ctx, account.Registration{DiscordID: id, Name: "Admin " + id, Password: Password}))
		c.loggedIn(t, p, Must(c.accounts.Login(c.ctx, id, Password)), true)
		c.people = append(c.people, p)
	}
	must(t, env.DB.Write(c.ctx, func(tx *db.Tx) error {
		_, err := store.AddUser(tx, game.User{ID: "veteran", Name: "Veterana", DiscordID: "3"}, game.Player, env.Now())
		return err
	}))
	Must(c.accounts.Allow(c.ctx, c.logins[0].tokens.User, "3", "", false))
	veteran := &person{discordID: "3", userID: "veteran", player: true, listed: true, open: true}
	c.people = append(c.people, veteran, &person{discordID: "4"})
	if rapid.Bool().Draw(t, "already claimed") {
		c.registerAs(t, veteran)
	}
}

func (c *community) anyone(t *rapid.T) *person {
	return c.people[rapid.IntRange(0, len(c.people)-1).Draw(t, "person")]
}

func (c *community) anyLogin(t *rapid.T) *login {
	return c.logins[rapid.IntRange(0, len(c.logins)-1).Draw(t, "login")]
}

// actor gives a live login, most often an admin's, and the user that its cookie names.
func (c *community) actor(t *rapid.T) (*login, account.Session) {
	anyRole := rapid.IntRange(0, 3).Draw(t, "any role") == 3
	usable := slices.DeleteFunc(slices.Clone(c.logins), func(l *login) bool { return l.ended || (!anyRole && !l.of.admin) })
	if len(usable) == 0 {
		t.Skip("nobody is logged in")
	}
	l := usable[rapid.IntRange(0, len(usable)-1).Draw(t, "actor")]
	return l, Must(c.accounts.Identify(c.ctx, l.sessionID))
}

func (c *community) allow(t *rapid.T) {
	by, session := c.actor(t)
	p, onlyByLink := c.anyone(t), rapid.Bool().Draw(t, "only by link")
	_, err := c.accounts.Allow(c.ctx, session.User, p.discordID, "", onlyByLink)
	if went(t, by.of.admin && !p.listed, err) {
		p.listed, p.open = true, !onlyByLink
	}
}

func (c *community) disallow(t *rapid.T) {
	by, session := c.actor(t)
	p := c.anyone(t)
	if went(t, by.of.admin && p.listed && !c.isLastAdmin(p), c.accounts.Disallow(c.ctx, session.User, p.discordID)) {
		c.unlist(p)
	}
}

func (c *community) setRole(t *rapid.T) {
	by, session := c.actor(t)
	p, granted := c.anyone(t), rapid.Bool().Draw(t, "granted")
	allowed := by.of.admin && p.userID != ""
	if rapid.IntRange(0, 3).Draw(t, "role") == 3 {
		if went(t, allowed, c.accounts.SetRole(c.ctx, session.User, p.userID, game.Moderator, granted)) {
			p.moderator = granted
		}
		return
	}
	allowed = allowed && ((granted && p.listed && p.hasWayIn()) || (!granted && !c.isLastAdmin(p)))
	if went(t, allowed, c.accounts.SetRole(c.ctx, session.User, p.userID, game.Admin, granted)) && p.admin != granted {
		p.admin = granted
		c.endLinksOf(p)
	}
}

func (c *community) takeBackClaim(t *rapid.T) {
	by, session := c.actor(t)
	p := c.anyone(t)
	allowed := by.of.admin && p.userID != "" && (p.listed || p.hasWayIn()) && !c.isLastAdmin(p)
	if went(t, allowed, c.accounts.TakeBack(c.ctx, session.User, p.discordID)) {
		c.takeBack(p)
	}
}

func (c *community) delete(t *rapid.T) {
	by, session := c.actor(t)
	c.deleteAs(t, by, session, c.anyone(t))
}

func (c *community) deleteSelf(t *rapid.T) {
	by := c.anyLogin(t)
	if by.ended {
		t.Skip("that login has ended")
	}
	c.deleteAs(t, by, Must(c.accounts.Identify(c.ctx, by.sessionID)), by.of)
}

func (c *community) deleteAs(t *rapid.T, by *login, session account.Session, p *person) {
	allowed := (by.of.admin || by.of == p) && p.userID != "" && !c.isLastAdmin(p)
	if !went(t, allowed, c.accounts.Delete(c.ctx, session.User, p.userID)) {
		return
	}
	if by.of == p && p.player && !p.discord && !p.invited {
		c.takeBack(p)
		return
	}
	c.setPassword(p, "")
	*p = person{discordID: p.discordID}
}

func (c *community) makeLink(t *rapid.T) {
	by, session := c.actor(t)
	p := c.anyone(t)
	l := &link{maker: by.of, subject: p}
	l.purpose = rapid.SampledFrom([]game.LinkPurpose{game.MergeLink, game.ResetLink, game.InviteLink}).Draw(t, "purpose")
	var err error
	var fits bool
	switch l.purpose {
	case game.InviteLink:
		l.token, err = c.accounts.Invite(c.ctx, session.User, p.discordID)
		fits = p.listed && !p.claimed
	case game.ResetLink:
		l.token, err = c.accounts.IssueReset(c.ctx, session.User, p.userID)
		fits = p.hasWayIn() && (p.listed || p.email != "")
	default:
		l.token, err = c.accounts.IssueMerge(c.ctx, session.User, p.userID)
		fits = p.userID != "" && p.email == ""
	}
	if went(t, by.of.admin && fits, err) {
		c.endLinks(func(earlier *link) bool { return earlier.subject == p && earlier.purpose == l.purpose })
		c.links = append(c.links, l)
	}
}

func (c *community) useLink(t *rapid.T) {
	if len(c.links) == 0 {
		t.Skip("no link yet")
	}
	l := c.links[len(c.links)-1-rapid.IntRange(0, len(c.links)-1).Draw(t, "link")]
	p, password := l.subject, c.next("password ")
	switch l.purpose {
	case game.InviteLink:
		session, err := c.accounts.AcceptInvite(c.ctx, l.token, c.next("Name "), password)
		if went(t, !l.ended && !p.hasWayIn(), err) {
			p.invited = true
			c.setPassword(p, password)
			c.loggedIn(t, p, session, true)
		}
	case game.ResetLink:
		session, err := c.accounts.ResetPassword(c.ctx, l.token, password)
		if went(t, !l.ended, err) {
			c.setPassword(p, password)
			c.loggedIn(t, p, session, p.email == "")
		}
	default:
		c.attachEmail(t, l, password)
	}
}

func (c *community) attachEmail(t *rapid.T, l *link, password string) {
	name, p := c.next("email"), l.subject
	byEmail := Must(c.accounts.SignUp(c.ctx, name, name+"@example.com", password))
	session, err := c.accounts.Merge(c.ctx, byEmail.User, l.token)
	if !went(t, !l.ended, err) {
		return
	}
	if p.email, p.player = name+"@example.com", true; p.password == "" {
		p.password = password
	}
	c.endLinks(func(other *link) bool { return other.subject == p && other.purpose != game.InviteLink })
	c.logins = append(c.logins, &login{of: p, sessionID: byEmail.ID, ended: true})
	c.loggedIn(t, p, session, false)
}

func (c *community) register(t *rapid.T) { c.registerAs(t, c.anyone(t)) }

func (c *community) registerAs(t *rapid.T, p *person) {
	password := c.next("password ")
	session, err := c.accounts.Register(c.ctx, account.Registration{DiscordID: p.discordID, Name: c.next("Name "), Password: password})
	if went(t, p.listed && p.open && !p.hasWayIn(), err) {
		c.setPassword(p, password)
		c.loggedIn(t, p, session, true)
	}
}

func (c *community) logIn(t *rapid.T) {
	p := c.anyone(t)
	name, password := p.discordID, p.password
	if p.email != "" && rapid.Bool().Draw(t, "by email") {
		name = p.email
	}
	if password == "" {
		password = Password // the admins' first one, which must not come back
	}
	session, err := c.accounts.Login(c.ctx, name, password)
	if went(t, p.password != "" && (p.listed || name == p.email), err) {
		c.loggedIn(t, p, session, name == p.discordID)
	}
}

func (c *community) logInWithDiscord(t *rapid.T) {
	p := c.anyone(t)
	who := discord.Person{ID: p.discordID, Username: "user" + p.discordID}
	session, err := c.accounts.LoginWithDiscord(c.ctx, who)
	if asked := errors.Is(err, account.ErrPasswordUnproven); asked != (p.password != "" && !p.discord) {
		t.Fatalf("%+v was asked for the password: %v", *p, asked)
	} else if held := c.accounts.Hold(account.Trip{}, who); asked && rapid.Bool().Draw(t, "typed") {
		session, err = c.accounts.KeepPassword(c.ctx, held, p.password)
	} else if asked {
		if session, err = c.accounts.DisownPassword(c.ctx, held); !went(t, !c.isLastAdmin(p), err) {
			return
		}
		p.email, p.invited = "", false
		c.setPassword(p, "")
	}
	must(t, err)
	p.discord, p.player = true, p.player || p.userID == ""
	c.loggedIn(t, p, session, false)
}

func (c *community) changePassword(t *rapid.T) {
	by, session := c.actor(t)
	password := c.next("password ")
	session, err := c.accounts.ChangePassword(c.ctx, session, by.of.password, password)
	if went(t, by.of.password != "", err) {
		c.setPassword(by.of, password)
		c.loggedIn(t, by.of, session, by.byID)
	}
}

func (c *community) refresh(t *rapid.T) {
	l := c.anyLogin(t)
	if tokens, err := c.accounts.Refresh(c.ctx, l.tokens.Refresh); went(t, !l.ended, err) {
		l.tokens = tokens
	}
}
