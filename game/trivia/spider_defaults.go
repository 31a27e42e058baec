package trivia

import (
	"github.com/shopspring/decimal"

	"meaculpa/game"
)

const (
	englishWiki = "https://en.wikipedia.org/wiki/"
	spanishWiki = "https://es.wikipedia.org/wiki/"
)

var (
	wikipedia   = Source{Name: "Wikipedia", License: "CC BY-SA 4.0"}
	errNoSpider = game.Refuse(game.NotFound, "Ese spider no existe.")
)

// DefaultSpiders lists the spiders as they are until an admin changes them.
func DefaultSpiders() []Spider {
	return []Spider{
		{ID: "1de4dd04-be6e-4ab0-949b-fd8ca6a2688d", Name: "rrss", Title: game.Say("Redes sociales"), Pages: []SpiderPage{subscribersPage}},
		{ID: "7afd0641-3829-4a91-a205-9b73a1e8ea4a", Name: "football", Title: game.Say("Fútbol"), Pages: []SpiderPage{goalsPage}},
		{ID: "f6f50ba1-33d3-4618-a969-a48669a1ba93", Name: "boxoffice", Title: game.Say("Taquilla"), Pages: []SpiderPage{GrossPage}},
		{ID: "54b7f8f9-728f-4148-bb61-73c48350dc1c", Name: "geography", Title: game.Say("Geografía"), Pages: []SpiderPage{populationPage, CapitalsPage}},
		{ID: "91d48bc6-2a35-4785-90ca-30209a273500", Name: "records", Title: game.Say("Récords"), Pages: []SpiderPage{mountainsPage}},
	}
}

// DefaultSpider finds one of them.
func DefaultSpider(name string) (Spider, error) {
	for _, spider := range DefaultSpiders() {
		if spider.Name == name {
			return spider, nil
		}
	}
	return Spider{}, errNoSpider
}

var subscribersPage = SpiderPage{
	Measure: Measure{
		Key: "subscribers", Kind: QuantityMeasure, Category: "social", Unit: "millones", Source: wikipedia,
		Ask:     "¿Cuántos suscriptores tenía el canal de YouTube {sujeto} en {fecha}?",
		Compare: "¿Qué canal de YouTube tenía más suscriptores en {fecha}?",
	},
	URL: englishWiki + "List_of_most-subscribed_YouTube_channels", Language: "en",
	SubjectColumn: "name | channel", ValueColumn: "subscribers", Least: decimal.New(1, 6), Most: decimal.New(5, 9),
}

var goalsPage = SpiderPage{
	Measure: Measure{
		Key: "world-cup-goals", Kind: QuantityMeasure, Category: "football", Unit: "goles", Source: wikipedia,
		Ask:     "¿Cuántos goles había marcado {sujeto} en los Mundiales hasta {fecha}?",
		Compare: "¿Quién había marcado más goles en los Mundiales hasta {fecha}?",
	},
	URL: spanishWiki + "Anexo:Goleadores_de_la_Copa_Mundial_de_Fútbol", Language: "es", Section: "Máximos_goleadores",
	SubjectColumn: "jugador | futbolista | nombre", ValueColumn: "goles", Least: decimal.New(3, 0), Most: decimal.New(50, 0),
}

// GrossPage is the box office's. The starter questions share its measure, so that a new figure replaces theirs.
var GrossPage = SpiderPage{
	Measure: Measure{
		Key: "gross", Kind: QuantityMeasure, Category: "cinema", Unit: "millones de dólares", Source: wikipedia,
		Ask:     "¿Cuánto había recaudado {sujeto} en los cines de todo el mundo hasta {fecha}?",
		Compare: "¿Qué película había recaudado más en los cines de todo el mundo hasta {fecha}?",
	},
	URL: englishWiki + "List_of_highest-grossing_films", Language: "en",
	SubjectColumn: "title", ValueColumn: "worldwide gross", DetailColumn: "year", OtherColumns: "rank, peak",
	CellUnit: "$", Least: decimal.New(1, 8), Most: decimal.New(2, 10),
}

var populationPage = SpiderPage{
	Measure: Measure{
		Key: "population", Kind: QuantityMeasure, Category: "geography", Unit: "habitantes", Source: wikipedia,
		Ask:     "¿Cuántos habitantes tenía {sujeto} en {fecha}?",
		Compare: "¿Cuál tenía más habitantes en {fecha}?",
	},
	URL: spanishWiki + "Anexo:Países_y_territorios_dependientes_por_población", Language: "es",
	SubjectColumn: "país", ValueColumn: "proyección", Least: decimal.New(30, 0), Most: decimal.New(2, 9),
}

// CapitalsPage shares its measure with the starter questions too.
var CapitalsPage = SpiderPage{
	Measure: Measure{Key: "capital", Kind: TextMeasure, Category: "capitals", Ask: "¿Cuál es la capital de {sujeto}?", Source: wikipedia},
	URL:     spanishWiki + "Anexo:Capitales_de_Estado", Language: "es", SubjectColumn: "país | estado | entidad", ValueColumn: "capital",
}

var mountainsPage = SpiderPage{
	Measure: Measure{
		Key: "mountain-height", Kind: QuantityMeasure, Category: "records", Unit: "m", Source: wikipedia,
		Ask:     "¿Cuántos metros de altitud tiene la montaña {sujeto}?",
		Compare: "¿Qué montaña es más alta?",
	},
	URL: englishWiki + "List_of_highest_mountains_on_Earth", Language: "en",
	SubjectColumn: "mountain", ValueColumn: "height m", CellUnit: "m", CutAtSlash: true, Least: decimal.New(100, 0), Most: decimal.New(9, 3),
}
