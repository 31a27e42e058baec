package db

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"meaculpa/game"
)

func open(t *testing.T) *DB {
	t.Helper()
	d, err := Open(t.Context(), filepath.Join(t.TempDir(), "a.db"))
	if err == nil {
		err = d.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`CREATE TABLE marks (mark TEXT)`) })
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = d.Close() })
	return d
}

func marks(t *testing.T, d *DB) (all string) {
	t.Helper()
	if err := d.Read(t.Context(), func(tx *Tx) (err error) {
		all, err = Value[string](tx, `SELECT ifnull(group_concat(mark, '' ORDER BY mark), '') FROM marks`)
		return err
	}); err != nil {
		t.Error(err)
	}
	return all
}

func queued(w *writer) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.queue)
}

// together makes writes share one commit, by holding the first until the rest are waiting. Each leaves its letter first.
func together(t *testing.T, d *DB, works ...func(*Tx) error) []error {
	results, begun := make([]error, len(works)), make(chan struct{})
	var writers sync.WaitGroup
	for i, work := range works {
		writers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					results[i] = errors.New(strings.Fields(cause.(string))[0])
				}
			}()
			results[i] = d.Write(t.Context(), func(tx *Tx) error {
				if i == 0 {
					for close(begun); queued(d.writer) < len(works)-1; {
						runtime.Gosched()
					}
				}
				if err := tx.Exec(`INSERT INTO marks VALUES (?)`, string(rune('a'+i))); err != nil {
					return err
				}
				return work(tx)
			})
		})
		<-begun
	}
	writers.Wait()
	return results
}

func TestWritesThatShareACommitStandOrFallAlone(t *testing.T) {
	d := open(t)
	succeed := func(tx *Tx) error {
		if seen := marks(t, d); seen != "" {
			t.Errorf("a reader saw %q before the commit", seen)
		}
		tx.AfterCommit(func() {
			if seen := marks(t, d); seen != "ac" {
				t.Errorf("an effect saw %q", seen)
			}
		})
		return nil
	}
	refuse := func(tx *Tx) error {
		tx.AfterCommit(func() { t.Error("the effect of a refused write ran") })
		return errors.New("refused")
	}
	results := together(t, d, succeed, refuse, succeed, func(*Tx) error { panic("bug") })
	if got := fmt.Sprint(results, marks(t, d)); got != "[<nil> refused <nil> bug]ac" {
		t.Errorf("got %s", got)
	}
}

func TestARushLongerThanAGroupIsAllServedWhenItsFirstIsRefused(t *testing.T) {
	d := open(t)
	works := slices.Repeat([]func(*Tx) error{func(*Tx) error { return nil }}, 2*maxGroup+2)
	works[0] = func(*Tx) error { return errors.New("refused") }
	results := together(t, d, works...)
	if stored := []rune(marks(t, d)); results[0] == nil || errors.Join(results[1:]...) != nil || len(stored) != len(works)-1 || stored[0] != 'b' {
		t.Errorf("got %v, and %q", results, string(stored))
	}
}

func TestNoWriteIsAnsweredAsDoneUnlessItIsThere(t *testing.T) {
	d := open(t)
	limit := func(pages string) {
		if err := d.Write(t.Context(), func(tx *Tx) error { return tx.Exec(`PRAGMA max_page_count = ` + pages) }); err != nil {
			t.Fatal(err)
		}
	}
	limit("1")
	small := func(*Tx) error { return nil }
	results := together(t, d, small, func(tx *Tx) error { return tx.Exec(`INSERT INTO marks VALUES (hex(zeroblob(1e6)))`) }, small)
	for i, err := range results {
		if there := strings.ContainsRune(marks(t, d), rune('a'+i)); there != (err == nil) || (!there && game.KindOf(err) != game.NoRoom) || (i == 1 && there) {
			t.Errorf("write %d: %v, and it is there: %v", i, err, there)
		}
	}
	limit("100000")
	if err := together(t, d, small)[0]; err != nil {
		t.Errorf("with room again: %v", err)
	}
}

func TestAnUpgradeIsCopiedFirstAndAllOrNothing(t *testing.T) {
	next := func(n int) string { return fmt.Sprintf("migrations/%d.sql", SchemaVersion+n) }
	for last, want := range map[string]string{
		`UPDATE marks SET mark = upper(mark) -- no line end`:    "+2 X",
		`UPDATE nothing SET mark = 1`:                           "+0 ",
		`INSERT INTO user_roles VALUES ('nobody', 'moderator')`: "+0 ",
	} {
		d := open(t)
		err := upgrade(t.Context(), d.path, SchemaVersion, fstest.MapFS{next(1): {Data: []byte(`INSERT INTO marks VALUES ('x');`)}, next(2): {Data: []byte(last)}})
		var version int
		read := withConnection(d.path, "", func(tx *Tx) (err error) {
			version, err = Value[int](tx, `PRAGMA user_version`)
			return err
		})
		copies, _ := filepath.Glob(filepath.Join(filepath.Dir(d.path), "before-upgrade-*.db"))
		if got := fmt.Sprintf("%+d %s", version-SchemaVersion, marks(t, d)); got != want || (err == nil) != (want == "+2 X") || read != nil || len(copies) != 1 {
			t.Fatalf("%s: got %q, %v, copies %v", last, got, err, copies)
		}
		if kept, err := VersionOf(t.Context(), copies[0]); kept != SchemaVersion || err != nil {
			t.Errorf("the copy has version %d: %v", kept, err)
		}
	}
}
