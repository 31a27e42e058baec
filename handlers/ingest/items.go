package ingest

import (
	"cmp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest/internal/budget"
)

var (
	itemHeaders = meanings(map[string]string{
		"name": "nombre,name,objeto,item,articulo", "type": "tipo,type,categoria,category",
		"price": "precio,price,precio base,base price,valor,value,coste,costo,cost", "dice": "dados precio,dados de precio,price dice",
		"description": "descripcion,description,notas,notes", "archived": "archivado,archived", "source": "origen,source",
		"modifiable": "modificable,es base modificable,modifiable,takes tier modifier",
		"effect":     "efecto,efectos,effect,effects", "id": "id del objeto",
	})
	itemTypes = meanings(map[string]string{
		"arma": "arma,armas,weapon,weapons", "armadura": "armadura,armaduras,armor,armour", "equipo": "equipo,gear,equipment",
		"consumible": "consumible,consumibles,consumable", "material": "material,materiales,materials", "otro": "otro,otros,other",
	})
	answers = meanings(map[string]string{"yes": "si,s,yes,y,true,verdadero,1,x,✓,✔,✅,☑", "no": ",no,n,false,falso,0,-,–,—,✗,✘,❌,☐"})
)

func readItems(b *budget.Budget, l list, into *dungeon.Import) {
	into.Problems = append(into.Problems, l.each(b, func(r row) error {
		item, err := l.item(r)
		if err == nil {
			into.Items = append(into.Items, item)
		}
		return err
	})...)
}

func (l list) item(r row) (item dungeon.ItemRow, err error) {
	item = dungeon.ItemRow{Line: r.line, Name: l.text(r, "name"), Source: sourceOf(l.text(r, "source"))}
	if item.Name == "" {
		return item, game.Refuse(game.Invalid, "falta el nombre.")
	}
	if typed := l.text(r, "type"); typed != "" {
		if item.Type = new(dungeon.ItemType(itemTypes[headerKey(typed)])); *item.Type == "" {
			return item, game.Refuse(game.Invalid, "«%s» no es un tipo de objeto. Usa arma, armadura, equipo, consumible, material u otro.", game.Brief(typed))
		}
	}
	if l.has("description") {
		item.Description = new(l.cell(r, "description").withLines())
	}
	if l.has("effect") {
		item.Effect = new(l.cell(r, "effect").withLines())
	}
	item.ID = int64(number(l.text(r, "id")))
	if item.Modifiable, err = l.yesOrNo(r, "modifiable"); err != nil {
		return item, err
	}
	if item.Archived, err = l.yesOrNo(r, "archived"); err != nil {
		return item, err
	}
	item.Price, err = readPrice(l.cell(r, "price"), l.text(r, "dice"))
	return item, err
}

func (c cell) withLines() string {
	if strings.Contains(c.lines, "\n") {
		return c.lines
	}
	return c.text
}

func (l list) yesOrNo(r row, meaning string) (*bool, error) {
	if !l.has(meaning) {
		return nil, nil
	}
	typed := strings.TrimSuffix(l.text(r, meaning), "\ufe0f")
	answer := answers[cmp.Or(headerKey(typed), typed)] // a mark has no letters
	if answer == "" {
		return nil, game.Refuse(game.Invalid, "«%s» no es sí ni no.", game.Brief(l.text(r, meaning)))
	}
	return new(answer == "yes"), nil
}

// readPrice takes a whole number or dice. With neither it gives nil.
func readPrice(price cell, priceDice string) (*dungeon.Price, error) {
	if price.text == "" && priceDice == "" {
		return nil, nil
	}
	if expr, err := dice.Parse(price.gold()); err == nil && len(expr.Terms()) > 0 {
		return &dungeon.Price{Dice: price.gold()}, nil
	}
	if price.text == "" {
		return &dungeon.Price{Dice: priceDice}, nil
	}
	base, err := wholeNumber(price, 0, game.MaxGold)
	return &dungeon.Price{Base: &base, Dice: priceDice}, err
}

func sourceOf(word string) dungeon.Source {
	for source, ours := range dungeon.SourceWords {
		if ours == game.Fold(word) {
			return source
		}
	}
	return dungeon.Custom
}
