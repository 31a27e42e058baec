package game

import "time"

// ActKind says what was done to the community's accounts or data.
type ActKind string

// The kinds of Act. They are stored, so a value never changes.
const (
	RoleGranted       ActKind = "role_granted" // Detail is the Role
	RoleRemoved       ActKind = "role_removed" // Detail is the Role
	EntryAdded        ActKind = "entry_added"
	EntryOpened       ActKind = "entry_opened"
	EntryClosed       ActKind = "entry_closed" // to all but its invite link
	EntryRemoved      ActKind = "entry_removed"
	ClaimTakenBack    ActKind = "claim_taken_back"
	LinkMade          ActKind = "link_made"  // Detail is the LinkPurpose
	LinkUsed          ActKind = "link_used"  // Detail is the LinkPurpose
	LinkEnded         ActKind = "link_ended" // a personal link, with its sessions
	AdminCreated      ActKind = "admin_created"
	PasswordForced    ActKind = "password_forced"
	PasswordDisowned  ActKind = "password_disowned"
	AccountDeleted    ActKind = "account_deleted"
	SettingsSaved     ActKind = "settings_saved"
	BackupDownloaded  ActKind = "backup_downloaded"
	BackupRestored    ActKind = "backup_restored"
	SecretKeyReplaced ActKind = "secret_key_replaced"
)

// Act is one line of the admins' activity log.
type Act struct {
	Kind    ActKind
	Detail  string
	Actor   Named // zero for the command line
	Subject Named // zero if it concerns no one
	At      time.Time
}

// Named is someone in an Act. A whitelisted id that nobody has yet has only its DiscordID.
type Named struct {
	UserID    string
	DiscordID string
	Name      string // as it is now: names are not copied, so deleting an account erases it here too
	Deleted   bool
}
