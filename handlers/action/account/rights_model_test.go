package account_test

import (
	"context"
	"slices"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
)

// person is what the rules say about one Discord id. It is kept apart from the database.
type person struct {
	discordID string
	userID    string // "" until someone has the id
	listed    bool   // on the whitelist
	open      bool   // the id alone registers
	claimed   bool
	password  string
	email     string

	dm, moderator, admin bool
	player               bool // a DM added them, or they came as a player
	discord, invited     bool // who has vouched for the account
}

func (p *person) hasWayIn() bool { return p.password != "" || p.discord }

func (p *person) can(role game.Role) bool {
	switch role {
	case game.Admin:
		return p.admin
	case game.DM:
		return p.admin || (p.listed && p.dm)
	case game.Moderator:
		return p.admin || p.moderator
	default:
		return true
	}
}

// login is a cookie with its API tokens. Once ended, it must never work again.
type login struct {
	of        *person
	sessionID string
	tokens    account.Tokens
	byID      bool // made with the Discord id and a password, so it needs the whitelist
	ended     bool
}

type link struct {
	token          string
	purpose        game.LinkPurpose
	maker, subject *person
	ended          bool
}

// community is the real service beside the model of it.
type community struct {
	ctx      context.Context
	accounts *account.Service
	people   []*person
	logins   []*login
	links    []*link
	serial   int
}

func (c *community) next(prefix string) string {
	c.serial++
	return prefix + game.ID(c.serial)
}

func (c *community) loggedIn(t *rapid.T, p *person, session account.Session, byID bool) {
	tokens, err := c.accounts.IssueTokens(c.ctx, session)
	if err != nil {
		t.Fatal(err)
	}
	if p.userID == "" {
		p.userID = session.User.ID
	}
	if p.listed {
		p.dm, p.claimed = true, true
		c.endLinks(func(l *link) bool { return l.subject == p && l.purpose == game.InviteLink })
	}
	c.logins = append(c.logins, &login{of: p, sessionID: session.ID, tokens: tokens, byID: byID})
}

func (c *community) endLinks(matches func(*link) bool) {
	for _, l := range c.links {
		l.ended = l.ended || matches(l)
	}
}

func (c *community) endLinksOf(p *person) {
	c.endLinks(func(l *link) bool { return l.maker == p || l.subject == p })
}

func (c *community) setPassword(p *person, password string) {
	p.password = password
	c.endLinksOf(p)
	for _, l := range c.logins {
		l.ended = l.ended || l.of == p
	}
}

func (c *community) unlist(p *person) {
	p.listed, p.claimed, p.admin = false, false, false
	c.endLinksOf(p)
	for _, l := range c.logins {
		l.ended = l.ended || (l.of == p && l.byID)
	}
}

func (c *community) takeBack(p *person) {
	c.setPassword(p, "")
	*p = person{discordID: p.discordID, userID: p.userID, listed: p.listed, player: p.player}
}

// isLastAdmin reports whether nobody else could administer with a password.
func (c *community) isLastAdmin(p *person) bool {
	return !slices.ContainsFunc(c.people, func(other *person) bool { return other != p && other.admin && other.password != "" })
}

// check holds every cookie, token and link that was ever given out to its holder's present rights.
func (c *community) check(t *rapid.T) {
	for _, p := range c.people {
		user, err := c.accounts.Member(c.ctx, c.logins[0].tokens.User, p.userID)
		if p.userID != "" && user.DiscordID != p.discordID {
			t.Fatalf("%+v has been cut off from their id: %v", *p, err)
		}
	}
	for i, l := range c.logins {
		visit, err := c.accounts.Visit(l.sessionID)
		if err != nil {
			t.Fatal(err)
		}
		byToken, _ := c.accounts.IdentifyToken(c.ctx, l.tokens.Access) // a refusal gives no user
		for _, user := range []game.User{visit.Session.User, byToken.User} {
			if !l.ended && user.ID != l.of.userID {
				t.Fatalf("login %d of %+v is user %q", i, *l.of, user.ID)
			}
			for _, role := range game.Roles {
				if want := !l.ended && l.of.can(role); user.Can(role) != want {
					t.Fatalf("login %d (ended: %v) of %+v: %s should be %v", i, l.ended, *l.of, role, want)
				}
			}
		}
	}
	for i, l := range c.links {
		if _, err := c.accounts.Link(c.ctx, l.token); (err != nil) != l.ended {
			t.Fatalf("%s link %d by %+v for %+v: ended should be %v, got %v", l.purpose, i, *l.maker, *l.subject, l.ended, err)
		}
		if !l.ended && !l.maker.admin {
			t.Fatalf("link %d outlives its maker's right", i)
		}
	}
}
