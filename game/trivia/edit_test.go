package trivia_test

import (
	"testing"

	"meaculpa/game/trivia"
)

func TestASourceIsDatedByYearMonthOrDay(t *testing.T) {
	for date, valid := range map[string]bool{
		"": true, "2024": true, "2024-05": true, "2024-05-31": true,
		"24": false, "2024-5": false, "2024-02-30": false, "31/05/2024": false, "2024–05–31": false, "año 2024 ñ": false,
	} {
		_, err := trivia.Question{Type: trivia.Numeric, Text: "¿Cuánto?", Source: trivia.Source{Date: date}}.Checked()
		if (err == nil) != valid {
			t.Errorf("%q: %v", date, err)
		}
	}
}

func TestASpidersSectionIsTakenAsAnAddressWritesIt(t *testing.T) {
	page, _ := trivia.SpiderPage{Section: "M%C3%A1ximos_goleadores"}.Checked()
	if page.Section != "Máximos_goleadores" {
		t.Errorf("got %q", page.Section)
	}
}
