package game_test

import (
	"strings"
	"testing"

	"meaculpa/game"
)

func TestAVersionRefusesWhatItWouldOverwrite(t *testing.T) {
	fact := func(field, value string) game.Fact {
		return game.Fact{Field: field, Label: game.Plain(field), Value: value}
	}
	drawn := game.Facts{fact("precio", "30"), fact("notas", "a\nb")}
	version := drawn.Version()
	for _, c := range []struct {
		now  game.Facts
		want string
	}{
		{game.Facts{drawn[1], drawn[0]}, ""},
		{game.Facts{drawn[0], drawn[1], {Field: "nuevo", Optional: true}}, ""},
		{game.Facts{fact("precio", "45"), drawn[1]}, "Ahora: precio: «45»."},
		{game.Facts{drawn[0], fact("notas", "")}, "notas: en blanco"},
		{game.Facts{drawn[0], drawn[1], fact("fila", "x")}, "fila: «x»"},
		{game.Facts{drawn[0]}, "se ha quitado algo"},
	} {
		err := version.Check(c.now)
		if (err == nil) != (c.want == "") || (err != nil && !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%v gave %v, want %q", c.now, err, c.want)
		}
		if err := game.Version("").Check(c.now); err != nil {
			t.Errorf("a request with no version was refused: %v", err)
		}
	}
	if !version.Held("notas", "a\r\nb") || version.Held("precio", "45") {
		t.Error("Held is wrong about what the form was drawn with")
	}
}
