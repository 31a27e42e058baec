package main

import (
	"errors"
	"flag"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// parseFlags is parseMixed for a command that takes only flags.
func parseFlags(flags *flag.FlagSet, args []string, c console) error {
	others, err := parseMixed(flags, args, c)
	if err == nil && len(others) > 0 {
		return usageErrorf("unexpected argument %q", others[0])
	}
	return err
}

// parseMixed reads the command line, and then the environment for each flag that it did not set. It gives the arguments that are no flag.
func parseMixed(flags *flag.FlagSet, args []string, c console) (others []string, err error) {
	flags.SetOutput(io.Discard)
	for err = flags.Parse(args); err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		others = append(others, flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		flags.SetOutput(c.out)
		flags.PrintDefaults()
		return nil, err
	case err != nil:
		return nil, usageError{err}
	}
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	flags.VisitAll(func(f *flag.Flag) {
		variable := "MEACULPA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := c.getenv(variable); value != "" && !given[f.Name] {
			if bad := f.Value.Set(value); bad != nil {
				err = usageErrorf("%s: %w", variable, bad)
			}
		}
	})
	return others, err
}

func dataFlag(flags *flag.FlagSet, c console) *string {
	return flags.String("data", defaultDataDir(c), "the `folder` that holds meaculpa.db")
}

// defaultDataDir is in the user's data folder.
func defaultDataDir(c console) string {
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = c.getenv("XDG_DATA_HOME"), nil; base == "" {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "meaculpa-data"
	}
	return filepath.Join(base, "meaculpa")
}

// listFlag takes values separated by commas, and may be given more than once.
func listFlag[T any](flags *flag.FlagSet, list *[]T, name, help string, parse func(string) (T, error)) {
	flags.Func(name, help, func(text string) error {
		for item := range strings.SplitSeq(text, ",") {
			value, err := parse(strings.TrimSpace(item))
			if err != nil {
				return err
			}
			*list = append(*list, value)
		}
		return nil
	})
}

func parseOrigin(text string) (string, error) {
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.Path+u.RawQuery+u.Fragment != "" || u.User != nil {
		return "", errors.New("want an origin with no path, such as https://dungeon.example")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host), nil
}

func parseBase(text string) (string, error) {
	if u, err := url.Parse(text); err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.RawQuery+u.Fragment != "" {
		return "", errors.New("want an address that starts with http:// or https://")
	}
	return text, nil
}

func parseNetwork(text string) (*net.IPNet, error) {
	if ip := net.ParseIP(text); ip.To4() != nil {
		text += "/32"
	} else if ip != nil {
		text += "/128"
	}
	_, network, err := net.ParseCIDR(text)
	if err != nil {
		return nil, errors.New("want an address or a network, such as 127.0.0.1 or 10.0.0.0/8")
	}
	return network, nil
}
