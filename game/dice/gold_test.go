package dice_test

import (
	"testing"

	"meaculpa/game/dice"
)

func TestGoldAsPeopleSpellIt(t *testing.T) {
	for text, want := range map[string]string{
		"2 500 mo": "2500", "2\u00a0500 PO": "2500", "1 000 000 gp": "1000000", "2,500gp": "2,500", "1d4 x 1 000 mo": "1d4 x 1000",
		"5d6[gp]": "5d6", "2d8 (9) po": "2d8", "9 (2d8) gp": "2d8", "100 gp (3d6 × 10 gp)": "3d6 × 10", "3d6 po.": "3d6",
		"50 m.o.": "50", "Oro: 2d6": "2d6", "2d6 monedas de oro": "2d6", "1 moneda de oro": "1", "2d6 gold coins": "2d6",
		"(1d6+1) x 10 de oro": "(1d6+1) x 10", "2d6": "2d6",
		"3d6 sp": "", "2,5 po": "", "3 monedas de plata": "", "2 pociones": "", "1d6 100 po": "", "Oro": "", "10 po y 5 po": "", "10 po, 500 po": "",
	} {
		if got, ok := dice.Gold(text); ok != (want != "") || (ok && got != want) {
			t.Errorf("%q: got %q, %t; want %q", text, got, ok, want)
		}
	}
}
