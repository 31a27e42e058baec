package main

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"

	"meaculpa/db"
	"meaculpa/handlers/action/upkeep"
)

// dataAndFile reads a command line that names one file, before or after its flags.
func dataAndFile(name string, args []string, c console) (dir, file string, err error) {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	data := dataFlag(flags, c)
	files, err := parseMixed(flags, args, c)
	if err != nil {
		return "", "", err
	}
	if len(files) != 1 {
		return "", "", usageErrorf("%s takes one file", name)
	}
	return *data, files[0], nil
}

func backup(ctx context.Context, args []string, c console) error {
	dir, file, err := dataAndFile("backup", args, c)
	if err != nil {
		return err
	}
	if err := db.Backup(ctx, filepath.Join(dir, databaseFile), file); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Copied to %s, from %s.\n", file, absolute(dir))
	return nil
}

func restore(ctx context.Context, args []string, c console) error {
	dir, file, err := dataAndFile("restore", args, c)
	if err != nil {
		return err
	}
	release, err := lockData(dir)
	if err != nil {
		return err
	}
	defer release()
	kept, err := upkeep.Restore(ctx, filepath.Join(dir, databaseFile), file)
	if kept != "" {
		fmt.Fprintf(c.out, "The database that was there is kept as %s.\n", kept)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Restored into %s.\n", absolute(dir))
	if kept == "" {
		fmt.Fprintln(c.out, "That folder had no database. If your server uses another, run this again with its --data.")
	}
	fmt.Fprintln(c.out, "Everyone must log in again, links must be made anew, and unsent Discord messages are held until a DM retries them.")
	return nil
}

func checkData(ctx context.Context, args []string, c console) error {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	dir := dataFlag(flags, c)
	if err := parseFlags(flags, args, c); err != nil {
		return err
	}
	if err := upkeep.Check(ctx, filepath.Join(*dir, databaseFile)); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "The file is sound and the books add up, in %s.\n", absolute(*dir))
	return nil
}
