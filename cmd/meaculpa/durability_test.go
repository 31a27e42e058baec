package main

import (
	"bytes"
	"database/sql"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

var kills = flag.Int("kills", 20, "how many times to kill the server under load")

// readRows runs statements on a file with a plain driver, and gives each row's values separated by spaces.
func readRows(t *testing.T, path, query string) (lines []string) {
	t.Helper()
	file := Must(sql.Open("sqlite3", path+"?_busy_timeout=5000"))
	defer file.Close()
	rows, err := file.Query(query)
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	defer rows.Close()
	for rows.Next() {
		values := make([]any, len(Must(rows.Columns())))
		pointers := make([]any, len(values))
		for i := range values {
			pointers[i] = &values[i]
		}
		if err := rows.Scan(pointers...); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	if err := rows.Err(); err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return lines
}

func TestKilledUnderLoadItLosesNothingThatItAcknowledged(t *testing.T) {
	t.Parallel()
	p, b := openBooks(t)
	live := filepath.Join(p.dir, databaseFile)
	errands := b.openMarket(live)
	for range *kills {
		awaitErrands := b.runErrands(errands)
		b.underLoad(1+rand.IntN(12), func() {
			time.Sleep(rand.N(3 * time.Millisecond)) // to fall anywhere within a write
			if err := p.command.Process.Kill(); err != nil {
				t.Error(err)
			}
			_ = p.command.Wait()
		})
		awaitErrands()
		// The server itself is the first to open what the kill left.
		p = startProcess(t, p.dir, "127.0.0.1:0")
		b.url = p.url
		b.login()
		b.requireAll(b.answered, b.stored(live))
		for _, e := range errands {
			b.requireStored(e, live)
		}
		says(t, 0, "add up", "check", "--data", p.dir)
	}
	t.Logf("%d kills; %d of %d splits acknowledged", *kills, len(b.answered), b.last)
	for _, e := range errands {
		t.Logf("%s: %d of %d acknowledged", e.name, len(e.acknowledged), e.last)
	}
	p.stop()
}

func TestABackupTakenUnderLoadRestoresToTheSameTotals(t *testing.T) {
	t.Parallel()
	p, b := openBooks(t)
	file, live := filepath.Join(t.TempDir(), "copia de hoy.db"), filepath.Join(p.dir, databaseFile)
	var before map[int64]bool
	b.underLoad(20, func() {
		b.mu.Lock()
		before = maps.Clone(b.answered)
		b.mu.Unlock()
		says(t, 0, "Copied", "backup", file, "--data", p.dir)
	})
	b.split()
	says(t, 1, "already exists", "backup", "--data", p.dir, file)
	says(t, 1, "stop it first", "restore", "--data", p.dir, file)
	says(t, 1, "another Mea Culpa is running", "serve", "--data", p.dir, "--addr", "127.0.0.1:0")
	p.stop()

	copied := b.stored(file)
	b.requireAll(before, copied)
	says(t, 0, "is kept as", "restore", "--data", p.dir, file)
	b.requireAll(b.answered, b.stored(Must(filepath.Glob(filepath.Join(p.dir, "replaced-*.db")))[0]))
	p = startProcess(t, p.dir, "127.0.0.1:0")
	b.url = p.url
	if status, _ := b.call("GET", "/expediciones", ""); status != http.StatusUnauthorized {
		t.Errorf("a login from before the restore got %d", status)
	}
	// Of three sharers, the first gets a third, rounded up.
	var first int64
	for amount := range copied {
		first += (amount + 2) / 3
	}
	b.login()
	if ledger := b.must("GET", "/usuarios/personajes/1/libro", ""); !maps.Equal(copied, b.stored(live)) || !bytes.Contains(ledger, fmt.Appendf(nil, `"oro_pendiente":%d`, first)) {
		t.Errorf("want %d gold from %d splits: %.200s", first, len(copied), ledger)
	}
	p.stop()
}

// played is a backup of an expedition that was played and settled, with a link out and a message unsent.
func played(t *testing.T) string {
	t.Helper()
	app, discord := StartWithDiscord(t, func(o *handlers.Options) { o.Discord.Timeout = time.Hour })
	discord.Next(double.Hang)
	app.Check(app.Server.Bridge.SetWebhook(t.Context(), app.Admin, 0, double.Webhook("1")))
	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	Must(app.Server.Accounts.IssueReset(t.Context(), app.Admin, app.Admin.ID))
	app.Login(AdminID).Get("/expediciones/1/participantes/1").Submit("/oro", "oro", "40", "motivo", "premio").Expect(http.StatusOK)
	Must(app.Expeditions.Update(t.Context(), app.Admin, 1, "", dungeon.Edit{Status: new(dungeon.Completed)}))
	file := filepath.Join(t.TempDir(), "copy.db")
	says(t, 0, "Copied", "backup", "--data", app.Folder(), file)
	return file
}

func TestCheckFailsOnBooksThatWereTamperedWith(t *testing.T) {
	t.Parallel()
	backup := played(t)
	for tampering, want := range map[string]string{
		`UPDATE ledger SET gold = gold + 1 WHERE kind = 'share' AND gold = 1`:           "shares add up to 10",
		`DELETE FROM ledger WHERE kind = 'share' AND gold = 1`:                          "shares add up to 8",
		`UPDATE ledger SET gold = iif(participation_id = 1, 9, 0) WHERE kind = 'share'`: "from 0 to 9 each",
		`UPDATE rolls SET face = 12 WHERE purpose = 'gold'`:                             "holds 12 gold, and 9 was split",
		`UPDATE ledger SET character_id = 2 WHERE participation_id = 1`:                 "does not belong",
		`UPDATE ledger SET gold = 4000 WHERE kind = 'adjustment'`:                       "does not agree with the journal",
		`UPDATE ledger SET kind = 'share' WHERE kind = 'adjustment'`:                    "share of no split",
		`UPDATE ledger SET kind = 'sale' WHERE kind = 'adjustment'`:                     "does not hold",
		`UPDATE ledger SET expedition_id = NULL WHERE kind = 'adjustment'`:              "not of the expedition",
		`DELETE FROM ledger WHERE kind = 'item'`:                                        "who holds it",
		`UPDATE participations SET settled_gold = 77 WHERE id = 1`:                      "settled at 77",
		`UPDATE steps SET undone_at = 1 WHERE id = (SELECT made_in FROM splits)`:        "outlives a step",
		`UPDATE balances SET gold = 500 WHERE character_id = 3`:                         "character 3: the balance differs from the ledger by 498 gold",
		`DELETE FROM characters WHERE id = 1`:                                           "that is not there",
	} {
		dir := t.TempDir()
		says(t, 0, "Restored", "restore", "--data", dir, backup)
		readRows(t, filepath.Join(dir, databaseFile), tampering)
		says(t, 1, want, "check", "--data", dir)
	}
	says(t, 1, "no database", "check", "--data", t.TempDir())
}

func TestRestoreRefusesWhatItCannotTrustAndChangesNothing(t *testing.T) {
	t.Parallel()
	backup, dir := played(t), t.TempDir()
	says(t, 0, "Restored", "restore", "--data", dir, backup)
	live := filepath.Join(dir, databaseFile)
	if got := readRows(t, live, `SELECT (SELECT count(*) FROM sessions), (SELECT count(*) FROM links), group_concat(state) FROM discord_posts`); got[0] != "0 0 held,held,held" {
		t.Errorf("sessions, links and posts after a restore: %s", got)
	}
	sound, before := Must(os.ReadFile(backup)), Must(os.ReadFile(live))
	edited := func(statement string) []byte {
		path := filepath.Join(t.TempDir(), "edited.db")
		if err := os.WriteFile(path, before, 0o600); err != nil {
			t.Fatal(err)
		}
		readRows(t, path, statement)
		return Must(os.ReadFile(path))
	}
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":          {nil, "is empty"},
		"text":           {bytes.Repeat([]byte("nombre;oro\n"), 99), "not a Mea Culpa database"},
		"cut short":      {sound[:len(sound)/2], "damaged"},
		"a letter wrong": {bytes.Replace(sound, []byte("Carla"), []byte("Karla"), 1), "has changed since"},
		"a page zeroed":  {bytes.Join([][]byte{before[:len(before)-4096], make([]byte, 4096)}, nil), "damaged"},
		"foreign":        {edited(`PRAGMA application_id = 1`), "not a Mea Culpa database"},
		"newer":          {edited(`PRAGMA user_version = 99`), "install a newer"},
		"cooked":         {edited(`UPDATE splits SET total = 10`), "shares add up"},
	} {
		file := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(file, c.content, 0o600); err != nil {
			t.Fatal(err)
		}
		says(t, 1, c.want, "restore", "--data", dir, file)
		if !bytes.Equal(before, Must(os.ReadFile(live))) || len(Must(os.ReadDir(dir))) != 2 {
			t.Errorf("%s: the folder changed: %v", name, Must(os.ReadDir(dir)))
		}
	}
	if err := os.WriteFile(live, []byte("what a failing disk left"), 0o600); err != nil {
		t.Fatal(err)
	}
	says(t, 0, "is kept as", "restore", "--data", dir, backup)
	says(t, 0, "add up", "check", "--data", dir)
}
