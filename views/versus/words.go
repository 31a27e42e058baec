// Package versus holds the trivia game's frame, the pieces that its modes share, and the pages of a player alone.
package versus

import (
	"context"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game/trivia"
	"meaculpa/views"
)

// ModeURL is where a mode is played.
func ModeURL(mode trivia.Mode) string {
	switch mode {
	case trivia.Survival:
		return "/versus/supervivencia"
	case trivia.Precision:
		return "/versus/precision"
	default:
		return "/versus/duelo/" + string(mode)
	}
}

// SoloURL is a solo game's page, or one under it.
func SoloURL(mode trivia.Mode, id, rest string) string { return ModeURL(mode) + "/" + id + rest }

func rankingURL(mode trivia.Mode) string { return "/versus/ranking?modo=" + string(mode) }

func modeName(ctx context.Context, mode trivia.Mode) string { return views.Say(ctx, mode.Name()) }

func modeClass(mode trivia.Mode) string { return "mode-" + string(mode) }

func modeTagline(ctx context.Context, mode trivia.Mode) string {
	switch mode {
	case trivia.Survival:
		return t(ctx, "Dos opciones y tres vidas. ¿Hasta dónde llegas?")
	case trivia.Precision:
		return t(ctx, "Adivina el número. Acercarte cura; alejarte duele.")
	case trivia.BinaryDuel:
		return t(ctx, "La misma pregunta para los dos. Quien falla pierde una vida.")
	case trivia.PrecisionDuel:
		return t(ctx, "Quien se queda más lejos del número pierde vida.")
	default:
		return t(ctx, "Cuanto más te acercas, más fuerte golpeas a tu rival.")
	}
}

func soloRules(ctx context.Context, mode trivia.Mode) []string {
	if mode == trivia.Survival {
		return []string{
			t(ctx, "Cada fallo cuesta una de tus 3 vidas."),
			t(ctx, "Cada acierto seguido vale más: 75, 100, 125…"),
			t(ctx, "Ganas con 10 aciertos, y puedes seguir. No hay reloj."),
		}
	}
	return []string{
		t(ctx, "Empiezas con 100 de vida. A un 5 %% o menos, te curas 5 y sumas 100 puntos."),
		t(ctx, "Hasta un 10 %%, sumas 50. Más lejos, pierdes tanta vida como te desvíes, hasta 50."),
		t(ctx, "Ganas si sigues en pie tras 10 respuestas, y puedes seguir. No hay reloj."),
	}
}

// valueName is what a mode's ranking goes by.
func valueName(ctx context.Context, mode trivia.Mode) string {
	if mode.IsDuel() {
		return "Elo"
	}
	return t(ctx, "Récord")
}

func outcomeName(ctx context.Context, outcome trivia.Outcome) string {
	switch outcome {
	case trivia.Win:
		return t(ctx, "Victoria")
	case trivia.Draw:
		return t(ctx, "Empate")
	default:
		return t(ctx, "Derrota")
	}
}

// orDash writes a number that may be missing.
func orDash(ctx context.Context, n *int) string {
	if n == nil {
		return "–"
	}
	return views.Number(ctx, *n)
}

// amount writes a value in a question's unit. Millions are cut to two decimals, which is all that can be read
// at a glance, unless whoever typed that would miss.
func amount(ctx context.Context, q trivia.Question, value decimal.Decimal) string {
	if rounded := value.Round(-4); q.Scale == trivia.Millions && !rounded.IsZero() && trivia.Deviation(rounded, value).IsZero() {
		value = rounded
	}
	return q.WriteAmount(value, views.From(ctx).Language.Code)
}

func percent(ctx context.Context, value decimal.Decimal) string {
	return trivia.WriteNumber(value, views.From(ctx).Language.Code) + "\u00a0%"
}

func percentOrDash(ctx context.Context, value *float64) string {
	if value == nil {
		return "–"
	}
	return percent(ctx, decimal.NewFromFloat(*value))
}

func signed(ctx context.Context, n int) string {
	return strings.Replace(views.Signed(ctx, n), "-", "−", 1)
}
