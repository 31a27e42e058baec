package chat

import (
	"fmt"
	"slices"
	"strings"

	"meaculpa/game/camp"
)

// The camp's texts hold nothing that a user typed, so none is escaped. They are a fixed format, in Spanish alone.

// CampResult describes a run, after the attacks that came before it.
func CampResult(r camp.Result) []string {
	head := []string{fmt.Sprintf("Área: %s • Nivel: %d", r.Area, r.Level)}
	for _, use := range []*camp.ToolUse{r.Tool, r.SecondTool} {
		if use != nil {
			head = append(head, toolLine(use.Key.Item().Kind.Label().String(), *use))
		}
	}
	blocks := append(attackBlocks(r.Attacks), append(head, defenceLine(r.WeaponTool)...))
	switch level := r.Area.Level(r.Level); r.Outcome {
	case camp.Planted:
		blocks = append(blocks, []string{fmt.Sprintf("🌱 %v: listo en %v", level.Crop.Name(), camp.Span(level.Growth))})
	case camp.Harvested:
		blocks = append(blocks, rewardLines(r.Rewards))
	default:
		blocks = append(blocks, rewardLines(r.Rewards), mobLines(r))
		if r.Combat != nil {
			blocks = append(blocks, combatLines(*r.Combat, r.Area == camp.Arena, r.Penalty, r.HP, r.MaxHP))
		}
		if !r.AmbushAt.IsZero() {
			blocks = append(blocks, []string{fmt.Sprintf("⚠️ Un %v te sigue el rastro: atacará en %v", level.Ambusher.Mob().Name, camp.Span(camp.AmbushDelay))})
		}
	}
	return paragraphs(blocks...)
}

// paragraphs separates blocks of lines with a blank line.
func paragraphs(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

// listed puts entries under a title, or a dash beside it if there are none.
func listed(title string, entries []string) []string {
	if len(entries) == 0 {
		return []string{title + ": —"}
	}
	lines := []string{title + ":"}
	for _, entry := range entries {
		lines = append(lines, "• "+entry)
	}
	return lines
}

// countOf writes a number and its noun, whose plural ends in s.
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func toolLine(label string, use camp.ToolUse) string {
	wear, source := fmt.Sprintf("(%d/%d) [-%s]", use.Remaining, use.Max, countOf(use.DurabilityDelta, "uso")), "🔧 Auto"
	if use.Unbreakable {
		wear = "(∞)"
	}
	if use.Source == camp.FromSlot {
		source = "⚔️ Equipado"
	} else if use.Key.Item().Kind == camp.Rod {
		source = "🎣 Auto"
	}
	line := fmt.Sprintf("%s: %v %s [%s]", label, use.Key.Name(), wear, source)
	if use.BrokenInstance {
		line += fmt.Sprintf(" 💥 Se rompió (quedan %d)", use.InstancesRemaining)
	}
	return line
}

func defenceLine(use *camp.ToolUse) []string {
	if use == nil {
		return nil
	}
	return []string{toolLine("Arma (defensa)", *use)}
}

func rewardLines(rewards camp.Rewards) []string {
	var entries []string
	if rewards.Coins > 0 {
		entries = append(entries, fmt.Sprintf("🪙 +%d", rewards.Coins))
	}
	for _, stack := range rewards.Items {
		entries = append(entries, fmt.Sprintf("%v x%d", stack.Key.Name(), stack.Qty))
	}
	return listed("Recompensas", entries)
}

func mobLines(r camp.Result) []string {
	var names []string
	if r.Combat != nil {
		for _, key := range r.Combat.Mobs {
			names = append(names, key.Mob().Name.String())
		}
	}
	if r.Area == camp.Arena {
		return listed("Enemigos", names)
	}
	return listed("Mobs", names)
}

func combatLines(combat camp.Combat, hailsVictory bool, penalty *camp.Penalty, hp, maxHP int) []string {
	lines := []string{fmt.Sprintf("Combate: ⚔️ %s → %s | 💀 Daño infligido: %d | 🩹 Daño recibido: %d",
		countOf(len(combat.Mobs), "mob"), countOf(combat.Defeated, "derrotado"), combat.Dealt, combat.Taken)}
	if penalty != nil {
		lines = append(lines, fmt.Sprintf("Derrota ❌ • 🪙 -%d • Fatiga %v", penalty.CoinsLost, camp.Span(camp.FatigueLasts)))
	} else if hailsVictory {
		lines = append(lines, "Victoria ✅")
	}
	return append(lines, healthLine(hp, maxHP))
}

func healthLine(hp, maxHP int) string {
	const hearts = 5
	full := max(1, (2*hearts*hp+maxHP)/(2*maxHP)) // rounded half up
	return fmt.Sprintf("HP: %s%s (%d/%d)", strings.Repeat("❤️", full), strings.Repeat("🤍", hearts-full), hp, maxHP)
}

func attackBlocks(reports []camp.Report) (blocks [][]string) {
	for _, r := range reports {
		blocks = append(blocks, slices.Concat([]string{fmt.Sprintf("⚠️ Te ha atacado un %v", r.Combat.Mobs[0].Mob().Name)},
			defenceLine(r.WeaponTool), combatLines(r.Combat, false, r.Penalty, r.HP, r.MaxHP)))
	}
	return blocks
}
