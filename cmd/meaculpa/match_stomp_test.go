package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

func TestTheNpmClientsPlayADuel(t *testing.T) {
	server := startProcess(t, t.TempDir(), "127.0.0.1:0", "--duel-pause", "10ms", "--duel-answer-time", "2m", "--socket-connect-time", "1m")
	command(t, Password, "admin", "create", "--data", server.dir, "--discord-id", AdminID, "--name", "Marta")
	beside := &App{T: t, Env: Must(openData(t.Context(), server.dir))}
	beside.SetQuestions(NumericQuestions(10, "100"))
	beside.Check(beside.Env.DB.Close())

	ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
	defer cancel()
	node := exec.CommandContext(ctx, "node", filepath.Join("testdata", "stomp-duel.cjs"), server.url, "100")
	node.Env, node.Stderr = append(os.Environ(), "NODE_PATH="+filepath.Join(samples.Root(t), ".tools", "node_modules")), t.Output()
	saw, err := node.Output()
	if want := "NOT_IN_MATCH 100-62 100-24 100-0 NORMAL 16 -16 first_game\n"; err != nil || string(saw) != want {
		t.Errorf("the clients (make test installs them) ended with %v, and saw %q; want %q", err, saw, want)
	}
	server.stop()
}

func TestBadTimersAndRatesAreRefused(t *testing.T) {
	t.Parallel()
	for call, says := range map[string]string{
		"--duel-pause=3": "such as 20s", "--duel-grace=0s": "from 1ms", "--versus-rate=lobby=0": "above 0", "--versus-rate=lobby=5,naps=3": "frames=20",
	} {
		if code, _, stderr := command(t, "", "serve", call); code != 2 || !strings.Contains(stderr, says) {
			t.Errorf("%s: exit %d, %q; want 2 and %q", call, code, stderr, says)
		}
	}
}
