package camp

import "meaculpa/game"

// BareHands is the damage of a player with no sword.
const BareHands = 3

// MobKey names a mob.
type MobKey string

// The mobs.
const (
	Slime  MobKey = "slime"
	Goblin MobKey = "goblin"
	Crab   MobKey = "cangrejo"
	Orc    MobKey = "orco"
	Troll  MobKey = "trol"
)

// Mob is an enemy.
type Mob struct {
	Key  MobKey
	Name game.Text
	HP   int
	Hit  Range
}

// Mobs lists them, weakest first.
var Mobs = []Mob{
	{Slime, game.Say("slime"), 18, Range{2, 4}},
	{Goblin, game.Say("goblin"), 27, Range{2, 5}},
	{Crab, game.Say("cangrejo"), 35, Range{3, 6}},
	{Orc, game.Say("orco"), 48, Range{5, 9}},
	{Troll, game.Say("trol"), 110, Range{8, 14}},
}

// Mob looks a key up. An unknown key gives the zero Mob.
func (k MobKey) Mob() Mob {
	for _, mob := range Mobs {
		if mob.Key == k {
			return mob
		}
	}
	return Mob{}
}

// Combat is how a fight went. Its totals count only health that was really removed.
type Combat struct {
	Mobs     []MobKey `json:"mobs"`
	Defeated int      `json:"defeated"`
	Dealt    int      `json:"dealt"`
	Taken    int      `json:"taken"`
}

// Damage is what the player strikes for with a sword, or with none.
func (c *Camp) Damage(sword Key) int { return c.weakened(max(BareHands, sword.Item().Damage)) }

// Defence is taken off each hit, down to 1.
func (c *Camp) Defence() int { return int(c.Stock[Armor]) * Armor.Item().Defence }

// fight takes on the mobs one by one, until they or the player are defeated.
func (c *Camp) fight(mobs []MobKey, sword Key, dice Dice) Combat {
	combat, damage := Combat{Mobs: mobs}, c.Damage(sword)
	for _, key := range mobs {
		mob := key.Mob()
		for c.HP > 0 {
			blow := min(damage, mob.HP)
			combat.Dealt += blow
			if mob.HP -= blow; mob.HP == 0 {
				combat.Defeated++
				break
			}
			hit := min(c.HP, max(1, dice(mob.Hit)-c.Defence()))
			combat.Taken += hit
			c.HP -= hit
		}
	}
	return combat
}
