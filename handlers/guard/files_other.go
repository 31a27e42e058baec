//go:build !unix

package guard

import "math"

// openFileLimit is no real limit here: Windows has none on a process's sockets.
func openFileLimit() int { return math.MaxInt32 }
