package crawl

import (
	"cmp"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

// Hosts are those that spiders may reach: a name or an address, or "*." and a domain, each with a port or for any.
type Hosts []string

// DefaultHosts hold unless the operator names others.
var DefaultHosts = Hosts{"*.wikipedia.org"}

var hostPattern = regexp.MustCompile(`^((\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?$`)

// ParseHost checks one entry of Hosts.
func ParseHost(text string) (string, error) {
	if text = strings.ToLower(text); !hostPattern.MatchString(text) {
		return "", errors.New("want a host with no scheme or path, such as es.wikipedia.org, *.wikipedia.org or 127.0.0.1:8080")
	}
	return text, nil
}

// Check refuses an address on any other host.
func (h Hosts) Check(address string) error {
	target, err := url.Parse(address)
	if err != nil || !trivia.IsWebAddress(address) {
		return game.Refuse(game.Invalid, "«%s» no es una dirección web.", game.Brief(address))
	}
	host, port := strings.ToLower(target.Hostname()), cmp.Or(target.Port(), map[string]string{"http": "80", "https": "443"}[target.Scheme])
	if slices.ContainsFunc(h, func(entry string) bool {
		allowed := url.URL{Host: entry}
		domain, wild := strings.CutPrefix(allowed.Hostname(), "*")
		return (host == domain || wild && strings.HasSuffix(host, domain)) && cmp.Or(allowed.Port(), port) == port
	}) {
		return nil
	}
	return game.Refuse(game.Invalid, "Los spiders no pueden visitar %s, solo %s. Quien arranca el servidor lo cambia con --spider-host.",
		game.Brief(target.Host), strings.Join(h, ", "))
}
