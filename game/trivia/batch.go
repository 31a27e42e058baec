package trivia

import "meaculpa/game"

// Limits on a file of questions.
const (
	MaxImportSize      = 2 << 20
	MaxImportUnpacked  = 20 << 20
	MaxImportQuestions = 2000
)

// ImportTooLarge refuses a file over the size limit.
func ImportTooLarge() error {
	return game.Refuse(game.TooLarge, "El archivo pasa del límite de %d MB. Divídelo en varios.", MaxImportSize>>20)
}

// Batch is a file of questions as it was understood.
type Batch struct {
	Name    string
	Format  string
	Entries []BatchEntry
}

// BatchEntry is one question of a file, or what stood where one should be.
type BatchEntry struct {
	Line     int
	Question Question
	Problem  error // why it is skipped; nil for one that will be added
}

// Split separates the entries that will be added from those that are skipped.
func (b Batch) Split() (kept, skipped []BatchEntry) {
	for _, entry := range b.Entries {
		if entry.Problem == nil {
			kept = append(kept, entry)
		} else {
			skipped = append(skipped, entry)
		}
	}
	return kept, skipped
}

// SourceSeparator separates a source's name, licence and address in one cell of a spreadsheet.
const SourceSeparator = " · "
