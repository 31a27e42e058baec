package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"meaculpa/handlers"
	"meaculpa/handlers/action/match"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/stomp"
)

// framesRate is the one rate that counts by the second, and for each socket.
const framesRate = "frames"

// matchFlags sets the timers of Versus, and the rates.
func matchFlags(flags *flag.FlagSet, options *handlers.Options) {
	waitFlag(flags, &options.Match.Answer, "duel-answer-time", match.Defaults.Answer, "to answer a duel's question")
	waitFlag(flags, &options.Match.Pause, "duel-pause", match.Defaults.Pause, "between a duel's rounds")
	waitFlag(flags, &options.Match.Grace, "duel-grace", match.Defaults.Grace, "that a duel or a queue waits for an absent player")
	waitFlag(flags, &options.Match.Room, "duel-room-time", match.Defaults.Room, "that a private room has to start")
	waitFlag(flags, &options.Sockets.Heartbeat, "socket-heartbeat", stomp.Defaults.Heartbeat, "between a socket's heartbeats; three missed ones close it")
	waitFlag(flags, &options.Sockets.ConnectWait, "socket-connect-time", stomp.Defaults.ConnectWait, "that a new socket has to send CONNECT")

	var defaults []string
	for _, name := range slices.Sorted(maps.Keys(guard.DefaultRates)) {
		defaults = append(defaults, fmt.Sprintf("%s=%d", name, guard.DefaultRates[name]))
	}
	example := fmt.Sprintf("%s,%s=%d", strings.Join(defaults, ","), framesRate, stomp.Defaults.FrameRate)
	options.Rates = guard.Rates{}
	setRates := func(text string) error {
		for limit := range strings.SplitSeq(text, ",") {
			name, number, _ := strings.Cut(strings.TrimSpace(limit), "=")
			count, err := strconv.Atoi(number)
			switch {
			case err != nil || count < 1 || (name != framesRate && guard.DefaultRates[guard.Rate(name)] == 0):
				return fmt.Errorf("want any of %s, with numbers above 0", example)
			case name == framesRate:
				options.Sockets.FrameRate = count
			default:
				options.Rates[guard.Rate(name)] = count
			}
		}
		return nil
	}
	flags.Func("rate", "`limits` for a user in a minute; frames, for a socket in a second (default "+example+")", setRates)
	flags.Func("versus-rate", "the same `limits` as --rate", setRates)
}

func waitFlag(flags *flag.FlagSet, wait *time.Duration, name string, fallback time.Duration, help string) {
	flags.Func(name, fmt.Sprintf("the `time` %s (default %v)", help, fallback), func(text string) (err error) {
		if *wait, err = time.ParseDuration(text); err != nil || *wait < time.Millisecond || *wait > 24*time.Hour {
			return errors.New("want a time from 1ms to 24h, such as 20s or 5m")
		}
		return nil
	})
}
