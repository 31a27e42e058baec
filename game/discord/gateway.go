package discord

import (
	"strconv"
	"time"

	"meaculpa/game"
)

// UsesGateway reports whether commands come over the Gateway. With a public key they come by HTTP.
func (a Application) UsesGateway() bool { return a.GuildID != "" && a.PublicKey == "" }

// Phase is how far the connection to the Gateway has got.
type Phase int

// The phases.
const (
	Connecting Phase = iota
	Connected
	Resting // until RetryAt
)

// Connection is the state of the connection to the Gateway.
type Connection struct {
	Phase    Phase
	Since    time.Time
	RetryAt  time.Time
	Fault    Fault  // why it is resting
	Endpoint string // an address in Discord's portal that gets the commands instead of us
}

// Recovery is what to do after a connection has ended.
type Recovery int

// The recoveries.
const (
	Resume Recovery = iota
	Identify
	GiveUp
)

// AfterClose reads the code that Discord closed with. A fault comes only with GiveUp.
func AfterClose(code int) (Recovery, Fault) {
	switch code {
	case 4004:
		return GiveUp, BadToken
	case 4010, 4011, 4012, 4013, 4014:
		return GiveUp, Unsupported
	case 4007, 4009:
		return Identify, ""
	default:
		return Resume, ""
	}
}

// RetryDelay is the wait before dialling again, after so many short or failed connections in a row.
func RetryDelay(failures int) time.Duration {
	if failures <= 1 {
		return 0
	}
	return min(time.Second<<min(failures-2, 6), time.Minute)
}

// Discord resets a bot's token at 1,000 Identifies in a day. We allow 10 in a row and then one every 8 minutes, so at most 190.
const (
	identifyBurst   = 10
	identifyRefill  = 8 * time.Minute
	identifySpacing = 5 * time.Second // Discord's own limit
)

// Allowance limits how often a Gateway session is started. It is stored, so restarts do not renew it.
type Allowance struct {
	Last    time.Time // the latest Identify
	WholeAt time.Time // when the full burst is available again
}

// At corrects for a clock that has been set back, which would otherwise make us wait for as long.
func (a Allowance) At(now time.Time) Allowance {
	if ahead := a.Last.Sub(now); ahead > 0 {
		return Allowance{Last: now, WholeAt: a.WholeAt.Add(-ahead)}
	}
	return a
}

// Next is the earliest time for another Identify.
func (a Allowance) Next() time.Time {
	return later(a.Last.Add(identifySpacing), a.WholeAt.Add(-(identifyBurst-1)*identifyRefill))
}

// Spend counts an Identify.
func (a Allowance) Spend(now time.Time) Allowance {
	return Allowance{Last: now, WholeAt: later(a.WholeAt, now).Add(identifyRefill)}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// TimeOf reads when Discord made an id. It gives the zero time for text that is no id.
func TimeOf(id string) time.Time {
	const discordEpoch = 1420070400000
	n, err := strconv.ParseUint(id, 10, 64)
	if err != nil {
		return time.Time{}
	}
	return time.UnixMilli(int64(n>>22) + discordEpoch)
}

// CommandsWork reports whether a command typed now would reach us, as far as we can tell.
func (s Setup) CommandsWork() bool {
	if s.UsesGateway() {
		return !s.RegisteredAt.IsZero() && s.GatewayFault == "" && s.Connection.Phase == Connected && s.Connection.Endpoint == ""
	}
	return !s.RegisteredAt.IsZero() && !s.VerifiedAt.IsZero()
}

// Trouble is what a DM should know of Discord without going to look.
type Trouble struct {
	Backlogs []Backlog
	Commands game.Text // why commands do not reach us; empty if nothing is known to be wrong
}
