package trivia

// Credit acknowledges one source of the starter questions.
type Credit struct {
	Source
	Author      string
	LicenseURL  string
	LicenseText string
	Categories  []string
	Questions   int
}
