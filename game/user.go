package game

import (
	"cmp"
	"net/mail"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Role is one of a user's powers. Roles add up.
type Role string

// The roles, weakest first.
const (
	Player    Role = "player"
	DM        Role = "dm"
	Moderator Role = "moderator"
	Admin     Role = "admin"
)

// Roles lists every role, weakest first.
var Roles = []Role{Player, DM, Moderator, Admin}

// User is a member of the community. The zero User is nobody.
type User struct {
	ID           string
	Name         string
	DiscordID    string
	Username     string
	Email        string
	AvatarURL    string
	Roles        []Role // as granted; see Can
	Whitelisted  bool
	HasPassword  bool
	DiscordLogin bool // they have logged in with Discord
	Invited      bool // an invite link, or whoever runs the server, vouched for their registration
	Deleted      bool // their personal data is erased, and they cannot log in
	ByLink       bool // they came in by a personal link, so they act as a player whatever their roles
	CreatedAt    time.Time
}

// DeletedName replaces a deleted user's name in ledgers and in rivals' histories.
const DeletedName = "Usuario eliminado"

// PublicName is what other players call the user.
func (u User) PublicName() string { return cmp.Or(u.Username, u.Name) }

// Rank is the highest of admin, moderator and player that the user may act as. Versus knows only these three.
func (u User) Rank() Role {
	for _, role := range []Role{Admin, Moderator} {
		if u.Can(role) {
			return role
		}
	}
	return Player
}

// HasWayIn reports whether someone can log in to the account, which can then no longer be claimed.
func (u User) HasWayIn() bool { return u.HasPassword || u.DiscordLogin }

// IsUnprovenClaim reports whether the account is a player's, held by someone whom neither Discord nor an invite
// link has vouched for. Ids are public, so its holder may be a stranger.
func (u User) IsUnprovenClaim() bool {
	return u.DiscordID != "" && u.Has(Player) && u.HasPassword && !u.DiscordLogin && !u.Invited
}

// KeepsPasswordOnLink reports whether linking an email account through Discord leaves the player's password.
// An admin's opens the backups, so access to their Discord alone must not replace it.
func (u User) KeepsPasswordOnLink() bool {
	return u.HasPassword && u.Has(Admin) && !u.IsUnprovenClaim()
}

// CanHavePassword reports whether a password would let the user in: by email, or by a whitelisted Discord id.
func (u User) CanHavePassword() bool { return u.HasWayIn() && (u.Email != "" || u.Whitelisted) }

// Has reports whether a role was granted, in force or not.
func (u User) Has(role Role) bool { return slices.Contains(u.Roles, role) }

// Can reports whether the user may act in a role now. Any member is a Player,
// an admin holds every power, and dm and admin count only on the whitelist.
func (u User) Can(role Role) bool {
	switch {
	case u.ByLink:
		return role == Player
	case u.Whitelisted && u.Has(Admin):
		return true
	case role == Player:
		return u.ID != ""
	case role == Moderator:
		return u.Has(Moderator)
	default:
		return u.Whitelisted && u.Has(role)
	}
}

// Require refuses a user who may not act in a role.
func (u User) Require(role Role) error {
	switch {
	case u.Can(role):
		return nil
	case u.ID == "":
		return Refuse(Unauthenticated, "Inicia sesión para continuar.")
	case u.ByLink:
		return onlyByLink()
	case role == DM:
		return Refuse(Forbidden, "Esto es solo para DMs. Pide a un administrador que te añada a la lista de permitidos.")
	case role == Moderator:
		return Refuse(Forbidden, "Esto es solo para moderadores.")
	default:
		return Refuse(Forbidden, "Esto es solo para administradores.")
	}
}

// HasFullLogin reports whether the user is logged in, and not by a personal link.
func (u User) HasFullLogin() bool { return u.Can(Player) && !u.ByLink }

// RequireFullLogin refuses a user who is not logged in, or came in by a personal link.
func (u User) RequireFullLogin() error {
	if u.ByLink {
		return onlyByLink()
	}
	return u.Require(Player)
}

func onlyByLink() error {
	return Refuse(Forbidden, "Esto es solo para quien entra con contraseña o con Discord. Tu enlace personal abre tus personajes, el tablón y la tienda.")
}

// CheckPassword holds a new password to its length limits.
func CheckPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < 8 || n > 256 {
		return RefuseField("password", "La contraseña debe tener entre 8 y 256 caracteres.")
	}
	return nil
}

// Email checks an address and lower-cases it.
func Email(text string) (string, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if parsed, err := mail.ParseAddress(text); err != nil || parsed.Address != text || len(text) > 254 {
		return "", RefuseField("email", "Escribe un correo como ana@ejemplo.com.")
	}
	return text, nil
}

// Username checks a public name. It drops what cannot be seen, so that two names that read alike are alike.
func Username(text string) (string, error) {
	name, err := Line("username", norm.NFC.String(text), 32)
	if err != nil {
		return "", err
	}
	if name = visibleText(name); utf8.RuneCountInString(name) < 3 {
		return "", RefuseField("username", "El nombre de usuario necesita al menos 3 caracteres.")
	}
	return name, checkName("username", name)
}
