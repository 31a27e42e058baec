package trivia

import (
	"slices"
	"strings"

	"meaculpa/game"
)

// Mode is a way to play.
type Mode string

// The modes.
const (
	Survival      Mode = "SURVIVAL"
	Precision     Mode = "PRECISION"
	BinaryDuel    Mode = "BINARY_DUEL"
	PrecisionDuel Mode = "PRECISION_DUEL"
	Sabotage      Mode = "SABOTAGE"
)

// Modes lists them all, the solo ones first.
var Modes = []Mode{Survival, Precision, BinaryDuel, PrecisionDuel, Sabotage}

// SoloModes are those for one player.
var SoloModes = []Mode{Survival, Precision}

// ParseMode reads a mode's name, in any case.
func ParseMode(text string) (Mode, error) {
	mode := Mode(strings.ToUpper(text))
	if !slices.Contains(Modes, mode) {
		return "", game.RefuseField("mode", "No existe el modo «%s». Usa SURVIVAL, PRECISION, BINARY_DUEL, PRECISION_DUEL o SABOTAGE.", game.Brief(text))
	}
	return mode, nil
}

// IsDuel reports whether the mode takes two players.
func (m Mode) IsDuel() bool { return m == BinaryDuel || m == PrecisionDuel || m == Sabotage }

// IsNumeric reports whether the mode is answered with numbers.
func (m Mode) IsNumeric() bool { return m == Precision || m == PrecisionDuel || m == Sabotage }

// ShowsDeviation reports whether the mode's stats have an average deviation.
func (m Mode) ShowsDeviation() bool { return m == Precision || m == PrecisionDuel }

// Name is what players call the mode.
func (m Mode) Name() game.Text {
	switch m {
	case Survival:
		return game.Say("Supervivencia")
	case Precision:
		return game.Say("Precisión")
	case BinaryDuel:
		return game.Say("Duelo binario")
	case PrecisionDuel:
		return game.Say("Duelo de precisión")
	default:
		return game.Say("Sabotaje")
	}
}
