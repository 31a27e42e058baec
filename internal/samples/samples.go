// Package samples finds the outside files that some tests read. They live in a folder
// named shared beside the checkout, and are not part of the project.
package samples

import (
	"os"
	"path/filepath"
	"testing"
)

// Root is the checkout's own folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod above the working folder: %v", err)
	return ""
}

// Read gives a file's content, and skips the test if it is not there.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(Root(t), "..", "shared", filepath.FromSlash(name)))
	if os.IsNotExist(err) {
		t.Skipf("skipped for lack of ../shared/%s", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}
