// Command starter writes the data files of db/starter from openly licensed data sets.
// Every figure is read from them; only the choice of subjects and their Spanish names are written here.
// docs/questions.md says what to install first.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var (
	modules   = flag.String("modules", "node_modules", "the `folder` of the npm packages")
	share     = flag.String("share", "/usr/share", "the `folder` of the Debian packages' data")
	filmsPage = flag.String("films", "films.html", "the saved `page` of the highest-grossing films")
	out       = flag.String("out", "db/starter", "the `folder` to write to")
)

func main() {
	flag.Parse()
	countries := readCountries()
	write("countries", countriesCredit, countryQuestions(countries))
	write("capitals", capitalsCredit, capitalQuestions(countries))
	write("provinces", provincesCredit, provinceQuestions())
	write("elements", elementsCredit, elementQuestions())
	write("peaks", peaksCredit, peakQuestions())
	write("football", footballCredit, footballQuestions())
	write("minecraft", minecraftCredit, minecraftQuestions())
	credit, films := filmQuestions()
	write("films", credit, films)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func readJSON[T any](path string) (value T) {
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(*modules, path))), &value))
	return value
}

func readXML[T any](path string) (value T) {
	check(xml.Unmarshal(must(os.ReadFile(filepath.Join(*share, path))), &value))
	return value
}

// find stops at a subject that the data lacks.
func find[V any](data map[string]V, key string) V {
	value, found := data[key]
	if !found {
		log.Fatalf("the data has no %q", key)
	}
	return value
}

// naming is a subject as the data knows it, and in Spanish.
type naming struct{ key, spanish string }

// namings reads "key=Spanish" pairs, parted by semicolons. A key alone is its own Spanish.
func namings(list string) (all []naming) {
	for entry := range strings.SplitSeq(list, ";") {
		key, spanish, _ := strings.Cut(strings.TrimSpace(entry), "=")
		all = append(all, naming{key, cmp.Or(spanish, key)})
	}
	return all
}

// between accepts a pair when one value is from low to high times the other: neither a toss-up nor a gift.
func between(low, high float64) func(a, b trivia.Card) bool {
	return func(a, b trivia.Card) bool {
		x, y := a.Value.InexactFloat64(), b.Value.InexactFloat64()
		return max(x, y) >= low*min(x, y) && max(x, y) <= high*min(x, y)
	}
}

// atLeast accepts a pair whose values differ by a gap, or more.
func atLeast(gap int64) func(a, b trivia.Card) bool {
	return func(a, b trivia.Card) bool { return a.Value.Sub(b.Value).Abs().IntPart() >= gap }
}

func number(subject string, value int) trivia.Card {
	return trivia.Card{Subject: subject, Value: decimal.NewFromInt(int64(value))}
}

// write puts each question on a line of its own, so that a change reads well in a diff.
func write(name string, credit starter.File, questions []trivia.Question) {
	var lines [][]byte
	for _, q := range questions {
		q = must(q.Checked())
		entry := starter.Entry{
			Key: strings.ToLower(string(q.Type)) + ":" + strings.Join(q.Cards, "+"), Category: q.Category, Text: q.Text,
			Right: q.Right().Text, Wrong: q.Wrong().Text, Unit: q.Unit, Scale: q.Scale,
			Cards: q.Cards, CardValues: q.CardValues, DuplicateKey: q.DuplicateKey(),
		}
		if q.Type == trivia.Numeric {
			entry.Value = q.Value.String()
		}
		lines = append(lines, must(json.Marshal(entry)))
	}
	head := bytes.TrimSuffix(must(json.Marshal(credit)), []byte("null}"))
	check(os.WriteFile(filepath.Join(*out, name+".json"), fmt.Appendf(head, "[\n%s\n]}\n", bytes.Join(lines, []byte(",\n"))), 0o644))
	fmt.Printf("%s: %d questions\n", name, len(questions))
}
