package catalog

import (
	"cmp"
	"path"
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
	"meaculpa/views/sheet"
	"meaculpa/views/tablefile"
)

// readPlace reads a place from a query or a form.
func readPlace(value func(string) string, prefix string) dungeon.Place {
	return dungeon.Place{Name: value(prefix + "nombre"), Floor: int(min(page.ParseID(value(prefix+"piso")), dungeon.Floors)),
		Room: dungeon.RoomType(min(page.ParseID(value(prefix+"sala")), int64(dungeon.EventRoom)))}
}

// readLastFloor reads how far a table that was opened for several floors goes. It gives 0 for one floor.
func readLastFloor(text string) int { return int(min(page.ParseID(text), dungeon.Floors)) }

// readPlacement reads where a table goes. Floors that cannot be read come out as -1, which the rules refuse by name.
func readPlacement(r *page.Request, suffix string) dungeon.Placement {
	floor := func(field string) int {
		if r.Blank(field) {
			return 0
		}
		return int(cmp.Or(min(page.ParseID(strings.TrimSpace(r.Text(field))), dungeon.Floors+1), -1))
	}
	return dungeon.Placement{Name: r.Text("nombre" + suffix), FirstFloor: floor("desde" + suffix), LastFloor: floor("hasta" + suffix),
		Room: dungeon.RoomType(min(page.ParseID(r.Text("sala"+suffix)), int64(dungeon.EventRoom)))}
}

func (h *Pages) catalog(r *page.Request) (*dungeon.Catalog, error) {
	return h.Catalog.Catalog(r.Ctx, r.User)
}

func (h *Pages) coveragePage(r *page.Request) error {
	return page.Show(r, pages.Coverage)(h.catalog(r))
}
func (h *Pages) balancePage(r *page.Request) error { return page.Show(r, pages.Balance)(h.catalog(r)) }

func (h *Pages) tablesPage(r *page.Request) error {
	catalog, err := h.catalog(r)
	if err != nil {
		return err
	}
	vacated, err := h.Catalog.Vacated(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.Tables(catalog, vacated, r.Query()))
}

func (h *Pages) version(r *page.Request, id int64) (dungeon.Version, *dungeon.Catalog, error) {
	version, err := h.Catalog.Version(r.Ctx, r.User, id)
	if err != nil {
		return version, nil, err
	}
	catalog, err := h.catalog(r)
	return version, catalog, err
}

func (h *Pages) tablePage(r *page.Request) error {
	versions, err := h.Catalog.Versions(r.Ctx, r.User, readPlace(r.QueryParam, ""))
	if err != nil {
		return err
	}
	id := page.ParseID(r.QueryParam("version"))
	if id == 0 && len(versions) > 0 {
		id = versions[0].ID
	}
	shown, catalog, err := h.version(r, id)
	if err != nil {
		return err
	}
	return r.Draw(pages.TableOn(shown.Through(readLastFloor(r.QueryParam("hasta"))), catalog, shown, versions, r.Query()))
}

func (h *Pages) retireTable(r *page.Request) error {
	at := readPlace(r.Text, "origen_").Through(readLastFloor(r.Text("origen_hasta")))
	return r.Then(h.Catalog.RetireTables(r.Ctx, r.User, at), pages.RunURL(pages.TablePath, at))
}

func (h *Pages) restoreTable(r *page.Request) error {
	version, err := h.Catalog.Version(r.Ctx, r.User, r.ID("id"))
	at := version.Through(readLastFloor(r.Text("origen_hasta")))
	if err == nil {
		err = h.Catalog.RestoreTableThrough(r.Ctx, r.User, version.ID, at.LastFloor)
	}
	return r.Saved(err, pages.RunURL(pages.TablePath, at))
}

func (h *Pages) exportTable(r *page.Request) error {
	version, catalog, err := h.version(r, r.ID("id"))
	if err != nil {
		return err
	}
	draft, format := catalog.Draft(version.Table), path.Ext(r.Path())
	var file []byte
	switch format {
	case ".csv":
		file, err = sheet.CSV(sheet.Table(draft))
	case ".md":
		file = tablefile.Markdown(draft)
	default:
		file, err = tablefile.Foundry(draft)
	}
	return r.Attach(draft.Name+format, file, err)
}

func (h *Pages) exportDungeon(r *page.Request) error {
	catalog, err := h.catalog(r)
	if err != nil {
		return err
	}
	file, err := sheet.Workbook(sheet.Dungeon(catalog)...)
	return r.Attach("dungeon.xlsx", file, err)
}
