package game

// Side is one of the two accounts in a merge.
type Side string

// The sides.
const (
	EmailSide   Side = "correo"
	DiscordSide Side = "discord"
)

// Keep says whose history stays, for each game that both accounts of a merge have played.
type Keep map[Pastime]Side

// HistoryClash is a game that both accounts have played. Two histories cannot be joined, so one must be chosen.
type HistoryClash struct {
	Pastime        Pastime
	Game           Text
	Email, Discord Text // each history, in a few words
}
