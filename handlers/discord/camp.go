package discord

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/views/chat"
)

// noWeapon is the choice that empties the weapon slot.
const noWeapon = "ninguna"

func (d *Door) campCommands() []command {
	commands := []command{
		d.areaCommand(camp.Mine, "Pica en la mina. Tu espada te defiende de lo que salga"),
		d.areaCommand(camp.Lagoon, "Pesca en la laguna. Tu espada te defiende de lo que salga"),
		d.areaCommand(camp.Arena, "Pelea en la arena con tu espada"),
		d.areaCommand(camp.Farm, "Planta en tu huerto, o cosecha lo que esté maduro"),
		{Name: "campamento", Description: "Tu salud, tus monedas y lo que puedes hacer ahora", run: d.showCamp},
		{Name: "inventario", Description: "Tus herramientas, tu botín y tus mejoras del campamento", run: d.showInventory},
		{Name: "equipar", Description: "Elige la espada con la que te defiendes", run: d.equip, Options: []option{
			{Type: textOption, Name: "arma", Description: "Una de tus espadas, o ninguna", Required: true,
				Choices: append(itemChoices(func(i camp.Item) bool { return i.Kind == camp.Sword }), choiceOf("Ninguna", noWeapon))}}},
		d.shopCommand(),
	}
	for i := range commands {
		commands[i].pastime = game.Camp
	}
	return commands
}

func itemChoices(offered func(camp.Item) bool) (all []choice) {
	for _, item := range camp.Items {
		if offered(item) {
			all = append(all, choiceOf(item.Name.String(), string(item.Key)))
		}
	}
	return all
}

func (d *Door) areaCommand(area camp.AreaKey, description string) command {
	return command{
		Name: area.Area().Command, Description: description,
		Options: []option{{Type: wholeOption, Name: "nivel", Description: "De 1 a 3. Si no lo dices, el 1", Min: 1, Max: camp.Levels}},
		run:     func(c *call) (message, error) { return d.work(c, area, "", int(c.whole("nivel", 1))) },
		pressed: func(c *call, argument string) (message, error) {
			number, task, _ := strings.Cut(argument, ":")
			level, _ := strconv.Atoi(number) // 0 is no level
			return d.work(c, area, camp.FarmTask(task), level)
		},
	}
}

// work makes a run. Its button makes the same one for whoever presses it, in their own camp.
func (d *Door) work(c *call, area camp.AreaKey, task camp.FarmTask, level int) (_ message, err error) {
	var result camp.Result
	if area == camp.Farm {
		result, err = d.Camp.Farm(c.ctx, c.user, task, level)
	} else {
		result, err = d.Camp.Work(c.ctx, c.user, area, level)
	}
	if missing, ok := errors.AsType[*camp.MissingTool](err); ok {
		get := getButton(missing.Get)
		if missing.Get.Key != camp.LoanPick { // a second loan is refused by its own rule
			get = c.once(get)
		}
		return message{}, refusalWithButtons{err, []component{get}}
	}
	if err != nil {
		return message{}, err
	}
	return public(chat.CampResult(result)...).with(nextRunButton(result)), nil
}

// nextRunButton repeats a run. On the farm it names its task, since the plot may change before it is pressed.
func nextRunButton(result camp.Result) component {
	area := result.Area.Area()
	label, argument := fmt.Sprintf("%v otra vez", area.Verb), game.ID(result.Level)
	switch result.Outcome {
	case camp.Planted:
		label, argument = "Cosechar", argument+":"+string(camp.Harvesting)
	case camp.Harvested:
		argument += ":" + string(camp.Planting)
	}
	return button(label, area.Command, argument)
}

func (d *Door) showCamp(c *call) (message, error) {
	visit, err := d.Camp.Visit(c.ctx, c.user)
	if err != nil {
		return message{}, err
	}
	return private(chat.CampStatus(visit)...), nil
}

func (d *Door) showInventory(c *call) (message, error) { return d.describeCamp(c, chat.CampInventory) }

// describeCamp describes the caller's camp for them alone.
func (d *Door) describeCamp(c *call, word func(*camp.Camp) []string) (message, error) {
	own, err := d.Camp.Look(c.ctx, c.user)
	if err != nil {
		return message{}, err
	}
	return private(word(own)...), nil
}

func (d *Door) equip(c *call) (message, error) {
	sword := c.text("arma")
	if sword == noWeapon {
		sword = ""
	}
	weapon, err := d.Camp.Equip(c.ctx, c.user, sword)
	return private(camp.Equipped(weapon).String()), err
}
