// Command promises prints, one to a line, what a release must keep: its routes, its commands and flags, and the
// JSON fields in its database. scripts/check-promises also copies it into each released commit and runs it there,
// so it may use only names that the first release exported.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
)

func main() {
	lines, err := list()
	if err != nil {
		log.Fatal(err)
	}
	slices.Sort(lines)
	for _, line := range slices.Compact(lines) {
		fmt.Println(line)
	}
}

func list() ([]string, error) {
	scratch, err := os.MkdirTemp("", "promises")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	routes, err := listRoutes(scratch)
	if err != nil {
		return nil, fmt.Errorf("list routes: %w", err)
	}
	flags, err := listFlags(scratch)
	if err != nil {
		return nil, fmt.Errorf("list flags: %w", err)
	}
	fields, err := listStoredFields()
	if err != nil {
		return nil, fmt.Errorf("list stored fields: %w", err)
	}
	return slices.Concat(routes, flags, fields), nil
}
