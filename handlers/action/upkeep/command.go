package upkeep

import (
	"regexp"
	"strings"
)

// RestoreCommand is the command line that restores a file into a data folder.
func RestoreCommand(dataFolder, file string) string {
	return "meaculpa restore --data " + shellWord(dataFolder) + " " + shellWord(file)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./:+-]+$`)

// shellWord prefers double quotes, which Windows reads too.
func shellWord(text string) string {
	switch {
	case plainWord.MatchString(text):
		return text
	case !strings.ContainsAny(text, "$`\"!"):
		return `"` + text + `"`
	default:
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
}
