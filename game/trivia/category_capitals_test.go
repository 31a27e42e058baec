package trivia_test

import (
	"slices"
	"testing"

	"meaculpa/game/trivia"
)

func TestACategoryKeepsTheCapitalsThatAreMeant(t *testing.T) {
	for typed, want := range map[string][2]string{
		" Star  Wars": {"Star Wars", "Star Wars"}, "NBA": {"NBA", "NBA"}, "Historia de España": {"Historia de España", "Historia de España"},
		"Historia": {"historia", "Historia"}, "HISTORIA": {"historia", "Historia"}, "D&D": {"d&d", "D&D"}, "Redes Sociales": {"social", "Redes sociales"},
	} {
		key := trivia.CategoryKey(typed)
		if shown := trivia.CategoryName(key).String(); key != want[0] || shown != want[1] || trivia.CategoryKey(shown) != key {
			t.Errorf("%q is kept as %q and shown as %q, want %q", typed, key, shown, want)
		}
	}
}

func TestCapitalsMakeNoSecondCategory(t *testing.T) {
	if got := trivia.DistinctCategories([]string{"Star Wars", "arte", "star wars"}); !slices.Equal(got, []string{"arte", "Star Wars"}) {
		t.Errorf("got %q", got)
	}
	for _, c := range [][2]string{{"star wars", "Star Wars"}, {"Star Wars", "star wars"}} {
		if got := trivia.CategorySpelling(c[0], c[1:]); got != "Star Wars" {
			t.Errorf("%q beside %q is kept as %q", c[0], c[1], got)
		}
	}
}
