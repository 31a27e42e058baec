package catalog

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/catalog"
)

func (h *Pages) tiersPage(r *page.Request) error {
	catalog, err := h.catalog(r)
	if err != nil {
		return err
	}
	earlier, err := h.Catalog.EarlierPlans(r.Ctx, r.User, r.Query())
	if err != nil {
		return err
	}
	return r.Draw(pages.Tiers(catalog, earlier))
}

func (h *Pages) saveTiers(r *page.Request) error {
	var tiers []dungeon.Tier
	for i := range dungeon.Floors + 1 {
		if suffix := "_" + game.ID(i+1); !r.Blank("desde" + suffix) {
			tiers = append(tiers, dungeon.Tier{
				FirstFloor: int(r.Whole("desde"+suffix, 1, dungeon.Floors)), Description: r.Text("descripcion" + suffix),
				WeaponMod: int(r.Whole("armas"+suffix, 0, dungeon.MaxModifier)), ArmourMod: int(r.Whole("armaduras"+suffix, 0, dungeon.MaxModifier)),
			})
		}
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Saved(h.Catalog.SetTiers(r.Ctx, r.User, tiers), r.Back())
}

func (h *Pages) usePreset(r *page.Request) error {
	return r.Saved(h.Catalog.UsePreset(r.Ctx, r.User, r.PathText("preset")), r.Back())
}

func (h *Pages) restorePlan(r *page.Request) error {
	return r.Saved(h.Catalog.RestorePlan(r.Ctx, r.User, r.ID("id")), r.Back())
}

func (h *Pages) editFloorPage(r *page.Request) error { return h.showFloor(r, pages.EditFloor) }

func (h *Pages) saveFloor(r *page.Request) error {
	floor := dungeon.Floor{Number: int(r.ID("floor")), Theme: r.Text("tema"), Description: r.Text("descripcion"),
		Bonus: int(r.Whole("bonus", 0, dungeon.MaxBonus)), CommonRooms: int(r.Whole("salas", 0, dungeon.MaxCommonRooms))}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Saved(h.Catalog.SetFloor(r.Ctx, r.User, floor), r.Back())
}

// saveEnemy goes by the name that the form held. The path's last part only tells a page's forms apart.
func (h *Pages) saveEnemy(r *page.Request) error {
	enemy := dungeon.Enemy{Floor: int(r.ID("floor")), Name: r.Text("nombre"), Description: r.Text("descripcion"),
		Stats: r.Text("estadisticas")}
	if r.Ticked("quitar") {
		enemy.Name = ""
	} else if _, err := game.Line("nombre", enemy.Name, game.MaxName); err != nil {
		return err
	}
	return r.Saved(h.Catalog.SetEnemy(r.Ctx, r.User, r.Text("antes"), enemy), r.Back())
}
