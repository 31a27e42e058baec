package main

import "runtime/debug"

// tuneMemory has the collector run less often while the heap is small, and harder before it
// outgrows a small server. GOGC and GOMEMLIMIT, if set, win.
func tuneMemory(c console) {
	if c.getenv("GOGC") == "" && c.getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(300)
		debug.SetMemoryLimit(72 << 20)
	}
}
