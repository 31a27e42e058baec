package dungeon

import (
	"fmt"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Label says in a few words what a roll gave. For a row of plain text, it is that text.
func (r Result) Label() game.Text {
	switch r.Outcome {
	case rolltable.Encounter:
		if r.Event.Kind != "" {
			return EventTitle(r.Event)
		}
		return CountEnemies(r.Enemies)
	case Headcount:
		return countPrizes(r.Quantity)
	case rolltable.Gold:
		return goldLabel(r.Dice, r.Rate)
	case rolltable.Subtable:
		return game.Say("Tabla de %v", TableLabel(r.Table))
	case rolltable.Item, rolltable.Special:
		if r.QuantityDice != "" {
			return game.Plain(WithModifier(r.Item, r.Modifier) + " ×" + r.QuantityDice)
		}
		return game.Plain(Find{Name: r.Item, Modifier: r.Modifier, Quantity: r.Quantity}.Label())
	case rolltable.Text:
		return game.Plain(r.Text)
	case Undecided:
		return game.Say("Falta elegir variante")
	case Skipped:
		return game.Say("Sin tirar")
	default:
		return game.Say("Nada")
	}
}

// CountEnemies describes a number of enemies.
func CountEnemies(count int) game.Text {
	switch count {
	case 0:
		return game.Say("Sin enemigos")
	case 1:
		return game.Say("1 enemigo")
	default:
		return game.Say("%d enemigos", count)
	}
}

func countPrizes(count int) game.Text {
	if count == 1 {
		return game.Say("1 premio")
	}
	return game.Say("%d premios", count)
}

// ListFoes names each kind of enemy with its maximum.
func ListFoes(foes []rolltable.Foe) game.Text {
	texts := make([]game.Text, len(foes))
	for i, foe := range foes {
		texts[i] = game.Say("%s (máx. %d)", foe.Name, foe.Max)
	}
	return game.Join(texts)
}

// Sum writes the face, with the floor's bonus or the gold's rate where there is one: "14 + 4 = 18".
func (r Roll) Sum() string {
	switch {
	case r.Result.Outcome == Skipped:
		return "–"
	case r.Bonus != 0 && r.Result.Total == r.Bonus: // the die's top face counts as 0, or 00
		return fmt.Sprintf("%s + %d = %d", game.ID(r.Die)[1:], r.Bonus, r.Bonus)
	case r.Bonus != 0 && r.Result.Total != 0: // the sum is no result of a d66
		return fmt.Sprintf("%d + %d → %d", r.Face, r.Bonus, r.Result.Total)
	case r.Bonus != 0:
		return fmt.Sprintf("%d + %d = %d", r.Face, r.Bonus, r.Face+int64(r.Bonus))
	case r.Result.Outcome == Coins && r.Result.Rate != 1:
		return fmt.Sprintf("%d × %d = %d", r.Face, r.Result.Rate, r.Gold())
	default:
		return game.ID(r.Face)
	}
}

// ListFaces writes faces separated by commas.
func ListFaces(faces []int64) string {
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = strconv.FormatInt(face, 10)
	}
	return strings.Join(words, ", ")
}

// Label names a chain: whose roll it is.
func (c Chain) Label() game.Text {
	switch c.Purpose {
	case ForEncounter:
		return game.Say("Encuentro")
	case ForEnemy:
		return game.Say("Enemigo %d", c.Number)
	case ForBoss:
		return game.Say("Jefe")
	case ForEvent:
		if c == headcountChain {
			return game.Say("Evento")
		}
		return game.Say("Premio %d", c.Number)
	case ForGold:
		return game.Say("Oro")
	default:
		return game.Say("A mano")
	}
}

// FateOf says where a find is.
func (s *State) FateOf(find Find) game.Text {
	switch find.Where {
	case Held:
		return game.Plain(s.Holder(find.ID))
	case InBag:
		return game.Say("En la bolsa")
	case SoldOnSpot:
		return game.Say("Vendido por %d", find.SoldFor)
	case Discarded:
		return game.Say("Descartado")
	default:
		return game.Say("Sin dueño")
	}
}

// ListShares names who got what of a split.
func (s *State) ListShares(split Split) string {
	var shares []string
	for _, line := range s.Lines {
		if line.SplitID == split.ID {
			shares = append(shares, fmt.Sprintf("%s %d", s.MemberName(line.MemberID), line.Gold))
		}
	}
	return strings.Join(shares, ", ")
}

// Faces lists the rolls that gave a find: none, one, or one and its second roll.
func (f Find) Faces() []int64 {
	return where([]int64{int64(f.Face), int64(f.SubFace)}, func(face int64) bool { return face > 0 })
}

// Words names the next die, or whatever else is wanted.
func (p Prompt) Words(room Room) game.Text {
	switch p.Kind {
	case AskDie:
		return p.dieWords(room)
	case AskVariant:
		return game.Say("¿Qué variante de %v?", TableLabel(p.Table))
	case AskHolder:
		return game.Say("¿Para quién es %s?", p.Find.Label())
	case AskGold:
		if p.Owed[0].Dice == "" {
			return game.Say("Oro añadido a mano")
		}
		return goldLabel(p.Pool.String(), p.Rate())
	default:
		return waitingWords(p.Event)
	}
}

// waitingWords say what an event is waiting for. With none, the room is ready to complete.
func waitingWords(event rolltable.EventKind) game.Text {
	switch event {
	case rolltable.Rescue:
		return game.Say("¿A cuántos han salvado?")
	case rolltable.Trial:
		return game.Say("¿Cuántos superan el desafío?")
	case rolltable.Merchant:
		return game.Say("Si nadie más compra, completa la sala")
	case rolltable.Offering:
		return game.Say("Si nadie más ofrece, completa la sala")
	default:
		return game.Say("Todo listo en esta sala")
	}
}

// goldLabel names gold dice, with their rate if a point is worth more than a coin.
func goldLabel(notation string, rate int64) game.Text {
	switch {
	case rate == 1:
		return game.Say("%s de oro", notation)
	case strings.ContainsAny(notation, "+-"):
		return game.Say("%s × %d de oro", "("+notation+")", rate)
	default:
		return game.Say("%s × %d de oro", notation, rate)
	}
}

func (p Prompt) dieWords(room Room) game.Text {
	switch table := TableLabel(p.Table); {
	case p.Die == 0 && p.Purpose == ForEncounter:
		return game.Say("¿Cuántos enemigos hay?")
	case p.Die == 0:
		return game.Say("Falta la tabla de %v", table)
	case p.Item != "":
		return game.Say("%s para la cantidad de %s", p.Dice().String(), p.Item)
	case p.Purpose == ForEnemy && p.Depth == 0:
		return game.Say("%s de %v · enemigo %d de %d", p.Dice().String(), table, p.Number, room.Defeated)
	case p.Purpose == ForEnemy:
		return game.Say("%s de %v · enemigo %d", p.Dice().String(), table, p.Number)
	case p.Purpose == ForEvent && p.Prizes > 1:
		return game.Say("%s de %v · premio %d de %d", p.Dice().String(), table, p.Number, p.Prizes)
	default:
		return game.Say("%s de %v", p.Dice().String(), table)
	}
}

// TurnWords says who may roll in the open turn.
func (s *State) TurnWords() game.Text {
	if s.Turn.MemberID == 0 {
		return game.Say("Cualquiera del grupo puede usar /tirar")
	}
	return game.Say("%s puede usar /tirar", s.MemberName(s.Turn.MemberID))
}
