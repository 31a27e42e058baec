package belongings

import (
	"cmp"
	"context"
	"math"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/api/internal/call"
)

type voidBody struct {
	LeaveDebts bool `json:"deuda"`
}

// context confirms the voiding itself, and a debt only if the body allows one.
func (in voidBody) context(c *call.Call) context.Context {
	if in.LeaveDebts {
		return c.Ctx
	}
	return action.RefusingDebts(c.Ctx)
}

func (api API) voidLine(c *call.Call, in voidBody) (mochilaJSON, error) {
	id := c.PathID()
	line, err := game.Whole("line", c.Param("line"), 1, math.MaxInt64)
	if err := cmp.Or(c.Err(), err); err != nil {
		return mochilaJSON{}, err
	}
	if err := api.Expeditions.VoidLine(in.context(c), c.User, id, line); err != nil {
		return mochilaJSON{}, err
	}
	return api.getMochila(c, call.Empty{})
}

func (api API) voidTransfer(c *call.Call, in voidBody) (transferJSON, error) {
	id := c.PathID()
	return call.Answer(c, toTransfer, func() (belongings.Transfer, error) { return api.Belongings.VoidTransfer(in.context(c), c.User, id) })
}

func (api API) voidCharge(c *call.Call, in voidBody) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Belongings.VoidCharge(in.context(c), c.User, id) })
}
