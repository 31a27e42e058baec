// Package guard decides who may call what, and how often.
package guard

import (
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
)

// Access says who may call a route. The zero value is the strictest, so a route is closed unless declared open.
type Access int

// The levels of access.
const (
	Admins Access = iota
	DMs
	Moderators
	Members
	Open
	Players // members, and those who came in by a personal link
)

// Admit refuses a user who lacks the access.
func (a Access) Admit(user game.User) error {
	switch a {
	case Open:
		return nil
	case Players:
		return user.Require(game.Player)
	case Members:
		return user.RequireFullLogin()
	case Moderators:
		return user.Require(game.Moderator)
	case DMs:
		return user.Require(game.DM)
	default:
		return user.Require(game.Admin)
	}
}

// Route is one entry of the route map. Its handler already checks its Access.
type Route struct {
	Method, Path string
	Access       Access
	Handler      echo.HandlerFunc
	Pastime      game.Pastime // the route answers 404 while this is switched off
}

// PartOf marks routes as a pastime's.
func PartOf(pastime game.Pastime, lists ...[]Route) []Route {
	routes := slices.Concat(lists...)
	for i := range routes {
		routes[i].Pastime = pastime
	}
	return routes
}

// PathText reads a path parameter. Echo leaves it escaped only when the path has an unusual escaping.
func PathText(c echo.Context, name string) string {
	if c.Request().URL.RawPath == "" {
		return c.Param(name)
	}
	text, _ := url.PathUnescape(c.Param(name)) // the server has already refused bad escapes
	return text
}
