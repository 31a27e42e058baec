package camp

import (
	"meaculpa/game/camp"
	"meaculpa/views/layout"
)

var icons = []layout.Icon{
	{Name: "camp-pickaxe", Path: "M3 21L16 8M7 4c8-2 15 5 13 13-2-6-7-11-13-13z"},
	{Name: "camp-rod", Path: "M3 21C6 12 11 6 19 3v12a2.5 2.5 0 1 1-4 2M5 14a2 2 0 1 0 3 2"},
	{Name: "camp-sword", Path: "M21 3h-4L7 14l3 3L21 7zM5 12l7 7M8 16l-5 5"},
	{Name: "camp-hoe", Path: "M3 21L17 4M14 3l8 5-3 5-4-6"},
	{Name: "camp-watering_can", Path: "M6 10h9v10H6zM15 17l5-8M18 7l4 3M7 10a3.5 4 0 0 1 7 0M6 12C1 11 1 18 6 18"},
	{Name: "camp-armor", Path: "M8 3c1 3 7 3 8 0l5 3-2 5h-2v8c-3 2-7 2-10 0v-8H5L3 6zM12 6v14"},
	{Name: "camp-cape", Path: "M9 3c1 2 5 2 6 0 3 4 5 11 6 17-3-1-4 1-6 1s-2-1-3-1-1 1-3 1-3-2-6-1C4 14 6 7 9 3zM10 9l-1 8M14 9l1 8"},
	{Name: "camp-ore", Path: "M3 15l3-8 8-3 7 7-2 8-11 1zM6 7l5 6 10-2M11 13l-3 7"},
	{Name: "camp-gem", Path: "M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6"},
	{Name: "camp-fish", Path: "M22 12c-4-8-12-7-16 0 4 7 12 8 16 0zM6 12L2 8v8zM17 11v.1"},
	{Name: "camp-pearl", Path: "M2 14c2 9 18 9 20 0zM12 14a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9zM10 9l1-1"},
	{Name: "camp-crop.wheat", Path: "M12 22V8M12 8c-3-2-2-4 0-6 2 2 3 4 0 6zM12 13c-4 0-5-2-5-5 3 0 5 2 5 5 0-3 2-5 5-5 0 3-1 5-5 5zM12 19c-4 0-5-2-5-5 3 0 5 2 5 5 0-3 2-5 5-5 0 3-1 5-5 5z"},
	{Name: "camp-crop.carrot", Path: "M3 21l6-12c4-5 11 2 6 6zM16 8l5-5M16 8V3M16 8h5M9 12l2 2M7 16l1 1"},
	{Name: "camp-crop.pumpkin", Path: "M12 8C0 3-1 23 12 20c13 3 12-17 0-12zM12 8c-5 2-5 10 0 12 5-2 5-10 0-12zM12 8c0-3 1-4 3-5"},
	{Name: "camp-slime", Path: "M3 17C3 11 8 9 12 4c4 5 9 7 9 13 0 4-18 4-18 0zM9 13v1.5M15 13v1.5"},
	{Name: "camp-goblin", Path: "M6 9c1-6 11-6 12 0l5-2-5 7c-1 8-11 8-12 0L1 7zM9 11l1.5 1M15 11l-1.5 1M10 16h4"},
	{Name: "camp-cangrejo", Path: "M6 15c0-6 12-6 12 0s-12 6-12 0zM7 12C2 10 2 5 5 3v4l3-2c1 2 0 4-3 5M17 12c5-2 5-7 2-9v4l-3-2c-1 2 0 4 3 5M6 16l-4 2M18 16l4 2M8 19l-2 2M16 19l2 2M10 14v.1M14 14v.1"},
	{Name: "camp-orco", Path: "M5 10c0-9 14-9 14 0l3-1-2 5c0 10-16 10-16 0L2 9zM8 9l3 2M16 9l-3 2M8 14v3h8v-3"},
	{Name: "camp-trol", Path: "M6 8C3 7 2 5 3 2l5 3c2-1 6-1 8 0l5-3c1 3 0 5-3 6l2 10c-2 5-14 5-16 0zM9 10v.1M15 10v.1M11 13h2M8 18l1-2 2 2 2-2 2 2 1-2"},
	{Name: "camp-heart", Path: "M12 20C-3 11 6-1 12 8c6-9 15 3 0 12z"},
	{Name: "camp-lock", Path: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4"},
	{Name: "camp-clock", Path: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18"},
	{Name: "camp-alert", Path: "M12 3l10 18H2zM12 10v5M12 18v.1"},
}

// iconOf names an item's icon. Items that share one differ in colour.
func iconOf(key camp.Key) string {
	switch key {
	case camp.Stone, camp.Copper, camp.IronOre, camp.GoldOre:
		return "camp-ore"
	case camp.CommonFish, camp.RareFish:
		return "camp-fish"
	}
	if item := key.Item(); item.IsTool() {
		return "camp-" + string(item.Kind)
	}
	return "camp-" + string(key)
}
