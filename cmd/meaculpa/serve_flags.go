package main

import (
	"cmp"
	"errors"
	"flag"
	"log/slog"
	"path/filepath"

	application "meaculpa/game/discord"
	"meaculpa/handlers"
	"meaculpa/handlers/discord"
)

// serveOptions is what the command line asks of a server.
type serveOptions struct {
	handlers.Options
	addr, dir string
}

func readServeOptions(args []string, c console) (serveOptions, error) {
	options := handlers.Options{Log: slog.New(slog.NewTextHandler(c.err, nil))}
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:3000", "the `address` to listen on; 0.0.0.0:3000 lets in phones on the LAN")
	dir := dataFlag(flags, c)
	copies := flags.String("backup-dir", "", "the `folder` of the daily backups (default backups, in the data folder)")
	keep := flags.Uint("backup-keep", 14, "how many daily `backups` to keep, besides one for each of 12 months; 0 makes none")
	flags.Func("public-url", "the `origin` that people reach the server at, for links and secure cookies", func(text string) (err error) {
		options.PublicURL, err = parseOrigin(text)
		return err
	})
	listFlag(flags, &options.TrustedProxies, "trusted-proxy", "`addresses` or networks whose X-Forwarded-For is believed", parseNetwork)
	listFlag(flags, &options.CORSOrigins, "cors-origin", "`origins` whose pages may call /api", parseOrigin)
	options.Discord.Version = buildVersion()
	flags.Func("discord-api", "the base `address` of Discord's API (default "+discord.DefaultAPI+")", func(text string) (err error) {
		options.Discord.API, err = parseBase(text)
		return err
	})
	flags.Func("discord-public-key", "the Discord application's public `key`, in place of the one on the admin page", func(text string) (err error) {
		if options.Bridge.PublicKey, err = application.ReadPublicKey(text); err != nil {
			return errors.New("want 64 hexadecimal digits")
		}
		return nil
	})
	matchFlags(flags, &options)
	spiderFlags(flags, &options)
	err := parseFlags(flags, args, c)
	options.Backups.Folder, options.Backups.Keep = cmp.Or(*copies, filepath.Join(*dir, backupsFolder)), int(*keep)
	return serveOptions{options, *addr, *dir}, err
}
