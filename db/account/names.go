package account

import (
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/discord"
)

func anyReadsLike(tx *db.Tx, name, query string, args ...any) (bool, error) {
	names, err := db.All(tx, db.Single[string], query, args...)
	key := game.NameKey(name)
	return slices.ContainsFunc(names, func(other string) bool { return game.NameKey(other) == key }), err
}

// NameShown reports whether a name reads like the name or the username of a user other than the one given.
func NameShown(tx *db.Tx, name, exceptUserID string) (bool, error) {
	return anyReadsLike(tx, name, `SELECT name FROM users WHERE id <> ?1
		UNION SELECT username FROM users WHERE id <> ?1 AND username IS NOT NULL`, exceptUserID)
}

// NameOfAdmin reports whether a name reads like an admin's name or username.
func NameOfAdmin(tx *db.Tx, name string) (bool, error) {
	return anyReadsLike(tx, name, `WITH admins AS (
			SELECT name, username FROM users JOIN user_roles ON user_id = id AND role = 'admin' JOIN whitelist USING (discord_id))
		SELECT name FROM admins UNION SELECT username FROM admins WHERE username IS NOT NULL`)
}

// AddDiscordPlayer stores a player who arrives from Discord, where nobody can be asked for another name.
// If someone here already goes by theirs, their handle follows it in brackets.
func AddDiscordPlayer(tx *db.Tx, id string, person discord.Person, now time.Time) (game.User, error) {
	name := person.Name()
	shown, err := NameShown(tx, name, "")
	if err != nil {
		return game.User{}, err
	}
	if shown {
		handle := discord.Person{ID: person.ID, Username: person.Username}.Name()
		letters, suffix := []rune(name), []rune(" ("+handle+")")
		room := max(game.MaxName-len(suffix), 1)
		name = string(letters[:min(len(letters), room)]) + string(suffix)
	}
	return AddUser(tx, game.User{ID: id, Name: name, DiscordID: person.ID}, game.Player, now)
}
