package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
)

func listed(kind dungeon.ImportKind, content string) string {
	read, err := ingest.Read(kind, "lista", []byte(content))
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, p := range read.Players {
		rows = append(rows, fmt.Sprint(p.DiscordID, " ", p.Name, " ", p.Character, " ", *p.Gold, p.Items, p.Doubtful))
	}
	for _, i := range read.Items {
		if i.Price.Base != nil {
			i.Price.Dice = fmt.Sprint(*i.Price.Base)
		}
		rows = append(rows, fmt.Sprint(i.Name, " ", *i.Type, " ", i.Price.Dice))
	}
	for _, problem := range append(read.Problems, read.Warnings...) {
		rows = append(rows, problem.String())
	}
	return strings.Join(rows, " / ")
}

var playerLists = []string{
	"discord_id,nombre,personaje,oro,objetos\n123456789012345678,Ana,Ñu,1200,\"Daga, Bomba x2\"",
	Must(charmap.Windows1252.NewEncoder().String("Gremio 2026;;\r\n\r\nID de Discord;JUGADOR;Nombre;Oro (po);Inventario\r\n'123456789012345678;Ana;Ñu;1.200;\"Daga\n2 x Bomba\"\r\n;;;\r\n")),
	"Character\tGold\tItems\tDiscord ID\tPlayer\nÑu\t1,200.00\tDaga; Bomba ×2\t=\"123456789012345678\"\tAna",
	"|ID|Jugador|PJ|Oro|Objetos|\n|-|-|-|-|-|\n|<@123456789012345678>|Ana|**Ñu**|1200 po|Daga, Bomba x2|",
	workbookOf(false, []any{"Discord", "Jugador", "Personaje", "Oro", "Objetos"}, []any{"123456789012345678", "Ana", "Ñu", 1200, "Daga, Bomba x2"}),
}

func TestPlayerListsAsPeopleSaveThem(t *testing.T) {
	for _, content := range playerLists {
		if got := listed(dungeon.PlayersImport, content); got != "123456789012345678 Ana Ñu 1200 [{Daga 1 0} {Bomba 2 0}] false" {
			t.Errorf("%.70q: got %s", content, got)
		}
	}
}

func TestBadRowsAreRefusedByLine(t *testing.T) {
	const players, items = "id;personaje;oro\n", "Nombre;Tipo;Precio\n"
	for _, c := range []struct {
		kind          dungeon.ImportKind
		content, want string
	}{
		{dungeon.PlayersImport, players + "1;a;1\n1,23457E+17;b;1", "1  a 1 [] false / Línea 3: la hoja de cálculo redondeó"},
		{dungeon.PlayersImport, players + "1.23457E+17;b;1", "Línea 2: la hoja de cálculo redondeó"},
		{dungeon.PlayersImport, workbookOf(false, []any{"id", "personaje", "oro"}, []any{123456789012345678, "a", 1}), "Línea 3: la hoja de cálculo redondeó"},
		{dungeon.PlayersImport, workbookOf(false, []any{"id", "personaje", "oro"}, []any{"1", "a", 1.234}), "Línea 3: «1.234» no es un número entero"},
		{dungeon.PlayersImport, players + "123456789012345000;a;1", "1 [] true"},
		{dungeon.PlayersImport, players + "123.456.789.012.345.000;a;1", "Línea 2: «123.456.789.012.345.000» no parece un ID"},
		{dungeon.PlayersImport, players + dungeon.SampleIDPrefix + "1.5;a;1", "1.5» no parece un ID"},
		{dungeon.PlayersImport, players + "Ana;;1", "Línea 2: «Ana» no parece un ID"},
		{dungeon.ItemsImport, items + "Daga;arma;15 monedas de oro\nPerla;otro;1d20 de oro", "Daga arma 15 / Perla otro 1d20"},
		{dungeon.ItemsImport, "Nombre;Tipo;Precio;Descripción;Notas\nDaga;arma;3;a;b", "«Notas» repite el sentido de otra"},
		{dungeon.PlayersImport, players + "1;Total;5\n;TOTAL:;5", "1  Total 5 [] false / Línea 3: «TOTAL:» parece una suma"},
		{dungeon.ItemsImport, "```csv\n" + items + "Daga;arma;3\nTotal;;3\n```", "Daga arma 3 / Línea 4: «Total» parece una suma"},
		{dungeon.PlayersImport, players + "1;;5", "falta el personaje"},
		{dungeon.PlayersImport, items + "Daga;arma;3", "No veo una lista de jugadores"},
		{dungeon.ItemsImport, "Tienda\n\nNOMBRE;Categoría;precio base\nDaga;Weapon;1.000\nPerla;otro;1d20x5 po", "Daga arma 1000 / Perla otro 1d20x5"},
		{dungeon.ItemsImport, items + "Daga;arma;2,5", "Línea 2: «2,5» no es un número entero"},
		{dungeon.ItemsImport, "Nombre,Tipo,Precio\nDaga,arma,2,5", "Línea 2: tiene más celdas"},
		{dungeon.ItemsImport, items + "Daga;varita;2", "Línea 2: «varita» no es un tipo"},
	} {
		if got := listed(c.kind, c.content); !strings.Contains(got, c.want) {
			t.Errorf("%.70q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func TestMarksReadAsYesOrNo(t *testing.T) {
	for mark, want := range map[string]string{"✓": "true", "✔️": "true", "✅": "true", "X": "true", "": "false", "—": "false", "❌": "false", "?": "refused"} {
		read, err := ingest.Read(dungeon.ItemsImport, "a.csv", []byte("Nombre;Modificable\nDaga;"+mark))
		got := "refused"
		if err == nil && len(read.Items) == 1 {
			got = fmt.Sprint(*read.Items[0].Modifiable)
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", mark, got, want)
		}
	}
}
