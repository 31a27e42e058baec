package expedition

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"meaculpa/db"
	profiles "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
)

var errOnlyAPreview = errors.New("only a preview")

// One write tries out only a little of a list, so that rolls can go between the writes. Both of these count in items.
const (
	batchCost = 500
	rowCost   = 10
)

// PreviewPlayers says what importing a list would do, by doing it and rolling it back, a few players at a time.
func (s *Service) PreviewPlayers(ctx context.Context, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	importer, err := s.newRosterImport(ctx, by, file)
	if err != nil {
		return dungeon.Outcome{}, err
	}
	for _, rows := range inBatches(file.Players) {
		err := s.env.DB.Write(ctx, func(tx *db.Tx) error { return cmp.Or(importer.addAll(ctx, tx, rows), errOnlyAPreview) })
		if !errors.Is(err, errOnlyAPreview) {
			return dungeon.Outcome{}, err
		}
	}
	return importer.outcome(), nil
}

// inBatches cuts a list so that each player's rows are together. No row depends on another player's.
func inBatches(rows []dungeon.PlayerRow) (batches [][]dungeon.PlayerRow) {
	costOf := map[string]int{}
	for _, row := range rows {
		costOf[row.DiscordID] += rowCost + len(row.Items)
	}
	batchOf, room := map[string]int{}, 0
	for _, row := range rows {
		i, known := batchOf[row.DiscordID]
		if !known {
			if costOf[row.DiscordID] > room {
				batches, room = append(batches, nil), batchCost
			}
			i, room = len(batches)-1, room-costOf[row.DiscordID]
		}
		batchOf[row.DiscordID], batches[i] = i, append(batches[i], row)
	}
	return batches
}

// ImportPlayers adds the players and characters of a list, all or none. Gold and items become
// opening lines, which replace those of an earlier import and so are never doubled.
func (s *Service) ImportPlayers(ctx context.Context, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	importer, err := s.newRosterImport(ctx, by, file)
	if err != nil {
		return dungeon.Outcome{}, err
	}
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (dungeon.Outcome, error) {
		if err := dungeon.RefuseAll(file.Problems); err != nil {
			return dungeon.Outcome{}, err
		}
		err := importer.addAll(ctx, tx, file.Players)
		outcome := importer.outcome()
		outcome.Changes = nil // a repeat needs only the counts
		if err := cmp.Or(err, dungeon.RefuseAll(outcome.Problems)); err != nil || len(outcome.Doubts) == 0 {
			return outcome, err
		}
		err = action.Confirm(ctx, "%v ¿Importar así?", game.Join(outcome.Doubts))
		outcome.Doubts = nil
		return outcome, err
	})
}

type rosterImport struct {
	*Service
	dungeon.Outcome
	by      game.User
	listed  map[listing]bool  // every character that the file names
	players map[string]string // the name that the file first gives each Discord id

	// These hold for one write.
	tx         *db.Tx
	lines      map[int64]int                // where each character was listed
	characters map[string]*playerCharacters // by user id
}

// newRosterImport does what needs no writer.
func (s *Service) newRosterImport(ctx context.Context, by game.User, file dungeon.Import) (*rosterImport, error) {
	catalog, err := action.Read(ctx, s.env, by, game.Admin, s.env.Catalogs.Get)
	if err != nil {
		return nil, err
	}
	r := &rosterImport{Service: s, by: by, listed: map[listing]bool{}, players: map[string]string{}}
	r.Problems = slices.Clone(file.Problems)
	items := catalog.Workshop()
	for _, row := range file.Players {
		items.SpellItems(row)
		r.listed[listing{row.DiscordID, game.Fold(row.Character)}] = true
	}
	return r, nil
}

// addAll stores rows, and notes what is wrong with any. It stops when the caller has gone.
func (r *rosterImport) addAll(ctx context.Context, tx *db.Tx, rows []dungeon.PlayerRow) error {
	r.tx, r.lines, r.characters = tx, map[int64]int{}, map[string]*playerCharacters{}
	for _, row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		if row.Doubtful {
			r.doubt(row, game.Say("el ID %s acaba en ceros, como si una hoja de cálculo lo hubiera redondeado.", row.DiscordID))
		}
		if err := r.add(row); game.KindOf(err) != 0 {
			r.Problems = append(r.Problems, rolltable.AtLine(row.Line, game.TextOf(err)))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (r *rosterImport) outcome() dungeon.Outcome {
	outcome := r.Outcome
	outcome.Problems, outcome.Doubts = rolltable.Shorten(r.Problems), rolltable.Shorten(r.Doubts)
	return outcome
}

type listing struct{ discordID, foldedName string }

func (r *rosterImport) doubt(row dungeon.PlayerRow, text game.Text) {
	r.Doubts = append(r.Doubts, rolltable.AtLine(row.Line, text))
}

func (r *rosterImport) change(subject string, field, before, after game.Text) {
	r.Changes = append(r.Changes, dungeon.Change{Subject: game.Say("%v · %v", game.Plain(subject), field), Before: before, After: after})
}

func (r *rosterImport) add(row dungeon.PlayerRow) error {
	user, err := r.player(row)
	if err != nil || row.Character == "" {
		return err
	}
	character, err := r.knownCharacter(user, row)
	isNew := character.ID == 0
	if err == nil && isNew {
		r.NewCharacters++
		character, err = r.addCharacter(r.tx, user.ID, "personaje", row.Character)
		r.characters[user.ID].byName[game.Fold(row.Character)] = character
	}
	if err != nil {
		return err
	}
	if earlier, twice := r.lines[character.ID]; twice {
		return game.Refuse(game.Invalid, "«%s» ya aparece en la línea %s.", character.Name, game.ID(earlier))
	}
	r.lines[character.ID] = row.Line
	if err := store.AddImportedName(r.tx, character.ID, row.Character); err != nil {
		return err
	}
	if err := r.setProfile(character, row, isNew); err != nil {
		return err
	}
	return r.open(character, row)
}

// setProfile saves the level, class and sheet that a row gives.
func (r *rosterImport) setProfile(character dungeon.Character, row dungeon.PlayerRow, isNew bool) error {
	if row.Level == nil && row.Class == nil && row.Sheet == nil {
		return nil
	}
	stored, err := profiles.Character(r.tx, character.ID)
	if err != nil {
		return err
	}
	profile, err := stored.Edited(belongings.ProfileEdit{Level: row.Level, Class: row.Class, Sheet: row.Sheet}, r.by, r.env.Now())
	if err != nil {
		return err
	}
	if !isNew {
		r.Changes = append(r.Changes, dungeon.FactChanges(game.Plain(character.Name), stored.Facts(), profile.Facts())...)
	}
	return profiles.SaveProfile(r.tx, character.ID, profile)
}

func (r *rosterImport) open(character dungeon.Character, row dungeon.PlayerRow) error {
	old, err := store.OpeningLines(r.tx, character.ID)
	if err != nil {
		return err
	}
	voided, err := store.VoidedOpeningLines(r.tx, character.ID)
	if err != nil {
		return err
	}
	lines, left := dungeon.WithoutVoided(row.Opening(old), old, voided)
	if len(left) > 0 {
		r.change(character.Name, game.Say("Saldo inicial"), dungeon.ListOpening(left), game.Say("un DM lo anuló, y no vuelve"))
	}
	for _, line := range lines {
		r.Gold, r.ItemCount = r.Gold+line.Gold, r.ItemCount+line.Quantity
	}
	if dungeon.SameOpening(old, lines) {
		return nil
	}
	if len(old) > 0 {
		r.Changed++
		r.change(character.Name, game.Say("Saldo inicial"), dungeon.ListOpening(old), dungeon.ListOpening(lines))
	}
	before, err := profiles.Packs(r.tx, []int64{character.ID})
	if err != nil {
		return err
	}
	if err := store.ReplaceOpeningLines(r.tx, r.by.ID, character.ID, lines, r.env.Now()); err != nil {
		return err
	}
	debts, err := books.Debts(r.tx, before)
	if len(debts) > 0 {
		r.doubt(row, game.Say("ya se ha gastado parte del saldo inicial, y %v.", game.Join(debts)))
	}
	return err
}
