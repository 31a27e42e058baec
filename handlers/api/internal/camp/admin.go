package camp

import (
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/api/internal/call"
)

// toTuning gives the whole tuning in the shape of a change, so that what is read can be sent back.
func toTuning(tuning camp.Tuning) camp.TuningChange {
	return camp.TuningChange{FarmingFactor: &tuning.FarmingFactor,
		Tools: call.Map(camp.Tools, func(item camp.Item) camp.WearChange {
			wear := tuning.Of(item.Key)
			return camp.WearChange{Key: item.Key, PerUse: &wear.PerUse, Enabled: &wear.Enabled}
		})}
}

func (api API) getTuning(c *call.Call, _ call.Empty) (camp.TuningChange, error) {
	return call.Answer(c, toTuning, func() (camp.Tuning, error) { return api.Camp.Tuning(c.Ctx, c.User) })
}

func (api API) putTuning(c *call.Call, in camp.TuningChange) (camp.TuningChange, error) {
	return call.Answer(c, toTuning, func() (camp.Tuning, error) { return api.Camp.Tune(c.Ctx, c.User, in) })
}

func (api API) listAllBreaks(c *call.Call, _ call.Empty) ([]breakJSON, error) {
	slice := c.Paging()
	return call.Answer(c, toBreaks, func() ([]camp.Break, error) {
		return api.Camp.AllBreaks(c.Ctx, c.User, c.QueryParam("player"), slice)
	})
}

func (api API) listAttacks(c *call.Call, _ call.Empty) ([]camp.Attack, error) {
	slice, state := c.Paging(), camp.AttackState(c.QueryParam("state"))
	if state != "" && state != camp.Pending {
		c.Check(game.RefuseField("state", "Escribe pending, o quítalo para ver todos los ataques."))
	}
	return call.Answer(c, func(attacks []camp.Attack) []camp.Attack { return append([]camp.Attack{}, attacks...) },
		func() ([]camp.Attack, error) { return api.Camp.Attacks(c.Ctx, c.User, state == camp.Pending, slice) })
}

type attackBody struct {
	Player  *string      `json:"player"`
	Mob     *camp.MobKey `json:"mob"`
	Minutes int          `json:"minutes"`
}

func (api API) scheduleAttack(c *call.Call, in attackBody) (camp.Attack, error) {
	player, mob := call.Required(c, "player", in.Player), call.Required(c, "mob", in.Mob)
	if c.Err() != nil {
		return camp.Attack{}, c.Err()
	}
	return api.Camp.Schedule(c.Ctx, c.User, player, mob, in.Minutes)
}

func (api API) cancelAttack(c *call.Call, _ call.Empty) (camp.Attack, error) {
	id := c.PathID()
	if c.Err() != nil {
		return camp.Attack{}, c.Err()
	}
	return api.Camp.Cancel(c.Ctx, c.User, id)
}
