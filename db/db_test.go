package db_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"meaculpa/db"
	"meaculpa/internal/apptest"
)

func TestAFileThatIsNotOursIsRefusedUntouched(t *testing.T) {
	for statement, want := range map[string]string{
		"PRAGMA user_version = 99": "install a newer", "PRAGMA application_id = 7": "not a Mea Culpa database",
	} {
		path := "/" + filepath.Join(t.TempDir(), "a folder? #1 100%.db")
		database := apptest.Must(db.Open(t.Context(), path))
		if err := errors.Join(database.Write(t.Context(), func(tx *db.Tx) error { return tx.Exec(statement) }), database.Close()); err != nil {
			t.Fatal(err)
		}
		before := apptest.Must(os.ReadFile(path))
		if _, err := db.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", statement, err)
		}
		if !bytes.Equal(before, apptest.Must(os.ReadFile(path))) {
			t.Errorf("%s: the file changed", statement)
		}
	}
}

func TestWritesAreDurableAndAllOrNothing(t *testing.T) {
	database := apptest.Must(db.Open(t.Context(), filepath.Join(t.TempDir(), "a.db")))
	defer database.Close()
	var settings, name string
	announced, failure := false, errors.New("failed")
	err := database.Write(t.Context(), func(tx *db.Tx) error {
		settings = apptest.Must(db.Value[string](tx, `SELECT journal_mode || synchronous || foreign_keys FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`))
		tx.AfterCommit(func() { announced = true })
		return errors.Join(tx.Exec(`UPDATE settings SET name = 'changed'`), failure)
	})
	readErr := database.Read(t.Context(), func(tx *db.Tx) error {
		name = apptest.Must(db.Value[string](tx, `SELECT name FROM settings`))
		return tx.Exec(`UPDATE settings SET name = 'changed'`)
	})
	if settings != "wal21" || !errors.Is(err, failure) || announced || name != "Mea Culpa" || readErr == nil {
		t.Errorf("settings %s, write %v, announced %v, name %q, a reader's write %v", settings, err, announced, name, readErr)
	}
}
