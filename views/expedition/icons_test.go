package expedition

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"testing"

	"meaculpa"
)

func TestTheSpriteHasExactlyTheIconsThatAreNamed(t *testing.T) {
	sprite, err := fs.ReadFile(meaculpa.Static, "static/game-icons.svg")
	if err != nil {
		t.Fatal(err)
	}
	var drawn []string
	for _, symbol := range regexp.MustCompile(`<symbol id="([^"]+)"`).FindAllStringSubmatch(string(sprite), -1) {
		drawn = append(drawn, symbol[1])
	}
	named := slices.Concat([]string{otherItemIcon, otherEnemyIcon, otherFloorIcon, goldIcon, partyIcon},
		slices.Collect(maps.Values(thingIcons)), slices.Collect(maps.Values(enemyIcons)),
		slices.Collect(maps.Values(typeIcons)), slices.Collect(maps.Values(roomIcons)))
	slices.Sort(named)
	slices.Sort(drawn)
	if named = slices.Compact(named); !slices.Equal(named, drawn) {
		t.Errorf("run scripts/game-icons.\nnamed: %v\ndrawn: %v", named, drawn)
	}
}

func TestAnIconComesFromTheFirstWordThatHasOne(t *testing.T) {
	for name, want := range map[string]string{
		"Poción de curación": "round-potion", "Gran hacha": "battle-axe", "Jabalinas (x3)": "barbed-spear", "Saco de raciones": "meat",
		"Escudo Espejo": "round-shield", "ESPADÓN +1": "broadsword", "Marco dorado": "none", "": "none",
	} {
		if got := iconFor(name, thingIcons, "none"); got != want {
			t.Errorf("%q has the icon %s, and should have %s", name, got, want)
		}
	}
}
