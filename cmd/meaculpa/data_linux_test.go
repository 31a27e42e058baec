package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestAReadOnlyFolderIsNotCalledDamaged(t *testing.T) {
	t.Parallel()
	dir, _ := community(t)
	says(t, 0, "add up", "check", "--data", dir) // it leaves no log, like a server that has stopped
	err := errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o555))
	for _, name := range []string{databaseFile, lockFile, keyFile} {
		err = errors.Join(err, os.Chmod(filepath.Join(dir, name), 0o444))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	if os.Geteuid() == 0 { // root ignores permissions, so this thread alone opens files as another user
		const nobody = 65534
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		if err := syscall.Setfsuid(nobody); err != nil {
			t.Fatal(err)
		}
		defer syscall.Setfsuid(0) //nolint:errcheck // root may always do this
	}
	for _, args := range [][]string{{"check"}, {"serve", "--addr", "127.0.0.1:0"}} {
		code, _, stderr := command(t, "", append(args, "--data", dir)...)
		if code != 1 || !strings.Contains(stderr, "needs permission") || strings.Contains(stderr, "damaged") {
			t.Fatalf("%s: exit %d, %s", args[0], code, stderr)
		}
	}
}
