package ingest

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// columnHeaders say what the columns of a roll table hold. Those of a "detail" go to the note, under their header.
var columnHeaders = meanings(map[string]string{
	"result":  "resultado,resultados,result,results,outcome",
	"name":    "nombre,name",
	"item":    "objeto,objetos,item,items,articulo,articulos,producto,mercancia,magic item,magic items,mundane item",
	"loot":    "botin,loot,tesoro,treasure,recompensa,reward,hallazgo,contenido",
	"foe":     "encuentro,encuentros,encounter,encounters,monstruo,monstruos,monster,monsters,enemigo,enemigos,enemy,criatura,creature,evento,event",
	"kind":    "tipo,type,kind",
	"amount":  "cantidad,quantity,qty,cant,amount,count,unidades,uds,cuantos",
	"variant": "variante,variant",
	"note":    "nota,notas,note,notes,descripcion,description",
	"price":   "precio,price,coste,costo,cost,valor,value",
	"detail": "efecto,effect,detalle,detalles,details,comentario,comentarios,comment,comments,observaciones,peso,weight,rareza,rarity," +
		"duracion,duration,fuente,source,pagina,page,pag,categoria,category,nivel,level,dano,damage,color,material,tamano,size," +
		"propiedades,properties,aspecto,appearance,numero,number,nº,id,cr,vd,xp,px,media,average,probabilidad,chance,%",
})

// rowParts are the meanings that have a place of their own in a row, besides its result.
var rowParts = []string{"kind", "amount", "variant", "note", "price"}

// meaningOf reads a header. It may go on with a unit or a remark: "Precio (po)", "Objeto mágico".
func meaningOf(header string) string {
	if len(header) > 60 {
		return ""
	}
	before, unit, _ := strings.Cut(header, "(")
	words := strings.Fields(headerKey(before))
	if len(words) == 0 {
		return ""
	}
	meaning := columnHeaders[strings.Join(words, " ")]
	switch first := columnHeaders[words[0]]; {
	case meaning != "":
	case first == "price" && !unitPrice.MatchString(strings.Join(words[1:], " ")):
		return "detail" // "Valor de desafío", "Precio total"
	case slices.Contains([]string{"item", "foe", "loot", "price"}, first):
		meaning = first
	}
	if meaning == "price" && otherCoin.MatchString(headerKey(before+" "+unit)) {
		return "detail"
	}
	return meaning
}

var (
	// unitPrice matches the words that may follow "Precio" in the header of one item's price.
	unitPrice = regexp.MustCompile(`^((de|del|en|por|in|per|base|unitario|unidad|ud|unit|each|objeto|item|venta|compra|tienda|mercado|` +
		`aprox|aproximado|estimado|medio|sugerido|monedas|piezas|oro|gold|pieces|po|mo|gp)( |$))+$`)
	otherCoin = regexp.MustCompile(`\b([sce]p|p[pce]|m[pc]|plata|cobre|platino|silver|copper|platinum)\b`)
	// measure matches a number with at most a short unit: 3, 1/2, 15 kg, 20 %.
	measure  = regexp.MustCompile(`^[-+]?\d[\d.,/ ]*(\pL{1,4}\.?|%)?$`)
	foeTitle = regexp.MustCompile(`encuentro|encounter|monstruo|monster|enemig|\bevent`)
)

// cellsOf lists a column's cells that are not empty, in the first rows that have a roll.
func (part slice) cellsOf(column int) []string {
	return part.cellsIn(part.rows[:min(len(part.rows), 200)], column)
}

func (part slice) cellsIn(rows []row, column int) (texts []string) {
	for _, r := range rows {
		if text := r.text(column); text != "" && !nothingCell.MatchString(text) && part.roll.text(r) != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func mostly(texts []string, holds func(string) bool) bool {
	count := 0
	for _, text := range texts {
		if holds(text) {
			count++
		}
	}
	return count*2 > len(texts)
}

// kindIn gives our word for the kind of row that a cell names, or "".
func kindIn(text string) string {
	if event := rolltable.EventKindOf(headerKey(text)); event != "" {
		return event.Word()
	}
	outcome, _ := rolltable.OutcomeOf(headerKey(text))
	return rolltable.Kinds[outcome]
}

func isKind(text string) bool { return kindIn(text) != "" }

func isGold(text string) bool {
	_, ok := dice.Gold(text)
	return ok
}

// byMeaning groups a slice's columns. "Tipo" is the kind of row only if it holds our own kinds.
func (b block) byMeaning(part slice) map[string][]int {
	found, searched := map[string][]int{}, map[string]bool{}
	for _, column := range part.columns {
		meaning, cells := meaningOf(b.header.text(column)), part.cellsOf(column)
		// A column may be used only far down. One of each meaning is searched whole, which bounds the cost.
		if len(cells) == 0 && slices.Contains(rowParts, meaning) && !searched[meaning] {
			cells, searched[meaning] = part.cellsIn(part.rows, column), true
		}
		if meaning == "kind" && !mostly(cells, isKind) {
			meaning = "other kind"
		}
		if len(cells) > 0 || meaning == "result" {
			found[meaning] = append(found[meaning], column)
		}
	}
	return found
}

// resultColumns finds the column that holds the results, or several that are parallel: a terrain each, say.
func (b block) resultColumns(part slice) []int {
	found := b.byMeaning(part)
	named := slices.Concat(found["item"], found["name"], found["loot"], found["foe"])
	switch {
	case part.levelled:
		return part.columns[:1]
	case len(found["result"]) > 0:
		return found["result"][:1]
	case len(named) == 1, len(found["name"]) > 0:
		return named[:1]
	}
	candidates := slices.Sorted(slices.Values(append(named, found[""]...)))
	if len(candidates) > 1 && len(found["price"])+len(found["amount"])+len(found["kind"]) == 0 {
		return b.parallel(part, candidates)
	}
	if worded := slices.IndexFunc(candidates, func(column int) bool { return !mostly(part.cellsOf(column), isGold) }); worded >= 0 {
		return candidates[worded : worded+1]
	}
	// With no better column, one that would have been a detail is the result.
	others := slices.Concat(candidates, found["other kind"], found["note"], found["detail"])
	if len(others) == 0 && len(found["amount"]) > 0 && len(found["kind"])+len(found["price"]) > 0 {
		return []int{-1} // "Oro" and its amount need none, and a price beside an amount is no gold
	}
	return slices.Concat(others, found["price"], part.columns)[:1]
}

// parallel keeps the candidates that are results in their own right: each has its own header,
// and none is a column of measures or describes the first at length.
func (b block) parallel(part slice, candidates []int) (results []int) {
	firstLength := 0
	for _, column := range candidates {
		cells, header := part.cellsOf(column), b.header.text(column)
		length := len(strings.Join(cells, "")) / len(cells)
		switch {
		case mostly(cells, func(text string) bool {
			return measure.MatchString(text) && (onlyDigits.MatchString(text) || !isGold(text))
		}):
		case len(results) == 0:
			results, firstLength = []int{column}, length
		case header == "" || header == b.header.text(column-1) || b.header.text(results[0]) == "":
		case length <= max(40, 3*firstLength):
			results = append(results, column)
		}
	}
	switch {
	case len(results) > 0:
		return results
	case b.header.text(candidates[0]) == "":
		return candidates[:1]
	default:
		return candidates
	}
}

// rowReader reads each row of a table from its columns.
type rowReader struct {
	header  row
	columns []int
	result  int
	parts   columns // by the names in rowParts
	sign    rolltable.Sign
}

func (b block) rowReader(part slice) rowReader {
	reader := rowReader{header: b.header, columns: part.columns, result: part.result, parts: columns{}}
	found := b.byMeaning(part)
	for _, meaning := range rowParts {
		if len(found[meaning]) > 0 && found[meaning][0] != part.result {
			reader.parts[meaning] = found[meaning][0]
		}
	}
	switch meaning := meaningOf(b.header.text(part.result)); {
	case meaning == "foe":
		reader.sign = rolltable.FoeColumn
	case meaning == "item" || reader.parts.has("price"):
		reader.sign = rolltable.ItemColumn
	case meaning != "loot" && foeTitle.MatchString(game.Fold(b.title)):
		reader.sign = rolltable.FoeColumn
	}
	return reader
}

func (c columns) meaningAt(column int) string {
	for meaning, at := range c {
		if at == column {
			return meaning
		}
	}
	return ""
}

func (c columns) uses(column int) bool { return c.meaningAt(column) != "" }

// cost is the most text that reading a row can make: each cell, the header that its note may repeat, and a separator.
func (reader rowReader) cost(r row) (bytes int) {
	for _, column := range reader.columns {
		if text := r.text(column); text != "" {
			bytes += len(text) + len(reader.header.text(column))
		}
	}
	return bytes + len(reader.columns)
}

// read drops no cell: one that has no place of its own goes to the note, under its header.
func (reader rowReader) read(r row) (written rolltable.DraftRow, warnings []game.Text) {
	written = rolltable.DraftRow{Line: r.line, Sign: reader.sign}
	var all, notes []string
	for _, column := range reader.columns {
		c := r.cell(column)
		if c.text == "" || (c.repeated && column != reader.result) {
			continue
		}
		meaning := reader.parts.meaningAt(column)
		if c.date {
			c.text, warnings = c.shown, append(warnings, rolltable.AtLine(r.line, c.dateProblem()))
		}
		all = append(all, strings.ReplaceAll(c.text, "###", "·"))
		switch {
		case column == reader.result:
			value, description, _ := strings.Cut(c.text, "###")
			written.Value, notes = strings.TrimSpace(value), slices.Insert(notes, 0, strings.TrimSpace(description))
		case meaning == "note":
			notes = append(notes, c.text)
		case meaning == "variant":
			written.Variant = c.text
		case nothingCell.MatchString(c.text):
		case meaning == "amount":
			written.Amount = zeroDecimals.ReplaceAllString(c.text, "")
		case meaning == "kind" && isKind(c.text):
			written.Kind = kindIn(c.text)
		case meaning == "price" && c.gold() != "":
			written.Price = c.gold()
		default:
			header := reader.header.text(column)
			if notes = append(notes, strings.TrimPrefix(header+": "+c.text, ": ")); meaning != "" {
				warnings = append(warnings, rolltable.AtLine(r.line,
					game.Say("no entiendo «%s» como «%s», y lo dejo en la nota.", game.Brief(c.text), header)))
			}
		}
	}
	written.Text, written.Note = strings.Join(all, " · "), joinParts(notes)
	return written, warnings
}

// joinParts joins the parts of a name or a note that are not empty.
func joinParts(parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// gold gives the cell's amount of gold as notation, or "". A workbook's 1.234 is a fraction, and no amount.
func (c cell) gold() string {
	notation, ok := dice.Gold(zeroDecimals.ReplaceAllString(dice.WithoutCoin(c.text), ""))
	if !ok || c.date || (c.number && strings.Contains(notation, ".")) {
		return ""
	}
	return notation
}
