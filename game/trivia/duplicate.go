package trivia

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// DuplicateKey is the same for two questions that differ only in case, spacing or the order of their options.
func (q Question) DuplicateKey() string {
	parts := []string{string(q.Type), normalized(q.Text)}
	for _, option := range q.Options {
		parts = append(parts, normalized(option.Text))
	}
	slices.Sort(parts[2:])
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:])
}

func normalized(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(text))), " ")
}
