package main

import (
	"fmt"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var footballCredit = starter.File{
	Source: trivia.Source{Name: "OpenFootball", URL: "https://github.com/openfootball/football.json", License: "Dominio público", Date: "2017"},
	Author: "OpenFootball; Vega Datasets 3.3.1", LicenseURL: "https://github.com/openfootball/football.json#license",
}

// safeGap is in points. The data has a few wrong scores, so closer totals are not compared.
const safeGap = 8

var leagues = []struct {
	division, spanish, clubs string
	matches                  int
}{
	{"Primera Division", "la Liga española", `Barcelona=FC Barcelona; R. Madrid=Real Madrid; Atletico=Atlético de Madrid; Sevilla; Valencia;
		Villarreal CF=Villarreal; Athletic=Athletic Club; R. Sociedad=Real Sociedad; Celta=Celta de Vigo; Betis=Real Betis; Espanyol;
		Malaga=Málaga; Deportivo=Deportivo de La Coruña; Getafe; Rayo=Rayo Vallecano; Levante; Granada; Eibar; Osasuna`, 38},
	{"English Premier League", "la Premier League", `Arsenal; Chelsea; Liverpool; Manchester City; Manchester United; Tottenham Hotspur=Tottenham;
		Everton; Leicester City; West Ham United=West Ham; Southampton; Newcastle United=Newcastle; Aston Villa`, 38},
	{"Serie A", "la Serie A italiana", `Juventus; Inter=Inter de Milán; Milan=AC Milan; Roma; Napoli=Nápoles; Lazio; Fiorentina; Atalanta; Sampdoria; Torino`, 38},
	{"Deutsche Bundesliga", "la Bundesliga alemana", `FC Bayern Munchen=Bayern de Múnich; Borussia Dortmund; Bayer 04 Leverkusen=Bayer Leverkusen; Schalke 04;
		VfL Wolfsburg=Wolfsburgo; Borussia M'gladbach=Borussia Mönchengladbach; Werder Bremen; Eintracht Frankfurt=Eintracht de Fráncfort`, 34},
}

type footballMatch struct {
	Date, Division string
	Home           string `json:"home_team"`
	Away           string `json:"away_team"`
	HomeGoals      *int   `json:"home_score"`
	AwayGoals      *int   `json:"away_score"`
}

// standings counts each club's points and matches in the season that began in a year. A match with no score is left out.
func standings(matches []footballMatch, division string, year int) (points, played map[string]int) {
	points, played = map[string]int{}, map[string]int{}
	add := func(club string, scored, conceded int) {
		if played[club]++; scored > conceded {
			points[club] += 3
		} else if scored == conceded {
			points[club]++
		}
	}
	for _, m := range matches {
		if m.Division == division && m.Date >= fmt.Sprint(year, "-07") && m.Date < fmt.Sprint(year+1, "-07") && m.HomeGoals != nil && m.AwayGoals != nil {
			add(m.Home, *m.HomeGoals, *m.AwayGoals)
			add(m.Away, *m.AwayGoals, *m.HomeGoals)
		}
	}
	return points, played
}

func footballQuestions() (questions []trivia.Question) {
	matches := readJSON[[]footballMatch]("vega-datasets/data/football.json")
	for _, league := range leagues {
		for year := 2013; year <= 2016; year++ {
			points, played := standings(matches, league.division, year)
			var cards []trivia.Card
			for _, club := range namings(league.clubs) {
				if played[club.key] == league.matches {
					cards = append(cards, number(club.spanish, points[club.key]))
				}
			}
			season := trivia.Measure{Key: fmt.Sprint("league-points-", year), Kind: trivia.QuantityMeasure, Category: "football",
				Compare: fmt.Sprintf("¿Quién sumó más puntos en %s en la temporada %d-%d?", league.spanish, year, year-1999)}
			questions = append(questions, season.Comparisons(cards, atLeast(safeGap))...)
		}
	}
	return questions
}
