package guard

import (
	"cmp"
	"time"

	"meaculpa/game"
)

// Rate is something that a user may do only so often.
type Rate string

// The rates.
const (
	Answers    Rate = "answers"
	Starts     Rate = "starts"
	Lobby      Rate = "lobby" // queue and room calls
	WrongCodes Rate = "codes"
	Reports    Rate = "reports"
	Writes     Rate = "writes" // any change, through any door
	Avatars    Rate = "avatars"
	Logins     Rate = "logins" // those that succeed, for an account from one address
)

// Rates are how many times a minute. One that is left out has its default.
type Rates map[Rate]int

// DefaultRates hold unless the operator sets others.
var DefaultRates = Rates{Answers: 120, Starts: 20, Lobby: 20, WrongCodes: 10, Reports: 10, Writes: 300, Avatars: 10, Logins: 30}

func (a *Attempts) budgetOf(rate Rate) budget {
	return budget{name: rate, count: cmp.Or(a.rates[rate], a.rates.defaultOf(rate)), period: time.Minute}
}

// defaultOf adds to the default for Writes what was added to the rates that count against it, or it would cap them.
func (r Rates) defaultOf(rate Rate) int {
	const most = 1 << 24 // keeps the sum from overflowing
	count := DefaultRates[rate]
	if rate == Writes {
		for _, part := range []Rate{Answers, Starts, Lobby, Reports, Avatars} {
			count += min(max(r[part]-DefaultRates[part], 0), most)
		}
	}
	return count
}

func (a *Attempts) rate(rate Rate, by game.User) charge {
	c := chargeOf(a.budgetOf(rate), by.ID)
	c.ofUser = true
	return c
}

// Write counts a request that may change something. Every door calls it once it knows the user. DMs have no such rate.
func (a *Attempts) Write(by game.User) error {
	if by.ID == "" || by.Can(game.DM) {
		return nil
	}
	_, err := a.take([]charge{a.rate(Writes, by)})
	return err
}

// Paced runs an action, unless the user has used up its rate.
func Paced[T any](a *Attempts, rate Rate, by game.User, try func() (T, error)) (T, error) {
	return limited(a, try, func(error) bool { return true }, a.rate(rate, by))
}

// Guessing is Paced for joining a room by its code: the codes that no room has are limited too.
func Guessing[T any](a *Attempts, by game.User, try func() (T, error)) (T, error) {
	return limited(a, func() (T, error) { return Paced(a, Lobby, by, try) },
		func(err error) bool { return game.KindOf(err) == game.NotFound }, a.rate(WrongCodes, by))
}
