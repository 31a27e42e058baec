package game

import (
	"net/mail"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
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
	ID          string
	Name        string
	DiscordID   string
	Username    string
	Email       string
	Roles       []Role // as granted; see Can
	Whitelisted bool
	HasPassword bool
	CreatedAt   time.Time
}

// Has reports whether a role was granted, in force or not.
func (u User) Has(role Role) bool { return slices.Contains(u.Roles, role) }

// Can reports whether the user may act in a role now. Any member is a Player,
// an admin holds every power, and dm and admin count only on the whitelist.
func (u User) Can(role Role) bool {
	switch {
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
	case role == DM:
		return Refuse(Forbidden, "Esto es solo para DMs. Pide a un administrador que te añada a la lista de permitidos.")
	case role == Moderator:
		return Refuse(Forbidden, "Esto es solo para moderadores.")
	default:
		return Refuse(Forbidden, "Esto es solo para administradores.")
	}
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

// Username checks the public name of an email account.
func Username(text string) (string, error) {
	name, err := Line("username", text, 32)
	if err == nil && utf8.RuneCountInString(name) < 3 {
		return "", RefuseField("username", "El nombre de usuario necesita al menos 3 caracteres.")
	}
	return name, err
}
