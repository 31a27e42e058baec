package game

import (
	"strings"
	"time"
)

// OpenRegistration is how long a whitelist entry can be claimed without its link.
// Discord ids are public, so an entry must not stay open to whoever knows one.
const OpenRegistration = 48 * time.Hour

// Allowed is an entry of the whitelist.
type Allowed struct {
	DiscordID  string
	Note       string
	UserName   string // of the user with this id, if there is one
	HasWayIn   bool   // that user can log in already, and becomes a DM on doing so
	OnlyByLink bool
	CreatedAt  time.Time
	RenewedAt  time.Time
	ClaimedAt  time.Time // zero while unclaimed
}

// OpenUntil is when registering without the invite link stops working.
func (a Allowed) OpenUntil() time.Time { return a.RenewedAt.Add(OpenRegistration) }

// IsOpen reports whether the id alone is enough to register.
func (a Allowed) IsOpen(now time.Time) bool { return !a.OnlyByLink && now.Before(a.OpenUntil()) }

// IsNumericID reports whether an id is all digits, as Discord's are. Any other is probably a username.
func IsNumericID(discordID string) bool { return strings.Trim(discordID, "0123456789") == "" }

// LinkPurpose says what a one-time link does.
type LinkPurpose string

// The one-time links.
const (
	FirstRunLink LinkPurpose = "first_run"
	InviteLink   LinkPurpose = "invite"
	ResetLink    LinkPurpose = "reset"
	MergeLink    LinkPurpose = "merge"    // joins an email account to a player
	PersonalLink LinkPurpose = "personal" // lets a player in, to the players' pages only
)

// Lifetime is how long a link of this purpose is good for.
func (p LinkPurpose) Lifetime() time.Duration {
	if p == InviteLink || p == MergeLink {
		return 7 * 24 * time.Hour
	}
	return 24 * time.Hour
}

// Link is a one-time link, without its token.
type Link struct {
	Purpose LinkPurpose
	Subject string // a Discord id for an invite, and else a user's id
	Name    string // of the user it concerns, if there is one
	MakerID string // "" for the first run, and for a link stored before makers were
}

// LinkStatus says how a player's last personal link stands. At most one of its times is set.
type LinkStatus struct {
	UnusedUntil  time.Time // when the link expires, if it has not been used
	SessionUntil time.Time // when the session that it opened ends
}
