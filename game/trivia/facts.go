package trivia

import (
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

func textFact(field string, label game.Text, value string) game.Fact {
	return game.Fact{Field: field, Label: label, Value: value}
}

// Facts are what a question's editor would overwrite, when its number is written in a language.
// Whether it is retired counts too, since the editor can put it back into play.
func (q Question) Facts(language string) game.Facts {
	facts := game.Facts{textFact("text", game.Say("Pregunta"), q.Text)}
	if q.Type == Binary {
		facts = append(facts,
			textFact("options", game.Say("Opción correcta"), q.Right().Text),
			textFact("wrong", game.Say("Opción incorrecta"), q.Wrong().Text))
	} else {
		facts = append(facts,
			textFact("correctValue", game.Say("Respuesta"), q.TypedValueIn(language)),
			textFact("unit", game.Say("Unidad"), q.Unit))
	}
	return append(facts,
		textFact("category", game.Say("Categoría"), CategoryName(q.Category).String()),
		textFact("sourceName", game.Say("Fuente"), q.Source.Name),
		textFact("sourceUrl", game.Say("Dirección web"), q.Source.URL),
		textFact("license", game.Say("Licencia"), q.Source.License),
		textFact("date", game.Say("Fecha del dato"), q.Source.Date),
		game.Tick("retired", game.Say("Retirada"), q.Status == QuestionInactive))
}

// SpiderContactFacts are what the form of the spiders' contact would overwrite.
func SpiderContactFacts(contact string) game.Facts {
	return game.Facts{textFact("contact", game.Say("Correo o web de contacto"), contact)}
}

// Facts are what the form of a page's settings would overwrite.
func (p SpiderPage) Facts() game.Facts {
	return game.Facts{
		textFact("url", game.Say("Dirección web"), p.URL),
		textFact("subjectColumn", game.Say("Columna del nombre"), p.SubjectColumn),
		game.Tick("cutAtSlash", game.Say("Quedarse con el nombre anterior a la barra /"), p.CutAtSlash),
		textFact("valueColumn", game.Say("Columna del dato"), p.ValueColumn),
		textFact("detailColumn", game.Say("Columna que acompaña al nombre"), p.DetailColumn),
		textFact("otherColumns", game.Say("Otras columnas que debe tener"), p.OtherColumns),
		textFact("section", game.Say("Sección"), p.Section),
		textFact("language", game.Say("Cómo escribe los números"), p.Language),
		textFact("cellUnit", game.Say("Signo junto al número"), p.CellUnit),
		textFact("least", game.Say("Mínimo creíble"), WriteBound(p.Least)),
		textFact("most", game.Say("Máximo creíble"), WriteBound(p.Most)),
		textFact("ask", game.Say("Pregunta"), p.Ask),
		textFact("compare", game.Say("Comparación entre dos"), p.Compare),
		textFact("unit", game.Say("Unidad"), p.Unit),
		textFact("category", game.Say("Categoría"), CategoryName(p.Category).String()),
		textFact("sourceName", game.Say("Fuente"), p.Source.Name),
		textFact("license", game.Say("Licencia"), p.Source.License),
	}
}

// WriteBound writes a spider's least or most so that it reads the same in either language: 1 000 000, or 0.5.
func WriteBound(value decimal.Decimal) string {
	written := strings.ReplaceAll(WriteNumber(value, english), ",", " ")
	if _, fraction, _ := strings.Cut(written, "."); len(fraction) == 3 {
		return written + "0" // in Spanish, a dot before three digits groups them
	}
	return written
}
