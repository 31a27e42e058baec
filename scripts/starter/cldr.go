package main

import (
	"path"
	"regexp"
	"strings"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var (
	capitalsCredit = starter.File{
		Source: trivia.Source{Name: "World countries, Unicode CLDR", URL: countriesCredit.Source.URL, License: "ODbL 1.0, Unicode-DFS-2016", Revision: "5.1.0, 41"},
		Author: "Mohammed Le Doze; Unicode, Inc.", LicenseURL: countriesCredit.LicenseURL,
	}
	provincesCredit = starter.File{
		Source: trivia.Source{Name: "Unicode CLDR", URL: "https://cldr.unicode.org/", License: "Unicode-DFS-2016", Revision: "41"},
		Author: "Unicode, Inc.", LicenseURL: "https://www.unicode.org/copyright.html",
	}
)

// doubtfulCapital lists those that are split, moving or disputed, and one that its country gives away.
const doubtfulCapital = "BO ZA LK GQ ID IL NR SZ BI YE BJ MY SD GW"

// capitalQuestions takes each capital's Spanish name from the time zone that is named after it.
func capitalQuestions(countries []country) []trivia.Question {
	locale := readXML[struct {
		Zones []struct {
			ID     string   `xml:"type,attr"`
			Cities []string `xml:"exemplarCity"`
		} `xml:"dates>timeZoneNames>zone"`
	}]("unicode/cldr/common/main/es.xml")
	cities := map[string]string{}
	for _, zone := range locale.Zones {
		if len(zone.Cities) > 0 {
			cities[strings.ReplaceAll(path.Base(zone.ID), "_", " ")] = zone.Cities[0]
		}
	}
	capitals := groups{}
	for _, c := range countries {
		if city := cities[c.Capital[0]]; city != "" && len(c.Capital) == 1 && !c.among(doubtfulCapital) {
			capitals.add(c.Region, trivia.Card{Subject: c.name(), Text: city})
		}
	}
	return capitals.choices(trivia.CapitalsPage.Measure)
}

var (
	community = trivia.Measure{Key: "community", Kind: trivia.TextMeasure, Category: "spain", Ask: "¿A qué comunidad autónoma pertenece la provincia de {sujeto}?"}
	provinces = trivia.Measure{Key: "provinces", Kind: trivia.QuantityMeasure, Category: "spain", Unit: "provincias", Ask: "¿Cuántas provincias tiene {sujeto}?"}

	provinceOf = regexp.MustCompile(`(?i)^provincia de `)
)

func provinceQuestions() []trivia.Question {
	names := map[string]string{"escn": "Canarias"} // the one that the data does not name
	for _, place := range readXML[struct {
		Places []struct {
			Code string `xml:"type,attr"`
			Name string `xml:",chardata"`
		} `xml:"localeDisplayNames>subdivisions>subdivision"`
	}]("unicode/cldr/common/subdivisions/es.xml").Places {
		names[place.Code] = provinceOf.ReplaceAllString(place.Name, "")
	}
	var members, sizes []trivia.Card
	for _, group := range readXML[struct {
		Groups []struct {
			Code  string `xml:"type,attr"`
			Parts string `xml:"contains,attr"`
		} `xml:"subdivisionContainment>subgroup"`
	}]("unicode/cldr/common/supplemental/subdivisions.xml").Groups {
		if parts := strings.Fields(group.Parts); strings.HasPrefix(group.Code, "es") && len(parts) > 1 {
			name := find(names, group.Code)
			sizes = append(sizes, number(strings.NewReplacer("Comunidad", "la Comunidad", "País", "el País").Replace(name), len(parts)))
			for _, part := range parts {
				members = append(members, trivia.Card{Subject: find(names, part), Text: name})
			}
		}
	}
	return append(community.Choices(members), provinces.Estimates(sizes)...)
}
