package trivia_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

var duelTimes = trivia.MatchTimes{Answer: 15 * time.Second, Pause: 3 * time.Second, Grace: 30 * time.Second, Room: 30 * time.Minute}

// duelTable plays a match between A and B, on a clock of its own. Every numeric truth is 100.
type duelTable struct {
	*trivia.Match
	now time.Time
}

func startDuel(mode trivia.Mode) *duelTable {
	d := &duelTable{now: time.Unix(1e9, 0)}
	d.Match = trivia.NewPairing("m", mode, trivia.Player{ID: "A"}, trivia.Player{ID: "B"}, duelTimes, d.now)
	for seat := range d.Seats {
		d.Seats[seat].Connected, d.Seats[seat].Ready = true, true
	}
	d.pass(0)
	return d
}

// pass lets time go by, and serves a question if one is due.
func (d *duelTable) pass(wait time.Duration) {
	d.now = d.now.Add(wait)
	if d.Tick(d.now); d.WantsQuestion(d.now) {
		d.Serve(trivia.Question{ID: fmt.Sprint("q", len(d.Used.Questions)), Type: d.Mode.Asks(), Value: decimal.NewFromInt(100),
			Options: []trivia.Option{{ID: "right", Correct: true}, {ID: "wrong"}}}, d.now)
	}
}

func (d *duelTable) answer(seat int, answer string) error {
	return d.Answer(seat, trivia.DuelAnswer{QuestionID: d.Used.Questions[len(d.Used.Questions)-1], OptionID: answer, Value: json.RawMessage(answer)})
}

// play takes rounds such as "right wrong, - right", where a dash is silence.
func (d *duelTable) play(t *testing.T, rounds string) *duelTable {
	t.Helper()
	for round := range strings.SplitSeq(rounds, ",") {
		if d.Open == nil {
			d.pass(d.Due().Sub(d.now))
		}
		for seat, answer := range strings.Fields(round) {
			if answer == "-" {
				continue
			}
			if err := d.answer(seat, answer); err != nil {
				t.Fatal(err)
			}
		}
		if d.pass(0); d.Open != nil {
			d.pass(duelTimes.Answer)
		}
	}
	return d
}

// standing is "status winner, lives, scores".
func (d *duelTable) standing() string {
	a, b := d.Seats[0], d.Seats[1]
	return fmt.Sprintf("%s %s, %d-%d, %d-%d", d.Status, cmp.Or(d.Result().WinnerID, "nobody"), a.Lives, b.Lives, a.Score, b.Score)
}

func (d *duelTable) is(t *testing.T, want string) {
	t.Helper()
	if got := d.standing(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestANumericRoundsDamage(t *testing.T) {
	for answers, want := range map[string][2]string{
		"98 110":         {"3-2, 100-0", "100-62, 100-0"},
		"100 150":        {"3-2, 100-0", "100-60, 100-0"},
		"100 151":        {"3-1, 100-0", "100-60, 100-0"},
		"200 900":        {"3-1, 100-0", "100-95, 100-0"},
		"95 105":         {"3-3, 100-100", "65-65, 100-100"},
		"110 -":          {"3-1, 100-0", "100-70, 100-0"},
		"- 110":          {"1-3, 0-100", "70-100, 0-100"},
		"- -":            {"3-3, 0-0", "100-100, 0-0"},
		"102.5 0":        {"3-1, 100-0", "100-63, 100-0"},
		"1e15 -":         {"3-1, 100-0", "100-95, 100-0"},
		"99.999 100.004": {"3-3, 100-100", "60-60, 100-100"}, // deviations count to two decimals
	} {
		t.Run(answers, func(t *testing.T) {
			startDuel(trivia.PrecisionDuel).play(t, answers).is(t, "IN_PROGRESS nobody, "+want[0])
			startDuel(trivia.Sabotage).play(t, answers).is(t, "IN_PROGRESS nobody, "+want[1])
		})
	}
}

func TestHowDuelsEnd(t *testing.T) {
	for name, c := range map[string]struct {
		mode         trivia.Mode
		rounds, want string
	}{
		"both die, and points decide":       {trivia.BinaryDuel, "right right, right wrong, wrong right, wrong wrong, wrong wrong", "FINISHED A, 0-0, 175-150"},
		"silence is a wrong answer":         {trivia.BinaryDuel, "- right, - right, - wrong", "FINISHED B, 0-2, 0-175"},
		"life comes before points":          {trivia.BinaryDuel, strings.Repeat("right right, ", 4) + "right wrong, " + strings.Repeat("right right, ", 3) + "wrong right, wrong right", "FINISHED B, 1-2, 1300-1075"},
		"ten even rounds are a draw":        {trivia.PrecisionDuel, strings.Repeat("90 110, ", 9) + "100 100", "FINISHED nobody, 3-3, 1000-1000"},
		"overkill is still equal life":      {trivia.Sabotage, "100 100, 100 100, 130 150, 100 100", "FINISHED A, 0-0, 400-300"},
		"two silent rounds in a row cancel": {trivia.BinaryDuel, "right wrong, - -, - -", "CANCELLED nobody, 3-2, 75-0"},
		"silent rounds apart hurt nobody":   {trivia.BinaryDuel, "right right, - -, right right, - -", "IN_PROGRESS nobody, 3-3, 175-175"},
	} {
		t.Run(name, func(t *testing.T) { startDuel(c.mode).play(t, c.rounds).is(t, c.want) })
	}
}

func TestRunningOutOfQuestionsEndsAMatchThatHasARound(t *testing.T) {
	played := startDuel(trivia.Sabotage).play(t, "110 98")
	played.RunOut()
	played.is(t, "FINISHED B, 62-100, 0-100")
	unplayed := startDuel(trivia.Sabotage)
	unplayed.Restart(unplayed.now)
	unplayed.RunOut()
	unplayed.is(t, "CANCELLED nobody, 100-100, 0-0")
}

func TestTheFirstAnswerInTimeCounts(t *testing.T) {
	d := startDuel(trivia.BinaryDuel)
	d.pass(duelTimes.Answer - time.Millisecond)
	unreadable, first, second := d.answer(0, "neither"), d.answer(0, "wrong"), d.answer(0, "right")
	if game.KindOf(unreadable) != game.Invalid || first != nil || !errors.Is(second, trivia.ErrAlreadyAnswered) {
		t.Errorf("the answers gave %v, %v and %v", unreadable, first, second)
	}
	if own, public := d.OwnLives(0), d.Public(d.now).Players[0].Lives; own != 2 || public != 3 {
		t.Errorf("before the round closes A sees %d lives and B sees %d", own, public)
	}
	if d.pass(time.Millisecond); !errors.Is(d.answer(1, "right"), trivia.ErrLate) {
		t.Error("an answer at the deadline was taken")
	}
	d.is(t, "IN_PROGRESS nobody, 2-2, 0-0")
}

func TestAMatchWaitsThirtySecondsInAllForEachPlayer(t *testing.T) {
	d := startDuel(trivia.Sabotage)
	pause := func(want time.Duration) {
		t.Helper()
		if got := d.Due().Sub(d.now); got != want {
			t.Fatalf("the next round is %v away, want %v", got, want)
		}
	}
	d.Seats[0].Connected = false
	d.play(t, "- 200")
	pause(33 * time.Second)
	d.pass(23 * time.Second)
	d.Seats[0].Connected = true
	pause(0)
	d.play(t, "200 200")
	pause(3 * time.Second)
	d.Seats[0].Connected = false
	pause(13 * time.Second)
	d.play(t, "- 200")
	pause(3 * time.Second)
	d.Seats[1].Connected = false
	pause(33 * time.Second)
	d.is(t, "IN_PROGRESS nobody, 85-95, 100-300")
}

func TestRoomCodesUseEveryLetterButTheLookalikes(t *testing.T) {
	random, letters := rand.New(rand.NewPCG(1, 2)), map[rune]bool{}
	for range 200 {
		code := trivia.NewRoomCode(random)
		if read, _ := trivia.ReadRoomCode(" " + strings.ToLower(code[:3]+"-"+code[3:])); read != code || !regexp.MustCompile(`^[A-HJ-NP-Z2-9]{6}$`).MatchString(code) {
			t.Fatalf("the code %q was read as %q", code, read)
		}
		for _, letter := range code {
			letters[letter] = true
		}
	}
	if len(letters) != 32 {
		t.Errorf("codes used %d letters", len(letters))
	}
}

// The same moves with the seats swapped give the mirror image, whatever is answered, dropped or restarted.
func TestAnyDuelEndsAndFavoursNeitherSeat(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		mode := rapid.SampledFrom([]trivia.Mode{trivia.BinaryDuel, trivia.PrecisionDuel, trivia.Sabotage}).Draw(t, "mode")
		tables := []*duelTable{startDuel(mode), startDuel(mode)}
		for range rapid.IntRange(0, 200).Draw(t, "moves") {
			seat, kind := rapid.IntRange(0, 1).Draw(t, "seat"), rapid.IntRange(0, 30).Draw(t, "kind")
			answer := rapid.SampledFrom([]string{"right", "wrong", "100", "90", "110", "160", "-5", "1e9"}).Draw(t, "answer")
			for mirror, d := range tables {
				switch {
				case kind < 20:
					_ = d.answer(seat^mirror, answer) // a refused one must change nothing
				case kind < 28:
					d.pass(4 * time.Second)
				case kind < 30:
					d.Seats[seat^mirror].Connected = !d.Seats[seat^mirror].Connected
				case !d.Over():
					d.Restart(d.now)
				}
				d.pass(0)
			}
		}
		for _, d := range tables {
			for range 6 {
				if !d.Over() {
					d.pass(d.Due().Sub(d.now))
				}
			}
			if !d.Over() || d.Played > trivia.MaxDuelRounds {
				t.Fatalf("left alone, the match is %s after %d rounds", d.Status, d.Played)
			}
		}
		straight, mirrored := tables[0], tables[1]
		for seat, s := range straight.Seats {
			other := mirrored.Seats[1-seat]
			won := func(d *duelTable, seat int) bool { return d.WinningSeat != nil && *d.WinningSeat == seat }
			if s.Lives < 0 || s.Lives != other.Lives || s.Score != other.Score || won(straight, seat) != won(mirrored, 1-seat) {
				t.Fatalf("%s, but mirrored %s", straight.standing(), mirrored.standing())
			}
		}
	})
}
