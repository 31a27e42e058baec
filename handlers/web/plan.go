package web

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
)

func (d *Door) tiersPage(r *request) error {
	catalog, err := r.catalog()
	if err != nil {
		return err
	}
	earlier, err := d.Catalog.EarlierPlans(r.ctx, r.user, r.query())
	if err != nil {
		return err
	}
	return r.render(pages.Tiers(catalog, earlier))
}

func (d *Door) saveTiers(r *request) error {
	var tiers []dungeon.Tier
	for i := range dungeon.Floors + 1 {
		if suffix := "_" + game.ID(i+1); !r.blank("desde" + suffix) {
			tiers = append(tiers, dungeon.Tier{
				FirstFloor: int(r.whole("desde"+suffix, 1, dungeon.Floors)), Description: r.text("descripcion" + suffix),
				WeaponMod: int(r.whole("armas"+suffix, 0, dungeon.MaxModifier)), ArmourMod: int(r.whole("armaduras"+suffix, 0, dungeon.MaxModifier)),
			})
		}
	}
	if r.invalid != nil {
		return r.invalid
	}
	return r.saved(d.Catalog.SetTiers(r.ctx, r.user, tiers), r.back())
}

func (d *Door) usePreset(r *request) error {
	return r.saved(d.Catalog.UsePreset(r.ctx, r.user, r.param("preset")), r.back())
}

func (d *Door) restorePlan(r *request) error {
	return r.saved(d.Catalog.RestorePlan(r.ctx, r.user, r.id("id")), r.back())
}

func (d *Door) editFloorPage(r *request) error { return r.showFloor(pages.EditFloor) }

func (d *Door) saveFloor(r *request) error {
	floor := dungeon.Floor{Number: int(r.id("floor")), Theme: r.text("tema"), Description: r.text("descripcion"),
		Bonus: int(r.whole("bonus", 0, dungeon.MaxBonus)), CommonRooms: int(r.whole("salas", 0, dungeon.MaxCommonRooms))}
	if r.invalid != nil {
		return r.invalid
	}
	return r.saved(d.Catalog.SetFloor(r.ctx, r.user, floor), r.back())
}

// saveEnemy goes by the name that the form held. The path's last part only tells a page's forms apart.
func (d *Door) saveEnemy(r *request) error {
	enemy := dungeon.Enemy{Floor: int(r.id("floor")), Name: r.text("nombre"), Description: r.text("descripcion")}
	if r.ticked("quitar") {
		enemy.Name = ""
	} else if _, err := game.Line("nombre", enemy.Name, game.MaxName); err != nil {
		return err
	}
	return r.saved(d.Catalog.SetEnemy(r.ctx, r.user, r.text("antes"), enemy), r.back())
}
