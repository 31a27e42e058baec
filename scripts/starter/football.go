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

// clubRecord is a club's results in one season.
type clubRecord struct{ won, drawn, lost int }

func (r clubRecord) played() int { return r.won + r.drawn + r.lost }
func (r clubRecord) points() int { return 3*r.won + r.drawn }

func (r clubRecord) with(scored, conceded int) clubRecord {
	switch {
	case scored > conceded:
		r.won++
	case scored == conceded:
		r.drawn++
	default:
		r.lost++
	}
	return r
}

// standings gives each club's record in the season that began in a year. A match with no score is left out.
func standings(matches []footballMatch, division string, year int) map[string]clubRecord {
	records := map[string]clubRecord{}
	for _, m := range matches {
		if m.Division == division && m.Date >= fmt.Sprint(year, "-07") && m.Date < fmt.Sprint(year+1, "-07") && m.HomeGoals != nil && m.AwayGoals != nil {
			records[m.Home] = records[m.Home].with(*m.HomeGoals, *m.AwayGoals)
			records[m.Away] = records[m.Away].with(*m.AwayGoals, *m.HomeGoals)
		}
	}
	return records
}

// seasonFigures are what is asked as a number. Goals are not, since one wrong score would make their total wrong.
var seasonFigures = []struct {
	key, ask, unit string
	of             func(clubRecord) int
}{
	{"league-points-", "¿Cuántos puntos sumó", "puntos", clubRecord.points},
	{"league-wins-", "¿Cuántos partidos ganó", "partidos", func(r clubRecord) int { return r.won }},
	{"league-unbeaten-", "¿Cuántos partidos acabó sin perder", "partidos", func(r clubRecord) int { return r.won + r.drawn }},
}

// askedClubs is how many of a league's clubs, the best known, get a numeric question for each season.
const askedClubs = 5

func footballQuestions() (questions []trivia.Question) {
	matches := readJSON[[]footballMatch]("vega-datasets/data/football.json")
	var estimates []trivia.Question
	for _, league := range leagues {
		for year := 2013; year <= 2016; year++ {
			records := standings(matches, league.division, year)
			season := fmt.Sprintf("en %s en la temporada %d-%d", league.spanish, year, year-1999)
			var cards []trivia.Card
			for i, club := range namings(league.clubs) {
				record := records[club.key]
				if record.played() != league.matches {
					continue
				}
				cards = append(cards, number(club.spanish, record.points()))
				if i < askedClubs {
					// One figure for each club and season, since one would give the others away.
					figure := seasonFigures[(i+year)%len(seasonFigures)]
					measure := trivia.Measure{Key: fmt.Sprint(figure.key, year), Kind: trivia.QuantityMeasure, Category: "football",
						Unit: figure.unit, Ask: fmt.Sprintf("%s %s %s %s?", figure.ask, article(club.key), trivia.SubjectMark, season)}
					estimates = append(estimates, measure.Estimates([]trivia.Card{number(club.spanish, figure.of(record))})...)
				}
			}
			points := trivia.Measure{Key: fmt.Sprint("league-points-", year), Kind: trivia.QuantityMeasure, Category: "football",
				Compare: "¿Quién sumó más puntos " + season + "?"}
			questions = append(questions, points.Comparisons(cards, atLeast(safeGap))...)
		}
	}
	return append(questions, estimates...)
}

func article(club string) string {
	if club == "Juventus" || club == "Roma" {
		return "la"
	}
	return "el"
}
