package versus

import (
	"meaculpa/game/trivia"
	"meaculpa/views/layout"
)

// icons are the achievements' and the modes'. Their names begin with "v-".
var icons = []layout.Icon{
	{Name: "v-first", Path: "M5 21V3M5 4h13l-3 4 3 4H5"},
	{Name: "v-trophy", Path: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 5.5 4.5 6M17 5h4c0 4-2 5.5-4.5 6M12 14v4M8 21v-3h8v3z"},
	{Name: "v-compass", Path: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM16 8l-2 6-6 2 2-6z"},
	{Name: "v-spark", Path: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z"},
	{Name: "v-flame", Path: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-6 0 2 1 3 2 3 1-3 0-7 2-10z"},
	{Name: "v-crown", Path: "M3 7l5 5 4-8 4 8 5-5-2 11H5zM5 21h14"},
	{Name: "v-mountain", Path: "M2 20L9 5l5 10 3-4 5 9zM6.5 11l2.5 2 2.5-2"},
	{Name: "v-heart", Path: "M12 21C5 15.5 2.5 12.5 2.5 8.5A4.8 4.8 0 0 1 12 7a4.8 4.8 0 0 1 9.5 1.5c0 4-2.5 7-9.5 12.5z"},
	{Name: "v-target", Path: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 17a5 5 0 1 0 0-10 5 5 0 0 0 0 10zM12 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2z"},
	{Name: "v-potion", Path: "M9 3h6M10 3v5.3a6.5 6.5 0 1 0 4 0V3M6 14h12"},
	{Name: "v-scales", Path: "M12 3v18M7 21h10M5 6h14M5 6l-3 8a3 2.5 0 0 0 6 0zM19 6l-3 8a3 2.5 0 0 0 6 0z"},
	{Name: "v-swords", Path: "M3 3l4 1 11 12M3 3l1 4 12 11M14 20l6-6M18 18l3 3M21 3l-4 1-4 4M21 3l-1 4-4 4M4 14l6 6M9 15l-6 6"},
	{Name: "v-medal", Path: "M12 22a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM9 10.5L5 2h5l2 5 2-5h5l-4 8.5M12 14v4"},
	{Name: "v-shield", Path: "M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5zM8.5 12l2.5 2.5 4.5-5"},
	{Name: "v-bomb", Path: "M10 21a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 9l3-3M20 2v2M22 6h-1M17 2l.5 1M6.5 14A3.5 3.5 0 0 1 10 10.5"},
	{Name: "v-house", Path: "M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6"},
	{Name: "v-lens", Path: "M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM15 15l6 6M7 10l2 2 4-4"},
	{Name: "v-lock", Path: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2"},
	{Name: "v-cross", Path: "M5 5l14 14M19 5L5 19"},
	{Name: "v-sliders", Path: "M3 7h10M17 7h4M3 17h4M11 17h10M15 9a2 2 0 1 0 0-4 2 2 0 0 0 0 4zM9 19a2 2 0 1 0 0-4 2 2 0 0 0 0 4z"},
	{Name: "v-sound", Path: "M3 9h4l5-5v16l-5-5H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12"},
	{Name: "v-muted", Path: "M3 9h4l5-5v16l-5-5H3zM16 9l6 6M22 9l-6 6"},
}

var modeIcons = map[trivia.Mode]string{
	trivia.Survival: "v-heart", trivia.Precision: "v-target",
	trivia.BinaryDuel: "v-swords", trivia.PrecisionDuel: "v-scales", trivia.Sabotage: "v-bomb",
}

// ModeIcon names a mode's icon for ui.Icon.
func ModeIcon(mode trivia.Mode) string { return modeIcons[mode] }
