package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var elementsCredit = starter.File{
	Source: trivia.Source{Name: "Blue Obelisk Data Repository", URL: "https://github.com/egonw/bodr", License: "MIT", Revision: "10"},
	Author: "The Blue Obelisk Project", LicenseURL: "https://opensource.org/license/mit",
}

const elementNames = `Hydrogen=hidrógeno; Helium=helio; Lithium=litio; Beryllium=berilio; Boron=boro; Carbon=carbono; Nitrogen=nitrógeno;
	Oxygen=oxígeno; Fluorine=flúor; Neon=neón; Sodium=sodio; Magnesium=magnesio; Aluminium=aluminio; Silicon=silicio; Phosphorus=fósforo;
	Sulfur=azufre; Chlorine=cloro; Argon=argón; Potassium=potasio; Calcium=calcio; Titanium=titanio; Chromium=cromo; Manganese=manganeso;
	Iron=hierro; Cobalt=cobalto; Nickel=níquel; Copper=cobre; Zinc=cinc; Gallium=galio; Germanium=germanio; Arsenic=arsénico;
	Selenium=selenio; Bromine=bromo; Krypton=kriptón; Strontium=estroncio; Palladium=paladio; Silver=plata; Cadmium=cadmio; Tin=estaño;
	Antimony=antimonio; Iodine=yodo; Xenon=xenón; Caesium=cesio; Barium=bario; Tungsten=wolframio; Iridium=iridio; Platinum=platino;
	Gold=oro; Mercury=mercurio; Lead=plomo; Polonium=polonio; Radon=radón; Radium=radio; Uranium=uranio; Plutonium=plutonio`

const (
	// familiarMelting have a melting point at ordinary pressure that a player can guess at.
	familiarMelting = "Li Na Mg Al Si S K Ti Fe Co Ni Cu Zn Ga Ag Sn Cs W Pt Au Hg Pb U O N"
	// usedBeforeNamed were worked long before the year that the data gives.
	usedBeforeNamed = "Zn Pt"
)

var (
	atomicNumber = trivia.Measure{Key: "atomic-number", Kind: trivia.QuantityMeasure, Category: "science",
		Ask: "¿Cuál es el número atómico {sujeto}?", Compare: "¿Qué elemento tiene mayor número atómico?"}
	meltingPoint = trivia.Measure{Key: "melting-point", Kind: trivia.QuantityMeasure, Category: "science", Unit: "K",
		Ask: "¿Cuál es el punto de fusión {sujeto}, en kelvin?", Compare: "¿Qué elemento se funde a más temperatura?"}
	discovery = trivia.Measure{Key: "discovery", Kind: trivia.YearMeasure, Category: "science", Compare: "¿Qué elemento se descubrió antes?"}
	symbol    = trivia.Measure{Key: "symbol", Kind: trivia.TextMeasure, Category: "science", Ask: "¿Qué elemento químico tiene el símbolo {sujeto}?"}
)

// readElements gives each element's properties, by its English name.
func readElements() map[string]map[string]string {
	elements := map[string]map[string]string{}
	for _, atom := range readXML[struct {
		Atoms []struct {
			Properties []struct {
				Name  string `xml:"dictRef,attr"`
				Value string `xml:"value,attr"`
				Text  string `xml:",chardata"`
			} `xml:",any"`
		} `xml:"atom"`
	}]("bodr/elements.xml").Atoms {
		properties := map[string]string{}
		for _, property := range atom.Properties {
			properties[strings.TrimPrefix(property.Name, "bo:")] = cmp.Or(property.Value, property.Text)
		}
		elements[properties["name"]] = properties
	}
	return elements
}

func elementQuestions() []trivia.Question {
	elements, symbols := readElements(), groups{}
	var numbers, melting, years []trivia.Card
	for _, name := range namings(elementNames) {
		element, spanish := find(elements, name.key), strings.ToUpper(name.spanish[:1])+name.spanish[1:]
		card := func(property string) trivia.Card {
			return trivia.Card{Subject: spanish, Value: decimal.RequireFromString(find(element, property))}
		}
		numbers = append(numbers, card("atomicNumber"))
		sign := element["symbol"]
		if slices.Contains(strings.Fields(familiarMelting), sign) {
			melting = append(melting, card("meltingpoint"))
		}
		// The year 0 means that it has been known since antiquity.
		if year := card("discoveryDate"); !year.Value.IsZero() && !slices.Contains(strings.Fields(usedBeforeNamed), sign) {
			years = append(years, year)
		}
		if len(sign) == 1 || !strings.HasPrefix(trivia.Words(spanish), strings.ToLower(sign)) {
			symbols.add(sign[:1], trivia.Card{Subject: sign, Text: spanish})
		}
	}
	return slices.Concat(atomicNumber.Estimates(withArticles(numbers)), atomicNumber.Comparisons(numbers, between(1.1, 2.5)),
		meltingPoint.Estimates(withArticles(melting)), meltingPoint.Comparisons(melting, between(1.15, 3)),
		discovery.Comparisons(years, atLeast(30)), symbols.choices(symbol))
}

// withArticles words subjects for the middle of a sentence: del hierro, de la plata.
func withArticles(cards []trivia.Card) (worded []trivia.Card) {
	for _, card := range cards {
		article := "del "
		if strings.HasSuffix(card.Subject, "a") {
			article = "de la "
		}
		card.Identity, card.Subject = card.Subject, article+strings.ToLower(card.Subject)
		worded = append(worded, card)
	}
	return worded
}
