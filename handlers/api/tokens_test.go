package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	. "meaculpa/internal/apptest"
)

func (b *bot) refresh(tokens reply) reply {
	return b.try("/auth/refresh", `{"refresh_token":%q}`, tokens.text("refresh_token"))
}

func (b *bot) statusWith(token string) int {
	return b.as(token).call(http.MethodGet, "/expediciones", "").Status
}

func TestOnlyAFreshTokenOfOursIsTaken(t *testing.T) {
	b := connect(t)
	claims := jwt.MapClaims{}
	_, _, err := jwt.NewParser().ParseUnverified(b.token, claims)
	b.Check(err)
	Equal(b.App, "claims", fmt.Sprintln(claims["sub"], claims["discord_id"], claims["nombre"], claims["roles"], claims["rol"], claims["uid"],
		claims["exp"].(float64)-claims["iat"].(float64)), fmt.Sprintln(AdminID, AdminID, "Marta [dm admin] ADMIN", b.Admin.ID, 900))
	for name, token := range map[string]string{
		"missing": "", "junk": "a.b.c",
		"unsigned":       Must(jwt.NewWithClaims(jwt.SigningMethodNone, claims).SignedString(jwt.UnsafeAllowNoneSignatureType)),
		"wrongly signed": Must(jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte("another key"))),
	} {
		Equal(b.App, name, b.statusWith(token), http.StatusUnauthorized)
	}
	Equal(b.App, "fresh", b.statusWith(b.token), http.StatusOK)
	b.Advance(15*time.Minute + time.Second)
	Equal(b.App, "expired", b.statusWith(b.token), http.StatusUnauthorized)
}

func TestRefreshTokensRotate(t *testing.T) {
	b := connect(t)
	b.Freeze()
	first := b.login(AdminID)
	oneTab, otherTab := b.refresh(first).expect(http.StatusCreated), b.refresh(first).expect(http.StatusCreated)
	b.Advance(time.Minute)
	b.refresh(first).expect(http.StatusForbidden)
	b.Advance(6 * 24 * time.Hour)
	b.refresh(otherTab).expect(http.StatusCreated)
	latest := b.refresh(oneTab).expect(http.StatusCreated)
	Equal(b.App, "refreshed", b.statusWith(latest.text("access_token")), http.StatusOK)
	Equal(b.App, "stored in the clear", Value[int](b.App, `SELECT count(*) FROM refresh_tokens WHERE instr(hash, CAST(? AS BLOB))`, latest.text("refresh_token")), 0)
	b.Advance(7*24*time.Hour + time.Second)
	b.refresh(latest).expect(http.StatusForbidden)
}

func TestLosingAccessEndsTokensAtOnce(t *testing.T) {
	b := connect(t)
	register := func() reply {
		return b.try("/auth/register", `{"discord_id":"7","nombre":"Siete","password":%q}`, Password)
	}
	register().expect(http.StatusForbidden)
	b.post("/usuarios/promover-dm", `{"discord_id":"7"}`)
	tokens := register().expect(http.StatusCreated)
	register().expect(http.StatusConflict)
	b.try("/auth/login", `{"discord_id":"7","password":"no es esta"}`).expect(http.StatusForbidden)
	Equal(b.App, "a DM", b.statusWith(tokens.text("access_token")), http.StatusOK)
	b.call(http.MethodDelete, "/usuarios/allowed/7", "").expect(http.StatusOK)
	Equal(b.App, "off the whitelist", b.statusWith(tokens.text("access_token")), http.StatusForbidden)
	b.refresh(tokens).expect(http.StatusForbidden)

	tokens = b.login(AdminID)
	b.Check(b.Server.Accounts.ForcePassword(t.Context(), AdminID, "otra distinta"))
	Equal(b.App, "after a new password", b.statusWith(tokens.text("access_token")), http.StatusUnauthorized)
	b.refresh(tokens).expect(http.StatusForbidden)
}

func TestCORSIsForListedOriginsOnErrorsToo(t *testing.T) {
	b := connect(t)
	const allow = "Access-Control-Allow-Origin"
	preflight := b.client.Do(http.MethodOptions, "/api/expediciones/1", nil, "Origin", ClientOrigin, "Access-Control-Request-Method", "PUT").Expect(http.StatusNoContent)
	b.Contains("preflight", fmt.Sprint(preflight.Header), ClientOrigin, "GET,POST,PUT,DELETE", "Authorization,Content-Type,Idempotency-Key")
	Equal(b.App, "a 401", b.as("").call(http.MethodGet, "/expediciones", "", "Origin", ClientOrigin).expect(401).Header.Get(allow), ClientOrigin)
	Equal(b.App, "a 404", b.call(http.MethodGet, "/nada", "", "Origin", ClientOrigin).Header.Get(allow), ClientOrigin)
	b.call(http.MethodPost, "/expediciones", "", "Origin", ClientOrigin, "Sec-Fetch-Site", "cross-site").expect(http.StatusCreated)
	Equal(b.App, "another origin", b.call(http.MethodGet, "/expediciones", "", "Origin", "http://elsewhere.test").Header.Get(allow), "")
	Equal(b.App, "a page", b.client.Do(http.MethodGet, "/login", nil, "Origin", ClientOrigin).Header.Get(allow), "")
}

func TestLogoutTakesTheExpeditionsNameForItsToken(t *testing.T) {
	b := connect(t)
	tokens := b.login(AdminID)
	b.try("/auth/logout", `{"refresh_token":%q}`, tokens.text("refresh_token")).expect(http.StatusNoContent)
	Equal(b.App, "afterwards", b.statusWith(tokens.text("access_token")), http.StatusUnauthorized)
}
