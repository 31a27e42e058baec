package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"meaculpa/handlers"
	"meaculpa/handlers/web"
)

const stopLimit = 10 * time.Second

// serve runs the server. Open, if given, shows its first page in a browser.
func serve(ctx context.Context, args []string, c console, open func(url string) error) (err error) {
	asked, err := readServeOptions(args, c)
	if err != nil {
		return err
	}
	slog.SetDefault(asked.Log)
	release, err := lockData(asked.dir)
	if err != nil {
		return err
	}
	defer release()
	if err := refuseLostDatabase(ctx, asked.dir, asked.Backups.Folder); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", asked.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s. If another program is using that port, close it or choose another with --addr (%w)", asked.addr, err)
	}
	defer listener.Close()
	env, err := openData(ctx, asked.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, env.DB.Close()) }()
	asked.Discord.Site = baseURL(asked.PublicURL, listener.Addr())
	server, err := handlers.New(ctx, env, asked.Options)
	if err != nil {
		return err
	}
	token, err := server.Accounts.FirstRunLink(ctx)
	if err != nil {
		return err
	}
	defer server.Start()()
	first := announce(c, baseURL(asked.PublicURL, listener.Addr()), asked.dir, token)
	if open != nil {
		go func() { // some openers return only when the browser closes
			if err := open(first); err != nil {
				asked.Log.Warn("no browser could be opened: use the address above", "err", err)
			}
		}()
	}
	return serveUntilDone(ctx, listener, server.HTTP(), asked.Log)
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

// announce prints where the server is, and gives the page to start at.
func announce(c console, base, dir, firstRunToken string) string {
	fmt.Fprintf(c.out, "Mea Culpa: %s\nDatos / data: %s\n", base, dir)
	if firstRunToken == "" {
		return base
	}
	link := base + web.LinkPrefix + firstRunToken
	fmt.Fprintf(c.out, "\nAbre este enlace para crear el primer administrador.\nOpen this link to make the first admin.\n\n  %s\n\n", link)
	return link
}

// serveUntilDone serves until ctx ends, and then lets requests under way finish.
func serveUntilDone(ctx context.Context, listener net.Listener, server *http.Server, log *slog.Logger) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	log.Info("stopping")
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopLimit)
	defer cancel()
	if server.Shutdown(deadline) != nil {
		return server.Close()
	}
	return nil
}
