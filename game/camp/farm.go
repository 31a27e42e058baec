package camp

import (
	"time"

	"meaculpa/game"
)

// Plot is the farm's one plot. The zero Plot is empty.
type Plot struct {
	Level   int
	ReadyAt time.Time
}

// Sown reports whether something is growing or ripe.
func (p Plot) Sown() bool { return p.Level > 0 }

// Crop is what a sown plot holds.
func (p Plot) Crop() Key { return Farm.Level(p.Level).Crop }

// FarmTask is one of the two things that a run on the farm can do. The empty one is whichever the plot needs.
type FarmTask string

// The tasks.
const (
	Planting   FarmTask = "plantar"
	Harvesting FarmTask = "cosechar"
)

// RunFarm is a run on the farm that does its task or nothing, for a button that names one.
func (c *Camp) RunFarm(task FarmTask, level int, dice Dice) (Result, error) {
	switch {
	case task != "" && task != Planting && task != Harvesting:
		return Result{}, game.Refuse(game.Invalid, "En el huerto solo se puede plantar o cosechar.")
	case task == Harvesting && !c.Plot.Sown():
		return Result{}, game.Refuse(game.Conflict, "No hay nada que cosechar: el huerto está vacío.")
	case task == Planting && c.Plot.Sown() && c.Until(c.Plot.ReadyAt) == 0:
		return Result{}, game.Refuse(game.Conflict, "Ya tienes %v en el huerto. Cosecha antes de volver a plantar.", c.Plot.Crop().Name())
	}
	return c.Run(Farm, level, dice)
}

func (c *Camp) requireRipe() error {
	if wait := c.Until(c.Plot.ReadyAt); wait > 0 {
		return game.Refuse(game.Conflict, "Tu cultivo de %v sigue creciendo. Vuelve a cosechar en %v.", c.Plot.Crop().Name(), Span(wait))
	}
	return nil
}

func (c *Camp) plant(result *Result) {
	level, on := Farm.Level(result.Level), Occasion{Area: Farm, Level: result.Level}
	result.Tool = c.use(c.ToolFor(Hoe, level), Farming, on)
	result.SecondTool = c.use(c.ToolFor(Can, level), Farming, on)
	c.Plot = Plot{result.Level, c.Now.Add(level.Growth)}
	result.Outcome, result.ReadyAt = Planted, c.Plot.ReadyAt
}

func (c *Camp) harvest(result *Result, dice Dice) {
	result.Outcome, result.Level, result.ReadyAt = Harvested, c.Plot.Level, c.Now
	result.Rewards.Items = []Stack{{c.Plot.Crop(), int64(dice(Harvest))}}
	c.collect(result)
	c.Plot = Plot{}
}
