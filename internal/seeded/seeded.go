// Package seeded runs property tests from a fixed seed, so that a run is quick and can be repeated.
// To explore further, pass -rapid.seed=0 and -rapid.checks=N.
package seeded

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	for name, value := range map[string]string{"rapid.seed": "20", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Check is rapid.Check.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
