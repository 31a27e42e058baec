package camp

import (
	"slices"
	"time"

	"meaculpa/game"
)

// The rules of attacks.
const (
	AmbushPercent   = 5
	AmbushDelay     = 10 * time.Minute
	MaxDelayMinutes = 7 * 24 * 60
	MaxPending      = 5 // for one player
	// MaxReports is how many attacks a player is told of at once, so that they fit in a Discord message.
	MaxReports = 5
)

// AttackState is where an attack stands.
type AttackState string

// The states.
const (
	Pending   AttackState = "pending"
	Done      AttackState = "done"
	Cancelled AttackState = "cancelled"
)

// Attack is a mob that comes for a player at a set time.
type Attack struct {
	ID     int64       `json:"id"` // 0 until stored
	Player Player      `json:"player"`
	Mob    MobKey      `json:"mob"`
	DueAt  time.Time   `json:"dueAt"`
	State  AttackState `json:"state"`
	Report *Report     `json:"result,omitempty"`
	Seen   bool        `json:"seen"`
}

// Report is how an attack went.
type Report struct {
	At         time.Time `json:"at"`
	Outcome    Outcome   `json:"outcome"`
	WeaponTool *ToolUse  `json:"weaponTool,omitempty"`
	Combat     Combat    `json:"combat"`
	HP         int       `json:"hp"`
	MaxHP      int       `json:"maxHp"`
	Penalty    *Penalty  `json:"penalty,omitempty"`
}

// Coming lists the pending attacks, soonest first.
func (c *Camp) Coming() []Attack {
	return slices.DeleteFunc(slices.Clone(c.Attacks), func(a Attack) bool { return a.State != Pending })
}

// Schedule has a mob attack in so many minutes.
func (c *Camp) Schedule(mob MobKey, minutes int) (*Attack, error) {
	if mob.Mob().HP == 0 {
		return nil, game.RefuseField("mob", "Elige un mob: slime, goblin, cangrejo, orco o trol.")
	}
	if err := game.InRange("minutes", minutes, 0, MaxDelayMinutes); err != nil {
		return nil, err
	}
	if len(c.Coming()) >= MaxPending {
		return nil, game.Refuse(game.Conflict, "Ese jugador ya tiene %d ataques pendientes. Cancela uno, o espera a que llegue.", MaxPending)
	}
	return c.addPendingAttack(mob, c.Now.Add(time.Duration(minutes)*time.Minute)), nil
}

// addPendingAttack adds a pending attack, keeping Attacks in the order that they fall due.
func (c *Camp) addPendingAttack(mob MobKey, dueAt time.Time) *Attack {
	place := len(c.Attacks)
	for place > 0 && c.Attacks[place-1].DueAt.After(dueAt) {
		place--
	}
	c.Attacks = slices.Insert(c.Attacks, place, Attack{Mob: mob, DueAt: dueAt, State: Pending})
	return &c.Attacks[place]
}

// riskAmbush rolls for a mob to follow the player home, and gives when it will attack, or the zero time.
func (c *Camp) riskAmbush(mob MobKey, dice Dice) time.Time {
	if dice(percentile) > AmbushPercent || len(c.Coming()) > 0 {
		return time.Time{}
	}
	return c.addPendingAttack(mob, c.Now.Add(AmbushDelay)).DueAt
}

// Endure resolves every attack that is due, oldest first.
func (c *Camp) Endure(dice Dice) {
	for i, attack := range c.Attacks {
		if attack.State != Pending || attack.DueAt.After(c.Now) {
			continue
		}
		report := &Report{At: c.Now, Outcome: Win, Combat: c.fight([]MobKey{attack.Mob}, c.Weapon, dice)}
		on := Occasion{AttackID: attack.ID}
		if report.Penalty = c.applyDefeat(on); report.Penalty != nil {
			report.Outcome = Defeat
		}
		report.WeaponTool, report.HP, report.MaxHP = c.wearWeapon(on), c.HP, c.MaxHP()
		c.Attacks[i].State, c.Attacks[i].Report = Done, report
	}
}

// TakeReports gives the attacks that the player has not been told of, and marks them seen.
func (c *Camp) TakeReports() (reports []Report) {
	for i, attack := range c.Attacks {
		if attack.State == Done && !attack.Seen && len(reports) < MaxReports {
			reports, c.Attacks[i].Seen = append(reports, *attack.Report), true
		}
	}
	return reports
}

// Visit is a camp as its owner finds it, with the attacks that they had not heard of.
type Visit struct {
	*Camp
	Reports []Report
}
