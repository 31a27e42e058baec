package db

import (
	"errors"
	"testing"
)

func TestAWriteInsideAWriteIsAnError(t *testing.T) {
	d := open(t)
	var nest func(depth int) error
	nest = func(depth int) error {
		if depth > 0 {
			return nest(depth - 1)
		}
		return d.Write(t.Context(), func(*Tx) error { return nil })
	}
	// All but the first run on another goroutine than their caller's.
	results := together(t, d,
		func(*Tx) error { return nil },
		func(*Tx) error { return nest(0) },
		func(*Tx) error { return nest(500) },
		func(tx *Tx) error {
			tx.AfterCommit(func() {
				if err := nest(0); err != nil {
					t.Errorf("a write after the commit: %v", err)
				}
			})
			return nil
		})
	results = append(results, d.Write(t.Context(), func(*Tx) error { return nest(0) }))
	for i, want := range []error{nil, errNestedWrite, errNestedWrite, nil, errNestedWrite} {
		if !errors.Is(results[i], want) {
			t.Errorf("write %d: got %v, want %v", i, results[i], want)
		}
	}
	if stored := marks(t, d); stored != "ad" {
		t.Errorf("stored %q", stored)
	}
}
