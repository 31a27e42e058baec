package dice

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"
)

// Pool is several amounts of gold that are thrown together and reported as one total.
type Pool struct {
	written []string
	exprs   []Expr
}

// parsed holds the Expr of each amount met so far. They come from stored tables, so there are few, and every card asks again.
var parsed sync.Map

// NewPool parses each amount.
func NewPool(notations []string) (Pool, error) {
	pool := Pool{written: notations}
	for _, notation := range notations {
		expr, known := parsed.Load(notation)
		if !known {
			var err error
			if expr, err = Parse(notation); err != nil {
				return Pool{}, err
			}
			parsed.Store(notation, expr)
		}
		pool.exprs = append(pool.exprs, expr.(Expr))
	}
	return pool, nil
}

// String names the dice, like ones added up: 2d6, 1d8 and 1d6 are "3d6 + 1d8".
func (p Pool) String() string {
	var sizes []int
	var parts []string
	counts := map[int]int{}
	for _, expr := range p.exprs {
		if term, plain := expr.Plain(); plain {
			if counts[term.Sides] == 0 {
				sizes = append(sizes, term.Sides)
			}
			counts[term.Sides] += term.Count
		}
	}
	for _, sides := range sizes {
		parts = append(parts, fmt.Sprintf("%dd%d", counts[sides], sides))
	}
	for i, expr := range p.exprs {
		if _, plain := expr.Plain(); !plain {
			parts = append(parts, p.written[i])
		}
	}
	return strings.Join(parts, " + ")
}

// Range gives the least and the greatest total. An amount below 0 counts as 0.
func (p Pool) Range() (low, high int64) {
	for _, expr := range p.exprs {
		least, most := expr.Range()
		low, high = low+max(least, 0), high+max(most, 0)
	}
	return low, high
}

// Roll throws every amount and adds them up.
func (p Pool) Roll(random *rand.Rand) (total int64) {
	for _, expr := range p.exprs {
		total += max(expr.Roll(random), 0)
	}
	return total
}

// Count is how many dice the pool holds.
func (p Pool) Count() (count int) {
	for _, expr := range p.exprs {
		for _, term := range expr.terms {
			count += term.Count
		}
	}
	return count
}

// Matches reports whether a bot threw the pool's dice, with the same arithmetic.
func (p Pool) Matches(reading Reading) bool {
	var wanted botReader
	for _, expr := range p.exprs {
		wanted.count(expr, 1, 0)
	}
	return maps.Equal(wanted.Dice, reading.Dice) && wanted.Low == reading.Low && wanted.High == reading.High
}
