// Package web is the door for browsers: pages, their partial updates, and event streams.
// It only lists the subjects. Each has a package under internal, with its routes.
package web

import (
	"cmp"
	"context"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	people "meaculpa/game/discord"
	accounts "meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/account"
	"meaculpa/handlers/web/internal/belongings"
	"meaculpa/handlers/web/internal/camp"
	"meaculpa/handlers/web/internal/catalog"
	"meaculpa/handlers/web/internal/discord"
	"meaculpa/handlers/web/internal/expedition"
	"meaculpa/handlers/web/internal/match"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/profile"
	"meaculpa/handlers/web/internal/question"
	"meaculpa/handlers/web/internal/roster"
	"meaculpa/handlers/web/internal/signup"
	"meaculpa/handlers/web/internal/upkeep"
	"meaculpa/handlers/web/internal/versus"
	"meaculpa/handlers/web/internal/versusframe"
)

// LinkPrefix starts the path of a one-time link. Its token follows.
const LinkPrefix = account.LinkPrefix

// Bot is what the pages ask of the Discord door, which alone calls Discord.
type Bot interface {
	CheckWebhook(ctx context.Context, by game.User, expeditionID int64, greet bool) error
	RegisterCommands(ctx context.Context, by game.User) error
	CheckLogin(ctx context.Context) error
	AuthorizeURL(query url.Values) string
	Identify(ctx context.Context, code, redirectURI string) (people.Person, error)
}

// Parts are what the door is built from.
type Parts struct {
	services.All
	Bot       Bot
	Attempts  *guard.Attempts
	Addresses *guard.Addresses
	Streams   *guard.Streams // nil for a count of its own
	PublicURL string
}

// Door serves the pages.
type Door struct {
	Parts
	site *page.Site
}

// New builds the door.
func New(parts Parts) (*Door, error) {
	parts.Streams = cmp.Or(parts.Streams, guard.NewStreams())
	site, err := page.New(page.Parts{Accounts: parts.Accounts, Attempts: parts.Attempts,
		CookieKey: parts.Env.Keys.For("cookie"), Now: parts.Env.Now, PublicURL: parts.PublicURL})
	return &Door{parts, site}, err
}

// Routes lists every page and form.
func (d *Door) Routes() []guard.Route {
	site, frame := d.site, versusframe.Frame{Site: d.site, Versus: d.Versus, Matches: d.Matches}
	return slices.Concat(
		site.Routes(),
		(&account.Pages{Accounts: d.Accounts, Expeditions: d.Expeditions, Bridge: d.Bridge, Discord: d.Bot,
			Attempts: d.Attempts, Addresses: d.Addresses}).Routes(site),
		(&catalog.Pages{Catalog: d.Catalog, Expeditions: d.Expeditions}).Routes(site),
		(&belongings.Pages{Belongings: d.Belongings}).Routes(site),
		(&roster.Pages{Accounts: d.Accounts, Expeditions: d.Expeditions}).Routes(site),
		(&signup.Pages{Expeditions: d.Expeditions, Belongings: d.Belongings}).Routes(site),
		(&expedition.Pages{Expeditions: d.Expeditions, Belongings: d.Belongings, Accounts: d.Accounts, Hub: d.Env.Hub, Bridge: d.Bridge,
			Streams: d.Streams}).Routes(site),
		(&discord.Pages{Bridge: d.Bridge, Expeditions: d.Expeditions, Bot: d.Bot}).Routes(site),
		(&upkeep.Pages{Upkeep: d.Upkeep}).Routes(site),
		(&profile.Pages{Accounts: d.Accounts, Attempts: d.Attempts}).Routes(site, frame),
		guard.PartOf(game.Versus,
			(&versus.Pages{Versus: d.Versus, Matches: d.Matches, Accounts: d.Accounts, Attempts: d.Attempts}).Routes(site, frame),
			(&match.Pages{Matches: d.Matches, Attempts: d.Attempts}).Routes(site, frame),
			(&question.Pages{Questions: d.Questions, Attempts: d.Attempts}).Routes(site, frame),
		),
		guard.PartOf(game.Camp, (&camp.Pages{Camp: d.Camp, Accounts: d.Accounts}).Routes(site)),
	)
}

// Session gives the session of a request's cookie, or the zero Session.
func (d *Door) Session(c echo.Context) (accounts.Session, error) { return d.site.Session(c) }

// Fail answers a request that ended in an error, with a page.
func (d *Door) Fail(c echo.Context, cause error) { d.site.Fail(c, cause) }

// SkipsCompression reports whether a reply is better sent as it is.
func SkipsCompression(c echo.Context) bool { return page.SkipsCompression(c) }
