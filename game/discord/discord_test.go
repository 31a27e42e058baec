package discord

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/internal/seeded"
)

func TestTheKnownSignature(t *testing.T) {
	app := Application{PublicKey: "3b6a27bcceb6a42d62a3a8d02a6f0d73653215771de243a63ac048a18b59da29"}
	const signature = "f2053542c8500e9bf6b68eb1efc69823f8c01c7718ab0353b125826418494b6ed523027cf852f54edf27d3d3e13f3de15968b6df027ae1fc5dcab21f0b7ff30c"
	body := []byte(`{"type":1}`)
	if !app.Signed("1700000000", body, signature) {
		t.Error("the good signature was refused")
	}
	if app.Signed("1700000001", body, signature) || app.Signed("1700000000", body, signature[2:]) || (Application{}).Signed("1700000000", body, signature) {
		t.Error("a bad signature was taken")
	}
}

func TestAvatars(t *testing.T) {
	for want, person := range map[string]Person{
		"/avatars/5/a_f0.png?size=64": {ID: "5", Avatar: "a_f0"},
		"/embed/avatars/1.png":        {ID: "111111111111111111", Discriminator: "0"},
		"/embed/avatars/2.png":        {ID: "111111111111111111", Discriminator: "1337"},
		"/embed/avatars/0.png":        {ID: "ejemplo-1", Avatar: "../x"},
	} {
		if got := person.AvatarURL(); got != AvatarHost+want {
			t.Errorf("%+v: got %s, want %s", person, got, want)
		}
	}
}

func TestAnyNameCanBeStored(t *testing.T) {
	if got := (Person{Username: "c", GlobalName: "b", Nick: "a"}).Name() + (Person{Username: "c", GlobalName: "b"}).Name(); got != "ab" {
		t.Errorf("got %s", got)
	}
	seeded.Check(t, func(t *rapid.T) {
		name := Person{ID: "1", Nick: rapid.String().Draw(t, "nick"), Username: rapid.StringN(0, 300, -1).Draw(t, "username")}.Name()
		if _, err := game.Line("", name, game.MaxName); err != nil || !utf8.ValidString(name) {
			t.Fatalf("%q: %v", name, err)
		}
	})
}

func TestWebhookAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"https://discord.com/api/webhooks/12/a-B_c":                   "12/ a-B_c",
		"  <https://ptb.discord.com/api/v10/webhooks/12/t/>\r\n":      "12/ t",
		"https://canary.discordapp.com/api/webhooks/12/t":             "12/ t",
		"https://discordapp.com/api/webhooks/12/t?wait=1&thread_id=7": "12/7 t",
		"https://discord.com/api/webhooks/12/t?thread_id=x":           "",
		"http://discord.com/api/webhooks/12/t":                        "",
		"https://discord.com.example/api/webhooks/12/t":               "",
		"https://discord.com/api/webhooks/12/t/../../x":               "",
		"https://discord.com/channels/1/2":                            "",
	} {
		w, err := ReadWebhook(address)
		if got := w.Channel() + " " + w.Token; (want == "") != (err != nil) || (err == nil && got != want) {
			t.Errorf("%q: got %q, %v", address, got, err)
		}
		if err != nil && strings.Contains(err.Error(), "12/t") {
			t.Errorf("the refusal quotes the token: %v", err)
		}
	}
}

func TestAPostIsSentOnlyWhenDiscordShowsAllOfIt(t *testing.T) {
	faults := rapid.SampledFrom([]Fault{"", RateLimited, Down, Silent, Gone})
	seeded.Check(t, func(t *rapid.T) {
		texts, post, outages := []string{"a", "b", "c"}, Post{State: Waiting}, 0
		post.Stands = true
		for post.State == Waiting {
			switch fault := faults.Draw(t, "fault"); fault {
			case "":
				post.Parts, outages = append(post.Parts, Part{Text: texts[post.Outdated(texts)]}), 0
				post = post.After(fault, texts, time.Unix(1, 0))
			case Down, Silent:
				outages++
				fallthrough
			default:
				post = post.After(fault, texts, time.Unix(1, 0))
			}
			if (post.State == Sent) != (len(post.Parts) == 3) || (post.State == Failed) != (outages == 5) {
				t.Fatalf("%+v after %d outages", post, outages)
			}
		}
	})
}
