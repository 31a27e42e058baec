package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"meaculpa/db"
	"meaculpa/handlers/action/upkeep"
)

// refuseLostDatabase keeps a new community from being made where an earlier one has lost its database.
// backupDir is where the daily backups go.
func refuseLostDatabase(ctx context.Context, dir, backupDir string) error {
	path := filepath.Join(dir, databaseFile)
	if version, err := db.VersionOf(ctx, path); err != nil || version > 0 {
		return err
	}
	signs := filesIn(dir, keyFile, "replaced-*.db", "before-upgrade-*.db")
	backups := filesIn(filepath.Join(dir, backupsFolder), upkeep.BackupPattern)
	state := "missing"
	_, statErr := os.Stat(path)
	if statErr == nil {
		state = "empty"
	}
	// A folder of backups elsewhere may be shared, so alone it says nothing about a new data folder.
	if elsewhere := filesIn(backupDir, upkeep.BackupPattern); len(elsewhere) > 0 && (statErr == nil || len(signs) > 0) {
		backups = elsewhere
	}
	newest := newestOfEachCommunity(backups)
	if signs = append(signs, newest...); len(signs) == 0 {
		return nil
	}
	backup := "FILE"
	if len(newest) == 1 {
		backup = newest[0]
	}
	return fmt.Errorf("%s is %s, but there was a community here, which left:\n  %s\n"+
		"Nothing was changed. To bring it back from a backup, run:\n  %s\n"+
		"To start afresh, move the folder %s away, or choose an empty one with --data",
		path, state, strings.Join(signs, "\n  "), upkeep.RestoreCommand(dir, backup), dir)
}

// newestOfEachCommunity picks from backups in order of time. One that is damaged, or was made before
// a first run ended, has no community, and counts only if there is nothing else.
func newestOfEachCommunity(backups []string) []string {
	newest := map[string]string{}
	for _, path := range backups {
		community, _ := db.CommunityOf(path)
		newest[community] = path
	}
	if len(newest) > 1 {
		delete(newest, "")
	}
	return slices.Sorted(maps.Values(newest))
}

// filesIn lists the files of a folder that match any pattern. The folder's own name is no pattern.
func filesIn(dir string, patterns ...string) (paths []string) {
	entries, _ := os.ReadDir(dir) // it may not exist
	for _, entry := range entries {
		for _, pattern := range patterns {
			if matches, _ := filepath.Match(pattern, entry.Name()); matches {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return paths
}
