// Package starter holds the questions that every community begins with: for each source, a data
// file made by scripts/starter, and its licence.
package starter

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

//go:embed *.json *.license
var files embed.FS

// File is the questions of one source.
type File struct {
	Source     trivia.Source `json:"source"`
	Author     string        `json:"author"`
	LicenseURL string        `json:"licenseUrl"`
	Questions  []Entry       `json:"questions"`
}

// Entry is one question. It is numeric if it has a value.
type Entry struct {
	Key          string   `json:"key"` // stays the same when the wording changes
	Category     string   `json:"category"`
	Text         string   `json:"text"`
	Right        string   `json:"right,omitempty"`
	Wrong        string   `json:"wrong,omitempty"`
	Value        string   `json:"value,omitempty"`
	Unit         string   `json:"unit,omitempty"`
	Scale        int64    `json:"scale"`
	Cards        []string `json:"cards"`
	CardValues   []string `json:"cardValues"`
	DuplicateKey string   `json:"duplicateKey"`
}

// each visits the data files, by their names without the extension.
func each(visit func(name string, content []byte) error) error {
	names, err := fs.Glob(files, "*.json")
	if err != nil {
		return err
	}
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err == nil {
			err = visit(strings.TrimSuffix(name, ".json"), content)
		}
		if err != nil {
			return fmt.Errorf("starter questions %s: %w", name, err)
		}
	}
	return nil
}

// Load adds the questions that this database has never been offered. What moderators have
// edited or retired stays as they left it.
func Load(tx *db.Tx, now time.Time) error {
	return each(func(_ string, content []byte) error {
		hash := sha256.Sum256(content)
		isNew, err := db.Value[bool](tx, `INSERT INTO starter_files (hash)
			VALUES (?) ON CONFLICT DO NOTHING RETURNING true`, hash[:])
		if err != nil || !isNew {
			return err
		}
		if err := tx.Exec(addQuestions, string(content), db.Time(&now)); err != nil {
			return err
		}
		return tx.Exec(`INSERT OR IGNORE INTO starter_keys (key)
			SELECT value ->> 'key' FROM jsonb_each(?, '$.questions')`, string(content))
	})
}

const newUUID = `lower(printf('%s-%s-4%.3s-%x%.3s-%s', hex(randomblob(4)), hex(randomblob(2)), hex(randomblob(2)),
	8 + (random() & 3), hex(randomblob(2)), hex(randomblob(6))))`

// addQuestions has SQLite read the file itself: one statement, and not two for each question.
const addQuestions = `WITH file (source) AS MATERIALIZED (SELECT ?1 ->> 'source'),
		entries (q) AS MATERIALIZED (SELECT value FROM jsonb_each(?1, '$.questions'))
	INSERT INTO questions (id, type, status, category, first_card, second_card, first_value, second_value,
		text, options, value, unit, scale, source, duplicate_key, created_at)
	SELECT ` + newUUID + `, iif(q ->> 'value' IS NULL, 'BINARY', 'NUMERIC'), 'ACTIVE', q ->> 'category',
		q ->> '$.cards[0]', ifnull(q ->> '$.cards[1]', ''), q ->> '$.cardValues[0]', ifnull(q ->> '$.cardValues[1]', ''), q ->> 'text',
		iif(q ->> 'value' IS NULL, json_array(
			json_object('id', ` + newUUID + `, 'text', q ->> 'right', 'correct', json('true')),
			json_object('id', ` + newUUID + `, 'text', q ->> 'wrong', 'correct', json('false'))), 'null'),
		ifnull(q ->> 'value', '0'), ifnull(q ->> 'unit', ''), q ->> 'scale', file.source, q ->> 'duplicateKey', ?2
	FROM file, entries
	WHERE NOT EXISTS (SELECT 1 FROM starter_keys WHERE starter_keys.key = q ->> 'key')
		AND NOT EXISTS (SELECT 1 FROM questions WHERE duplicate_key = q ->> 'duplicateKey')`

// Credits lists the sources, each with its licence.
func Credits() (credits []trivia.Credit, err error) {
	err = each(func(name string, content []byte) error {
		var file File
		if err := json.Unmarshal(content, &file); err != nil {
			return err
		}
		license, err := files.ReadFile(name + ".license")
		credit := trivia.Credit{Source: file.Source, Author: file.Author, LicenseURL: file.LicenseURL, LicenseText: string(license), Questions: len(file.Questions)}
		for _, entry := range file.Questions {
			if !slices.Contains(credit.Categories, entry.Category) {
				credit.Categories = append(credit.Categories, entry.Category)
			}
		}
		credits = append(credits, credit)
		return err
	})
	return credits, err
}
