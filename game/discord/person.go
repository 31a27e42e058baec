package discord

import (
	"cmp"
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

// Name is the person's display name, cleaned for storing.
func (p Person) Name() string {
	tidy := func(name string) string {
		return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	}
	letters := []rune(cmp.Or(tidy(p.Nick), tidy(p.GlobalName), tidy(p.Username), p.ID))
	return string(letters[:min(len(letters), game.MaxName)])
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
