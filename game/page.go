package game

// PageSize is how many rows a long list shows at once.
const PageSize = 30

// Query asks for part of a long list.
type Query struct {
	Search string
	Page   int // from 1; 0 asks for the whole list
}

// Window gives the rows to fetch: one more than a page, to learn whether another follows.
// A limit of -1 is no limit.
func (q Query) Window() (limit, offset int) {
	if q.Page < 1 {
		return -1, 0
	}
	return PageSize + 1, (q.Page - 1) * PageSize
}

// Page is the part of a list that a Query asked for.
type Page[T any] struct {
	Query
	Rows []T
	More bool
}

// PageOf trims rows that were fetched by the query's Window.
func PageOf[T any](q Query, rows []T) Page[T] {
	if q.Page > 0 && len(rows) > PageSize {
		return Page[T]{q, rows[:PageSize], true}
	}
	return Page[T]{q, rows, false}
}

// Slice asks for rows of a list whose length is wanted too.
type Slice struct{ Offset, Limit int }

// Slice gives the query's page as a Slice.
func (q Query) Slice() Slice { return Slice{max(q.Page-1, 0) * PageSize, PageSize} }

// Counted is the rows that a Slice asked for, and how many there are in all.
type Counted[T any] struct {
	Rows  []T
	Total int
}

// Page gives rows that were fetched by the query's Slice as its Page.
func (c Counted[T]) Page(q Query) Page[T] {
	return Page[T]{q, c.Rows, q.Slice().Offset+len(c.Rows) < c.Total}
}
