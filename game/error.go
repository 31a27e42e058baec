// Package game holds what every game shares: users, roles, settings and refusals.
// It and its subpackages are pure: no I/O, no clock, and randomness is passed in.
package game

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// Kind says why a request was refused.
type Kind int

// The kinds of refusal. Each door maps them to its own codes.
const (
	Invalid Kind = iota + 1
	Unauthenticated
	Forbidden
	NotFound
	Conflict
	TooLarge
	TooMany
	NoRoom // the disk takes no more
)

// Text is a sentence not yet put into a language.
type Text struct {
	Format string // constant Spanish; also the key of its translation
	Args   []any
}

// Say makes a Text. An argument may itself be a Text.
func Say(format string, args ...any) Text { return Text{format, args} }

// Plain makes a Text that is the same in every language, such as a name.
func Plain(text string) Text { return Text{"%s", []any{text}} }

func (t Text) String() string { return WithoutDirectionMarks(fmt.Sprintf(t.Format, t.Args...)) }

// Join lists texts in one, separated by semicolons.
func Join(texts []Text) Text {
	var joined Text
	for i, t := range texts {
		if i > 0 {
			joined.Format += "; "
		}
		joined.Format += "%v"
		joined.Args = append(joined.Args, t)
	}
	return joined
}

// Error is a refusal that the user may read.
type Error struct {
	Kind       Kind
	Text       Text
	Field      string        // the form field at fault, if there is one
	Question   bool          // the same request goes through once confirmed
	Stale      bool          // the form was drawn before a change that it would overwrite
	RetryAfter time.Duration // for TooMany
}

func (e *Error) Error() string { return e.Text.String() }

// Refuse turns a request down.
func Refuse(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Text: Say(format, args...)}
}

// RefuseField refuses the value of one field.
func RefuseField(field, format string, args ...any) error {
	return &Error{Kind: Invalid, Text: Say(format, args...), Field: field}
}

// Ask refuses a request with a question. The same request succeeds once the user confirms it.
func Ask(format string, args ...any) error {
	return &Error{Kind: Conflict, Text: Say(format, args...), Question: true}
}

// InField attaches a refusal to a form field. Other errors pass through.
func InField(field string, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	pinned := *refusal
	pinned.Field = field
	return &pinned
}

// KindOf gives the kind of a refusal, and 0 for any other error.
func KindOf(err error) Kind {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Kind
	}
	return 0
}

// TextOf gives a refusal's sentence, for quoting it inside another.
func TextOf(err error) Text {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Text
	}
	return Plain(err.Error())
}

// Brief shortens text for quoting in a message.
func Brief(text string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > 40 {
		return string(letters[:40]) + "…"
	}
	return string(letters)
}
