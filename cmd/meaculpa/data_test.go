package main

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "meaculpa/internal/apptest"
)

// community makes a data folder with an admin, a key and a daily backup, and gives the backup's path.
func community(t *testing.T) (dir, backup string) {
	t.Helper()
	dir = t.TempDir()
	if code, _, stderr := command(t, Password, "admin", "create", "--data", dir, "--discord-id", AdminID, "--name", "Marta"); code != 0 {
		t.Fatal(stderr)
	}
	backup = filepath.Join(dir, "backups", "meaculpa-2026-01-02-030405.db")
	if err := os.Mkdir(filepath.Dir(backup), 0o700); err != nil {
		t.Fatal(err)
	}
	says(t, 0, "Copied", "backup", "--data", dir, backup)
	return dir, backup
}

func TestAFolderThatLostItsDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	for how, lose := range map[string]func(string) error{
		"empty":   func(path string) error { return os.Truncate(path, 0) },
		"missing": os.Remove,
	} {
		dir, backup := community(t)
		live := filepath.Join(dir, databaseFile)
		if err := lose(live); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(live+"-wal", []byte("the last writes"), 0o600); err != nil {
			t.Fatal(err)
		}
		before := Must(filepath.Glob(filepath.Join(dir, "*")))
		for _, args := range [][]string{
			{"admin", "create", "--discord-id", "7", "--name", "Siete"},
			{"serve", "--addr", "127.0.0.1:0"},
		} {
			code, _, stderr := command(t, Password, append(args, "--data", dir)...)
			for _, part := range []string{"is " + how, "meaculpa restore --data " + dir + " " + backup, "To start afresh"} {
				if code != 1 || !strings.Contains(stderr, part) {
					t.Fatalf("%s, %s: exit %d, and %q lacks %q", how, args[0], code, stderr, part)
				}
			}
		}
		if after := Must(filepath.Glob(filepath.Join(dir, "*"))); !slices.Equal(before, after) {
			t.Errorf("%s: the folder went from %v to %v", how, before, after)
		}
		says(t, 0, "Restored into "+dir, "restore", "--data", dir, backup)
		startProcess(t, dir, "127.0.0.1:0").stop()
	}
}

func TestEitherAKeyOrABackupShowsAnEarlierCommunity(t *testing.T) {
	t.Parallel()
	for gone, left := range map[string]string{"backups": keyFile, keyFile: "meaculpa-2026"} {
		dir, _ := community(t)
		for _, name := range []string{databaseFile, gone} {
			if err := os.RemoveAll(filepath.Join(dir, name)); err != nil {
				t.Fatal(err)
			}
		}
		says(t, 1, left, "admin", "create", "--data", dir, "--discord-id", "7", "--name", "Siete")
	}
	_, backup := community(t)
	p := startProcess(t, t.TempDir(), "127.0.0.1:0", "--backup-dir", filepath.Dir(backup))
	if p.stop(); p.firstRun == "" || strings.Contains(p.log.String(), keyFile) {
		t.Errorf("a new folder that shares another's backups should start as new:\n%s", &p.log)
	}
}

func TestAnotherCommunitysBackupIsNeverOfferedAsOurs(t *testing.T) {
	t.Parallel()
	dir, ours := community(t)
	_, other := community(t)
	theirs := filepath.Join(filepath.Dir(ours), "meaculpa-2099-01-01-000000.db")
	if err := errors.Join(os.Rename(other, theirs), os.Truncate(filepath.Join(dir, databaseFile), 0)); err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{ours, theirs, "meaculpa restore --data " + dir + " FILE"} {
		says(t, 1, part, "serve", "--addr", "127.0.0.1:0", "--data", dir, "--backup-dir", filepath.Dir(ours))
	}
}

func TestRestoreSaysWhenTheFolderHadNoDatabase(t *testing.T) {
	t.Parallel()
	_, backup := community(t)
	typo := filepath.Join(t.TempDir(), "typo")
	says(t, 0, "Restored into "+typo+".\nThat folder had no database", "restore", "--data", typo, backup)
}

func TestALostKeyIsLoggedAndShownToAdmins(t *testing.T) {
	t.Parallel()
	dir, _ := community(t)
	adminPage := func(p *process) string {
		client := (&App{T: t, URL: p.url}).Login(AdminID)
		return client.Get("/admin").Expect(http.StatusOK).Read("main")
	}
	p := startProcess(t, dir, "127.0.0.1:0")
	if strings.Contains(adminPage(p), keyFile) {
		t.Error("a notice while the key is there")
	}
	if err := os.Remove(filepath.Join(dir, keyFile)); err != nil {
		t.Fatal(err)
	}
	without := p.restart()
	later := without.restart()
	if log := without.log.String(); !strings.Contains(log, `WARN msg="secret.key was missing`) {
		t.Errorf("the log says nothing:\n%s", log)
	}
	if page := adminPage(later); !strings.Contains(page, "faltaba el archivo secret.key") {
		t.Errorf("after another restart the admin page says: %s", page)
	}
	later.stop()
}
