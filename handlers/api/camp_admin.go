package api

import (
	"meaculpa/game"
	"meaculpa/game/camp"
)

// toCampTuning gives the whole tuning in the shape of a change, so that what is read can be sent back.
func toCampTuning(tuning camp.Tuning) camp.TuningChange {
	return camp.TuningChange{FarmingFactor: &tuning.FarmingFactor, Tools: each(camp.Tools, func(item camp.Item) camp.WearChange {
		wear := tuning.Of(item.Key)
		return camp.WearChange{Key: item.Key, PerUse: &wear.PerUse, Enabled: &wear.Enabled}
	})}
}

func (d *Door) getTuning(c *call, _ empty) (camp.TuningChange, error) {
	return answer(c, toCampTuning, func() (camp.Tuning, error) { return d.Camp.Tuning(c.ctx, c.user) })
}

func (d *Door) putTuning(c *call, in camp.TuningChange) (camp.TuningChange, error) {
	return answer(c, toCampTuning, func() (camp.Tuning, error) { return d.Camp.Tune(c.ctx, c.user, in) })
}

func (d *Door) listAllBreaks(c *call, _ empty) ([]campBreakJSON, error) {
	slice := c.slice()
	return answer(c, toCampBreaks, func() ([]camp.Break, error) { return d.Camp.AllBreaks(c.ctx, c.user, c.QueryParam("player"), slice) })
}

func (d *Door) listAttacks(c *call, _ empty) ([]camp.Attack, error) {
	slice, state := c.slice(), camp.AttackState(c.QueryParam("state"))
	if state != "" && state != camp.Pending {
		c.fault(game.RefuseField("state", "Escribe pending, o quítalo para ver todos los ataques."))
	}
	return answer(c, func(attacks []camp.Attack) []camp.Attack { return append([]camp.Attack{}, attacks...) },
		func() ([]camp.Attack, error) { return d.Camp.Attacks(c.ctx, c.user, state == camp.Pending, slice) })
}

type campAttackBody struct {
	Player  *string      `json:"player"`
	Mob     *camp.MobKey `json:"mob"`
	Minutes int          `json:"minutes"`
}

func (d *Door) scheduleAttack(c *call, in campAttackBody) (camp.Attack, error) {
	player, mob := required(c, "player", in.Player), required(c, "mob", in.Mob)
	if c.invalid != nil {
		return camp.Attack{}, c.invalid
	}
	return d.Camp.Schedule(c.ctx, c.user, player, mob, in.Minutes)
}

func (d *Door) cancelAttack(c *call, _ empty) (camp.Attack, error) {
	id := c.pathID()
	if c.invalid != nil {
		return camp.Attack{}, c.invalid
	}
	return d.Camp.Cancel(c.ctx, c.user, id)
}
