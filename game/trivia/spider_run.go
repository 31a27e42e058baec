package trivia

import (
	"fmt"
	"time"

	"meaculpa/game"
)

// SpiderRun is one reading of a spider's pages. A preview stores no questions.
type SpiderRun struct {
	ID         string
	Spider     string
	Preview    bool
	StartedAt  time.Time
	FinishedAt time.Time // zero until it ends
	Failed     bool
	Inserted   int
	Errors     int // rows and pages that could not be read
	Message    RunNote
	Findings   RunFindings
}

// RunFindings is what a run has to show beside its counts.
type RunFindings struct {
	Skipped   []RunNote     `json:"skipped,omitempty"`
	Questions []Question    `json:"questions,omitempty"` // those that a preview would add
	Failures  []PageFailure `json:"failures,omitempty"`
}

// RunNote is a game.Text that survives being stored, and can still be translated. Its format takes only %s.
type RunNote struct {
	Format string   `json:"format"`
	Args   []string `json:"args,omitempty"`
}

// NoteOf makes a note of a text. One with numbers or other texts in it is kept as its Spanish.
func NoteOf(text game.Text) RunNote {
	note := RunNote{Format: text.Format}
	for _, arg := range text.Args {
		word, isString := arg.(string)
		if !isString {
			return RunNote{"%s", []string{fmt.Sprint(text)}}
		}
		note.Args = append(note.Args, word)
	}
	return note
}

// Text gives the note back.
func (n RunNote) Text() game.Text {
	text := game.Text{Format: n.Format}
	for _, arg := range n.Args {
		text.Args = append(text.Args, arg)
	}
	return text
}

// FailedWith ends a run with its reason and nothing added.
func (r SpiderRun) FailedWith(reason game.Text, now time.Time) SpiderRun {
	r.Failed, r.Inserted, r.Errors, r.Message, r.FinishedAt = true, 0, r.Errors+1, NoteOf(reason), now
	return r
}

// OtherFailures are those that the run's message does not give: it is the first one's reason if the whole run failed.
func (r SpiderRun) OtherFailures() []PageFailure {
	if r.Failed && len(r.Findings.Failures) > 0 {
		return r.Findings.Failures[1:]
	}
	return r.Findings.Failures
}

// SpiderHistory is a spider with what it has done.
type SpiderHistory struct {
	Spider
	Preview *SpiderRun // nil once a run has followed it
	Runs    game.Counted[SpiderRun]
}
