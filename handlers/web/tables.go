package web

import (
	"cmp"
	"path"
	"strings"

	"meaculpa/game/dungeon"
	pages "meaculpa/views/catalog"
	"meaculpa/views/sheet"
	"meaculpa/views/tablefile"
)

// readPlace reads a place from a query or a form.
func readPlace(value func(string) string, prefix string) dungeon.Place {
	return dungeon.Place{Name: value(prefix + "nombre"), Floor: int(min(parseID(value(prefix+"piso")), dungeon.Floors)),
		Room: dungeon.RoomType(min(parseID(value(prefix+"sala")), int64(dungeon.EventRoom)))}
}

// placement reads where a table goes. Floors that cannot be read come out as -1, which the rules refuse by name.
func (r *request) placement(suffix string) dungeon.Placement {
	floor := func(field string) int {
		if r.blank(field) {
			return 0
		}
		return int(cmp.Or(min(parseID(strings.TrimSpace(r.text(field))), dungeon.Floors+1), -1))
	}
	return dungeon.Placement{Name: r.text("nombre" + suffix), FirstFloor: floor("desde" + suffix), LastFloor: floor("hasta" + suffix),
		Room: dungeon.RoomType(min(parseID(r.text("sala"+suffix)), int64(dungeon.EventRoom)))}
}

func (r *request) catalog() (*dungeon.Catalog, error) { return r.door.Catalog.Catalog(r.ctx, r.user) }

func (d *Door) coveragePage(r *request) error { return show(r, pages.Coverage)(r.catalog()) }
func (d *Door) balancePage(r *request) error  { return show(r, pages.Balance)(r.catalog()) }

func (d *Door) tablesPage(r *request) error {
	catalog, err := r.catalog()
	if err != nil {
		return err
	}
	vacated, err := d.Catalog.Vacated(r.ctx, r.user)
	if err != nil {
		return err
	}
	return r.render(pages.Tables(catalog, vacated, r.query()))
}

func (r *request) version(id int64) (dungeon.Version, *dungeon.Catalog, error) {
	version, err := r.door.Catalog.Version(r.ctx, r.user, id)
	if err != nil {
		return version, nil, err
	}
	catalog, err := r.catalog()
	return version, catalog, err
}

func (d *Door) tablePage(r *request) error {
	versions, err := d.Catalog.Versions(r.ctx, r.user, readPlace(r.QueryParam, ""))
	if err != nil {
		return err
	}
	id := parseID(r.QueryParam("version"))
	if id == 0 && len(versions) > 0 {
		id = versions[0].ID
	}
	shown, catalog, err := r.version(id)
	if err != nil {
		return err
	}
	return r.render(pages.Table(catalog, shown, versions, r.query()))
}

func (d *Door) retireTable(r *request) error {
	place := readPlace(r.text, "origen_")
	return r.then(d.Catalog.RetireTable(r.ctx, r.user, place), pages.PlaceURL(pages.TablePath, place))
}

func (d *Door) restoreTable(r *request) error {
	version, err := d.Catalog.Version(r.ctx, r.user, r.id("id"))
	if err == nil {
		err = d.Catalog.RestoreTable(r.ctx, r.user, version.ID)
	}
	return r.saved(err, pages.PlaceURL(pages.TablePath, version.Place))
}

func (d *Door) exportTable(r *request) error {
	version, catalog, err := r.version(r.id("id"))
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
	return r.attach(draft.Name+format, file, err)
}

func (d *Door) exportDungeon(r *request) error {
	catalog, err := r.catalog()
	if err != nil {
		return err
	}
	file, err := sheet.Workbook(sheet.Dungeon(catalog)...)
	return r.attach("dungeon.xlsx", file, err)
}
