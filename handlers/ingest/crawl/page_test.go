package crawl_test

import (
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/crawl"
	"meaculpa/internal/samples"
)

var fetched = time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC)

func defaults(t testing.TB, name string, page int) trivia.SpiderPage {
	spider, err := trivia.DefaultSpider(name)
	if err != nil {
		t.Fatal(err)
	}
	return spider.Pages[page]
}

func inEnglish(page trivia.SpiderPage, subject, value string) trivia.SpiderPage {
	page.Language, page.Section, page.SubjectColumn, page.ValueColumn = "en", "", subject, value
	return page
}

func written(cards []trivia.Card) string {
	var all string
	for _, card := range cards {
		if card.Text == "" {
			card.Text = card.Value.String()
		}
		all += "[" + card.Subject + "=" + card.Text + "]"
	}
	return all
}

func TestSavedPagesGiveTheirValues(t *testing.T) {
	population, mountains := defaults(t, "geography", 0), defaults(t, "records", 0)
	for _, c := range []struct {
		file     string
		settings trivia.SpiderPage
		cards    int
		holds    []string
	}{
		{"en-films", defaults(t, "boxoffice", 0), 50, []string{
			"Avatar (2009)=2923706026", "Titanic (1997)=2257844554", "Harry Potter and the Philosopher's Stone (2001)=1009046830",
			"The Fate of the Furious (2017)=1238764765", "The Super Mario Bros. Movie (2023)=1339653951",
		}},
		{"en-population", inEnglish(population, "country", "population 2019"), 233, []string{"China=1433783686", "Spain=46736776", "Vatican City=799"}},
		{"es-population-excerpt", population, 6, []string{"India=1417492000", "Bélgica=11842000", "Cuba=10971000"}},
		{"en-central-america", inEnglish(defaults(t, "geography", 1), "name", "capital"), 7, []string{"Belize=Belmopan", "Honduras=Tegucigalpa"}},
		{"en-central-america", inEnglish(population, "name", "area"), 7, []string{"Belize=22966"}},
		{"en-brazil-world-cup", inEnglish(defaults(t, "football", 0), "name", "goals"), 10, []string{"Ronaldo=15", "Jairzinho=9", "Rivaldo=8"}},
		{"en-mountains", mountains, 117, []string{"Mount Everest=8848", "K2=8611", "Annapurna I=8091"}},
		// Of its 59 rows, one says "540m m".
		{"en-tallest-structures", inEnglish(mountains, "name", "pinnacle height"), 58, []string{"Burj Khalifa=829.8", "Tokyo Skytree=634", "CN Tower=553"}},
	} {
		t.Run(c.file+" "+c.settings.ValueColumn, func(t *testing.T) {
			reading, err := crawl.Read(c.settings, samples.Unzipped(t, "samples/pages/"+c.file+".html.gz"), fetched)
			if err != nil || len(reading.Cards) != c.cards {
				t.Errorf("got %d cards, want %d; %v; skipped %v", len(reading.Cards), c.cards, err, reading.Skipped)
			}
			for _, want := range c.holds {
				if !strings.Contains(written(reading.Cards), "["+want+"]") {
					t.Errorf("no %s in %.300s", want, written(reading.Cards))
				}
			}
		})
	}
}

func TestTheSpanishPageHasDecimalCommasAndATie(t *testing.T) {
	page, settings := samples.Unzipped(t, "samples/pages/es-population-excerpt.html.gz"), defaults(t, "geography", 0)
	reading, err := crawl.Read(settings, page, fetched)
	if err != nil || reading.Measure.Ask != "¿Cuántos habitantes tenía {sujeto} en 2025?" {
		t.Fatalf("%q, %v", reading.Measure.Ask, err)
	}
	if tie := reading.Cards[4:]; written(tie) != "[Suecia=10602000][Tayikistán=10602000]" || reading.Measure.Comparisons(tie, nil) != nil {
		t.Errorf("%s were compared", written(tie))
	}
	settings.ValueColumn, settings.Least = "cambio medio anual", decimal.New(-10, 0)
	if reading, err = crawl.Read(settings, page, fetched); !strings.Contains(written(reading.Cards), "[Cuba=-0.43]") {
		t.Errorf("%s, %v", written(reading.Cards), err)
	}
}

func TestTheTableAdjustedForInflationIsNeverTakenInstead(t *testing.T) {
	page := string(samples.Unzipped(t, "samples/pages/en-films.html.gz"))
	reading, err := crawl.Read(trivia.GrossPage, []byte(strings.Replace(page, "Worldwide gross\n</th>", "Takings</th>", 1)), fetched)
	if game.KindOf(err) != game.Invalid {
		t.Errorf("got %.200s, %v", written(reading.Cards), err)
	}
}

// table writes rows parted by ";" and cells by "|". The first row is the header.
func table(rows string) string {
	header, body, _ := strings.Cut(rows, ";")
	return "<table><tr><th>" + strings.ReplaceAll(header, "|", "<th>") + "<tr><td>" + strings.NewReplacer("|", "<td>", ";", "<tr><td>").Replace(body) + "</table>"
}

func TestTablesAreReadByTheirHeaders(t *testing.T) {
	channels, goals, mountains, capitals := defaults(t, "rrss", 0), defaults(t, "football", 0), defaults(t, "records", 0), defaults(t, "geography", 1)
	const section = `<h2 id="Máximos_goleadores">Máximos goleadores</h2>`
	for _, c := range []struct {
		name       string
		settings   trivia.SpiderPage
		page, want string
	}{
		{"scale in the header", channels, table("Name|Link|Subscribers<br>(millions);Uno|x|12.5;Dos[n. 1]|x|3†"), "[Uno=12500000][Dos=3000000]"},
		{"columns moved", channels, table("Subscribers (thousands)|Channel;2,500|Uno"), "[Uno=2500000]"},
		{"after its section", goals, table("Jugador|Goles;Otro|40") + section + `<table><tr><th>Pos.<th>Jugador<th>Goles<th>Goles por partido
			<tr><th rowspan=2>1<td>Ana<td>9<td>0,5<tr><td>Bea<td>9<td>3,5</table>`, "[Ana=9][Bea=9]"},
		{"stacked headers", mountains, `<table><tr><th rowspan=2>Mountain name(s)<th colspan=2>Height (rounded)<th colspan=2>Prominence<th rowspan=2>Parent mountain
			<tr><th>ft<th>m<th>ft<th>m<tr><td>Pico / Cima<td>6,562<td>2,000<td>984<td>300<td>Otro</table>`, "[Pico=2000]"},
		{"nested table", mountains, table("Mountain|Height (m);Pico<table><tr><td>nota<td>7</table>|2,000"), "[Pico=2000]"},
		{"totals, ranges and dashes", mountains, table("Mountain|Height (m);A|200;B|300–400;C|—;D|500;E|600;Total|1,300"), "[A=200][D=500][E=600]"},
		{"namesakes", mountains, table("Mountain|Height (m);A|200;A|300;B|400;B|400;C|500"), "[B=400][C=500]"},
		{"split capitals", capitals, table("País|Capital;Uno|Alfa;Dos|Beta (legal), Gamma;Tres|Delta"), "[Uno=Alfa][Tres=Delta]"},

		{"no table", mountains, "<p>Nada</p>", "No encuentro la tabla"},
		{"column renamed", mountains, table("Peak|Parent mountain|Height (m);A|B|200"), "No encuentro la tabla"},
		{"unit changed", mountains, table("Mountain|Height (ft);A|2,000"), "No encuentro la tabla"},
		{"section gone", goals, table("Jugador|Goles;Ana|9"), "no tiene la sección"},
		{"another table in the section", goals, section + table("País|Goles;Uno|9") + table("Jugador|Goles;Otro|40"), "No encuentro la tabla"},
		{"no rows", mountains, "<table><tr><th>Mountain<th>Height (m)</table>", "está vacía"},
		{"scale gone", channels, table("Name|Subscribers;Uno|12.5;Dos|3"), "no se entienden"},
		{"other language's numbers", mountains, table("Mountain|Height (m);A|8.848;B|8 611"), "no se entienden"},
		{"two columns fit", channels, table("Name|Subscribers 2020 (millions)|Subscribers 2024 (millions);Uno|5|9"), "Varias columnas encajan"},
		{"not a page", mountains, "\x00\x01\x02PNG\x00", "no es una página"},
	} {
		reading, err := crawl.Read(c.settings, []byte(c.page), fetched)
		if got := written(reading.Cards); got != c.want && (err == nil || got != "" || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %s, %v; want %s", c.name, got, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(table("Mountain|Height (m);A|200;B|3,000 m"))
	f.Add(`<table><tr><th colspan=2>Height m<th rowspan=9>Mountain<tr><td>1<td style="display:none">2</table>`)
	settings := defaults(f, "records", 0)
	f.Fuzz(func(t *testing.T, page string) {
		reading, err := crawl.Read(settings, []byte(page), fetched)
		if (err == nil) != (len(reading.Cards) > 0) || (err != nil && game.KindOf(err) == 0) {
			t.Errorf("%d cards, with %v", len(reading.Cards), err)
		}
	})
}
