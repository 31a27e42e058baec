package camp

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/camp"
)

func (h *Pages) tuningPage(r *page.Request) error {
	return page.Show(r, pages.Tuning)(h.Camp.Tuning(r.Ctx, r.User))
}

func (h *Pages) saveTuning(r *page.Request) error {
	var change camp.TuningChange
	for _, item := range camp.Tools {
		perUse := int(r.Whole(pages.PerUseField(item), camp.MinPerUse, camp.MaxPerUse))
		change.Tools = append(change.Tools, camp.WearChange{Key: item.Key, PerUse: &perUse, Enabled: new(r.Ticked(pages.EnabledField(item)))})
	}
	change.FarmingFactor = new(int(r.Whole("factor", camp.MinFarmingFactor, camp.MaxFarmingFactor)))
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Camp.Tune(r.Ctx, r.User, change)
	return r.Saved(err, pages.AdminURL)
}

func (h *Pages) allBreaksPage(r *page.Request) error {
	return page.Show(r, pages.AllBreaks)(campListPage(r, func(slice game.Slice) ([]camp.Break, error) {
		return h.Camp.AllBreaks(r.Ctx, r.User, r.Query().Search, slice)
	}))
}

func (h *Pages) attacksPage(r *page.Request) error {
	onlyPending := r.QueryParam("estado") == pages.OnlyPending
	attacks, err := campListPage(r, func(slice game.Slice) ([]camp.Attack, error) {
		return h.Camp.Attacks(r.Ctx, r.User, onlyPending, slice)
	})
	if err != nil {
		return err
	}
	players, err := h.Accounts.Users(r.Ctx, r.User, account.Filter{NotDeleted: true}, game.Query{Search: attacks.Search, Page: 1})
	if err != nil {
		return err
	}
	return r.Draw(pages.Attacks(attacks, onlyPending, players))
}

func (h *Pages) scheduleAttack(r *page.Request) error {
	minutes := r.Whole("minutos", 0, camp.MaxDelayMinutes)
	if r.Invalid != nil {
		return r.Invalid
	}
	attack, err := h.Camp.Schedule(r.Ctx, r.User, r.Text("jugador"), camp.MobKey(r.Text("mob")), int(minutes))
	// The list keeps its search and its filter, and the form its player.
	list := views.Page{Here: cmp.Or(r.Origin, pages.AttacksURL)}
	return r.ThenSay(err, list.WithQuery("jugador", attack.Player.ID), game.Say("Ataque programado contra %s.", attack.Player.Name))
}

func (h *Pages) cancelAttack(r *page.Request) error {
	_, err := h.Camp.Cancel(r.Ctx, r.User, r.ID("id"))
	return r.ThenSay(err, r.Back(), game.Say("Ataque cancelado."))
}
