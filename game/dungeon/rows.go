package dungeon

import (
	"slices"
	"sort"
)

// byID points at a row of a list that is in order of id, or is nil.
func byID[T any](rows []T, id int64, idOf func(*T) int64) *T {
	if i := sort.Search(len(rows), func(i int) bool { return idOf(&rows[i]) >= id }); i < len(rows) && idOf(&rows[i]) == id {
		return &rows[i]
	}
	return nil
}

// first points at the first element that matches, or is nil.
func first[T any](list []T, match func(T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return &list[i]
	}
	return nil
}

// pick gives the first row that matches, or nil.
func pick[T any](rows []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(rows, match); i >= 0 {
		return rows[i]
	}
	return nil
}

// pickRecent is pick for a row that is the only one to match. It looks from the end, where the room in play has its rows.
func pickRecent[T any](rows []*T, match func(*T) bool) *T {
	for _, row := range slices.Backward(rows) {
		if match(row) {
			return row
		}
	}
	return nil
}

// where copies the elements that match.
func where[T any](list []T, match func(T) bool) []T {
	var matches []T
	for _, element := range list {
		if match(element) {
			matches = append(matches, element)
		}
	}
	return matches
}

// differing gives the rows that are in only one of two lists, or not the same in both. Each list is in order of id.
func differing[T any](before, after []T, idOf func(*T) int64, same func(a, b *T) bool) (rows []T) {
	for len(before) > 0 && len(after) > 0 {
		switch a, b := &before[0], &after[0]; {
		case same(a, b):
			before, after = before[1:], after[1:]
		case idOf(a) <= idOf(b):
			rows, before = append(rows, *a), before[1:]
		default:
			rows, after = append(rows, *b), after[1:]
		}
	}
	return slices.Concat(rows, before, after)
}
