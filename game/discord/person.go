package discord

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"meaculpa/game"
)

// AvatarHost is the one other host that pages load anything from.
const AvatarHost = "https://cdn.discordapp.com"

// Person is a user as Discord describes them.
type Person struct {
	ID            string `json:"id"`
	Username      string `json:"username"`
	GlobalName    string `json:"global_name"`
	Discriminator string `json:"discriminator"`
	Avatar        string `json:"avatar"`
	Nick          string `json:"-"` // in our server
}

// Name is the first of the person's names that meets the rules for names, or else their id.
func (p Person) Name() string {
	for _, name := range []string{p.Nick, p.GlobalName, p.Username} {
		words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		letters := []rune(strings.Join(words, " "))
		if name, err := game.Name("", string(letters[:min(len(letters), game.MaxName)])); err == nil {
			return name
		}
	}
	return p.ID
}

var avatarHash = regexp.MustCompile(`^\w{1,64}$`)

// AvatarURL is the person's picture, or the default one that Discord shows for them.
func (p Person) AvatarURL() string {
	if avatarHash.MatchString(p.Avatar) && snowflake.MatchString(p.ID) {
		return fmt.Sprintf("%s/avatars/%s/%s.png?size=64", AvatarHost, p.ID, p.Avatar)
	}
	var index uint64
	if legacy, err := strconv.ParseUint(p.Discriminator, 10, 16); err == nil && legacy != 0 {
		index = legacy % 5
	} else if id, err := strconv.ParseUint(p.ID, 10, 64); err == nil {
		index = (id >> 22) % 6
	}
	return fmt.Sprintf("%s/embed/avatars/%d.png", AvatarHost, index)
}
