package expedition

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action"
)

var errOnlyAPreview = errors.New("only a preview")

// PreviewPlayers says what importing a list would do, by doing it and rolling it back.
func (s *Service) PreviewPlayers(ctx context.Context, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	outcome, err := action.WriteSecret(ctx, s.env, by, game.Admin, func(tx *db.Tx) (dungeon.Outcome, error) {
		outcome, err := s.importPlayers(tx, by, file)
		return outcome, cmp.Or(err, errOnlyAPreview)
	})
	if errors.Is(err, errOnlyAPreview) {
		return outcome, nil
	}
	return outcome, err
}

// ImportPlayers adds the players and characters of a list, all or none. Gold and items become
// opening lines, which replace those of an earlier import and so are never doubled.
func (s *Service) ImportPlayers(ctx context.Context, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (dungeon.Outcome, error) {
		outcome, err := s.importPlayers(tx, by, file)
		if err := cmp.Or(err, dungeon.RefuseAll(outcome.Problems)); err != nil || len(outcome.Doubts) == 0 {
			return outcome, err
		}
		err = action.Confirm(ctx, "%v ¿Son correctos?", game.Join(outcome.Doubts))
		outcome.Doubts = nil
		return outcome, err
	})
}

func (s *Service) importPlayers(tx *db.Tx, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	catalog, err := s.env.Catalogs.Get(tx)
	if err != nil {
		return dungeon.Outcome{}, err
	}
	importer := rosterImport{Service: s, tx: tx, by: by, items: catalog.Workshop(), lines: map[int64]int{}}
	importer.Problems = slices.Clone(file.Problems)
	for _, row := range file.Players {
		if row.Doubtful {
			importer.Doubts = append(importer.Doubts, rolltable.AtLine(row.Line, game.Say("el ID %s acaba en ceros, como si una hoja de cálculo lo hubiera redondeado.", row.DiscordID)))
		}
		if err := importer.add(row); game.KindOf(err) != 0 {
			importer.Problems = append(importer.Problems, rolltable.AtLine(row.Line, game.TextOf(err)))
		} else if err != nil {
			return dungeon.Outcome{}, err
		}
	}
	importer.Problems, importer.Doubts = rolltable.Shorten(importer.Problems), rolltable.Shorten(importer.Doubts)
	return importer.Outcome, nil
}

type rosterImport struct {
	*Service
	dungeon.Outcome
	tx    *db.Tx
	by    game.User
	items *dungeon.Workshop
	lines map[int64]int // where each character was listed
}

func (r *rosterImport) add(row dungeon.PlayerRow) error {
	user, err := findPlayer(r.tx, row.DiscordID)
	if err == nil && user.ID == "" {
		r.NewPlayers++
		user, err = r.addPlayer(r.tx, row.DiscordID, cmp.Or(row.Name, row.Character, row.DiscordID))
	}
	if err != nil || row.Character == "" {
		return err
	}
	owned, err := store.CharactersOf(r.tx, user.ID)
	if err != nil {
		return err
	}
	character, err := r.enrol(r.tx, Joiner{DiscordID: row.DiscordID, CharacterName: row.Character})
	if err != nil {
		return err
	}
	if earlier, twice := r.lines[character.ID]; twice {
		return game.Refuse(game.Invalid, "«%s» ya aparece en la línea %s.", character.Name, game.ID(earlier))
	}
	if r.lines[character.ID] = row.Line; !slices.Contains(owned, character) {
		r.NewCharacters++
	}
	return r.open(character, row)
}

func (r *rosterImport) open(character dungeon.Character, row dungeon.PlayerRow) error {
	if row.Gold != nil {
		r.Gold += *row.Gold
	}
	for i, holding := range row.Items {
		row.Items[i].Item = r.items.ItemNamed(holding.Item).Name // as the catalog spells it, if it is there
		r.ItemCount += holding.Quantity
	}
	old, err := store.OpeningLines(r.tx, character.ID)
	lines := row.Opening(old)
	if err != nil || slices.EqualFunc(old, lines, func(a, b dungeon.Line) bool { return a.Gold == b.Gold && a.Item == b.Item && a.Quantity == b.Quantity }) {
		return err
	}
	if len(old) > 0 {
		r.Changed++
	}
	return store.ReplaceOpeningLines(r.tx, r.by.ID, character.ID, lines, r.env.Now())
}
