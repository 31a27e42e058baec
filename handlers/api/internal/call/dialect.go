package call

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

// dialectKey holds, in a request's context, the Dialect of the route that took it.
const dialectKey = "api.dialect"

// Dialect is what differs between the subjects' requests and replies.
type Dialect struct {
	MaxBody int64 // in bytes
	Error   ErrorFormat
	// Prefixes are the paths, under Prefix, that keep this error format when no handler runs:
	// the route is unknown, or its game is switched off. Elsewhere such errors are a StatusError.
	Prefixes []string
}

// ErrorFormat builds the JSON body of an error.
type ErrorFormat func(status int, message string) any

// Fail answers a request that ended in an error, in the format of its route or else of its path.
func Fail(c echo.Context, cause error, dialects []Dialect) {
	status, refusal := guard.Explain(c, cause)
	message := refusal.Error()
	if refusal.Field != "" && refusal.Kind == game.Invalid {
		message = refusal.Field + ": " + message
	}
	format := errorFormat(c, dialects)
	_ = c.JSON(status, format(status, message)) // it fails only if the caller has gone
}

func errorFormat(c echo.Context, dialects []Dialect) ErrorFormat {
	if dialect, ok := c.Get(dialectKey).(Dialect); ok {
		return dialect.Error
	}
	for _, dialect := range dialects {
		for _, prefix := range dialect.Prefixes {
			if strings.HasPrefix(c.Request().URL.Path+"/", Prefix+prefix+"/") {
				return dialect.Error
			}
		}
	}
	return StatusError
}

type statusErrorJSON struct {
	StatusCode int    `json:"statusCode"`
	Message    string `json:"message"`
	Error      string `json:"error"`
}

// StatusError names an error by its HTTP status text, such as "Not Found".
func StatusError(status int, message string) any {
	return statusErrorJSON{status, message, http.StatusText(status)}
}

type codedErrorJSON struct {
	Error   string `json:"error"`
	Message string `json:"message"`
	Status  int    `json:"status"`
}

var errorCodes = map[int]string{
	http.StatusUnauthorized:     "UNAUTHORIZED",
	http.StatusForbidden:        "FORBIDDEN",
	http.StatusNotFound:         "NOT_FOUND",
	http.StatusMethodNotAllowed: "NOT_FOUND",
	http.StatusConflict:         "CONFLICT",
	http.StatusTooManyRequests:  "RATE_LIMITED",
}

// CodedError names an error by a code, such as "NOT_FOUND".
func CodedError(status int, message string) any {
	code, known := errorCodes[status]
	switch {
	case known:
	case status >= http.StatusInternalServerError:
		code = "INTERNAL_ERROR"
	default:
		code = "VALIDATION_ERROR"
	}
	return codedErrorJSON{code, message, status}
}
