package web

import (
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action/account"
	pages "meaculpa/views/camp"
)

func (d *Door) tuningPage(r *request) error {
	return show(r, pages.Tuning)(d.Camp.Tuning(r.ctx, r.user))
}

func (d *Door) saveTuning(r *request) error {
	var change camp.TuningChange
	for _, item := range camp.Tools {
		perUse := int(r.whole(pages.PerUseField(item), camp.MinPerUse, camp.MaxPerUse))
		change.Tools = append(change.Tools, camp.WearChange{Key: item.Key, PerUse: &perUse, Enabled: new(r.ticked(pages.EnabledField(item)))})
	}
	change.FarmingFactor = new(int(r.whole("factor", camp.MinFarmingFactor, camp.MaxFarmingFactor)))
	if r.invalid != nil {
		return r.invalid
	}
	_, err := d.Camp.Tune(r.ctx, r.user, change)
	return r.saved(err, pages.AdminURL)
}

func (d *Door) allBreaksPage(r *request) error {
	return show(r, pages.AllBreaks)(campListPage(r, func(slice game.Slice) ([]camp.Break, error) {
		return d.Camp.AllBreaks(r.ctx, r.user, r.query().Search, slice)
	}))
}

func (d *Door) attacksPage(r *request) error {
	onlyPending := r.QueryParam("estado") == pages.OnlyPending
	attacks, err := campListPage(r, func(slice game.Slice) ([]camp.Attack, error) {
		return d.Camp.Attacks(r.ctx, r.user, onlyPending, slice)
	})
	if err != nil {
		return err
	}
	players, err := d.Accounts.Users(r.ctx, r.user, account.Filter{NotDeleted: true}, game.Query{Search: attacks.Search, Page: 1})
	if err != nil {
		return err
	}
	return r.render(pages.Attacks(attacks, onlyPending, players))
}

func (d *Door) scheduleAttack(r *request) error {
	minutes := r.whole("minutos", 0, camp.MaxDelayMinutes)
	if r.invalid != nil {
		return r.invalid
	}
	attack, err := d.Camp.Schedule(r.ctx, r.user, r.text("jugador"), camp.MobKey(r.text("mob")), int(minutes))
	return r.thenSay(err, pages.AttacksURL, game.Say("Ataque programado contra %s.", attack.Player.Name))
}

func (d *Door) cancelAttack(r *request) error {
	_, err := d.Camp.Cancel(r.ctx, r.user, r.id("id"))
	return r.thenSay(err, r.back(), game.Say("Ataque cancelado."))
}
