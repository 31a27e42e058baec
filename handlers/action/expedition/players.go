package expedition

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Players lists those who have a Discord id, with their characters.
func (s *Service) Players(ctx context.Context, by game.User, q game.Query) (game.Page[dungeon.Player], error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.Page[dungeon.Player], error) {
		users, err := accounts.Users(tx, accounts.Filter{WithDiscordID: true}, q)
		page := game.Page[dungeon.Player]{Query: q, More: users.More, Rows: make([]dungeon.Player, len(users.Rows))}
		for i := 0; err == nil && i < len(users.Rows); i++ {
			page.Rows[i].User = users.Rows[i]
			page.Rows[i].Characters, err = store.CharactersOf(tx, users.Rows[i].ID)
		}
		return page, err
	})
}

// Player gives one user with their characters.
func (s *Service) Player(ctx context.Context, by game.User, discordID string) (dungeon.Player, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (found dungeon.Player, err error) {
		if found.User, err = accounts.KnownUser(tx, discordID); err == nil {
			found.Characters, err = store.CharactersOf(tx, found.ID)
		}
		return found, err
	})
}

// Characters lists every character, by player.
func (s *Service) Characters(ctx context.Context, by game.User) ([]dungeon.Character, error) {
	return action.Read(ctx, s.env, by, game.DM, store.Characters)
}

// AddPlayer registers a player, who has no password, and a first character if one is named.
func (s *Service) AddPlayer(ctx context.Context, by game.User, discordID, name, character string) (game.User, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.User, error) {
		user, err := findPlayer(tx, discordID)
		if err != nil {
			return user, err
		}
		if user.ID != "" {
			return user, game.InField("discord_id", game.Refuse(game.Conflict, "El ID %s ya es de %s.", user.DiscordID, user.Name))
		}
		if user, err = s.addPlayer(tx, user.DiscordID, name); err == nil && strings.TrimSpace(character) != "" {
			_, err = s.addCharacter(tx, user.ID, "personaje", character)
		}
		return user, err
	})
}

// findPlayer checks a typed id. If nobody has it, the User holds only that id.
func findPlayer(tx *db.Tx, typed string) (game.User, error) {
	discordID, err := game.DiscordID("discord_id", typed)
	if err != nil {
		return game.User{}, err
	}
	user, err := accounts.UserByDiscordID(tx, discordID)
	user.DiscordID = discordID
	return user, err
}

func (s *Service) addPlayer(tx *db.Tx, discordID, name string) (game.User, error) {
	name, err := game.Name("nombre", name)
	if err != nil {
		return game.User{}, err
	}
	return accounts.AddUser(tx, game.User{ID: uuid.NewString(), Name: name, DiscordID: discordID}, game.Player, s.env.Now())
}

// enrol gives the character that a joiner names, making it and its player if they are new.
func (s *Service) enrol(tx *db.Tx, joiner Joiner) (dungeon.Character, error) {
	user, err := findPlayer(tx, joiner.DiscordID)
	if err == nil && user.ID == "" {
		user, err = s.addPlayer(tx, user.DiscordID, joiner.PlayerName)
	}
	if err != nil {
		return dungeon.Character{}, err
	}
	return s.findOrAddCharacter(tx, user.ID, "personaje", joiner.CharacterName)
}

func (s *Service) findOrAddCharacter(tx *db.Tx, userID, field, name string) (dungeon.Character, error) {
	own, err := store.CharactersOf(tx, userID)
	if character, found := withName(own, name); found || err != nil {
		return character, err
	}
	return s.addCharacter(tx, userID, field, name)
}

// withName finds a character by its name, whatever the case, accents and spacing.
func withName(characters []dungeon.Character, name string) (dungeon.Character, bool) {
	key := func(name string) string { return game.Fold(game.NameKey(name)) }
	if i := slices.IndexFunc(characters, func(c dungeon.Character) bool { return key(c.Name) == key(name) }); i >= 0 {
		return characters[i], true
	}
	return dungeon.Character{}, false
}

// AddCharacter gives a user another character.
func (s *Service) AddCharacter(ctx context.Context, by game.User, discordID, name string) (dungeon.Character, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Character, error) {
		user, err := accounts.KnownUser(tx, discordID)
		if err != nil {
			return dungeon.Character{}, err
		}
		return s.addCharacter(tx, user.ID, "nombre", name)
	})
}

// addCharacter also makes a player of a DM who gets a character.
func (s *Service) addCharacter(tx *db.Tx, userID, field, name string) (dungeon.Character, error) {
	name, err := game.Name(field, name)
	if err == nil {
		err = accounts.SetRole(tx, userID, game.Player, true)
	}
	if err != nil {
		return dungeon.Character{}, err
	}
	return store.AddCharacter(tx, userID, name, s.env.Now())
}

// onCharacter runs a DM's change to one character.
func (s *Service) onCharacter(ctx context.Context, by game.User, id int64, work func(*db.Tx, dungeon.Character) error) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		character, err := store.Character(tx, id)
		if err == nil {
			err = work(tx, character)
		}
		return err
	})
}

// RenameCharacter changes a character's name everywhere.
func (s *Service) RenameCharacter(ctx context.Context, by game.User, id int64, name string) error {
	return s.onCharacter(ctx, by, id, func(tx *db.Tx, character dungeon.Character) error {
		if err := action.Fresh(ctx, character.Facts()); err != nil {
			return err
		}
		name, err := game.Name("nombre", name)
		if err != nil {
			return err
		}
		return store.RenameCharacter(tx, id, name)
	})
}

// DeleteCharacter removes a character that has no history.
func (s *Service) DeleteCharacter(ctx context.Context, by game.User, id int64) error {
	return s.onCharacter(ctx, by, id, func(tx *db.Tx, character dungeon.Character) error {
		hasHistory, err := store.HasHistory(tx, id)
		if err != nil {
			return err
		}
		if hasHistory {
			return game.Refuse(game.Conflict, "%s está en alguna expedición o tiene líneas en su libro de cuentas, y no se puede eliminar.", character.Name)
		}
		if err := action.Confirm(ctx, "¿Eliminar «%s» para siempre?", character.Name); err != nil {
			return err
		}
		return store.DeleteCharacter(tx, id, s.env.Now())
	})
}
