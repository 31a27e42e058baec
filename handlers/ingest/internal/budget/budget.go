// Package budget bounds what a file may become, whatever its format. Spans, shared strings and nesting let a small
// file stand for a huge one, so a reader spends from the budget before it makes a copy.
package budget

import (
	"context"

	"meaculpa/game"
)

// The limits. No file of 10 MB reaches MaxText without repeating itself.
const (
	MaxCells    = 1_000_000
	MaxText     = 50 << 20
	MaxElements = 6_000_000
	MaxNames    = 200_000
	MaxDepth    = 512 // also the HTML parser's own limit
)

// The refusals that name them.
var (
	ErrCells    = Exceeded(game.Say("%d celdas", MaxCells))
	ErrText     = Exceeded(game.Say("%d MB de texto, contando cada vez que se repite una celda", MaxText>>20))
	ErrElements = Exceeded(game.Say("%d elementos de XML o HTML", MaxElements))
	ErrNames    = Exceeded(game.Say("%d nombres en las listas de sus celdas", MaxNames))
	ErrDepth    = game.Refuse(game.TooLarge, "El archivo pasa del límite de %d niveles, uno dentro de otro.", MaxDepth)
)

// Exceeded refuses a file that is past a limit.
func Exceeded(limit game.Text) error {
	return game.Refuse(game.TooLarge, "El archivo pasa del límite de %v. Divídelo en varios.", limit)
}

// Budget counts what one pass over a file has made.
type Budget struct {
	ctx                          context.Context
	cells, text, elements, names int
}

// New gives a whole budget, which also runs out when the context ends.
func New(ctx context.Context) *Budget { return &Budget{ctx: ctx} }

// Spend counts cells and bytes of text.
func (b *Budget) Spend(cells, text int) error {
	b.cells += cells
	b.text += text
	return b.Err()
}

// SpendElements counts elements of XML or HTML that have been walked over.
func (b *Budget) SpendElements(count int) error {
	b.elements += count
	return b.Err()
}

// SpendNames counts the names that a cell lists, each of which is stored as a row of its own.
func (b *Budget) SpendNames(count int) error {
	b.names += count
	return b.Err()
}

// Err says why reading must stop, or gives nil. Once it has given an error it always does.
func (b *Budget) Err() error {
	switch {
	case b.cells > MaxCells:
		return ErrCells
	case b.text > MaxText:
		return ErrText
	case b.elements > MaxElements:
		return ErrElements
	case b.names > MaxNames:
		return ErrNames
	default:
		return b.ctx.Err()
	}
}
