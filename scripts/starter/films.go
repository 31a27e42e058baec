package main

import (
	"os"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/crawl"
)

const filmNames = `Avatar; Avengers: Endgame=Vengadores: Endgame; Avatar: The Way of Water=Avatar: El sentido del agua; Titanic;
	Star Wars: The Force Awakens=Star Wars: El despertar de la Fuerza; Avengers: Infinity War=Vengadores: Infinity War; Spider-Man: No Way Home;
	Jurassic World; The Avengers=Los Vengadores; Furious 7=Fast & Furious 7; Top Gun: Maverick; Frozen II;
	Avengers: Age of Ultron=Vengadores: La era de Ultrón; Black Panther; Frozen; Incredibles 2=Los Increíbles 2; Iron Man 3; Minions=Los Minions;
	Harry Potter and the Deathly Hallows – Part 2=Harry Potter y las Reliquias de la Muerte: parte 2; Aquaman; Skyfall; Joker; Toy Story 4; Toy Story 3;
	Star Wars: The Last Jedi=Star Wars: Los últimos Jedi; Captain America: Civil War=Capitán América: Civil War; Captain Marvel=Capitana Marvel;
	The Lord of the Rings: The Return of the King=El Señor de los Anillos: El retorno del Rey; Jurassic Park=Parque Jurásico;
	Pirates of the Caribbean: Dead Man's Chest=Piratas del Caribe: El cofre del hombre muerto; Finding Dory=Buscando a Dory; Zootopia=Zootrópolis;
	Star Wars: Episode I – The Phantom Menace=Star Wars: La amenaza fantasma; The Hobbit: An Unexpected Journey=El Hobbit: Un viaje inesperado;
	Harry Potter and the Philosopher's Stone=Harry Potter y la piedra filosofal; Despicable Me 3=Gru 3: Mi villano favorito`

var release = trivia.Measure{Key: "release", Kind: trivia.YearMeasure, Category: "cinema", Compare: "¿Qué película se estrenó antes?"}

// filmQuestions reads the page as the box office spider does. Its cards' subjects are "Title (year)".
func filmQuestions() (starter.File, []trivia.Question) {
	reading := must(crawl.Read(trivia.GrossPage, must(os.ReadFile(*filmsPage)), time.Now()))
	films := map[string]trivia.Card{}
	for _, card := range reading.Cards {
		title, _, _ := strings.Cut(card.Subject, " (")
		films[title] = card
	}
	var takings, years []trivia.Card
	for _, name := range namings(filmNames) {
		film := find(films, name.key)
		detail := strings.TrimPrefix(film.Subject, name.key)
		takings = append(takings, trivia.Card{Subject: name.spanish + detail, Identity: film.Subject, Value: film.Value})
		years = append(years, trivia.Card{Subject: name.spanish, Value: decimal.RequireFromString(strings.Trim(detail, " ()"))})
	}
	credit := starter.File{Source: reading.Measure.Source, Author: "Wikipedia contributors", LicenseURL: "https://creativecommons.org/licenses/by-sa/4.0/"}
	credit.Source.URL += "?oldid=" + credit.Source.Revision
	return credit, slices.Concat(reading.Measure.Estimates(takings), reading.Measure.Comparisons(takings, between(1.1, 3)), release.Comparisons(years, nil))
}
