package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"meaculpa/db"
	. "meaculpa/internal/apptest"
)

const asProgram = "RUN_AS_MEACULPA"

// TestMain lets this test binary stand in for the program, so that tests can start it and signal it.
func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// process is the program, serving.
type process struct {
	t        *testing.T
	command  *exec.Cmd
	dir      string
	url      string
	firstRun string // the link it printed
	log      bytes.Buffer
}

// startProcess serves a folder with these flags alone: the developer's own variables could point it at real backups.
func startProcess(t *testing.T, dir, addr string, flags ...string) *process {
	t.Helper()
	isNew := len(Must(os.ReadDir(dir))) == 0
	p := &process{t: t, dir: dir, command: exec.Command(os.Args[0], append([]string{"serve", "--addr", addr}, flags...)...)}
	inherited := slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "MEACULPA_") })
	p.command.Env, p.command.Stderr = slices.Concat(inherited, []string{asProgram + "=1", "MEACULPA_DATA=" + dir, "MEACULPA_DISCORD_API=http://127.0.0.1:0"}), &p.log
	output := bufio.NewReader(Must(p.command.StdoutPipe()))
	if err := p.command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.command.Process.Kill() })
	readLine := func() string {
		line, err := output.ReadString('\n')
		if err != nil {
			t.Fatalf("the server did not start: %v\n%s", p.command.Wait(), &p.log)
		}
		return line
	}
	p.url = regexp.MustCompile(`http://\S+`).FindString(readLine())
	for isNew && p.firstRun == "" {
		p.firstRun = regexp.MustCompile(`/enlace/\w+`).FindString(readLine())
	}
	return p
}

func (p *process) stop() {
	p.t.Helper()
	if err := p.command.Process.Signal(syscall.SIGTERM); err != nil {
		p.t.Fatal(err)
	}
	if err := p.command.Wait(); err != nil || strings.Contains(p.log.String(), "ERROR") {
		p.t.Fatalf("the server stopped with %v:\n%s", err, &p.log)
	}
	says(p.t, 0, "add up", "check", "--data", p.dir)
}

func (p *process) restart() *process {
	p.t.Helper()
	p.stop()
	return startProcess(p.t, p.dir, strings.TrimPrefix(p.url, "http://"))
}

func command(t *testing.T, input string, args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = run(t.Context(), args, console{strings.NewReader(input), &out, &errs, func(string) string { return "" }})
	return code, out.String(), errs.String()
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

func TestExitCodesAndMessages(t *testing.T) {
	t.Parallel()
	dir, taken := t.TempDir(), Must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	table := filepath.Join(dir, "botín.csv")
	if err := os.WriteFile(table, []byte("d6;Botín\n1-3;<Daga>\n5-6;Nada\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	create := []string{"admin", "create", "--data", dir, "--discord-id", "7", "--name", "Siete"}
	for _, c := range []struct {
		input string
		args  []string
		code  int
		says  string
	}{
		{"", []string{"version"}, 0, fmt.Sprint("schema ", db.SchemaVersion)},
		{"", []string{"serve", "--help"}, 0, "-trusted-proxy"},
		{"", []string{"tables", "check", table}, 0, `"die":6,"formula":"1d6","rows":[{"min":1,"max":3,"text":"<Daga>","odds":"3/6","kind":"text"},` +
			`{"min":5,"max":6,"text":"Nada","odds":"2/6","kind":"nothing"}],"warnings":["Línea 2: hay un hueco en 4`},
		{"", []string{"tables", "check", os.DevNull}, 1, "is empty"},
		{"", []string{"tables", "check"}, 2, "one file"},
		{"", []string{"tables", "check", "--help"}, 0, "tables check FILE"},
		{"", []string{"admin", "--help"}, 0, "admin reset-password"},
		{Password, []string{"admin", "reset-password", "--data", filepath.Join(dir, "typo"), "--discord-id", "8"}, 1, "no database"},
		{"", []string{"fly"}, 2, `unknown command "fly"`},
		{"", []string{"serve", "--nope"}, 2, "nope"},
		{"", []string{"serve", "--public-url", "dungeon.test/x"}, 2, "want an origin"},
		{"", []string{"serve", "--trusted-proxy", "nginx"}, 2, "want an address"},
		{"", []string{"serve", "--data", dir, "--addr", taken.Addr().String()}, 1, "--addr"},
		{"", create[:6], 2, "--name is required"},
		{"corta\n", create, 1, "between 8 and 256"},
		{Password + "\r\n", create, 0, "7 now has"},
		{Password, create, 1, "already registered"},
		{Password, []string{"admin", "reset-password", "--data", dir, "--discord-id", "8"}, 1, "no user with ID 8"},
	} {
		code, stdout, stderr := command(t, c.input, c.args...)
		if said := map[bool]string{true: stdout, false: stderr}[c.code == 0]; code != c.code || !strings.Contains(squeeze(said), squeeze(c.says)) {
			t.Errorf("%v: exit %d, out %q, err %q; want %d and %q", c.args, code, stdout, stderr, c.code, c.says)
		}
	}
}

func TestAnAdminMadeOnTheCommandLineEndsTheFirstRun(t *testing.T) {
	t.Parallel()
	p := startProcess(t, t.TempDir(), "127.0.0.1:0")
	status := func(reply *http.Response, err error) int {
		defer Must(reply, err).Body.Close()
		return reply.StatusCode
	}
	login := func(password string) int {
		return status(http.PostForm(p.url+"/login", url.Values{"discord_id": {"7"}, "password": {password}})) //nolint:bodyclose // status closes it
	}
	command(t, Password, "admin", "create", "--data", p.dir, "--discord-id", "7", "--name", "Siete")
	link, first := status(http.Get(p.url+p.firstRun)), login(Password) //nolint:bodyclose // status closes it
	command(t, "otra distinta", "admin", "reset-password", "--data", p.dir, "--discord-id", "7")
	if got := [4]int{link, first, login(Password), login("otra distinta")}; got != [4]int{404, 200, 403, 200} {
		t.Errorf("the link, a login, and the old and new passwords after a reset answered %v", got)
	}
	p.stop()
	if log := p.log.String(); !strings.Contains(log, "route=/enlace/:token status=404") || strings.Contains(log, p.firstRun) {
		t.Errorf("the log should name routes and no tokens:\n%s", log)
	}
}
