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
