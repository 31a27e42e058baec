package views

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"meaculpa/game"
)

//go:embed english/*.json
var englishFiles embed.FS

// Language is one that pages can be drawn in.
type Language struct {
	Code       string
	texts      map[string]string // nil in Spanish
	printer    *message.Printer
	dateLayout string
}

// EnglishCatalogue gives the English for each Spanish text.
func EnglishCatalogue() (map[string]string, error) {
	names, err := fs.Glob(englishFiles, "english/*.json")
	if err != nil {
		return nil, err
	}
	all := map[string]string{}
	for _, name := range names {
		var part map[string]string
		text, err := englishFiles.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(text, &part)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		maps.Copy(all, part)
	}
	return all, nil
}

// Spanish is the language that the texts are written in.
var Spanish = Language{"es", nil, message.NewPrinter(language.Spanish), "02/01/2006"}

var english = sync.OnceValue(func() Language {
	texts, err := EnglishCatalogue()
	if err != nil {
		panic(err) // the catalogue is embedded, and a test reads it
	}
	return Language{"en", texts, message.NewPrinter(language.English), "2 Jan 2006"}
})

var matcher = language.NewMatcher([]language.Tag{language.Spanish, language.English})

// ChooseLanguage goes by the switch if it has been used, and else by the browser's Accept-Language.
func ChooseLanguage(chosen, accepted string) Language {
	if _, index := language.MatchStrings(matcher, chosen, accepted); index == 1 {
		return english()
	}
	return Spanish
}

// Say puts a text into this language.
func (l Language) Say(text game.Text) string {
	format := cmp.Or(l.texts[text.Format], text.Format)
	if len(text.Args) == 0 && !strings.Contains(format, "%") {
		return format
	}
	args, universal := make([]any, len(text.Args)), true
	for i, arg := range text.Args {
		if inner, nested := arg.(game.Text); nested {
			arg = l.Say(inner)
		} else if name, isText := arg.(string); isText {
			arg = game.WithoutDirectionMarks(name) // a name stored with one would reverse the rest of the sentence
		}
		args[i], universal = arg, universal && isUniversal(arg)
	}
	if universal {
		return fmt.Sprintf(format, args...)
	}
	return l.printer.Sprintf(format, args...)
}

// isUniversal reports whether a value is written alike in every language, and so needs no printer, which is slow.
func isUniversal(value any) bool {
	switch value := value.(type) {
	case string:
		return true
	case int:
		return -1000 < value && value < 1000
	case int64:
		return -1000 < value && value < 1000
	default:
		return false
	}
}

// Say puts a text into the page's language.
func Say(ctx context.Context, text game.Text) string { return From(ctx).Language.Say(text) }

// T translates a constant Spanish format. It groups digits, so pass ids as strings.
func T(ctx context.Context, format string, args ...any) string {
	return Say(ctx, game.Say(format, args...))
}

// Count translates the singular or the plural of a format that holds one number.
func Count(ctx context.Context, n int, one, many string) string {
	if n == 1 {
		return T(ctx, one, n)
	}
	return T(ctx, many, n)
}

// Number writes an amount with the language's grouping.
func Number[N int | int64](ctx context.Context, n N) string {
	if isUniversal(n) {
		return game.ID(n)
	}
	return From(ctx).Language.printer.Sprint(n)
}

// Signed writes an amount with its sign.
func Signed[N int | int64](ctx context.Context, n N) string {
	if n > 0 {
		return "+" + Number(ctx, n)
	}
	return Number(ctx, n)
}
