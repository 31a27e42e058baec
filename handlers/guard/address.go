package guard

import (
	"net"
	"net/http"
	"sync/atomic"

	"github.com/labstack/echo/v4"
)

// Addresses finds who is really calling. A forwarded address counts only from a trusted proxy.
type Addresses struct {
	extract        echo.IPExtractor
	untrustedProxy atomic.Bool
}

// NewAddresses trusts these networks, and no others.
func NewAddresses(proxies []*net.IPNet) *Addresses {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, network := range proxies {
		trust = append(trust, echo.TrustIPRange(network))
	}
	return &Addresses{extract: echo.ExtractIPFromXFFHeader(trust...)}
}

// Of gives the caller's address.
func (a *Addresses) Of(request *http.Request) string { return a.extract(request) }

// Watch notes a request that was forwarded by a proxy that is not trusted.
func (a *Addresses) Watch(request *http.Request) {
	if request.Header.Get(echo.HeaderXForwardedFor) != "" && a.Of(request) == echo.ExtractIPDirect()(request) {
		a.untrustedProxy.Store(true)
	}
}

// SawStrayProxy reports whether there has been one. Behind it, everyone shares one limit on logins.
func (a *Addresses) SawStrayProxy() bool { return a.untrustedProxy.Load() }
