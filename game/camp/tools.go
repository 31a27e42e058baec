package camp

import (
	"slices"
	"strconv"
	"strings"

	"meaculpa/game"
)

// MaxCopies is how many copies of one tool a player may hold.
const MaxCopies = 5

// Tool is one copy of a tool.
type Tool struct {
	ID        int64 // counts up within its camp, and is never used again
	Key       Key
	Remaining int
	Mutated   bool // it has Durabilidad+
	Carry     int  // quarters of a point of wear still owed
}

// Copies lists the player's copies of a tool, oldest first.
func (c *Camp) Copies(key Key) (copies []Tool) {
	for _, tool := range c.Tools {
		if tool.Key == key {
			copies = append(copies, tool)
		}
	}
	return copies
}

// InUse gives the copy of a tool that wears next: the oldest.
func (c *Camp) InUse(key Key) (Tool, bool) {
	if i := c.oldest(key); i >= 0 {
		return c.Tools[i], true
	}
	return Tool{}, false
}

func (c *Camp) oldest(key Key) int {
	return slices.IndexFunc(c.Tools, func(t Tool) bool { return t.Key == key })
}

func (c *Camp) owns(key Key) bool { return c.oldest(key) >= 0 }

// Inventory lists every copy in the catalogue's order.
func (c *Camp) Inventory() (tools []Tool) {
	for _, item := range Tools {
		tools = append(tools, c.Copies(item.Key)...)
	}
	return tools
}

// NamesTool reports whether a text is a copy's number, or the key or name of a tool.
func NamesTool(text string) bool {
	item, _ := FindItem(text)
	_, numbered := toolNumber(text)
	return numbered || item.IsTool()
}

// toolNumber reads "3" or "#3".
func toolNumber(text string) (int64, bool) {
	id, err := strconv.ParseInt(strings.TrimPrefix(strings.TrimSpace(text), "#"), 10, 64)
	return id, err == nil
}

// tool finds a copy by its number, or by its key or name if the player has only that one.
func (c *Camp) tool(reference string) (*Tool, error) {
	matches := func(Tool) bool { return false }
	if id, numbered := toolNumber(reference); numbered {
		matches = func(t Tool) bool { return t.ID == id }
	} else if item, err := FindItem(reference); err == nil {
		if copies := len(c.Copies(item.Key)); copies > 1 {
			return nil, game.Refuse(game.Invalid, "Tienes %d copias de %v. Elige una por su número, que está en tu inventario.", copies, item.Name)
		}
		matches = func(t Tool) bool { return t.Key == item.Key }
	}
	if i := slices.IndexFunc(c.Tools, matches); i >= 0 {
		return &c.Tools[i], nil
	}
	return nil, game.Refuse(game.NotFound, "No tienes esa herramienta: puede que se haya roto o vendido. Mira tu inventario.")
}

func (c *Camp) addTool(key Key) Tool {
	c.LastToolID++
	tool := Tool{ID: c.LastToolID, Key: key, Remaining: key.Item().Max}
	c.Tools = append(c.Tools, tool)
	if c.Weapon == "" && key.Item().Kind == Sword {
		c.Weapon = key
	}
	return tool
}

func (c *Camp) removeTool(id int64) {
	c.Tools = slices.DeleteFunc(c.Tools, func(t Tool) bool { return t.ID == id })
	if !c.owns(c.Weapon) {
		c.Weapon = ""
	}
}

// Equip puts a sword in the weapon slot. An empty key empties it.
func (c *Camp) Equip(key Key) error {
	switch {
	case key == "":
	case key.Item().Kind != Sword:
		return game.Refuse(game.Invalid, "Solo se equipan las espadas. Las demás herramientas se eligen solas.")
	case !c.owns(key):
		return game.Refuse(game.Conflict, "No tienes %v. Cómprala en la tienda.", key.Name())
	}
	c.Weapon = key
	return nil
}

// Equipped describes what the weapon slot holds.
func Equipped(weapon Key) game.Text {
	if weapon == "" {
		return game.Say("Has guardado el arma: te defenderás con las manos.")
	}
	return game.Say("Llevas equipada: %v.", weapon.Name())
}

// lowest gives the player's lowest-tier tool of a kind that reaches a tier, or "".
func (c *Camp) lowest(kind Kind, tier int) Key {
	for _, item := range Tools {
		if item.Kind == kind && item.Tier >= tier && c.owns(item.Key) {
			return item.Key
		}
	}
	return ""
}

// ToolFor gives the tool of a kind that a run would take to a level, or "" if the player has none.
// An equipped sword is always the one, whatever its tier.
func (c *Camp) ToolFor(kind Kind, level Level) Key {
	if kind == Sword && c.Weapon != "" {
		return c.Weapon
	}
	return c.lowest(kind, level.Tier)
}

// Replacement is the cheapest way to a tool of a kind for a level: an item to buy, or the loan.
func (c *Camp) Replacement(kind Kind, level Level) Item {
	if kind == Pick && level.Tier == 0 && c.CanBorrow() {
		return LoanPick.Item()
	}
	return Tools[slices.IndexFunc(Tools, func(i Item) bool { return i.Kind == kind && i.Tier >= level.Tier && i.ForSale() })]
}

// MissingTool is the refusal of a run because a tool is missing.
type MissingTool struct {
	Get     Item // how to get one: an item to buy, or the loan
	refusal error
}

func (m *MissingTool) Error() string { return m.refusal.Error() }
func (m *MissingTool) Unwrap() error { return m.refusal }

// requireTool refuses a player who cannot take a tool of a kind to a level.
func (c *Camp) requireTool(kind Kind, level Level) error {
	key, owned := c.ToolFor(kind, level), c.lowest(kind, level.Tier)
	switch {
	case key != "" && key.Item().Tier >= level.Tier:
		return nil
	case owned != "":
		return game.Refuse(game.Conflict, "Tu %v no basta para este nivel. Equipa tu %v.", key.Name(), owned.Name())
	}
	get := c.Replacement(kind, level)
	switch {
	case get.Key == LoanPick:
		return &MissingTool{get, game.Refuse(game.Conflict, "No tienes pico. Pide un Pico Prestado en la tienda: es gratis.")}
	case get.Price > c.Coins:
		return &MissingTool{get, game.Refuse(game.Conflict, "Necesitas %v. En la tienda cuesta %d monedas y tienes %d: vende algo o gana más en la mina.", get.Name, get.Price, c.Coins)}
	default:
		return &MissingTool{get, game.Refuse(game.Conflict, "Necesitas %v. En la tienda cuesta %d monedas.", get.Name, get.Price)}
	}
}
