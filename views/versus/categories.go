package versus

import (
	"context"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
	"meaculpa/views/ui"
)

// CategoryOptions are the choice of any category, and then each one in the order of its name on this page.
func CategoryOptions(ctx context.Context, anyLabel string, categories []string) []ui.Option {
	var options []ui.Option
	for _, category := range categories {
		options = append(options, ui.Option{Value: category, Label: views.Say(ctx, trivia.CategoryName(category))})
	}
	slices.SortFunc(options, func(a, b ui.Option) int { return strings.Compare(game.Fold(a.Label), game.Fold(b.Label)) })
	return append([]ui.Option{{Label: anyLabel}}, options...)
}
