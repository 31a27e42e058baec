package api

import (
	"time"

	"meaculpa/game/camp"
)

type campJSON struct {
	Coins        int64            `json:"coins"`
	HP           int              `json:"hp"`
	MaxHP        int              `json:"maxHp"`
	FatigueUntil *time.Time       `json:"fatigueUntil"`
	Weapon       *camp.Key        `json:"weapon"`
	Tools        []campToolJSON   `json:"tools"`
	Items        []camp.Stack     `json:"items"`
	Upgrades     []camp.Key       `json:"upgrades"`
	Areas        []campAreaJSON   `json:"areas"`
	Plot         *campPlotJSON    `json:"plot"`
	CanBorrow    bool             `json:"canBorrow"`
	Coming       []campThreatJSON `json:"pendingAttacks"`
	Attacks      []camp.Report    `json:"attacks"`
}

type campToolJSON struct {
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

type campAreaJSON struct {
	Area      camp.AreaKey     `json:"area"`
	OpenLevel int              `json:"openLevel"`
	Wins      [camp.Levels]int `json:"wins"`
	ReadyAt   *time.Time       `json:"readyAt"`
}

type campPlotJSON struct {
	Level   int       `json:"level"`
	Crop    camp.Key  `json:"crop"`
	ReadyAt time.Time `json:"readyAt"`
}

type campThreatJSON struct {
	Mob   camp.MobKey `json:"mob"`
	DueAt time.Time   `json:"dueAt"`
}

func toCamp(v camp.Visit) campJSON {
	ifAhead := func(moment time.Time) *time.Time {
		if v.Until(moment) == 0 {
			return nil
		}
		return &moment
	}
	out := campJSON{
		Coins: v.Coins, HP: v.HP, MaxHP: v.MaxHP(), FatigueUntil: ifAhead(v.FatigueUntil), Weapon: orNull(v.Weapon),
		Tools:    each(v.Inventory(), func(tool camp.Tool) campToolJSON { return toCampTool(v.Camp, tool) }),
		Items:    v.Held(camp.Goods),
		Upgrades: each(v.Held(camp.Upgrades), func(s camp.Stack) camp.Key { return s.Key }),
		Areas: each(camp.Areas, func(a camp.Area) campAreaJSON {
			return campAreaJSON{a.Key, v.OpenLevel(a.Key), v.Progress[a.Key].Wins, ifAhead(v.Progress[a.Key].ReadyAt)}
		}),
		CanBorrow: v.CanBorrow(),
		Coming:    each(v.Coming(), func(a camp.Attack) campThreatJSON { return campThreatJSON{a.Mob, a.DueAt} }),
		Attacks:   append([]camp.Report{}, v.Reports...),
	}
	if v.Plot.Sown() {
		out.Plot = &campPlotJSON{v.Plot.Level, v.Plot.Crop(), v.Plot.ReadyAt}
	}
	return out
}

func toCampTool(c *camp.Camp, tool camp.Tool) campToolJSON {
	out := campToolJSON{tool.ID, tool.Key, tool.Remaining, tool.Key.Item().Max, tool.Mutated, orNull(c.UsesLeft(tool)),
		nil, orNull(tool.RepairCost()), orNull(tool.MutationCost())}
	if tool.Own() {
		out.SellsFor = new(tool.Resale())
	}
	return out
}

type campItemJSON struct {
	Key      camp.Key      `json:"key"`
	Name     string        `json:"name"`
	Kind     camp.Kind     `json:"kind"`
	Price    int64         `json:"price,omitempty"`
	SellsFor int64         `json:"sellsFor,omitempty"`
	Damage   int           `json:"damage,omitempty"`
	Defence  int           `json:"defence,omitempty"`
	ExtraHP  int           `json:"extraHp,omitempty"`
	Tool     *campWearJSON `json:"tool,omitempty"`
}

type campWearJSON struct {
	Tier    int  `json:"tier"`
	Max     int  `json:"max"`
	PerUse  int  `json:"perUse"`
	Enabled bool `json:"enabled"`
}

func toCampItems(tuning camp.Tuning) []campItemJSON {
	return each(camp.Items, func(item camp.Item) campItemJSON {
		out := campItemJSON{item.Key, item.Name.String(), item.Kind, item.Price, 0, item.Damage, item.Defence, item.ExtraHP, nil}
		if wear := tuning.Of(item.Key); item.IsTool() {
			out.Tool = &campWearJSON{item.Tier, item.Max, wear.PerUse, wear.Enabled}
		} else if item.Kind == camp.Good {
			out.Price, out.SellsFor = 0, item.Price
		}
		return out
	})
}

type campReceiptJSON struct {
	camp.Receipt
	Message string `json:"message"`
}

func toCampReceipt(r camp.Receipt) campReceiptJSON { return campReceiptJSON{r, r.Text().String()} }

type campBreakJSON struct {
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

func toCampBreaks(breaks []camp.Break) []campBreakJSON {
	return each(breaks, func(b camp.Break) campBreakJSON {
		return campBreakJSON{b.At, b.Player, b.Key, b.ToolID, b.Usage, orNull(b.Area), orNull(b.Level), orNull(b.AttackID), b.Mutated, b.CopiesLeft}
	})
}
