package guard

import (
	"crypto/sha256"
	"maps"
	"net/netip"
	"sync"
	"time"

	"meaculpa/game"
)

// budget is how many attempts one key may use up in a period.
type budget struct {
	name   Rate
	count  int
	period time.Duration
}

var (
	accountFailures = budget{"account", 10, time.Minute}
	addressFailures = budget{"address", 60, time.Minute}
	signUps         = budget{"sign-up", 60, time.Hour}
)

// loginsPerAddress is how many accounts' worth of logins one address gets.
const loginsPerAddress = 10

// maxWindows bounds memory. Past it, strangers' new keys wait until old windows end.
const maxWindows = 50_000

type window struct {
	used int
	ends time.Time
}

type charge struct {
	budget
	key    [sha256.Size]byte
	ofUser bool // there are only as many such keys as users
}

// Attempts limits logins, sign-ups and the Rates. An attempt is charged before it runs and
// refunded if it turns out not to count, so that simultaneous attempts cannot exceed the limit.
// A token bucket cannot refund, hence the fixed windows.
type Attempts struct {
	clock   func() time.Time
	rates   Rates
	mu      sync.Mutex
	windows map[charge]*window
	swept   time.Time
}

// NewAttempts makes a limiter.
func NewAttempts(clock func() time.Time, rates Rates) *Attempts {
	return &Attempts{clock: clock, rates: rates, windows: map[charge]*window{}}
}

// Login runs a check of credentials, unless this account or this address has failed too often, or has logged in too often.
func Login[T any](a *Attempts, address, account string, try func() (T, error)) (T, error) {
	address = network(address)
	return limited(a, func() (T, error) {
		return limited(a, try, succeeded, chargeOf(a.budgetOf(Logins), address+" "+account), a.loginsOf(address))
	}, failed, chargeOf(accountFailures, address+" "+account), chargeOf(addressFailures, address))
}

// LoginElsewhere is Login for a return from another site. Whose account it is is not known yet, so only the address counts.
func LoginElsewhere[T any](a *Attempts, address string, try func() (T, error)) (T, error) {
	address = network(address)
	return limited(a, func() (T, error) {
		return limited(a, try, succeeded, a.loginsOf(address))
	}, failed, chargeOf(addressFailures, address))
}

func (a *Attempts) loginsOf(address string) charge {
	logins := a.budgetOf(Logins)
	logins.count *= loginsPerAddress
	return chargeOf(logins, address)
}

func succeeded(err error) bool { return err == nil }

// failed leaves out a form that was filled in wrongly, and an attempt that was turned away unchecked.
func failed(err error) bool {
	return err != nil && game.KindOf(err) != game.Invalid && game.KindOf(err) != game.TooMany
}

// SignUp is Login for making an account: those that succeed are limited too.
func SignUp[T any](a *Attempts, address, account string, try func() (T, error)) (T, error) {
	return limited(a, func() (T, error) { return Login(a, address, account, try) }, succeeded, chargeOf(signUps, network(address)))
}

// network treats an IPv6 /64 as one address, since one subscriber holds all of it.
func network(address string) string {
	if ip, err := netip.ParseAddr(address); err == nil && ip.Is6() && !ip.Is4In6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return address
}

func chargeOf(b budget, key string) charge { return charge{budget: b, key: sha256.Sum256([]byte(key))} }

func limited[T any](a *Attempts, try func() (T, error), counts func(error) bool, charges ...charge) (result T, err error) {
	windows, err := a.take(charges)
	if err != nil {
		return result, err
	}
	if result, err = try(); !counts(err) {
		a.mu.Lock()
		defer a.mu.Unlock()
		for _, w := range windows {
			w.used--
		}
	}
	return result, err
}

func (a *Attempts) take(charges []charge) ([]*window, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := a.clock()
	if now.Sub(a.swept) > time.Minute {
		maps.DeleteFunc(a.windows, func(_ charge, w *window) bool { return w.used == 0 || !now.Before(w.ends) })
		a.swept = now
	}
	windows := make([]*window, len(charges))
	for i, c := range charges {
		w := a.windows[c]
		if w == nil && !c.ofUser && len(a.windows) >= maxWindows {
			return nil, tooMany(c.budget, time.Minute)
		}
		if w == nil || !now.Before(w.ends) {
			w = &window{ends: now.Add(c.period)}
		}
		if w.used >= c.count {
			return nil, tooMany(c.budget, w.ends.Sub(now))
		}
		windows[i] = w
	}
	for i, w := range windows {
		w.used++
		a.windows[charges[i]] = w
	}
	return windows, nil
}

func tooMany(b budget, wait time.Duration) error {
	refusal, seconds := &game.Error{Kind: game.TooMany, RetryAfter: wait}, int(wait.Seconds())+1
	switch b.name {
	case Writes:
		refusal.Text = game.Say("Vas demasiado deprisa: el límite es de %d acciones por minuto. Espera %d s.", b.count, seconds)
	case Logins:
		refusal.Text = game.Say("Demasiados inicios de sesión: el límite es de %d por minuto. Espera %d s.", b.count, seconds)
	case Avatars:
		refusal.Text = game.Say("Demasiadas imágenes: el límite es de %d por minuto. Espera %d s.", b.count, seconds)
	default:
		refusal.Text = game.Say("Demasiados intentos: el límite es de %d cada %d min. Espera %d s.", b.count, int(b.period.Minutes()), seconds)
	}
	return refusal
}
