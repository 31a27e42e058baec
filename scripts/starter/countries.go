package main

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var countriesCredit = starter.File{
	Source: trivia.Source{Name: "World countries", URL: "https://github.com/mledoze/countries", License: "ODbL 1.0", Revision: "5.1.0"},
	Author: "Mohammed Le Doze", LicenseURL: "https://opendatacommons.org/licenses/odbl/1.0/",
}

type country struct {
	Code         string `json:"cca2"`
	LongCode     string `json:"cca3"`
	UNMember     bool
	Translations struct{ Spa struct{ Common string } }
	Capital      []string
	Region       string
	Area         decimal.Decimal
	Borders      []string
	TLD          []string
	IDD          struct {
		Root     string
		Suffixes []string
	}
}

const wellKnown = `AD AF AO AR AT AU BE BG BO BR BY CA CH CL CM CN CO CR CU CZ DE DK DO DZ EC EE EG ES ET FI FR GB GH GR GT HN HR HT HU
	ID IE IN IQ IR IS IT JM JP KE KH KP KR KZ LT LU LV LY MA MG ML MN MT MX MY MZ NG NI NL NO NP NZ PA PE PH PK PL PT PY QA RO RS RU
	SA SE SI SK SN SV SY TH TN TR TZ UA US UY VE VN ZA`

// What is disputed, depends on overseas lands, or is wrong in the data.
const (
	doubtfulArea    = "US CN FR NO MA IN PK RS EC PH UY"
	doubtfulBorders = "IN LK FR NL CA DK GB"
)

// spellings mend the data's Spanish names.
var spellings = map[string]string{
	"IR": "Irán", "RO": "Rumanía", "SL": "Sierra Leona", "BW": "Botsuana", "LS": "Lesoto", "KG": "Kirguistán", "ML": "Malí", "DJ": "Yibuti",
	"CD": "la República Democrática del Congo", "CG": "la República del Congo", "CF": "la República Centroafricana",
}

func (c country) name() string { return cmp.Or(spellings[c.Code], c.Translations.Spa.Common) }

func (c country) among(codes string) bool { return slices.Contains(strings.Fields(codes), c.Code) }

// readCountries gives the members of the UN. The data counts the Vatican as one.
func readCountries() []country {
	return slices.DeleteFunc(readJSON[[]country]("world-countries/countries.json"), func(c country) bool { return !c.UNMember || c.Code == "VA" })
}

// groups keeps a decoy plausible, by drawing it from the same group.
type groups map[string][]trivia.Card

func (g groups) add(group string, card trivia.Card) { g[group] = append(g[group], card) }

func (g groups) choices(measure trivia.Measure) (questions []trivia.Question) {
	for _, group := range slices.Sorted(maps.Keys(g)) {
		questions = append(questions, measure.Choices(g[group])...)
	}
	return questions
}

var (
	area = trivia.Measure{Key: "area", Kind: trivia.QuantityMeasure, Category: "geography", Unit: "km²",
		Ask: "¿Cuál es la superficie de {sujeto}?", Compare: "¿Qué país tiene más superficie?"}
	borders = trivia.Measure{Key: "borders", Kind: trivia.QuantityMeasure, Category: "geography", Unit: "países",
		Ask: "¿Con cuántos países tiene frontera terrestre {sujeto}?", Compare: "¿Cuál tiene frontera terrestre con más países?"}
	domain   = trivia.Measure{Key: "domain", Kind: trivia.TextMeasure, Category: "technology", Ask: "¿De qué país es el dominio de internet {sujeto}?"}
	dialling = trivia.Measure{Key: "dialling-code", Kind: trivia.TextMeasure, Category: "technology", Ask: "¿Cuál es el prefijo telefónico de {sujeto}?"}
)

func countryQuestions(countries []country) []trivia.Question {
	members := map[string]bool{}
	for _, c := range countries {
		members[c.LongCode] = true
	}
	var areas, neighbours []trivia.Card
	domains, codes := groups{}, groups{}
	for _, c := range countries {
		if !c.among(wellKnown) {
			continue
		}
		if !c.among(doubtfulArea) {
			areas = append(areas, trivia.Card{Subject: c.name(), Value: c.Area})
		}
		if len(c.Borders) > 1 && !c.among(doubtfulBorders) && !slices.ContainsFunc(c.Borders, func(code string) bool { return !members[code] }) {
			neighbours = append(neighbours, number(c.name(), len(c.Borders)))
		}
		// A domain that begins the country's name would be no question.
		if tld := c.TLD[0]; !strings.HasPrefix(trivia.Words(c.name()), tld[1:]) {
			domains.add(tld[:2], trivia.Card{Subject: tld, Text: c.name()})
		}
		if len(c.IDD.Suffixes) == 1 && len(c.IDD.Suffixes[0]) == 1 {
			codes.add(c.IDD.Root, trivia.Card{Subject: c.name(), Text: c.IDD.Root + c.IDD.Suffixes[0]})
		}
	}
	return slices.Concat(area.Estimates(areas), area.Comparisons(areas, between(1.15, 3)),
		borders.Estimates(neighbours), borders.Comparisons(neighbours, atLeast(2)), domains.choices(domain), codes.choices(dialling))
}
