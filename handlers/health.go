package handlers

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/db"
	"meaculpa/handlers/action/account"
)

// longestWrite is how long one commit may hold up the others in a healthy server.
const longestWrite = 3 * time.Second

// checkHealth answers 200 while the database can be read, and its writer is not stuck.
func checkHealth(database *db.DB, accounts *account.Service) echo.HandlerFunc {
	return func(c echo.Context) error {
		if _, err := accounts.Settings(c.Request().Context()); err != nil {
			return err
		}
		if database.WriterStuck(longestWrite) {
			return c.String(http.StatusServiceUnavailable, "the database's writer is stuck\n")
		}
		return c.String(http.StatusOK, "ok\n")
	}
}
