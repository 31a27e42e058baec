package views_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/views"
)

// keyArguments says which arguments are message keys, for each function that takes some.
var keyArguments = map[string][]int{
	"t": {1}, "T": {1}, "Count": {2, 3}, "Say": {0}, "Ask": {0}, "Refuse": {1}, "RefuseField": {1}, "Confirm": {1},
}

func keysInSource(t *testing.T) map[string]bool {
	t.Helper()
	keys := map[string]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "node_modules") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok {
				collectKeys(call, keys)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func collectKeys(call *ast.CallExpr, keys map[string]bool) {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	if name == nil {
		return
	}
	for _, i := range keyArguments[name.Name] {
		if i >= len(call.Args) {
			continue
		}
		if literal, ok := call.Args[i].(*ast.BasicLit); ok && literal.Kind == token.STRING {
			key, _ := strconv.Unquote(literal.Value)
			keys[key] = true
		}
	}
}

var verb = regexp.MustCompile(`%(\[\d\])?\+?(\.\d)?[a-z%]`)

func TestEveryTextHasItsEnglishAndNoMore(t *testing.T) {
	english, err := views.EnglishCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	keys := keysInSource(t)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		translation, found := english[key]
		if !found || translation == "" {
			t.Errorf("no English for: %s", key)
		} else if !slices.Equal(verb.FindAllString(key, -1), verb.FindAllString(translation, -1)) {
			t.Errorf("%q and %q take different arguments", key, translation)
		}
	}
	for key := range english {
		if !keys[key] {
			t.Errorf("nothing says: %s", key)
		}
	}
}

func TestLanguageFollowsTheSwitchThenTheBrowser(t *testing.T) {
	text := game.Say("Sala %d: %v", 3, game.Say("se reparten %d de oro", 1_000_000_003))
	const spanish, english = "Sala 3: se reparten 1.000.000.003 de oro", "Room 3: 1,000,000,003 gold is split"
	for _, c := range []struct{ chosen, accepted, want string }{
		{"", "", spanish}, {"", "es-MX,en;q=0.8", spanish}, {"", "en-GB,en;q=0.9", english},
		{"es", "en-US", spanish}, {"en", "es", english}, {"", "de,en;q=0.5", english}, {"junk!", "ja", spanish},
	} {
		if got := views.ChooseLanguage(c.chosen, c.accepted).Say(text); got != c.want {
			t.Errorf("switch %q, browser %q: got %q, want %q", c.chosen, c.accepted, got, c.want)
		}
	}
}
