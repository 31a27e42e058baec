package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"meaculpa/handlers/action/account"
)

func admin(ctx context.Context, args []string, c console) (err error) {
	if len(args) == 0 || (args[0] != "create" && args[0] != "reset-password") {
		return usageErrorf("admin takes create or reset-password")
	}
	creating := args[0] == "create"
	flags := flag.NewFlagSet("admin", flag.ContinueOnError)
	dir := dataFlag(flags, c)
	var who account.Registration
	flags.StringVar(&who.DiscordID, "discord-id", "", "the user's Discord `id`")
	if creating {
		flags.StringVar(&who.Name, "name", "", "the admin's `name`")
	}
	if err := parseFlags(flags, args[1:], c); err != nil {
		return err
	}
	if who.DiscordID == "" {
		return usageErrorf("--discord-id is required")
	}
	if creating && who.Name == "" {
		return usageErrorf("--name is required")
	}
	if _, err := os.Stat(filepath.Join(*dir, databaseFile)); !creating && errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database in %s: choose the folder with --data", *dir)
	}
	if who.Password, err = readPassword(ctx, c); err != nil {
		return err
	}
	env, err := shareData(ctx, *dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, env.DB.Close()) }()
	if creating {
		err = account.New(env).CreateAdmin(ctx, who)
	} else {
		err = account.New(env).ForcePassword(ctx, who.DiscordID, who.Password)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(c.out, "%s now has that password, in %s.\n", who.DiscordID, absolute(*dir))
	return nil
}

// readPassword asks twice on a terminal, without echo, and otherwise reads one line.
func readPassword(ctx context.Context, c console) (string, error) {
	file, isFile := c.in.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		line, err := bufio.NewReader(io.LimitReader(c.in, 4096)).ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return "", err
		}
		return strings.TrimRight(line, "\r\n"), nil
	}
	echoing, err := term.GetState(int(file.Fd()))
	if err != nil {
		return "", err
	}
	defer context.AfterFunc(ctx, func() { // Ctrl-C does not interrupt the read
		_ = term.Restore(int(file.Fd()), echoing)
		os.Exit(1)
	})()
	var typed []string
	for _, prompt := range []string{"Password: ", "Again: "} {
		fmt.Fprint(c.err, prompt)
		password, err := term.ReadPassword(int(file.Fd()))
		fmt.Fprintln(c.err)
		if err != nil {
			return "", err
		}
		typed = append(typed, string(password))
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two passwords differ")
	}
	return typed[0], nil
}
