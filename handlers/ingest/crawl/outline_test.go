package crawl_test

import (
	"fmt"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/crawl"
	"meaculpa/internal/samples"
)

func TestPagesInTheirLatestShapes(t *testing.T) {
	mountains, capitals := defaults(t, "records", 0), defaults(t, "geography", 1)
	const header = "Rank|Mountain name(s)|Height<br>(rounded)<sup class=reference>[a]</sup>|Prominence (rounded)|Parent mountain;"
	for _, c := range []struct {
		name       string
		settings   trivia.SpiderPage
		page, want string
	}{
		{"units in the cells, names in a list", mountains, table(header +
			"1|<div class=plainlist><ul><li><a>Mount Everest</a></li><li>Sagarmatha</li><li>Chomolungma</li></ul></div>|8,849 metres (29,032\u00a0ft)|8,849 metres (29,032 ft)|—;" +
			"2|K2|8,611 metres (28,251 ft)|4,020 metres (13,190 ft)|Mount Everest;" +
			"3|Gasherbrum I<ul><li>Hidden Peak<li>K5</ul>|26,510 feet (8,080 m)|2,155 m|K2"),
			"[Mount Everest=8849][K2=8611][Gasherbrum I=8080]"},
		{"no unit anywhere", mountains, table(header + "1|A|8,000|1|B;2|B|7,000|1|C"), "No encuentro la tabla"},
		{"only feet", mountains, table(header + "1|A|8,000 ft|1|B;2|B|7,000 ft|1|C"), "No encuentro la tabla"},
		{"a remark on a bare number", mountains, table("Mountain|Height (m);A|200 (or 300);B|400;C|500"), "[B=400][C=500]"},
		{"entities with remarks", capitals, table("Entidad|Capital|Continente|Habitantes;" +
			"Abjasia (Estado con reconocimiento limitado)|Sujumi|Asia|1;Groenlandia<br><small>(Dinamarca)</small>|Nuuk|América|1;" +
			"Niue [en libre asociación con otro Estado]|Alofi|Oceanía|1;España|Madrid|Europa|1;" +
			"San Martín (Francia)|Marigot|América|1;San Martín (Países Bajos)|Philipsburg|América|1;" +
			"Dos|<ul><li>Alfa<li>Beta</ul>|Asia|1"),
			"[Abjasia=Sujumi][Groenlandia=Nuuk][Niue=Alofi][España=Madrid][San Martín (Francia)=Marigot][San Martín (Países Bajos)=Philipsburg]"},
	} {
		reading, err := crawl.Read(c.settings, []byte(c.page), fetched)
		if got := written(reading.Cards); got != c.want && (err == nil || got != "" || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%s: got %s, %v; want %s", c.name, got, err, c.want)
		}
	}
}

func TestThePickedTableIsTheOneThatIsRead(t *testing.T) {
	page := []byte(table("Cima|Cota;A|100") + table("Cima|Cota|Año, mes;B|200|1") +
		`<h2 id="Otras">Otras cimas</h2>` + table("Cima|Cota;C|300") + table("Cima|Cota;D|400"))
	settings := defaults(t, "records", 0)
	refused, err := crawl.Read(settings, page, fetched)
	if got := fmt.Sprint(refused.Tables[2]); err == nil || got != "{Otras cimas Otras [[Cima] [Cota]] [C 300] 1}" {
		t.Fatalf("got %s, %v", got, err)
	}
	for i, want := range []string{"[A=100]", "[B=200]", "[C=300]", "no se distingue", "no está"} {
		var reading crawl.Reading
		picked, err := crawl.Pick(settings, refused.Tables, trivia.ColumnChoice{Table: i, Subject: 0, Value: 1, Detail: trivia.NoColumn})
		if err == nil {
			reading, err = crawl.Read(picked, page, fetched)
		}
		if got := fmt.Sprint(written(reading.Cards), err); !strings.Contains(got, want) {
			t.Errorf("table %d gave %s, want %s", i, got, want)
		}
	}
}

func TestColumnsCanBePickedFromSavedPages(t *testing.T) {
	for _, c := range []struct{ file, subject, value, want string }{
		{"en-central-america", "name", "capital", "[Belize=Belmopan]"},
		{"en-population", "country", "population 1 july 2019", "[Spain=46736776]"},
		{"en-brazil-world-cup", "name", "goals", "[Jairzinho=9]"},
	} {
		settings, page := defaults(t, "football", 0), samples.Unzipped(t, "samples/pages/"+c.file+".html.gz")
		settings.Language, settings.Most = "en", settings.Most.Shift(9)
		if c.value == "capital" {
			settings.Kind = trivia.TextMeasure
		}
		refused, _ := crawl.Read(settings, page, fetched)
		picked, err := crawl.Pick(settings, refused.Tables, choose(refused.Tables, c.subject, c.value))
		if err != nil {
			t.Fatalf("%s: %v", c.file, err)
		}
		if reading, err := crawl.Read(picked, page, fetched); !strings.Contains(written(reading.Cards), c.want) {
			t.Errorf("%s gave %.200s, %v", c.file, written(reading.Cards), err)
		}
	}
}

// choose picks, as an admin would, the first table with headers that begin so.
func choose(tables []trivia.FoundTable, subject, value string) trivia.ColumnChoice {
	for i, table := range tables {
		choice := trivia.ColumnChoice{Table: i, Subject: trivia.NoColumn, Value: trivia.NoColumn, Detail: trivia.NoColumn}
		for _, column := range table.Nameable() {
			if header := trivia.Words(table.Header(column)); strings.HasPrefix(header, subject) {
				choice.Subject = column
			} else if strings.HasPrefix(header, value) {
				choice.Value = column
			}
		}
		if choice.Subject != trivia.NoColumn && choice.Value != trivia.NoColumn {
			return choice
		}
	}
	return trivia.ColumnChoice{Table: len(tables)}
}
