package game

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"
)

// Fact is one stored value that a form shows, and would overwrite.
type Fact struct {
	Field string // the form's field; any unique name for a value that has none
	Label Text
	Value string // exactly as the field is drawn with it
	Words Text   // the value for people, where Value is a code such as an id
	// Optional is for a row that a form leaves alone if it does not list it. Its coming makes no form stale.
	Optional bool
}

// Tick is the Fact of a checkbox.
func Tick(field string, label Text, ticked bool) Fact {
	if ticked {
		return Fact{Field: field, Label: label, Value: "1", Words: Say("sí")}
	}
	return Fact{Field: field, Label: label, Words: Say("no")}
}

// Facts are all that one form would overwrite.
type Facts []Fact

// Version is a short hash of each of the facts that a form was drawn from. The empty Version is a request that names none.
type Version string

func shortHash(text string) string {
	// A browser sends line breaks as CRLF, whatever it was given.
	hash := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return base64.RawURLEncoding.EncodeToString(hash[:5])
}

func hashFact(field, value string) string { return shortHash(field) + "~" + shortHash(value) }

// Version gives what a form carries to say that it was drawn from these facts.
func (facts Facts) Version() Version {
	hashes := []string{"v"} // so that no facts are still a version
	for _, fact := range facts {
		hashes = append(hashes, hashFact(fact.Field, fact.Value))
	}
	return Version(strings.Join(hashes, "."))
}

// Held reports whether a field had this value when the form was drawn.
func (v Version) Held(field, value string) bool {
	return strings.Contains(string(v), "."+hashFact(field, value))
}

// maxChangesShown keeps the message short when a whole table has changed.
const maxChangesShown = 8

// Check refuses a form that was drawn from other facts, and says which have changed.
func (v Version) Check(facts Facts) error {
	if v == "" || v == facts.Version() {
		return nil
	}
	seen := map[string]string{}
	for pair := range strings.SplitSeq(strings.TrimPrefix(string(v), "v"), ".") {
		if field, value, _ := strings.Cut(pair, "~"); field != "" {
			seen[field] = value
		}
	}
	var changes []Text
	for _, fact := range facts {
		field := shortHash(fact.Field)
		if value, listed := seen[field]; value != shortHash(fact.Value) && (listed || !fact.Optional) {
			changes = append(changes, Say("%v: %v", fact.Label, fact.words()))
		}
		delete(seen, field)
	}
	if len(changes) == 0 && len(seen) == 0 {
		return nil
	}
	if more := len(changes) - maxChangesShown; more > 0 {
		changes = append(slices.Clip(changes[:maxChangesShown]), Say("y %d más", more))
	}
	if len(changes) == 0 {
		changes = []Text{Say("se ha quitado algo")}
	}
	return &Error{Kind: Conflict, Stale: true, Text: Say(
		"Esto ha cambiado mientras lo editabas, y no se ha guardado nada. Ahora: %v. Lo que escribiste sigue aquí: revísalo y vuelve a enviarlo.", Join(changes))}
}

func (f Fact) words() Text {
	const longest = 300
	switch letters := []rune(f.Value); {
	case f.Words.Format != "":
		return f.Words
	case len(letters) == 0:
		return Say("en blanco")
	case len(letters) > longest:
		return Say("«%s»", string(letters[:longest])+"…")
	default:
		return Say("«%s»", f.Value)
	}
}
