package db

import (
	"errors"
	"fmt"
	"iter"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

var errNestedWrite = errors.New("a write inside a write would wait for itself: use the transaction that is open")

// insideWrite reports whether this goroutine is running the work of a write. It looks at the call stack,
// because work has no context to mark, and may run on another goroutine than the one that asked for it.
func insideWrite() bool {
	run := runtime.FuncForPC(reflect.ValueOf((*write).run).Pointer()).Name()
	for function := range callers() {
		if function == run {
			return true
		}
	}
	return false
}

// How much of a failed statement, and how many of the functions that led to it, an error quotes.
const (
	quotedRunes   = 60
	quotedCallers = 6
)

// statementError says what was being done when a statement failed: the functions that led to it, outermost
// first, and how it begins. It leaves out the arguments, which may be secret. A nil error stays nil.
func statementError(query string, err error) error {
	if err == nil {
		return nil
	}
	statement := strings.Join(strings.Fields(query), " ")
	return fmt.Errorf("%s: %.*q: %w", callPath(), quotedRunes, statement, err)
}

// callPath names the nearest callers that are the program's own code, outside this package.
func callPath() string {
	var names []string
	for function := range callers() {
		if strings.HasPrefix(function, "meaculpa/") && !strings.HasPrefix(function, "meaculpa/db.") {
			names = append(names, path.Base(function))
		}
	}
	if len(names) == 0 {
		return "db"
	}
	names = names[:min(len(names), quotedCallers)]
	slices.Reverse(names)
	return strings.Join(names, " > ")
}

// callers yields the full names of the functions on this goroutine's stack, innermost first.
func callers() iter.Seq[string] {
	stack := make([]uintptr, 64)
	depth := runtime.Callers(1, stack)
	for depth == len(stack) {
		stack = make([]uintptr, 2*len(stack))
		depth = runtime.Callers(1, stack)
	}
	return func(yield func(string) bool) {
		frames := runtime.CallersFrames(stack[:depth])
		for {
			frame, more := frames.Next()
			if !yield(frame.Function) || !more {
				return
			}
		}
	}
}
