package chat

import (
	"fmt"
	"strings"

	"meaculpa/game/camp"
)

// CampStatus describes where a player stands, after the attacks that they had not heard of.
func CampStatus(v camp.Visit) []string {
	head := []string{"**Tu campamento**", healthLine(v.HP, v.MaxHP()), fmt.Sprintf("🪙 %d", v.Coins), weaponLine(v.Camp)}
	if v.Fatigued() {
		head = append(head, fmt.Sprintf("😵 Fatiga: %v", camp.Span(v.Until(v.FatigueUntil))))
	}
	if coming := v.Coming(); len(coming) > 0 {
		head = append(head, fmt.Sprintf("⚠️ Un %v atacará en %v", coming[0].Mob.Mob().Name, camp.Span(v.Until(coming[0].DueAt))))
	}
	var areas []string
	for _, area := range camp.Areas {
		areas = append(areas, fmt.Sprintf("/%s: %s • %s", area.Command, readiness(v.Camp, area.Key), standing(v.Camp, area.Key)))
	}
	return paragraphs(append(attackBlocks(v.Reports), head, areas, []string{"Más: /inventario, /equipar y /tienda."})...)
}

func weaponLine(c *camp.Camp) string {
	sword, armed := c.InUse(c.Weapon)
	if !armed {
		return "Arma: —"
	}
	return fmt.Sprintf("Arma: %v %s [⚔️ Equipado]", sword.Key.Name(), condition(c, sword))
}

func readiness(c *camp.Camp, area camp.AreaKey) string {
	switch wait := c.Until(c.Progress[area].ReadyAt); {
	case area == camp.Farm && c.Until(c.Plot.ReadyAt) > 0:
		return fmt.Sprintf("🌱 %v: listo en %v", c.Plot.Crop().Name(), camp.Span(c.Until(c.Plot.ReadyAt)))
	case area == camp.Farm && c.Plot.Sown():
		return fmt.Sprintf("🌾 %v: listo para cosechar", c.Plot.Crop().Name())
	case wait > 0:
		return fmt.Sprintf("espera %v", camp.Span(wait))
	default:
		return "listo"
	}
}

func standing(c *camp.Camp, area camp.AreaKey) string {
	level := c.OpenLevel(area)
	if level == camp.Levels {
		return fmt.Sprintf("nivel %d", level)
	}
	return fmt.Sprintf("nivel %d (%d/%d para el %d)", level, c.Progress[area].Wins[level-1], area.Level(level+1).Wins, level+1)
}

// condition describes a copy's durability, and marks its mutation and a break that is near.
func condition(c *camp.Camp, tool camp.Tool) string {
	text := fmt.Sprintf("(%d/%d)", tool.Remaining, tool.Key.Item().Max)
	if c.UsesLeft(tool) == 0 {
		text = "(∞)"
	}
	if tool.Mutated {
		text += " ✨"
	}
	if _, due := c.Warning(tool); due {
		text += " ⚠️"
	}
	return text
}

// CampTool names a copy, in plain text.
func CampTool(c *camp.Camp, tool camp.Tool) string {
	return fmt.Sprintf("%v #%d %s", tool.Key.Name(), tool.ID, condition(c, tool))
}

// CampInventory describes everything that a player has.
func CampInventory(c *camp.Camp) []string {
	var tools, goods, upgrades []string
	for _, item := range camp.Tools {
		var copies []string
		for _, tool := range c.Copies(item.Key) {
			copies = append(copies, fmt.Sprintf("#%d %s", tool.ID, condition(c, tool)))
		}
		if copies != nil {
			tools = append(tools, fmt.Sprintf("%v: %s", item.Name, strings.Join(copies, ", ")))
		}
	}
	for _, stack := range c.Held(camp.Goods) {
		goods = append(goods, fmt.Sprintf("%v x%d (🪙 %d)", stack.Key.Name(), stack.Qty, camp.Worth(stack)))
	}
	for _, stack := range c.Held(camp.Upgrades) {
		upgrades = append(upgrades, fmt.Sprintf("%v: %v", stack.Key.Name(), stack.Key.Item().Effect()))
	}
	return paragraphs([]string{"**Tu inventario**", fmt.Sprintf("🪙 %d", c.Coins), weaponLine(c)},
		listed("Herramientas", tools), listed("Botín", goods), listed("Mejoras", upgrades), []string{"✨ Durabilidad+ • ⚠️ A punto de romperse"})
}

// CampShop describes what the shop sells, and what else it does.
func CampShop(c *camp.Camp) []string {
	var wares, prices []string
	for _, item := range camp.Items {
		switch {
		case item.Kind == camp.Good:
			prices = append(prices, fmt.Sprintf("%v %d", item.Name, item.Price))
		case item.ForSale():
			wares = append(wares, fmt.Sprintf("%v: 🪙 %d • %v%s • tienes %d/%d", item.Name, item.Price, item.Effect(), lifespan(c, item), c.Count(item.Key), item.Limit()))
		}
	}
	return paragraphs([]string{fmt.Sprintf("**Tienda** • tienes 🪙 %d", c.Coins)}, listed("/tienda comprar", wares), []string{
		"/tienda vender: " + strings.Join(prices, ", ") + fmt.Sprintf(". Herramientas, al %d %% de lo que les queda.", camp.ResalePercent),
		fmt.Sprintf("/tienda reparar: deja una copia como nueva, por el %d %% de lo que le falta.", camp.RepairPercent),
		"/tienda mutar: Durabilidad+ quita un 25 % del desgaste de una copia, por la mitad de su precio.",
		"/tienda prestamo: un pico gratis, si no tienes ninguno ni con qué pagarlo.",
	})
}

func lifespan(c *camp.Camp, item camp.Item) string {
	if uses := c.Lifespan(item); uses > 0 {
		return " • " + countOf(uses, "salida")
	}
	return ""
}

// CampReceipt describes a trade, and the coins that are left.
func CampReceipt(r camp.Receipt) string { return fmt.Sprintf("%v Tienes 🪙 %d.", r.Text(), r.Coins) }
