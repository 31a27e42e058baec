package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	// In the usage text a command is lower-case words, such as "  meaculpa admin create [--data DIR]".
	usageCommand = regexp.MustCompile(`(?m)^  meaculpa((?: [a-z][a-z-]*)+)`)
	helpFlag     = regexp.MustCompile(`(?m)^  -([\w-]+)`)
)

// listFlags builds the program, and asks each command in its usage text for --help.
func listFlags(scratch string) ([]string, error) {
	program := filepath.Join(scratch, "meaculpa")
	if _, err := output("go", "build", "-buildvcs=false", "-o", program, "./cmd/meaculpa"); err != nil {
		return nil, err
	}
	usage, err := output(program, "help")
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, found := range usageCommand.FindAllStringSubmatch(usage, -1) {
		command := strings.TrimSpace(found[1])
		help, err := output(program, append(strings.Fields(command), "--help")...)
		if err != nil {
			return nil, err
		}
		lines = append(lines, "command "+command)
		for _, flag := range helpFlag.FindAllStringSubmatch(help, -1) {
			lines = append(lines, "flag "+command+" --"+flag[1])
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("the usage text names no command")
	}
	return lines, nil
}

func output(program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Stderr = os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return string(text), nil
}
