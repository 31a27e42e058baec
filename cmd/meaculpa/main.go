// Command meaculpa runs dungeon expeditions for a Discord community.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	_ "time/tzdata" // Windows and small servers have no zone files

	"github.com/cli/browser"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/views"
)

// version is set by the build.
var version = ""

const usage = `Usage:
  meaculpa                 serves, and opens the browser
  meaculpa serve [--addr 127.0.0.1:3000] [--data DIR] [--public-url URL] [...]
  meaculpa admin create [--data DIR] --discord-id ID --name NAME
  meaculpa admin reset-password [--data DIR] --discord-id ID
  meaculpa backup [--data DIR] FILE
  meaculpa restore [--data DIR] FILE
  meaculpa check [--data DIR]
  meaculpa tables check FILE
  meaculpa version

Every flag has an environment variable: --data is MEACULPA_DATA.
Add --help to a command to see its flags.
`

// console is the process's standard streams and environment.
type console struct {
	in       io.Reader
	out, err io.Writer
	getenv   func(string) string
}

// usageError is a mistake in the command line.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal kills
	c := console{os.Stdin, os.Stdout, os.Stderr, os.Getenv}
	tuneMemory(c)
	os.Exit(run(ctx, os.Args[1:], c))
}

// run gives the exit code: 0 for success, 1 for failure, 2 for a usage error.
func run(ctx context.Context, args []string, c console) int {
	err := dispatch(ctx, args, c)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintln(c.err, "meaculpa:", views.ChooseLanguage("en", "").Say(game.TextOf(err)))
	if len(args) == 0 && runtime.GOOS == "windows" { // a window opened by a double click would close with the message unread
		fmt.Fprintln(c.err, "Pulsa Intro para cerrar. / Press Enter to close.")
		_, _ = c.in.Read(make([]byte, 1))
	}
	if _, wrong := errors.AsType[usageError](err); wrong {
		fmt.Fprint(c.err, "\n", usage)
		return 2
	}
	return 1
}

func dispatch(ctx context.Context, args []string, c console) error {
	if len(args) == 0 {
		return serve(ctx, nil, c, browser.OpenURL)
	}
	if (args[0] == "tables" && slices.ContainsFunc(args, isHelp)) || (args[0] == "admin" && len(args) > 1 && isHelp(args[1])) {
		args = []string{"help"} // there are no flags to list
	}
	switch args[0] {
	case "serve":
		return serve(ctx, args[1:], c, nil)
	case "admin":
		return admin(ctx, args[1:], c)
	case "backup":
		return backup(ctx, args[1:], c)
	case "restore":
		return restore(ctx, args[1:], c)
	case "check":
		return checkData(ctx, args[1:], c)
	case "tables":
		return tables(ctx, args[1:], c)
	case "version", "--version":
		fmt.Fprintf(c.out, "meaculpa %s (schema %d)\n", buildVersion(), db.SchemaVersion)
		return nil
	case "help", "--help", "-h":
		fmt.Fprint(c.out, usage)
		return nil
	default:
		return usageErrorf("unknown command %q", args[0])
	}
}

func isHelp(arg string) bool { return arg == "--help" || arg == "-h" }

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
