package main

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"meaculpa/db"
	stored "meaculpa/db/dungeon"
	. "meaculpa/internal/apptest"
)

// firstFormat gives a copy of the stored database of format 1, changed as that release could have changed it.
func firstFormat(t *testing.T, changes string) (path string) {
	path = filepath.Join(t.TempDir(), databaseFile)
	content := Must(io.ReadAll(Must(gzip.NewReader(bytes.NewReader(Must(os.ReadFile(storedFormat(1))))))))
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	file := Must(sql.Open("sqlite3", path))
	if _, err := file.Exec(changes); errors.Join(err, file.Close()) != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheUpgradeLinksOldLinesAndChangesNoTotal(t *testing.T) {
	t.Parallel()
	path := firstFormat(t, `
		UPDATE items SET name = 'Especias' WHERE name = 'Bolsa especias raras';
		UPDATE items SET description = 'La nuestra' WHERE name = 'Maza';
		INSERT INTO steps (id, actor_id, kind, args, prior, created_at) SELECT 900, actor_id, 'own_line', '{}', '{}', 0 FROM steps LIMIT 1;
		INSERT INTO ledger (character_id, kind, gold, spare, item, quantity, reason, created_at, made_in)
		SELECT column1, 'adjustment', 0, 0, column2, column3, 'a mano', 0, 900 FROM (VALUES
			(2, 'Bolsa especias raras', 2), (3, 'bomba', -1), (3, 'Cuerda élfica', 2), (4, 'Espada Larga +2', 1), (4, 'Espadón +1', 1))`)
	const totals = `SELECT character_id || ' ' || sum(gold) || ' ' || sum(quantity) FROM balances GROUP BY character_id HAVING sum(gold) <> 0`
	before := readRows(t, path, totals)
	openAndClose(t, path)
	if after := readRows(t, path, totals); !slices.Equal(before, after) || len(after) != 5 {
		t.Errorf("the totals were %v, and are %v", before, after)
	}
	effects := readRows(t, path, `SELECT name || ':' || effect FROM items WHERE name IN ('Daga', 'Maza', 'Especias', 'Antídoto') ORDER BY id`)
	if got := strings.Join(effects, "|"); !strings.HasPrefix(got, "Daga:categoría simple|Maza:|Especias:|Antídoto:quita") {
		t.Errorf("only items that nobody edited should have an effect: %s", got)
	}

	p := startProcess(t, filepath.Dir(path), "127.0.0.1:0")
	b := &books{t: t, url: p.url}
	b.login()
	for character, wants := range map[string][]string{
		"2": {`[{"nombre":"Especias","efecto":null,"cantidad":3,`},
		"3": {`"nombre":"Bomba","efecto":"daño 3d10 fuego; CD 12; cubo de 10 pies","cantidad":-1,`, `"nombre":"Cuerda élfica","efecto":null,"cantidad":2,`},
		"4": {`"nombre":"Espada larga +2","efecto":"categoría marcial"`, `"nombre":"Espadón +1","efecto":"categoría marcial; bono`},
	} {
		for _, want := range wants {
			if got := string(b.must("GET", "/personajes/"+character+"/mochila", "")); !strings.Contains(got, want) {
				t.Errorf("character %s lacks %s: %s", character, want, got)
			}
		}
	}
	for range readRows(t, path, `SELECT id FROM steps WHERE expedition_id = 1 AND kind <> 'create' AND undone_at IS NULL`) {
		b.must("POST", "/expediciones/1/deshacer", "")
	}
	if left := readRows(t, path, `SELECT id FROM ledger WHERE expedition_id = 1 AND voided_in IS NULL`); len(left) > 0 {
		t.Errorf("undoing every old step left the lines %v", left)
	}
	says(t, 0, "add up", "check", "--data", filepath.Dir(path))
	p.stop()
}

func TestAStoredJoinRequestBecomesASignUp(t *testing.T) {
	t.Parallel()
	p := startProcess(t, filepath.Dir(firstFormat(t, "")), "127.0.0.1:0")
	b := &books{t: t, url: p.url}
	b.login()
	for _, step := range [][2]string{
		{`{"publicada":true,"elige_dm":true}`, `"apuntados":[],"en_espera":[{"id":1,"personaje_id":null,"nombre_personaje":"Zoe"`},
		{`{"elige_dm":false}`, `"estado":"apuntado"}],"en_espera":[]`},
	} {
		b.must("PUT", "/expediciones/3", "%s", step[0])
		if got := string(b.must("GET", "/tablon", "")); !strings.Contains(got, step[1]) {
			t.Errorf("after %s the board lacks %s: %s", step[0], step[1], got)
		}
	}
}

func TestTheUpgradeMakesEventsPlayOnlyWhereNoAdminEdited(t *testing.T) {
	t.Parallel()
	const events = `SELECT t.floor || ' ' || r.low || ' ' || r.event FROM roll_tables t JOIN table_rows r ON r.version_id = t.version_id
		WHERE t.retired_at IS NULL AND r.event <> '{}' ORDER BY t.floor, r.low`
	fresh := filepath.Join(t.TempDir(), databaseFile)
	// On floor 2 an admin has saved the table with one range changed, and every text as it was.
	untouched, edited := firstFormat(t, ""), firstFormat(t, `
		INSERT INTO table_versions (id, die, source) VALUES (9000, 20, 'community');
		INSERT INTO table_rows (version_id, low, high, outcome, text)
		SELECT 9000, iif(low = 8, 7, low), iif(high = 7, 6, high), outcome, text FROM table_rows
		WHERE version_id = (SELECT version_id FROM roll_tables WHERE name = 'encuentro' AND floor = 2 AND room_type = 4);
		UPDATE roll_tables SET retired_at = 1 WHERE name = 'encuentro' AND floor = 2 AND room_type = 4;
		INSERT INTO roll_tables (name, floor, room_type, version_id, placed_by, placed_at)
		SELECT 'encuentro', 2, 4, 9000, id, 1 FROM users LIMIT 1`)
	for _, path := range []string{fresh, untouched, edited} {
		openAndClose(t, path)
	}
	want := readRows(t, fresh, events)
	if got := readRows(t, untouched, events); len(want) != 72 || !slices.Equal(got, want) {
		t.Errorf("a new dungeon has the events %v, and an upgraded one %v", want, got)
	}
	want = slices.DeleteFunc(want, func(row string) bool { return strings.HasPrefix(row, "2 ") })
	if got := readRows(t, edited, events); len(want) != 69 || !slices.Equal(got, want) {
		t.Errorf("with floor 2 edited, got %v, want %v", got, want)
	}
}

func TestRoomsBegunInTheFirstFormatAskWhatTheyAsked(t *testing.T) {
	t.Parallel()
	// The stored party is halfway through the rewards of its first room. This adds a chest, as format 1 rolled it.
	path := firstFormat(t, `
		INSERT INTO rolls (expedition_id, room_id, purpose, number, depth, table_name, version_id, die, face, bonus, by_app, result, made_in)
		SELECT 2, r.id, 'encounter', 0, 0, 'encuentro', t.version_id, 20, 3, 0, 0,
			'{"outcome":"encounter","text":"Un cofre. El equipo que guarda es +1."}', r.made_in
		FROM rooms r JOIN roll_tables t ON (t.name, t.floor, t.room_type) = ('encuentro', 1, 4) WHERE r.expedition_id = 2 AND r.type = 4`)
	database := Must(db.Open(t.Context(), path))
	defer database.Close()
	var asked []string
	err := database.Read(t.Context(), func(tx *db.Tx) error {
		catalog, state := Must(new(stored.Catalogs).Get(tx)), Must(stored.Load(tx, Must(stored.Expedition(tx, 2))))
		for _, room := range state.Rooms {
			if card := state.Card(catalog, room); card.Started() {
				asked = append(asked, card.Next().Words(room).String())
			}
		}
		return nil
	})
	if want := []string{"d20 de recompensa · enemigo 3 de 4", "Todo listo en esta sala"}; err != nil || !slices.Equal(asked, want) {
		t.Errorf("got %q, %v; want %q", asked, err, want)
	}
}
