package expedition

import (
	"cmp"
	"slices"

	accounts "meaculpa/db/account"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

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

// playerCharacters are read once, however many rows the player has.
type playerCharacters struct {
	byName   map[string]dungeon.Character // the first of each folded name
	unlisted []dungeon.Character          // those whose name the list does not have
}

func (r *rosterImport) charactersOf(user game.User, discordID string) (*playerCharacters, error) {
	if known := r.characters[user.ID]; known != nil {
		return known, nil
	}
	characters, err := store.CharactersOf(r.tx, user.ID)
	own := &playerCharacters{byName: map[string]dungeon.Character{}}
	for _, character := range characters {
		name := game.Fold(character.Name)
		if own.byName[name].ID == 0 {
			own.byName[name] = character
		}
		if !r.listed[listing{discordID, name}] {
			own.unlisted = append(own.unlisted, character)
		}
	}
	r.characters[user.ID] = own
	return own, err
}

// knownCharacter finds the character that a row is about, though it has been renamed. For a new one it gives the zero Character.
func (r *rosterImport) knownCharacter(user game.User, row dungeon.PlayerRow) (dungeon.Character, error) {
	own, err := r.charactersOf(user, row.DiscordID)
	if err != nil {
		return dungeon.Character{}, err
	}
	own.unlisted = slices.DeleteFunc(own.unlisted, func(c dungeon.Character) bool { return r.lines[c.ID] != 0 })
	namesake, unlisted := own.byName[game.Fold(row.Character)], own.unlisted
	if len(unlisted) == 0 {
		return namesake, nil
	}
	imported, err := store.ImportedAs(r.tx, user.ID, row.Character)
	if err != nil {
		return dungeon.Character{}, err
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
