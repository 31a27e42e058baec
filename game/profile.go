package game

// UsernameFacts are what the form of a user's public name overwrites.
func (u User) UsernameFacts() Facts {
	return Facts{{Field: "username", Label: Say("Nombre de usuario"), Value: u.PublicName()}}
}

// AvatarFacts are what choosing from the gallery overwrites.
func (u User) AvatarFacts() Facts {
	return Facts{{Field: "avatarUrl", Label: Plain("Avatar"), Value: u.AvatarURL, Words: Say("otra imagen")}}
}
