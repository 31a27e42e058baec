package samples

import (
	"bytes"
	"compress/gzip"
	"io"
	"testing"
)

// Unzipped is Read for a gzipped file.
func Unzipped(t testing.TB, name string) []byte {
	t.Helper()
	reader, err := gzip.NewReader(bytes.NewReader(Read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	content, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return content
}
