package api

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	accounts "meaculpa/handlers/action/account"
	"meaculpa/handlers/api/internal/account"
	"meaculpa/handlers/api/internal/belongings"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/api/internal/camp"
	"meaculpa/handlers/api/internal/catalog"
	"meaculpa/handlers/api/internal/expedition"
	"meaculpa/handlers/api/internal/match"
	"meaculpa/handlers/api/internal/question"
	"meaculpa/handlers/api/internal/versus"
	"meaculpa/handlers/guard"
)

// Routes lists every route of the API.
func (d *Door) Routes() []guard.Route {
	identify := d.identify
	return slices.Concat(
		[]guard.Route{{Method: http.MethodGet, Path: Prefix + "/openapi.yaml", Access: guard.Open, Handler: serveDescription}},
		account.API{Identify: identify, Accounts: d.Accounts, Versus: d.Versus, Attempts: d.Attempts}.Routes(),
		expedition.API{Identify: identify, Expeditions: d.Expeditions, Catalog: d.Catalog, Accounts: d.Accounts}.Routes(),
		belongings.API{Identify: identify, Belongings: d.Belongings, Expeditions: d.Expeditions}.Routes(),
		catalog.API{Identify: identify, Catalog: d.Catalog}.Routes(),
		versus.API{Identify: identify, Versus: d.Versus, Attempts: d.Attempts}.Routes(),
		match.API{Identify: identify, Matches: d.Matches, Attempts: d.Attempts}.Routes(),
		question.API{Identify: identify, Questions: d.Questions, Attempts: d.Attempts}.Routes(),
		camp.API{Identify: identify, Camp: d.Camp}.Routes(),
	)
}

// identify finds who is calling, and holds them to their limits.
func (d *Door) identify(c echo.Context, token string) (accounts.Session, error) {
	session, err := d.Accounts.IdentifyToken(c.Request().Context(), token)
	guard.SentBy(c, session.User)
	if err != nil || c.Request().Method == http.MethodGet {
		return session, err
	}
	return session, d.Attempts.Write(session.User)
}

// dialects choose the format of an error when no handler has run.
var dialects = []call.Dialect{
	account.ExpeditionDialect, account.VersusDialect, expedition.Dialect, belongings.Dialect, catalog.Dialect,
	versus.Dialect, match.Dialect, question.Dialect, camp.Dialect,
}
