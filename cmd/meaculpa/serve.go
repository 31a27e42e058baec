package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	application "meaculpa/game/discord"
	"meaculpa/handlers"
	"meaculpa/handlers/action"
	"meaculpa/handlers/discord"
	"meaculpa/handlers/web"
)

const stopLimit = 10 * time.Second

func serve(ctx context.Context, args []string, c console) (err error) {
	options := handlers.Options{Log: slog.New(slog.NewTextHandler(c.err, nil))}
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr := flags.String("addr", "127.0.0.1:3000", "the `address` to listen on; 0.0.0.0:3000 lets in phones on the LAN")
	dir := dataFlag(flags, c)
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
	if err := parseFlags(flags, args, c); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with --addr)", err)
	}
	defer listener.Close()
	env, err := openData(ctx, *dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, env.DB.Close()) }()
	server, err := handlers.New(ctx, env, options)
	if err != nil {
		return err
	}
	token, err := server.Accounts.FirstRunLink(ctx)
	if err != nil {
		return err
	}
	defer server.Start()()
	announce(c, baseURL(options.PublicURL, listener.Addr()), *dir, token)
	return serveUntilDone(ctx, listener, server, env, options.Log)
}

func baseURL(public string, addr net.Addr) string {
	if public != "" {
		return public
	}
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", tcp.Port)
	}
	return "http://" + addr.String()
}

func announce(c console, base, dir, firstRunToken string) {
	fmt.Fprintf(c.out, "Mea Culpa: %s\nDatos / data: %s\n", base, dir)
	if firstRunToken != "" {
		fmt.Fprintf(c.out, "\nAbre este enlace para crear el primer administrador.\nOpen this link to make the first admin.\n\n  %s%s%s\n\n",
			base, web.LinkPrefix, firstRunToken)
	}
}

// serveUntilDone serves until ctx ends, and then lets requests under way finish.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, env *action.Env, log *slog.Logger) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 3 * time.Minute, WriteTimeout: 4 * time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(env.Hub.Close) // an open stream would hold Shutdown to its deadline
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	daily := time.NewTicker(24 * time.Hour)
	defer daily.Stop()
	for {
		if err := env.Sweep(ctx); err != nil {
			log.Error("sweep failed", "err", err)
		}
		select {
		case <-daily.C:
		case err := <-failed:
			return err
		case <-ctx.Done():
			log.Info("stopping")
			deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopLimit)
			defer cancel()
			if server.Shutdown(deadline) != nil {
				return server.Close()
			}
			return nil
		}
	}
}
