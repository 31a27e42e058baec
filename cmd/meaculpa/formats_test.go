package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/camp"
	"meaculpa/game/dungeon"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	trading "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

var store = flag.Bool("store", false, "store a database of the current format in testdata, if there is none")

func storedFormat(version int) string { return fmt.Sprintf("testdata/format-%d.db.gz", version) }

// fill plays all three games, and leaves something under way in each.
func fill(t *testing.T) *App {
	wiki := NewWiki(t)
	app, _ := StartWithCommands(t, UnhurriedDuels, wiki.Only)
	ctx, marta, rival := action.WithConfirmation(t.Context()), app.Admin, app.AddPlayer("rival").User
	app.Check(app.Server.Bridge.SetWebhook(ctx, marta, 0, double.Webhook("1")))

	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	sword := app.View(1).Summary()[0].Items[0].Line.ID
	Must(app.Expeditions.Settle(ctx, marta, 1, dungeon.Settlement{Sales: []dungeon.SaleMark{{LootID: sword, Price: new(int64(15))}}, Complete: true}))
	app.Check(app.Expeditions.AddLine(ctx, marta, 1, expedition.OwnLine{Gold: -4, Reason: "Posada"}))
	app.Play(app.Descend(1, Five...), "5", "1", "10", "3")
	Must(app.Expeditions.Undo(ctx, marta, 2, 0))
	app.Check(app.Expeditions.OpenTurn(ctx, marta, expedition.Ref{ID: app.View(2).CurrentRoomID}, dungeon.RewardStage, 0))
	app.Check(app.Expeditions.Share(ctx, marta, 2, true))
	Must(app.Expeditions.Create(ctx, marta, expedition.Draft{Notes: "La próxima"}))
	app.Slash("42", "unirse", "personaje", "Zoe")
	app.Check(app.Expeditions.AddItem(ctx, marta, expedition.Ref{ID: app.View(2).CurrentRoomID}, "Daga", 1, nil))
	app.Check(app.Expeditions.Mark(ctx, app.PlayerSession(0).User, app.View(2).Bag()[0].ID, dungeon.Wants))

	solo := app.PlaySolo(marta, trivia.Survival, "y y y y n y n n")
	Must(app.Server.Questions.Report(ctx, rival, app.PlaySolo(rival, trivia.Precision, "100").Question.ID, "OUTDATED", "¿Sigue siendo así?"))
	app.RecordDuel(marta, rival, trivia.FinishedDuel{Mode: trivia.BinaryDuel, Rated: true, WinnerID: marta.ID, Rounds: 3})
	room := Must(app.Server.Matches.OpenRoom(ctx, marta, string(trivia.Sabotage), ""))
	Must(app.Server.Matches.JoinRoom(ctx, rival, *room.RoomCode))
	Equal(app, "score", solo.Score, 525)
	playARound(app, room.MatchID, marta, rival)
	waiting := app.AddDuelist("espera").User
	t.Cleanup(app.Server.Matches.Attend(waiting))
	Must(app.Server.Matches.Queue(ctx, waiting, string(trivia.BinaryDuel)))
	app.PointSpider("geography", 0, wiki.Publish("/wiki/capitales", "<p>Sin tabla</p>"))
	Must(app.Server.Questions.StartSpider(ctx, marta, "geography", true))
	app.AwaitSpider("geography")

	app.LoadRolls(1, 100, 1)
	Must(app.Server.Camp.Work(ctx, marta, camp.Mine, 1))
	Must(app.Server.Camp.Work(ctx, marta, camp.Farm, 1))
	Must(app.Server.Camp.Schedule(ctx, marta, rival.ID, camp.Goblin, 60))
	Must(app.Server.Camp.Tune(ctx, marta, camp.TuningChange{Tools: []camp.WearChange{{Key: "pickaxe.basic", PerUse: new(100)}}}))
	Must(app.Server.Camp.Work(ctx, rival, camp.Mine, 1))

	var picture bytes.Buffer
	app.Check(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	Must(app.Server.Accounts.UploadAvatar(ctx, rival, picture.Bytes()))
	Must(app.Expeditions.SaveSnapshot(ctx, marta, 2, `{"sala":1}`))
	app.Check(app.Server.Catalog.SetEnemy(ctx, marta, "", dungeon.Enemy{Floor: 1, Name: "Gárgola", Stats: "CA 15"}))
	Must(app.Server.Catalog.Upload(ctx, marta, dungeon.TablesImport, "gemas.txt", []byte("1. Rubí\n2. Jade")))
	fillBelongings(app)
	fillEncounters(app)
	app.Check(app.Server.Bridge.SetMuted(ctx, marta, 3, true))
	app.Eventually("the outbox", func() bool { return !Value[bool](app, `SELECT 1 FROM discord_posts WHERE state <> 'sent'`) })
	return app
}

// fillBelongings imports a player who buys, gives, is taxed and leaves an offer waiting.
func fillBelongings(app *App) {
	ctx, marta, owned := action.WithConfirmation(app.T.Context()), app.Admin, app.Server.Belongings
	preview := app.Login(AdminID).Upload("jugadores", "lista.csv", []byte("ID;Jugador;Personaje;Oro;Objetos\n77;Sara;Sombra;50;2 bombas"))
	preview.Submit(preview.Path).Expect(http.StatusOK)
	sombra := Value[int64](app, `SELECT id FROM characters WHERE name = 'Sombra'`)
	Must(owned.Buy(ctx, marta, sombra, app.Stock("Daga", new(int64(2)), new(int64(3))), 2, nil))
	dagger := trading.Side{Items: []trading.Units{{Item: "Daga", Quantity: 1}}}
	Must(owned.Transfer(ctx, marta, trading.Proposal{From: sombra, To: 2, Gives: dagger}))
	Must(owned.Transfer(ctx, marta, trading.Proposal{From: sombra, To: 3, Gives: dagger, Asks: trading.Side{Gold: 1}}))
	Must(owned.Charge(ctx, marta, []int64{sombra}, belongings.Charge{Gold: -5, Reason: "Impuesto"}))
}

// fillEncounters leaves an expedition with a fight half ticked off, and a purchase from a merchant.
func fillEncounters(app *App) {
	ctx, id := app.T.Context(), app.Descend(2, "Ana")
	app.Play(id, "5")
	view := app.View(id)
	app.Check(app.Expeditions.Tick(ctx, app.Admin, expedition.Ref{ID: view.CurrentRoomID}, view.Rolls[0].ID, 2, true))
	room, ana := expedition.Ref{ID: view.Rooms[len(view.Rooms)-2].ID}, view.Party[0].ID
	Must(app.Expeditions.SetEncounter(ctx, app.Admin, room, 10))
	app.Check(app.Expeditions.Adjust(ctx, app.Admin, room, ana, 50, "Un premio"))
	dagger := Value[int64](app, `SELECT id FROM items WHERE name = 'Daga'`)
	app.Check(app.Expeditions.Trade(ctx, app.Admin, room, dungeon.Trade{EncounterID: app.View(id).Rolls[1].ID, MemberID: ana, ItemID: dagger, Price: 50}))
}

func playARound(app *App, matchID string, players ...game.User) {
	ctx, matches := app.T.Context(), app.Server.Matches
	for _, player := range players {
		app.T.Cleanup(matches.Attend(player))
		app.Check(matches.Ready(ctx, player, matchID))
	}
	question := Must(matches.View(ctx, players[0], matchID)).Open.Question
	for _, player := range players {
		app.Check(matches.Answer(ctx, player, matchID, trivia.DuelAnswer{QuestionID: question.ID, Value: []byte("100")}))
	}
}

func storeCurrentFormat(t *testing.T) {
	app, copied := fill(t), filepath.Join(t.TempDir(), "copy.db")
	says(t, 0, "Copied", "backup", "--data", app.Folder(), copied)
	file := Must(os.OpenFile(storedFormat(db.SchemaVersion), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o644))
	packer := gzip.NewWriter(file)
	Must(packer.Write(Must(os.ReadFile(copied))))
	app.Check(errors.Join(packer.Close(), file.Close()))
}

var sqlNoise = regexp.MustCompile(`--.*|[\s"]+`)

// schemaOf is a file's schema, apart from comments, spacing and quotes.
func schemaOf(t *testing.T, path string) (statements []string) {
	for _, statement := range readRows(t, path, `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`) {
		statements = append(statements, sqlNoise.ReplaceAllString(statement, ""))
	}
	return statements
}

func openAndClose(t *testing.T, path string) {
	if err := Must(db.Open(t.Context(), path)).Close(); err != nil {
		t.Fatal(err)
	}
}

func TestStoredFormatsOpenWhole(t *testing.T) {
	t.Parallel()
	if *store {
		storeCurrentFormat(t)
	}
	fresh := filepath.Join(t.TempDir(), databaseFile)
	openAndClose(t, fresh)
	for version := 1; version <= db.SchemaVersion; version++ {
		content := Must(io.ReadAll(Must(gzip.NewReader(bytes.NewReader(Must(os.ReadFile(storedFormat(version))))))))
		stored, live := filepath.Join(t.TempDir(), "stored.db"), filepath.Join(t.TempDir(), databaseFile)
		if err := errors.Join(os.WriteFile(stored, content, 0o600), os.WriteFile(live, content, 0o600)); err != nil {
			t.Fatal(err)
		}
		for _, table := range readRows(t, stored, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('links', 'refresh_tokens')`) {
			if len(readRows(t, stored, `SELECT 1 FROM `+table+` LIMIT 1`)) == 0 {
				t.Errorf("format %d has no row in %s, so no migration of it would be tested", version, table)
			}
		}
		says(t, 0, "Restored", "restore", "--data", t.TempDir(), stored)
		openAndClose(t, live)
		if !slices.Equal(schemaOf(t, live), schemaOf(t, fresh)) {
			t.Errorf("format %d, once opened, lacks the schema of a new database: see db/migrations", version)
		}
		// A migration that reshapes a table must say here where its rows have gone.
		// The balances are sums of the ledger, which format 2 groups in another way; `check` adds them up below.
		for _, query := range readRows(t, stored, `SELECT 'SELECT ' || group_concat('"' || c.name || '"') || ' FROM ' || t.name
			FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name <> 'balances' GROUP BY t.name`) {
			before, after := readRows(t, stored, query), readRows(t, live, query)
			if version == 1 && strings.HasSuffix(query, "sqlite_sequence") { // format 2 numbers the join requests, which adds their counter
				after = slices.DeleteFunc(after, func(row string) bool { return strings.Contains(row, "join_requests") })
			}
			if !slices.Equal(slices.Sorted(slices.Values(before)), slices.Sorted(slices.Values(after))) {
				t.Errorf("format %d: %s gives other rows", version, query)
			}
		}
		playOn(t, filepath.Dir(live))
	}
}

// playOn finds in the running program what fill left, and carries on with it.
func playOn(t *testing.T, dir string) {
	p := startProcess(t, dir, "127.0.0.1:0")
	b := &books{t: t, url: p.url}
	b.login()
	for path, want := range map[string]string{
		"/usuarios/personajes/1/libro": `"oro":13,`, "/expediciones/2/diario": "tirada 10", "/stats/me/history?mode=SURVIVAL": `"score":525`,
		"/ranking/BINARY_DUEL/me": `"value":1016`, "/achievements": "Primeros pasos", "/moderation/reports": "¿Sigue siendo así?", "/campamento": `"remaining":95`,
	} {
		if got := string(b.must("GET", path, "")); !strings.Contains(got, want) {
			t.Errorf("%s lacks %s: %.600s", path, want, got)
		}
	}
	b.must("POST", "/expediciones/2/deshacer", "")
	b.must("POST", "/game/survival/start", "")
	b.must("POST", "/campamento/pescar", "")
	says(t, 0, "add up", "check", "--data", dir)
	p.stop()
}
