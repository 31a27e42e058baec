package dice_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/internal/samples"
	"meaculpa/internal/seeded"
)

type paste struct {
	Text   string
	Faces  []int64
	Total  int64
	Refuse string
	Says   string // part of the refusal
}

func (c paste) check(t *testing.T) {
	t.Helper()
	got, err := dice.Read(c.Text)
	if c.Refuse != "" {
		if game.KindOf(err) != game.Invalid || !strings.Contains(err.Error(), c.Says) {
			t.Errorf("%q: got %v, %v; want a refusal (%s)", c.Text, got.Values(), err, c.Refuse)
		}
	} else if err != nil || !slices.Equal(got.Values(), c.Faces) || got.Total != c.Total {
		t.Errorf("%q: got %v = %d, %v; want %v = %d", c.Text, got.Values(), got.Total, err, c.Faces, c.Total)
	}
}

func TestSamplePastes(t *testing.T) {
	var cases []paste
	if err := json.Unmarshal(samples.Read(t, "samples/dice-pastes.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases, %v", len(cases), err)
	}
	for _, c := range cases {
		c.check(t)
	}
}

var pastes = []paste{
	{Text: "3\u00a014,7", Faces: []int64{3, 14, 7}, Total: 24},
	{Text: "1.200 oro", Total: 1200},
	{Text: "120 de oro", Total: 120},
	{Text: "Zoe99 — 24.12.2026, 21:04\n@Ana 8", Faces: []int64{8}, Total: 8},
	{Text: "Zoe — Aujourd’hui à 21h04\n8", Faces: []int64{8}, Total: 8},
	{Text: "Zoe — ayer a las 9:00\n!r 1d20+3\nAvrae\nAPP\n — ayer a las 9:00\n@Zoe 2  🎲\nsala 3: 2d6 de oro: 1d20 (6) + 3\nTotal: 9\nZoe — ayer a las 9:01\nun 20 la próxima", Faces: []int64{6}, Total: 9},
	{Text: "**Result**: 3d6kh2 (~~4~~, 5, 4) [2d6: fuego]\n**Total**: 9", Faces: []int64{5, 4}, Total: 9},
	{Text: "Result: 3d6kh2 (4, 5, 4)\nTotal: 9", Faces: []int64{4, 5}, Total: 9},
	{Text: "botín: Rolling 2 iterations...\n1d20 (3) = 3\n1d20 (20) = 20\n23 total.", Faces: []int64{3, 20}, Total: 23},
	{Text: "Abro (cofre: 1d20 (9) = `9`) y luego ((1d8 (3) + 4) * 2 = `14`) (o eso creo)", Faces: []int64{9, 3}, Total: 23},
	{Text: "🎲 **D20 Ana** Request: `1d20` Roll: `[2]` = **2** Reason: `Roll: [20] = 20`", Faces: []int64{2}, Total: 2},
	{Text: "🎲 Ana Request: 1d20 2 cofres: Roll: [7] = 7", Faces: []int64{7}, Total: 7},
	{Text: "🎲 **Ana** Request: `(tesoro) 1d20 ! sala 2` **tesoro**: Roll: `[7]` = **7** Reason: `sala 2`", Faces: []int64{7}, Total: 7},
	{Text: "🎲 Ana Request: p ul 3d6 Roll: [1, 6, 2] = 9", Faces: []int64{1, 6, 2}, Total: 9},
	{Text: "🎲 Ana Request: 2d20 k1 + 1d4 Roll: [9, 3] [3] + [3] = 12", Faces: []int64{9, 3}, Total: 12},
	{Text: "🎲 Ana Request: 2d20 k1 + 1d4 Roll: [9, 3] + [2] [3] = 11", Faces: []int64{9, 2}, Total: 11},
	{Text: "🎲 Ana Request: 2d6 - 1d4 Roll: [2, 1] - [4] = -1", Faces: []int64{2, 1, 4}, Total: -1},
	{Text: "🎲 Ana Request: 2 4d6 k3\nSet 1: Roll: [6, 5, 3, 2] [2] = 14\nSet 2: Roll: [4, 4, 4, 4] [4] = 12\nTotal: 26 Reason: 3 stats", Faces: []int64{6, 5, 3, 4, 4, 4}, Total: 26},
	{Text: "Ana Request: `[s 2d6]` Result: `7`", Total: 7},
	{Text: "🎲 Ana Request: 1d20 Roll: [4] = 4\n@Bea 🎲\nResult: 1d20 (5)\nTotal: 5", Faces: []int64{4, 5}, Total: 9},
	{Text: "@Ana tira 🎲\nTotal: 3 enemigos\n@Ana  🎲\nResult: 1d20 (5)\nTotal: 5\nResult: nice!\n@Bea te toca 🎲", Faces: []int64{5}, Total: 5},
	{Text: "🎲 **Ana** Request: `1d20` **+2 sword**: Roll: `[4]` = **4**", Faces: []int64{4}, Total: 4},
	{Text: "sala 2 — 21:30: Rolling 1 iterations...\n1d20 (3) = 3\n3 total.", Faces: []int64{3}, Total: 3},
	{Text: "@Jugador 2\n14", Refuse: "the 2 may be part of the name", Says: "parte del nombre"},
	{Text: "**botín**: 1d20 (14) = `14`", Faces: []int64{14}, Total: 14},
	{Text: "Abro (1d20 (9) + 2 = `11`) y **sala 2**: 2d6 (**1**, 4) = `5`\nbotín: 1d8 (3) = 3", Faces: []int64{9, 1, 4, 3}, Total: 19},
	{Text: "🎲 **Private Roll** `p 1d20` Roll: `[3]` = **3**", Faces: []int64{3}, Total: 3},
	{Text: "🎲 Ana Request: 1d20 Roll: [4] = 4\n🎲 Private Roll p 1d20 Roll: [3] = 3", Faces: []int64{4, 3}, Total: 7},
	{Text: "🎲 **Private Roll** `p 1d20` **+2 sword**: Roll: `[3]` = **3**", Faces: []int64{3}, Total: 3},
	{Text: "🎲 **Private Roll** `p 2 1d20`\n**Set 1**: Roll: `[3]` = **3**\n**Set 2**: Roll: `[5]` = **5**\n**Total: 8**", Faces: []int64{3, 5}, Total: 8},
	{Text: "🎲 **Ana** Request: `+d20` Roll: `[15, 8]` ~~[8]~~ = **15**", Faces: []int64{15}, Total: 15},
	{Text: "🎲 Ana Request: -d20 + 2 Roll: [15, 8] [15] = 10", Faces: []int64{8}, Total: 10},
	{Text: "🎲 Ana Request: 1d20 Roll: [4] = 4\n🎲 Bea Request: attack Roll: [9] = 9", Refuse: "the second roll is not understood", Says: "No sé comprobar"},
	{Text: "**botín**: 1d20 (14) = `15`", Refuse: "the total differs", Says: "dice una cosa"},
	{Text: "-3", Refuse: "negative", Says: "negativo"},
	{Text: "14 7,000", Refuse: "grouped digits", Says: "una cantidad o dos"},
	{Text: strings.Repeat("1 ", 4001), Refuse: "too long", Says: "pasa de 8000"},
	{Text: "Result: 1d20 (5)\nTotal: 5\n@Bea 🎲\nResult: 1d20 (18)", Refuse: "the second roll has no total", Says: "cortada"},
	{Text: "Total: 5\n@Bea 🎲\nResult: 1d20 (18)\nTotal: 18", Refuse: "the first roll is only its total", Says: "cortada"},
	{Text: "1d20 (3) = 3\n3 total.", Refuse: "the top of a set is missing", Says: "cortada"},
	{Text: "Rolling 3 iterations...\n1d20 (3) = 3\n1d20 (4) = 4", Refuse: "a set is cut off", Says: "cortada"},
	{Text: "Rolling 2 iterations...\n1d20 (3) = 3\n1d20 (4) = 4\n8 total.", Refuse: "the footer differs", Says: "dice una cosa y sus dados otra"},
	{Text: "Result: 2d20kh1 (~~17~~, 6)\nTotal: 6", Refuse: "the wrong die is struck", Says: "no encajan"},
	{Text: "Result: 3d6 (1, 2)\nTotal: 3", Refuse: "too few dice", Says: "no encajan"},
	{Text: "🎲 Ana Request: 2 1d20\nSet 1: Roll: [14] = 14", Refuse: "a set is cut off", Says: "cortada"},
	{Text: "🎲 Ana Request: 2 1d20\nSet 1: Roll: [14] = 14\nSet 2: Roll: [7] = 7\nTotal: 22", Refuse: "the footer differs", Says: "dice una cosa y sus dados otra"},
	{Text: "🎲 Ana Request: 2d6 e6 Roll: [4, 2] = 6", Refuse: "outside the notation", Says: "No sé comprobar"},
	{Text: "🎲 Ana Request: s 2d6 = 13", Refuse: "an impossible hidden total", Says: "no encajan"},
	{Text: "🎲 Ana Request: 2d6 Roll: [4,", Refuse: "cut off", Says: "cortada"},
}

func TestOtherPastes(t *testing.T) {
	for _, c := range pastes {
		c.check(t)
	}
}

func TestAmbiguousPastesOfferBothNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"x5: 2d6 (6, 1)\nTotal: 7": "¿7 o 35?", "🎲 Ana Request: 1d6+10*5 Roll: [3] = 65": "¿65 o 53?",
	} {
		if _, err := dice.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestEveryBotsPrintOfARollReadsBack(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		sides, plus := rapid.Int64Range(2, 100).Draw(t, "sides"), rapid.Int64Range(0, 50).Draw(t, "plus")
		faces := rapid.SliceOfN(rapid.Int64Range(1, sides), 1, 20).Draw(t, "faces")
		total, list := plus, strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ", ")
		for _, face := range faces {
			total += face
		}
		text := fmt.Sprintf(rapid.SampledFrom([]string{
			"<@1> :game_die:\n**Result**: %dd%d (%[4]s) + %[3]d\n**Total**: %[5]d",
			"Abro la 3 (%dd%d (%[4]s) + %[3]d = `%[5]d`) y miro",
			"🎲 **R2D2** Request: `%dd%d + %d` Roll: `[%s]` = **%d** Reason: `1d6 de 20`",
			"R2D2 Request: `[%dd%d + %d]` Roll: `[%s]` Result: `%d`",
		}).Draw(t, "format"), len(faces), sides, plus, list, total)
		if rapid.Bool().Draw(t, "from the screen") {
			text = "Bot 7\r\nAPP\r\n — 1/2/26 9:04 PM\r\n" + strings.NewReplacer("**", "", "`", "", "\n", "\r\n").Replace(text)
		}
		if got, err := dice.Read(text); err != nil || !slices.Equal(got.Values(), faces) || got.Total != total || got.Faces[0].Sides != int(sides) {
			t.Fatalf("%q: got %+v, %v", text, got, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, c := range pastes {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reading, err := dice.Read(text)
		if err != nil && game.KindOf(err) != game.Invalid {
			t.Errorf("%q: %v is no refusal", text, err)
		}
		for _, face := range reading.Faces {
			if face.Value < 0 || (reading.Pasted && (face.Value < 1 || face.Value > int64(face.Sides))) {
				t.Errorf("%q gave the face %+v", text, face)
			}
		}
		if reading.Pasted && (reading.Total < reading.Low || reading.Total > reading.High) {
			t.Errorf("%q gave an impossible total: %+v", text, reading)
		}
	})
}

func TestPlainNotation(t *testing.T) {
	for written, want := range map[string]string{"2d6 po": "2d6", "1D4 x 1.000 monedas de oro": "1d4 * 1000", "3d8×5": "3d8*5"} {
		if got := dice.Plain(written); got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}
