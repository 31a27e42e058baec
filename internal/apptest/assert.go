package apptest

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Must gives a value that was made without error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Check stops the test on an error.
func (a *App) Check(err error) {
	a.T.Helper()
	if err != nil {
		a.T.Fatal(err)
	}
}

// Equal fails the test unless got is want.
func Equal[T comparable](a *App, what string, got, want T) {
	a.T.Helper()
	if got != want {
		a.T.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Contains fails the test unless got holds every part.
func (a *App) Contains(what, got string, parts ...string) {
	a.T.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			a.T.Errorf("%s: %q lacks %q", what, got, part)
		}
	}
}

// Lacks fails the test if got holds any part.
func (a *App) Lacks(what, got string, parts ...string) {
	a.T.Helper()
	for _, part := range parts {
		if strings.Contains(got, part) {
			a.T.Errorf("%s holds %q", what, part)
		}
	}
}

// Eventually waits until a condition holds.
func (a *App) Eventually(what string, holds func() bool) {
	a.T.Helper()
	a.within(40*time.Second, what, holds)
}

func (a *App) within(limit time.Duration, what string, holds func() bool) {
	a.T.Helper()
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			a.T.Fatalf("gave up waiting for %s", what)
		}
	}
}

// ReadPaths reads values of decoded JSON by paths such as "players.0.lives", separated by spaces.
// A * takes every element.
func ReadPaths(value any, paths string) string {
	var found []string
	for path := range strings.FieldsSeq(paths) {
		found = append(found, dig(value, strings.Split(path, "."))...)
	}
	return strings.Join(found, " ")
}

func dig(value any, path []string) (found []string) {
	if len(path) == 0 {
		return []string{fmt.Sprint(value)}
	}
	switch value := value.(type) {
	case map[string]any:
		if inner, present := value[path[0]]; present {
			return dig(inner, path[1:])
		}
	case []any:
		for i, element := range value {
			if path[0] == "*" || path[0] == strconv.Itoa(i) {
				found = append(found, dig(element, path[1:])...)
			}
		}
	}
	return found
}
