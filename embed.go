// Package meaculpa holds the files that are built into the binary.
package meaculpa

import "embed"

// Schema makes a new database.
//
//go:embed schema.sql
var Schema string

// Seed is the starter dungeon, loaded once into a new database.
//
//go:embed seed.sql
var Seed string

// Static holds the stylesheet, scripts and icons, under static/.
//
//go:embed static
var Static embed.FS
