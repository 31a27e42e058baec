package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
)

// smallDungeon has a few items, at 3 gold each, and a table of weapons.
func smallDungeon() *dungeon.Workshop {
	w := new(dungeon.Catalog).Workshop()
	for _, name := range []string{"Daga", "Bomba", "Poción de curación", "Jabalinas (x3)"} {
		Must(w.PutItem(dungeon.Item{Name: name, Type: "otro", BasePrice: new(int64(3))}))
	}
	w.Put(dungeon.Placement{Name: "armas"}, rolltable.Table{Die: 1}, dungeon.Community)
	return w.Workshop()
}

// imported writes what each table of a file becomes, with the choices as offered: "d6 1-3 item Daga ×2 (note), …".
func imported(content string) (tables, warnings string) {
	read, err := ingest.Read(dungeon.TablesImport, "botín.csv", []byte(content))
	if err != nil {
		return "refused: " + err.Error(), ""
	}
	w := smallDungeon()
	var written []string
	for i, review := range w.Import(read, dungeon.Suggest(read.Tables)).Tables {
		var rows []string
		for _, row := range review.Rows {
			words := fmt.Sprint(rolltable.Span(row.Min, row.Max), " ", row.Outcome, " ", w.Describe(row))
			if row.Text != "" && row.Outcome != rolltable.Text {
				words += " (" + row.Text + ")"
			}
			rows = append(rows, words)
		}
		written = append(written, review.Table.Dice().String()+" "+strings.Join(rows, ", "))
		warnings += fmt.Sprint(read.Tables[i].Warnings, review.Warnings, review.Problems)
	}
	if len(w.NewItems) > 0 {
		written = append(written, "new: "+w.ListWithPrices(w.NewItems).String())
	}
	return strings.Join(written, " / "), strings.Trim(warnings, "[] ")
}

func TestWhatARowIs(t *testing.T) {
	for want, cells := range map[string][]string{
		"item Bomba ×3":                         {"3 Bomba", "Bomba (3)", "Bomba x3", "bomba × 3", "3x Bomba", "x3 Bomba", "3 bombas", "Bomba (x3)", "3 Bombas."},
		"item Bomba ×1d4":                       {"1d4 Bomba", "1d4 x Bomba", "Bomba x1d4", "Bomba (1d4)", "1d4 bombas"},
		"item Poción de curación ×1d4+1":        {"1d4+1 pociones de curacion"},
		"item Daga":                             {"DAGA", "Daga.", "Una daga", "1 daga"},
		"item Jabalinas (x3)":                   {"Jabalinas (x3)"},
		"item Arpón ×2 / new: Arpón (0 de oro)": {"2 Arpón", "Arpón x2", "Arpón (2)"},
		"item flechas rojas de caza ×2d6 / new: flechas rojas de caza (0 de oro)": {"2d6 flechas rojas de caza"},
		"gold 2d8 de oro":      {"2d8", "2d8 (9) po", "2d8[gp]", "9 (2d8) gp", "2d8 monedas de oro."},
		"table Tabla de armas": {"Armas", "Tira en la tabla de armas", "Roll on the weapons table", "Tirar en Armas.", "Tabla: armas"},
		"nothing Nada":         {"Nada", "Ninguno", "—", "Nothing."},
		"text": {"Arpón", "Tira dos veces", "Tira en la tabla de joyas", "3 lobos os atacan", "10 pies de cuerda", "3d6 sp", "2 días de lluvia",
			"Lobo (2d6)", "1d4-1 Bomba", "0 Bomba", "2 Daga y 1 Bomba", "1d6 de daño", "3 monedas de plata", "2 velas se apagan.",
			"2 goblins discuten", "1d4 rats scurry away"},
	} {
		for _, cell := range cells {
			expected := "d1 1 " + want
			if want == "text" {
				expected += " " + cell
			}
			if got, _ := imported("d1;Resultado\n1;" + cell); got != expected {
				t.Errorf("%q: got %s, want %s", cell, got, expected)
			}
		}
	}
}

func expectImports(t *testing.T, cases [][3]string) {
	t.Helper()
	for _, c := range cases {
		if got, warnings := imported(c[0]); got != c[1] || !strings.Contains(warnings, c[2]) || (c[2] == "" && warnings != "") {
			t.Errorf("%q:\ngot  %s %s\nwant %s, with %q", c[0], got, warnings, c[1], c[2])
		}
	}
}

func TestColumnsAreReadByTheirHeaders(t *testing.T) {
	expectImports(t, [][3]string{
		{"Cantidad;Tipo;d2;Resultado\n5;Oro;1;2d6\n1d4;Item;2;Bomba", "d2 1 gold 2d6 × 5 de oro, 2 item Bomba ×1d4", ""},
		{"Resultado;Tirada\n2d6;1\n50;2\nDaga;3", "d3 1 gold 2d6 de oro, 2 gold 50 de oro, 3 item Daga", ""},
		{"d2;Tipo;Cantidad\n1;Oro;2d6\n2;Nada;", "d2 1 gold 2d6 de oro, 2 nothing Nada", ""},
		{"d2;Qué;Cantidad\n1;Monedas de oro;2d6\n2;Arpón;2", "d2 1 gold 2d6 de oro, 2 item Arpón ×2 / new: Arpón (0 de oro)", ""},
		{"Precio (po);d2;Cosa;Rareza\n1.200;1;Red;rara\n2d6;2;Arpón;", "d2 1 item Red (Rareza: rara), 2 item Arpón / new: Red (1200 de oro), Arpón (2d6 de oro)", ""},
		{"d2;Objeto;Precio\n1;Red;5\n2;Red;7", "d2 1 item Red, 2 item Red (Precio: 7) / new: Red (5 de oro)", ""},
		{"d2;Objeto;Precio\n1;Daga;5 sp\n2;Tira dos veces;4", "d2 1 item Daga (Precio: 5 sp), 2 text Tira dos veces · Precio: 4", "Línea 2: no entiendo «5 sp»"},
		{"d1;Tipo;Nombre;Peso\n1;arma;Daga;1 kg", "d1 1 item Daga (Tipo: arma · Peso: 1 kg)", ""},
		{"d1;Resultado;Nota\n1;El suelo tiembla.;Cuidado", "d1 1 text El suelo tiembla. · Cuidado", ""},
		{"d1;Tipo;Resultado;Cantidad\n1;Tabla;armas;2", "d1 1 table Tabla de armas (Cantidad: 2)", "Línea 2: una fila de este tipo no lleva cantidad"},
		{"d2;Monstruo\n1;3 lobos\n2;1d4 Bomba", "d2 1 text 3 lobos, 2 item Bomba ×1d4", ""},
		{"d2;Día;Noche\n1;Lobo;Lobo\n2;Oso;", "d2 1 text Lobo, 2 text Oso / d2 1 text Lobo, 2 nothing Nada", "Línea 3: no tiene resultado"},
		{"d1;Pobre;Rico\n1;5 po;50 po", "d1 1 gold 5 de oro / d1 1 gold 50 de oro", "2 columnas de resultados"},
		{"d1;Cantidad;Precio\n1;2;1200", "d1 1 nothing Nada (Cantidad: 2 · Precio: 1200)", "no lleva cantidad"},
		{"d1;Tipo;Resultado;Precio\n1;Objeto.;Red;1200.0", "d1 1 item Red / new: Red (1200 de oro)", ""},
		{"d1;Bestia;PG\n1;Lobo;11", "d1 1 text Lobo · PG: 11", ""},
		{"d1;Maldición;Qué hace\n1;Sed;Quien la sufre debe beber cada hora o pierde un punto de vida.",
			"d1 1 text Sed · Qué hace: Quien la sufre debe beber cada hora o pierde un punto de vida.", ""},
		{"Terreno;d2;Bestia\nBosque;1;Lobo\n;2;Oso\nMar;1;Foca\n;2;Orca", "d2 1 text Lobo, 2 text Oso / d2 1 text Foca, 2 text Orca", ""},
		{"<table><tr><th>d2<th>Resultado<th>Nota<tr><td>1<td colspan=2>Lobo<tr><td>2<td>Huye<td>Huye</table>", "d2 1 text Lobo, 2 text Huye · Huye", ""},
	})
}

func TestNoColumnIsLostOrTakenForAnother(t *testing.T) {
	expectImports(t, [][3]string{
		{"Terreno;Objeto;d2;Cantidad\nBosque;Daga;1;1\nBOSQUE;Bomba;2;3\nMar;Bomba;1;1\nMar;Daga;2;2",
			"d2 1 item Daga, 2 item Bomba ×3 / d2 1 item Bomba, 2 item Daga ×2", ""},
		{"d2;Objeto;Rango\n1;Daga;20\n2;Bomba;80", "d2 1 item Daga (Rango: 20), 2 item Bomba (Rango: 80)", ""},
		{"Rango;Objeto;d2\n20;Daga;1\n80;Bomba;2", "d2 1 item Daga (Rango: 20), 2 item Bomba (Rango: 80)", ""},
		{"Objeto;d2;Rango;Cantidad\nDaga;1;20;2\nBomba;2;80;1", "d2 1 item Daga ×2 (Rango: 20), 2 item Bomba (Rango: 80)", ""},
		{"d2;Piso 1;Cantidad;Piso 2;Cantidad\n1;Daga;1;Bomba;5\n2;Bomba;2;Daga;3",
			"d2 1 item Daga, 2 item Bomba ×2 / d2 1 item Bomba ×5, 2 item Daga ×3", ""},
		{"d2;Monstruo;Mín;Máx\n1;Lobo;1;4\n2;Oso;1;2", "d2 1 text Lobo · Mín: 1 · Máx: 4, 2 text Oso · Mín: 1 · Máx: 2", ""},
		{"Desde;Hasta;Objeto;Rango\n1;2;Daga;20", "d2 1-2 item Daga (Rango: 20)", ""},
		{"d2;Bestia;Valor de desafío\n1;Lobo;1\n2;Oso;2", "d2 1 text Lobo · Valor de desafío: 1, 2 text Oso · Valor de desafío: 2", ""},
		{"d1;Objeto;Valor total;Precio de venta\n1;Red;40;20", "d1 1 item Red (Valor total: 40) / new: Red (20 de oro)", ""},
		{"d4;Botín;d4;Botín\n1-2;Daga;3;Bomba\n;y 50 po;4;Daga", "d4 1-2 item Daga, 3 item Bomba, 4 item Daga", "Línea 3: no tiene tirada, y la he saltado: «y 50 po»"},
		{"d1;d2;Botín\n1;1;Daga\n;2;Bomba", "d1 1 item Daga / d2 1 item Daga, 2 item Bomba", ""},
		{"Autor;d1;Día;d1;Noche\nEva;1;Lobo;1;Búho", "d1 1 text Lobo / d1 1 text Búho", "columna «Autor», y no la he leído"},
	})
}

func TestAColumnUsedOnlyFarDownKeepsItsMeaning(t *testing.T) {
	file := "Tirada;Tipo;Resultado;Cantidad\n"
	for roll := 1; roll < 300; roll++ {
		file += fmt.Sprint(roll, ";Nada;;\n")
	}
	if got, _ := imported(file + "300;Oro;2d6;10"); !strings.HasSuffix(got, "300 gold 2d6 × 10 de oro") {
		t.Errorf("got …%s", got[max(0, len(got)-80):])
	}
}

func TestADateInAWorkbookIsNeverAnAmount(t *testing.T) {
	text := func(words string) string { return `<c t="inlineStr"><is><t>` + words + `</t></is></c>` }
	book := func(style int, header ...string) string {
		return handMade{
			styles: `<numFmts><numFmt numFmtId="164" formatCode="d\-mmm"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;d y&quot;"/></numFmts>` +
				`<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>`,
			rows: "<row>" + text(header[0]) + text(header[1]) + text(header[2]) + "</row>" +
				fmt.Sprintf(`<row><c><v>1</v></c>%s<c s="%d"><v>45787</v></c></row>`, text("Red"), style),
		}.file()
	}
	const asNote = "d1 1 item Red (Precio: 10/05/2025) / new: Red (0 de oro)"
	expectImports(t, [][3]string{
		{book(1, "d1", "Objeto", "Precio"), asNote, "como la fecha 10/05/2025"},
		{book(2, "d1", "Objeto", "Precio"), asNote, "como la fecha 10/05/2025"},
		{book(3, "d1", "Objeto", "Precio"), "d1 1 item Red / new: Red (45787 de oro)", ""},
		{book(1, "d1", "Nota", "Resultado"), "d1 1 text 10/05/2025 · Red", "como la fecha 10/05/2025"},
	})
	items := Must(ingest.Read(dungeon.ItemsImport, "a", []byte(book(1, "Nº", "Nombre", "Precio"))))
	if !strings.Contains(fmt.Sprint(items.Problems), "como la fecha 10/05/2025") {
		t.Errorf("a list of items: got %+v", items)
	}
}

func TestTablesOnAnyDice(t *testing.T) {
	expectImports(t, [][3]string{
		{"2d6,A\n4 o menos,a\n5-9,b\n10+,c", "2d6 2-4 text a, 5-9 text b, 10-12 text c", ""},
		{"Tirada,A\n3-10,a\n11-18,b", "3d6 3-10 text a, 11-18 text b", "se tirará con 3d6"},
		{"d8+d12 Viaje\n2-10 a\n11-20 b", "d8+d12 2-10 text a, 11-20 text b", ""},
		{"# Viaje (2d4)\n2-4 a\n5-8 b", "2d4 2-4 text a, 5-8 text b", ""},
		{"# Reacción (2d6)\n6 o menos: a\n7-9: b\n10+: c", "2d6 2-6 text a, 7-9 text b, 10-12 text c", ""},
		{"# Botín (d20)\n1-15: a\n16+: b", "d20 1-15 text a, 16-20 text b", ""},
		{"2d6+CAR,A\n2-9,a\n10-14,b", "2d6 2-9 text a, 10-14 text b", ""},
		{"2d10,A\n01-50,a\n51-00,b", "d100 1-50 text a, 51-100 text b", "mandan ellos"},
		{"Tirada,A\n11-36,a\n41-66,b", "d66 11-36 text a, 41-66 text b", "se tirará con d66"},
		{"d66,A\n1-36,a\n37-66,b", "1d66 1-36 text a, 37-66 text b", ""},
		{"d66,A\n11-34,a\n41-66,b", "d66 11-34 text a, 41-66 text b", "hueco en 35-36"},
		{"d%,A\n00,a\n01-99,b", "d100 0 text a, 1-99 text b", ""},
		{"d10,A\n0-4,a\n5-9,b", "d10 0-4 text a, 5-9 text b", ""},
		{"d4,A\n−3 a −1,a\n0,b\n+1 a +4,c", "d4 -3 a -1 text a, 0 text b, 1-4 text c", "Línea 2: conservo la fila"},
		{"Moral\n-2 Huyen\n-1 a 2 Dudan\n3-4 Cargan", "d4 -2 text Huyen, -1 a 2 text Dudan, 3-4 text Cargan", "Línea 2: conservo la fila"},
		{"d20;A\n1-9;a\n10, 11, 12;b\n13, 14 y 15;c\n16-19, 20;d", "d20 1-9 text a, 10-12 text b, 13-15 text c, 16-20 text d", ""},
		{"d6;A\n1,3,5;a\n2,4,6;b", "refused: Línea 2: no entiendo «1,3,5» como un rango. Escribe algo como 1-5.", ""},
	})
}

func TestTextAsItIsCopied(t *testing.T) {
	expectImports(t, [][3]string{
		{"1,2,3 Barro\n4,5 Grava\n6 Losas", "d6 1-3 text Barro, 4-5 text Grava, 6 text Losas", ""},
		{"1 Arde durante\n1d6 asaltos.\n2 Duerme\n10 minutos.\n3 Una espa-\nda rota",
			"d3 1 text Arde durante 1d6 asaltos., 2 text Duerme 10 minutos., 3 text Una espada rota", "Línea 4: no tiene tirada, y la he unido"},
		{"Día\n1 Lobo\n2 Oso\nNoche\n1 Búho\n2 Rata", "d2 1 text Lobo, 2 text Oso / d2 1 text Búho, 2 text Rata", ""},
		{strings.Repeat("Lugar\n1 Lobo\n2 Oso\n", 5), strings.Repeat(" / d2 1 text Lobo, 2 text Oso", 5)[3:], ""},
		{"d4#Objeto#Cantidad\n1-2#Daga#2\n3-4#Bomba#1", "d4 1-2 item Daga ×2, 3-4 item Bomba", "«#» como separador"},
		{"1-2 => Daga\n3-4 => a => b", "d4 1-2 item Daga, 3-4 text a => b", "«=>» como separador"},
	})
}

func TestABoldLineNamesItsTable(t *testing.T) {
	for _, content := range []string{
		"# Taberna\n__De día__\n\n1. a\n2. b\n\n**De noche:**\n| d2 | Quién |\n|-|-|\n| 1-2 | c |",
		"<h1>Taberna</h1><p><b>De día</b></p><table><tr><td>1<td>a</table><strong>De noche</strong><table><tr><td>1<td>c</table>",
	} {
		read := Must(ingest.Read(dungeon.TablesImport, "a", []byte(content)))
		if len(read.Tables) != 2 || read.Tables[0].Name != "De día" || read.Tables[1].Name != "De noche" {
			t.Errorf("%q: got %+v", content, read.Tables)
		}
	}
}

func TestParallelColumnsCannotMultiplyAFilePastTheLimit(t *testing.T) {
	var file strings.Builder
	file.WriteString("Tirada")
	for i := range 100 {
		fmt.Fprint(&file, ";Lugar ", i)
	}
	file.WriteString("\n1" + strings.Repeat(";Lobo", 100))
	for roll := 2; roll <= 2100; roll++ {
		fmt.Fprint(&file, "\n", roll, ";Oso")
	}
	if got, _ := imported(file.String()); !strings.Contains(got, "200000 filas") {
		t.Errorf("got %.100s", got)
	}
}
