package call

import (
	"cmp"
	"math"
	"strconv"

	"meaculpa/game"
)

// Required reads a field that must be there and not null.
func Required[T any](c *Call, field string, value *T) (zero T) {
	if value == nil {
		c.Check(game.RefuseField(field, "Este campo es obligatorio."))
		return zero
	}
	return *value
}

// InRange reads a required number between low and high.
func InRange[N int | int64](c *Call, field string, value *N, low, high N) N {
	n := Required(c, field, value)
	c.Check(game.InRange(field, n, low, high))
	return n
}

// Optional is InRange for a number that is 0 when absent.
func Optional[N int | int64](c *Call, field string, value *N, low, high N) N {
	if value == nil {
		return 0
	}
	return InRange(c, field, value, low, high)
}

// ValueOr reads a field that has a default.
func ValueOr[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}

// ID reads a row's id. Actions take 0 to mean "none", so a 0 that was sent becomes -1, which matches no row.
func (c *Call) ID(field string, value *int64) int64 { return cmp.Or(Required(c, field, value), -1) }

// PathID reads the number in the path's :id.
func (c *Call) PathID() int64 {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil {
		c.Check(game.RefuseField("id", "Escribe un número entero entre %d y %d.", 1, int64(math.MaxInt64)))
	}
	return id
}

// Paging reads ?page=, which counts from 0, and ?size=.
func (c *Call) Paging() game.Slice {
	size := c.queryNumber("size", 20, 1, 100)
	return game.Slice{Offset: c.queryNumber("page", 0, 0, 1_000_000) * size, Limit: size}
}

func (c *Call) queryNumber(name string, fallback, low, high int64) int {
	if c.QueryParam(name) == "" {
		return int(fallback)
	}
	n, err := game.Whole(name, c.QueryParam(name), low, high)
	c.Check(err)
	return int(n)
}
