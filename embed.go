// Package meaculpa holds the files that are built into the binary.
package meaculpa

import "embed"

//go:embed schema.sql schema/*.sql
var schemaFiles embed.FS

// Schema makes a new database.
var Schema = func() (all string) {
	for _, name := range []string{"", "/question", "/versus", "/match", "/camp", "/discord"} {
		text, _ := schemaFiles.ReadFile("schema" + name + ".sql")
		all += string(text) + "\n"
	}
	return all
}()

// Seed is the starter dungeon, loaded once into a new database.
//
//go:embed seed.sql
var Seed string

// Static holds the stylesheet, scripts and icons, under static/.
//
//go:embed static
var Static embed.FS
