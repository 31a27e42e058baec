package camp

import "time"

// LimitWaits cuts each wait to the longest that the rules give, and reports whether any was longer.
// That happens when the clock has been set back.
func (c *Camp) LimitWaits(now time.Time) (cut bool) {
	limit := func(end time.Time, longest time.Duration) time.Time {
		if latest := now.Add(longest); end.After(latest) {
			cut = true
			return latest
		}
		return end
	}
	c.HPAt = limit(c.HPAt, 0)
	c.FatigueUntil = limit(c.FatigueUntil, FatigueLasts)
	if c.Plot.Sown() {
		c.Plot.ReadyAt = limit(c.Plot.ReadyAt, Farm.Level(c.Plot.Level).Growth)
	}
	for area, progress := range c.Progress {
		progress.ReadyAt = limit(progress.ReadyAt, area.Area().Cooldown)
		c.Progress[area] = progress
	}
	for i, attack := range c.Attacks {
		c.Attacks[i].DueAt = limit(attack.DueAt, MaxDelayMinutes*time.Minute)
	}
	return cut
}
