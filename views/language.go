package views

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"meaculpa/game"
)

//go:embed english/*.json
var englishFiles embed.FS

// Language is one that pages can be drawn in.
type Language struct {
	Code       string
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
var Spanish = Language{"es", message.NewPrinter(language.Spanish, message.Catalog(catalog.NewBuilder())), "02/01/2006"}

var english = sync.OnceValue(func() Language {
	texts, err := EnglishCatalogue()
	builder := catalog.NewBuilder()
	for key, text := range texts {
		if err == nil {
			err = builder.SetString(language.English, key, text)
		}
	}
	if err != nil {
		panic(err) // the catalogue is embedded, and a test reads it
	}
	return Language{"en", message.NewPrinter(language.English, message.Catalog(builder)), "2 Jan 2006"}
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
	args := make([]any, len(text.Args))
	for i, arg := range text.Args {
		if inner, nested := arg.(game.Text); nested {
			arg = l.Say(inner)
		}
		args[i] = arg
	}
	return l.printer.Sprintf(text.Format, args...)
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
	return From(ctx).Language.printer.Sprint(n)
}

// Signed writes an amount with its sign.
func Signed[N int | int64](ctx context.Context, n N) string {
	if n > 0 {
		return "+" + Number(ctx, n)
	}
	return Number(ctx, n)
}
