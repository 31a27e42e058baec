package camp

import (
	"time"

	"meaculpa/game/camp"
	"meaculpa/handlers/api/internal/call"
)

type campJSON struct {
	Coins        int64               `json:"coins"`
	HP           int                 `json:"hp"`
	MaxHP        int                 `json:"maxHp"`
	FatigueUntil *time.Time          `json:"fatigueUntil"`
	Weapon       *camp.Key           `json:"weapon"`
	Tools        []toolJSON          `json:"tools"`
	Items        []camp.Stack        `json:"items"`
	Upgrades     []camp.Key          `json:"upgrades"`
	Areas        []areaJSON          `json:"areas"`
	Plot         *plotJSON           `json:"plot"`
	CanBorrow    bool                `json:"canBorrow"`
	Coming       []pendingAttackJSON `json:"pendingAttacks"`
	Attacks      []camp.Report       `json:"attacks"`
}

type toolJSON struct {
	ID           int64    `json:"id"`
	Key          camp.Key `json:"key"`
	Remaining    int      `json:"remaining"`
	Max          int      `json:"max"`
	Mutated      bool     `json:"mutated"`
	UsesLeft     *int     `json:"usesLeft"`
	SellsFor     *int64   `json:"sellsFor"`
	RepairCost   *int64   `json:"repairCost"`
	MutationCost *int64   `json:"mutationCost"`
}

type areaJSON struct {
	Area      camp.AreaKey     `json:"area"`
	OpenLevel int              `json:"openLevel"`
	Wins      [camp.Levels]int `json:"wins"`
	ReadyAt   *time.Time       `json:"readyAt"`
}

type plotJSON struct {
	Level   int       `json:"level"`
	Crop    camp.Key  `json:"crop"`
	ReadyAt time.Time `json:"readyAt"`
}

type pendingAttackJSON struct {
	Mob   camp.MobKey `json:"mob"`
	DueAt time.Time   `json:"dueAt"`
}

func toCamp(v camp.Visit) campJSON {
	ifFuture := func(moment time.Time) *time.Time {
		if v.Until(moment) == 0 {
			return nil
		}
		return &moment
	}
	out := campJSON{
		Coins: v.Coins, HP: v.HP, MaxHP: v.MaxHP(), FatigueUntil: ifFuture(v.FatigueUntil), Weapon: call.OrNull(v.Weapon),
		Tools:    call.Map(v.Inventory(), func(tool camp.Tool) toolJSON { return toTool(v.Camp, tool) }),
		Items:    v.Held(camp.Goods),
		Upgrades: call.Map(v.Held(camp.Upgrades), func(s camp.Stack) camp.Key { return s.Key }),
		Areas: call.Map(camp.Areas, func(a camp.Area) areaJSON {
			return areaJSON{a.Key, v.OpenLevel(a.Key), v.Progress[a.Key].Wins, ifFuture(v.Progress[a.Key].ReadyAt)}
		}),
		CanBorrow: v.CanBorrow(),
		Coming:    call.Map(v.Coming(), func(a camp.Attack) pendingAttackJSON { return pendingAttackJSON{a.Mob, a.DueAt} }),
		Attacks:   append([]camp.Report{}, v.Reports...),
	}
	if v.Plot.Sown() {
		out.Plot = &plotJSON{v.Plot.Level, v.Plot.Crop(), v.Plot.ReadyAt}
	}
	return out
}

func toTool(c *camp.Camp, tool camp.Tool) toolJSON {
	out := toolJSON{tool.ID, tool.Key, tool.Remaining, tool.Key.Item().Max, tool.Mutated, call.OrNull(c.UsesLeft(tool)),
		nil, call.OrNull(tool.RepairCost()), call.OrNull(tool.MutationCost())}
	if tool.Own() {
		out.SellsFor = new(tool.Resale())
	}
	return out
}

type itemJSON struct {
	Key      camp.Key  `json:"key"`
	Name     string    `json:"name"`
	Kind     camp.Kind `json:"kind"`
	Price    int64     `json:"price,omitempty"`
	SellsFor int64     `json:"sellsFor,omitempty"`
	Damage   int       `json:"damage,omitempty"`
	Defence  int       `json:"defence,omitempty"`
	ExtraHP  int       `json:"extraHp,omitempty"`
	Tool     *wearJSON `json:"tool,omitempty"`
}

type wearJSON struct {
	Tier    int  `json:"tier"`
	Max     int  `json:"max"`
	PerUse  int  `json:"perUse"`
	Enabled bool `json:"enabled"`
}

func toItems(tuning camp.Tuning) []itemJSON {
	return call.Map(camp.Items, func(item camp.Item) itemJSON {
		out := itemJSON{item.Key, item.Name.String(), item.Kind, item.Price, 0, item.Damage, item.Defence,
			item.ExtraHP, nil}
		if wear := tuning.Of(item.Key); item.IsTool() {
			out.Tool = &wearJSON{item.Tier, item.Max, wear.PerUse, wear.Enabled}
		} else if item.Kind == camp.Good {
			out.Price, out.SellsFor = 0, item.Price
		}
		return out
	})
}

type receiptJSON struct {
	camp.Receipt
	Message string `json:"message"`
}

func toReceipt(r camp.Receipt) receiptJSON { return receiptJSON{r, r.Text().String()} }

type breakJSON struct {
	At         time.Time     `json:"at"`
	Player     camp.Player   `json:"player"`
	Key        camp.Key      `json:"key"`
	ToolID     int64         `json:"toolId"`
	Usage      camp.Usage    `json:"usage"`
	Area       *camp.AreaKey `json:"area"`
	Level      *int          `json:"level"`
	AttackID   *int64        `json:"attackId"`
	Mutated    bool          `json:"mutated"`
	CopiesLeft int           `json:"instancesRemaining"`
}

func toBreaks(breaks []camp.Break) []breakJSON {
	return call.Map(breaks, func(b camp.Break) breakJSON {
		return breakJSON{b.At, b.Player, b.Key, b.ToolID, b.Usage, call.OrNull(b.Area), call.OrNull(b.Level),
			call.OrNull(b.AttackID), b.Mutated, b.CopiesLeft}
	})
}

type entryJSON struct {
	At         time.Time     `json:"at"`
	Reason     camp.Reason   `json:"reason"`
	CoinsDelta int64         `json:"coinsDelta"`
	Coins      int64         `json:"coins"` // afterwards
	Area       *camp.AreaKey `json:"area"`
	Level      *int          `json:"level"`
	AttackID   *int64        `json:"attackId"`
	Items      []camp.Stack  `json:"items"`
	Message    string        `json:"message"`
}

func toEntries(entries []camp.Entry) []entryJSON {
	return call.Map(entries, func(e camp.Entry) entryJSON {
		return entryJSON{e.At, e.Reason, e.Coins, e.Balance, call.OrNull(e.Area), call.OrNull(e.Level),
			call.OrNull(e.AttackID), append([]camp.Stack{}, e.Items...), e.Text().String()}
	})
}
