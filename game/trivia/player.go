package trivia

// Player is what anyone who plays may know of a user.
type Player struct {
	ID        string  `json:"id"`
	Username  string  `json:"username"`  // their name, if they have no username
	AvatarURL *string `json:"avatarUrl"` // nil until they choose one
}

// Profile is a player with what they have earned.
type Profile struct {
	Player
	XP           int
	Achievements []Achievement // those unlocked, the latest first
}
