package expedition

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"meaculpa/db"
	accounts "meaculpa/db/account"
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
		outcome.Changes = nil // a repeat needs only the counts
		if err := cmp.Or(err, dungeon.RefuseAll(outcome.Problems)); err != nil || len(outcome.Doubts) == 0 {
			return outcome, err
		}
		err = action.Confirm(ctx, "%v ¿Importar así?", game.Join(outcome.Doubts))
		outcome.Doubts = nil
		return outcome, err
	})
}

func (s *Service) importPlayers(tx *db.Tx, by game.User, file dungeon.Import) (dungeon.Outcome, error) {
	catalog, err := s.env.Catalogs.Get(tx)
	if err != nil {
		return dungeon.Outcome{}, err
	}
	importer := rosterImport{Service: s, tx: tx, by: by, items: catalog.Workshop(), lines: map[int64]int{},
		listed: map[listing]bool{}, players: map[string]string{}}
	for _, row := range file.Players {
		importer.listed[listing{row.DiscordID, game.Fold(row.Character)}] = true
	}
	importer.Problems = slices.Clone(file.Problems)
	for _, row := range file.Players {
		if row.Doubtful {
			importer.doubt(row, game.Say("el ID %s acaba en ceros, como si una hoja de cálculo lo hubiera redondeado.", row.DiscordID))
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
	tx      *db.Tx
	by      game.User
	items   *dungeon.Workshop
	lines   map[int64]int     // where each character was listed
	listed  map[listing]bool  // every character that the file names
	players map[string]string // the name that the file first gives each Discord id
}

type listing struct{ discordID, foldedName string }

func (r *rosterImport) doubt(row dungeon.PlayerRow, text game.Text) {
	r.Doubts = append(r.Doubts, rolltable.AtLine(row.Line, text))
}

func (r *rosterImport) change(subject string, field, before, after game.Text) {
	r.Changes = append(r.Changes, dungeon.Change{Subject: game.Say("%v · %v", game.Plain(subject), field), Before: before, After: after})
}

func (r *rosterImport) add(row dungeon.PlayerRow) error {
	r.items.SpellItems(row)
	user, err := r.player(row)
	if err != nil || row.Character == "" {
		return err
	}
	character, err := r.knownCharacter(user, row)
	if err == nil && character.ID == 0 {
		r.NewCharacters++
		character, err = r.addCharacter(r.tx, user.ID, "personaje", row.Character)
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
	return r.open(character, row)
}

// player finds or adds a row's player, and gives them the row's name.
func (r *rosterImport) player(row dungeon.PlayerRow) (game.User, error) {
	named := r.players[row.DiscordID]
	r.players[row.DiscordID] = cmp.Or(named, row.Name)
	user, err := findPlayer(r.tx, row.DiscordID)
	switch {
	case err != nil:
		return user, err
	case user.ID == "":
		r.NewPlayers++
		return r.addPlayer(r.tx, row.DiscordID, cmp.Or(row.Name, row.Character, row.DiscordID))
	case named != "" && row.Name != "" && game.Fold(row.Name) != game.Fold(named):
		r.doubt(row, game.Say("la lista ya ha llamado «%s» a este jugador, y no usaré «%s».", named, row.Name))
	}
	if named != "" || row.Name == "" || row.Name == user.Name {
		return user, nil
	}
	name, err := game.Name("nombre", row.Name)
	if err != nil || name == user.Name {
		return user, err
	}
	r.change(row.DiscordID, game.Say("Jugador"), game.Plain(user.Name), game.Plain(name))
	return user, accounts.Rename(r.tx, user.ID, name)
}

// knownCharacter finds the character that a row is about, though it has been renamed. For a new one it gives the zero Character.
func (r *rosterImport) knownCharacter(user game.User, row dungeon.PlayerRow) (dungeon.Character, error) {
	owned, err := store.CharactersOf(r.tx, user.ID)
	if err != nil {
		return dungeon.Character{}, err
	}
	imported, err := store.ImportedAs(r.tx, user.ID, row.Character)
	if err != nil {
		return dungeon.Character{}, err
	}
	var namesake dungeon.Character
	var unlisted []dungeon.Character
	for _, character := range owned {
		if game.Fold(character.Name) == game.Fold(row.Character) && namesake.ID == 0 {
			namesake = character
		} else if !r.listed[listing{row.DiscordID, game.Fold(character.Name)}] && r.lines[character.ID] == 0 {
			unlisted = append(unlisted, character)
		}
	}
	renamed := slices.IndexFunc(unlisted, func(c dungeon.Character) bool { return slices.Contains(imported, c.ID) })
	switch {
	case renamed >= 0 && !slices.Contains(imported, namesake.ID):
		r.change(row.Character, game.Say("Personaje"), game.Say("su nombre en la lista"), game.Say("ahora es «%s»", unlisted[renamed].Name))
		return unlisted[renamed], nil
	case namesake.ID != 0:
		return namesake, nil
	default:
		return r.characterWithOpening(unlisted, row)
	}
}

// characterWithOpening takes a row for the character that was imported with just its gold and items, so that nobody
// is given them twice unasked.
func (r *rosterImport) characterWithOpening(unlisted []dungeon.Character, row dungeon.PlayerRow) (dungeon.Character, error) {
	lines, other := row.Opening(nil), ""
	for i := 0; i < len(unlisted) && len(lines) > 0; i++ {
		old, err := store.OpeningLines(r.tx, unlisted[i].ID)
		if err != nil {
			return dungeon.Character{}, err
		}
		if dungeon.SameOpening(old, lines) {
			r.doubt(row, game.Say("tomo a «%s» por «%s», que se importó con lo mismo. Si son dos personajes, pon los dos en la lista.", row.Character, unlisted[i].Name))
			return unlisted[i], nil
		}
		if len(old) > 0 {
			other = unlisted[i].Name
		}
	}
	if other != "" {
		r.doubt(row, game.Say("«%s» será un personaje nuevo, y «%s» conserva su saldo inicial. Si son el mismo, usa ese nombre en la lista.", row.Character, other))
	}
	return dungeon.Character{}, nil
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
	return store.ReplaceOpeningLines(r.tx, r.by.ID, character.ID, lines, r.env.Now())
}
