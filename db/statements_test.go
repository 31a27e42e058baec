package db_test

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-sqlite3"

	"meaculpa/db"
	"meaculpa/db/account"
	"meaculpa/internal/samples"
)

// An INSERT that goes by position breaks when a migration adds a column, or fills the wrong one.
func TestEveryInsertListsItsColumns(t *testing.T) {
	insert := regexp.MustCompile(`(?i)\b(?:INSERT(?:\s+OR\s+\w+)?|REPLACE)\s+INTO\s+[^\s(]+\s*(\(?)`)
	checkout, seen := os.DirFS(samples.Root(t)), 0
	err := fs.WalkDir(checkout, ".", func(name string, _ fs.DirEntry, err error) error {
		code := path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
		if err != nil || (!code && path.Ext(name) != ".sql") {
			return err
		}
		text, err := fs.ReadFile(checkout, name)
		for _, found := range insert.FindAllStringSubmatch(string(text), -1) {
			if seen++; found[1] == "" {
				t.Errorf("%s: %q has no column list", name, found[0])
			}
		}
		return err
	})
	if err != nil || seen < 100 {
		t.Errorf("saw %d statements: %v", seen, err)
	}
}

func TestAFailedStatementSaysWhatWasBeingDone(t *testing.T) {
	d, err := db.Open(t.Context(), filepath.Join(t.TempDir(), "a.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	const caller = "db_test.TestAFailedStatementSaysWhatWasBeingDone"
	for want, work := range map[string]func(*db.Tx) error{
		` > account.SetRole: "INSERT OR IGNORE INTO user_roles`: func(tx *db.Tx) error {
			return account.SetRole(tx, "a secret", "moderator", true)
		},
		`"INSERT INTO gone (a) VALUES (?)": no such table`: func(tx *db.Tx) error {
			_, err := tx.Insert("INSERT INTO gone (a)\n\t\tVALUES (?)", "a secret")
			return err
		},
		`"SELECT a FROM gone": no such table`: func(tx *db.Tx) error {
			_, err := db.Value[int](tx, `SELECT a FROM gone`)
			return err
		},
		`"SELECT b FROM gone": no such table`: func(tx *db.Tx) error {
			_, err := db.All(tx, db.Single[int], `SELECT b FROM gone`)
			return err
		},
		`"SELECT json(?)": malformed JSON`: func(tx *db.Tx) error {
			_, err := db.All(tx, db.Single[string], `SELECT json(?)`, "a secret")
			return err
		},
	} {
		err := d.Write(t.Context(), work)
		if _, wrapped := errors.AsType[sqlite3.Error](err); !wrapped {
			t.Fatalf("%s: got %v", want, err)
		}
		if text := err.Error(); !strings.HasPrefix(text, caller) || !strings.Contains(text, want) || strings.Contains(text, "secret") {
			t.Errorf("got %s, want %s", text, want)
		}
	}
	refusal := errors.New("no such row")
	err = d.Read(t.Context(), func(tx *db.Tx) error {
		_, err := db.One(tx, db.Single[int], refusal, `SELECT 1 WHERE false`)
		return err
	})
	if err == nil || err.Error() != refusal.Error() {
		t.Errorf("a missing row: %v", err)
	}
}
