// Package account holds the queries on users, the whitelist, sessions and settings.
package account

import (
	"slices"
	"strings"
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

const userFields = `u.id, u.name, ifnull(u.discord_id, ''), ifnull(u.username, ''), ifnull(u.email, ''),
	(SELECT ifnull(group_concat(role), '') FROM user_roles WHERE user_id = u.id),
	EXISTS (SELECT 1 FROM whitelist WHERE discord_id = u.discord_id), u.password_hash IS NOT NULL, u.created_at,
	ifnull(u.avatar_url, ''), u.deleted_at IS NOT NULL, u.discord_login, u.invited`

const selectUsers = `SELECT ` + userFields + ` FROM users u `

func userColumns(u *game.User) []any {
	return []any{&u.ID, &u.Name, &u.DiscordID, &u.Username, &u.Email, roleList{&u.Roles}, &u.Whitelisted, &u.HasPassword, db.Time(&u.CreatedAt),
		&u.AvatarURL, &u.Deleted, &u.DiscordLogin, &u.Invited}
}

// roleList reads roles separated by commas, and puts the weakest first.
type roleList struct{ roles *[]game.Role }

// Scan implements sql.Scanner.
func (l roleList) Scan(value any) error {
	granted, _ := value.(string)
	*l.roles = slices.DeleteFunc(slices.Clone(game.Roles), func(role game.Role) bool { return !strings.Contains(","+granted+",", ","+string(role)+",") })
	return nil
}

func noUser() error { return game.Refuse(game.NotFound, "Ese usuario no existe.") }

// User finds a user by id.
func User(tx *db.Tx, id string) (game.User, error) {
	return db.One(tx, userColumns, noUser(), selectUsers+`WHERE u.id = ?`, id)
}

// ActiveUser finds a user by id, unless they are deleted.
func ActiveUser(tx *db.Tx, id string) (game.User, error) {
	return db.One(tx, userColumns, noUser(), selectUsers+`WHERE u.id = ? AND u.deleted_at IS NULL`, id)
}

// UserByDiscordID gives the user with this Discord id, or the zero User.
func UserByDiscordID(tx *db.Tx, discordID string) (game.User, error) {
	return db.One(tx, userColumns, nil, selectUsers+`WHERE u.discord_id = ?`, discordID)
}

// KnownUser finds a user by Discord id.
func KnownUser(tx *db.Tx, discordID string) (game.User, error) {
	return db.One(tx, userColumns, game.Refuse(game.NotFound, "No hay ningún usuario con el ID %s.", discordID),
		selectUsers+`WHERE u.discord_id = ?`, discordID)
}

// UserByEmail gives the user with this address, or the zero User.
func UserByEmail(tx *db.Tx, email string) (game.User, error) {
	return db.One(tx, userColumns, nil, selectUsers+`WHERE u.email = ?`, email)
}

// UsernameTaken reports whether another user has a username, ignoring case.
func UsernameTaken(tx *db.Tx, username, byOtherThanID string) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM users WHERE username_key = ? AND id <> ?`, strings.ToLower(username), byOtherThanID)
}

// SetUsername changes a username. An email account has no other name, so its name follows.
func SetUsername(tx *db.Tx, id, username string) error {
	return tx.Exec(`UPDATE users SET username = ?1, username_key = ?2, name = iif(discord_id IS NULL, ?1, name) WHERE id = ?3`,
		username, strings.ToLower(username), id)
}

// Filter narrows a list of users.
type Filter struct {
	WithDiscordID bool
	NotDeleted    bool
	Role          game.Role
	SearchEmails  bool // only for those who may see them
}

// Users lists users by name. The search also reads their Discord ids, usernames and characters' names.
// A deleted user is listed only while they have characters, whose ledgers are still in use.
func Users(tx *db.Tx, filter Filter, q game.Query) (game.Page[game.User], error) {
	limit, offset := q.Window()
	users, err := db.All(tx, userColumns, selectUsers+`
		WHERE (NOT ?1 OR u.discord_id IS NOT NULL)
		  AND (u.deleted_at IS NULL OR (NOT ?6 AND EXISTS (SELECT 1 FROM characters c WHERE c.user_id = u.id AND c.deleted_at IS NULL)))
		  AND (?2 = '' OR EXISTS (SELECT 1 FROM user_roles WHERE user_id = u.id AND role = ?2))
		  AND (?3 = '' OR instr(fold(u.name), ?3) OR instr(u.discord_id, ?3) OR instr(fold(ifnull(u.username, '')), ?3)
		      OR (?7 AND instr(fold(ifnull(u.email, '')), ?3)) OR EXISTS (
		      SELECT 1 FROM characters c WHERE c.user_id = u.id AND c.deleted_at IS NULL AND instr(fold(c.name), ?3)))
		ORDER BY fold(u.name), u.created_at LIMIT ?4 OFFSET ?5`,
		filter.WithDiscordID, filter.Role, game.Fold(q.Search), limit, offset, filter.NotDeleted, filter.SearchEmails)
	return game.PageOf(q, users), err
}

// Accounts lists every user, deleted or not, newest first. The search reads names, usernames and emails.
func Accounts(tx *db.Tx, search string, slice game.Slice) (list game.Counted[game.User], err error) {
	const matching = `WHERE ?1 = '' OR instr(fold(u.name || ' ' || ifnull(u.username, '') || ' ' || ifnull(u.email, '')), ?1)`
	if list.Total, err = db.Value[int](tx, `SELECT count(*) FROM users u `+matching, game.Fold(search)); err != nil {
		return list, err
	}
	list.Rows, err = db.All(tx, userColumns, selectUsers+matching+` ORDER BY u.rowid DESC LIMIT ?2 OFFSET ?3`,
		game.Fold(search), slice.Limit, slice.Offset)
	return list, err
}

// AddUser stores a user with one role and no password.
func AddUser(tx *db.Tx, u game.User, role game.Role, now time.Time) (game.User, error) {
	err := tx.Exec(`INSERT INTO users (id, name, discord_id, username, username_key, email, created_at)
		VALUES (?, ?, nullif(?, ''), nullif(?, ''), nullif(?, ''), nullif(?, ''), ?)`,
		u.ID, u.Name, u.DiscordID, u.Username, strings.ToLower(u.Username), u.Email, db.Time(&now))
	if err != nil {
		return u, err
	}
	return Grant(tx, u.ID, role)
}

// Grant gives a user a role, and reads them back.
func Grant(tx *db.Tx, id string, role game.Role) (game.User, error) {
	if err := SetRole(tx, id, role, true); err != nil {
		return game.User{}, err
	}
	return User(tx, id)
}

// Rename changes a user's name.
func Rename(tx *db.Tx, id, name string) error {
	return tx.Exec(`UPDATE users SET name = ? WHERE id = ?`, name, id)
}

// ProveDiscordID records that Discord has confirmed a user's id.
func ProveDiscordID(tx *db.Tx, id, discordID string) error {
	return tx.Exec(`UPDATE users SET discord_id = ?, discord_login = 1 WHERE id = ?`, discordID, id)
}

// ForgetDiscordLogin lets an account be claimed again.
func ForgetDiscordLogin(tx *db.Tx, id string) error {
	return tx.Exec(`UPDATE users SET discord_login = 0 WHERE id = ?`, id)
}

// PasswordHash gives a user's hash, or "" if there is none.
func PasswordHash(tx *db.Tx, id string) (string, error) {
	return db.Value[string](tx, `SELECT ifnull(password_hash, '') FROM users WHERE id = ?`, id)
}

// SetPassword stores a hash, or clears it with "". It ends the user's sessions, and links by or for them.
func SetPassword(tx *db.Tx, id, hash string) error {
	if err := tx.Exec(`UPDATE users SET password_hash = nullif(?, '') WHERE id = ?`, hash, id); err != nil {
		return err
	}
	if err := endLinks(tx, id); err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM sessions WHERE user_id = ?`, id)
}

// SetRole grants or removes a role. Becoming or ceasing to be an admin ends the links by or for the user:
// one made for an ordinary account must not open an admin's.
func SetRole(tx *db.Tx, id string, role game.Role, granted bool) error {
	if role == game.Admin {
		if err := endLinksOnAdminChange(tx, id, granted); err != nil {
			return err
		}
	}
	if granted {
		return tx.Exec(`INSERT OR IGNORE INTO user_roles (user_id, role) VALUES (?, ?)`, id, role)
	}
	return tx.Exec(`DELETE FROM user_roles WHERE user_id = ? AND role = ?`, id, role)
}

// HasAdmin reports whether any admin has a password.
// One who needs Discord to log in could not fix a broken Discord login.
func HasAdmin(tx *db.Tx) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM user_roles r JOIN users u ON u.id = r.user_id
		JOIN whitelist w ON w.discord_id = u.discord_id WHERE r.role = 'admin' AND u.password_hash IS NOT NULL LIMIT 1`)
}

// Merge moves an email account's address, username and roles to a player, and deletes it.
// Its password and avatar move too, unless the player has their own.
func Merge(tx *db.Tx, from game.User, intoID string) error {
	hash, err := PasswordHash(tx, from.ID)
	if err != nil {
		return err
	}
	for _, statement := range []string{
		`INSERT OR IGNORE INTO user_roles (user_id, role) SELECT ?2, role FROM user_roles WHERE user_id = ?1`,
		`UPDATE avatars SET user_id = ?2 WHERE user_id = ?1 AND (SELECT avatar_url FROM users WHERE id = ?2) IS NULL`,
		`UPDATE activity SET subject_id = ?2 WHERE subject_id = ?1`,
		`DELETE FROM links WHERE subject IN (?1, ?2)`,
		`DELETE FROM users WHERE id = ?1 AND id <> ?2`,
	} {
		if err := tx.Exec(statement, from.ID, intoID); err != nil {
			return err
		}
	}
	return tx.Exec(`UPDATE users SET email = ?, username = ?, username_key = ?, password_hash = ifnull(password_hash, nullif(?, '')),
		avatar_url = ifnull(avatar_url, nullif(?, '')) WHERE id = ?`,
		from.Email, from.Username, strings.ToLower(from.Username), hash, from.AvatarURL, intoID)
}

// Anonymise deletes all that names a user or lets them in. Their row stays, for what points to it.
// The expeditions know a player by Discord id, so a user who had one gets a placeholder id.
func Anonymise(tx *db.Tx, user game.User, now time.Time) error {
	if err := DeleteAllowed(tx, user.DiscordID); err != nil {
		return err
	}
	err := tx.Exec(`UPDATE activity SET subject_id = ?, subject_discord_id = NULL WHERE subject_discord_id = ?`, user.ID, user.DiscordID)
	if err != nil {
		return err
	}
	for _, rows := range []string{
		`sessions WHERE user_id`, `user_roles WHERE user_id`, `avatars WHERE user_id`, `links WHERE subject`, `requests WHERE actor_id`,
		`discord_profiles WHERE user_id`, `join_requests WHERE user_id`,
	} {
		if err := tx.Exec(`DELETE FROM `+rows+` = ?`, user.ID); err != nil {
			return err
		}
	}
	return tx.Exec(`UPDATE users SET name = ?, discord_id = iif(discord_id IS NULL, NULL, 'eliminado-' || substr(id, 1, 13)),
		username = NULL, username_key = NULL, email = NULL, password_hash = NULL, discord_login = 0, avatar_url = NULL,
		invited = 0, name_before_claim = NULL, deleted_at = ? WHERE id = ?`,
		game.DeletedName, db.Time(&now), user.ID)
}
