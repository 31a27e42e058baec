package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"
)

func TestPathsFollowTheRulesOfEncodingJSON(t *testing.T) {
	for _, c := range []struct{ declarations, want string }{
		{"type T struct{ A int64; b int; C *string }", "$.A integer; $.C string"},
		{"type T struct{ A int `json:\"a,omitempty\"`; B int `json:\"-\"` }", "$.a integer"},
		{"type T struct{ A int `json:\",string\"` }", "$.A,string integer"},
		{"type T struct{ A []map[string]bool }", "$.A[].* bool"},
		{"type T struct{ *e }; type e struct{ A int }", "$.A integer"},
		{"type T struct{ E; A string }; type E struct{ A int }", "$.A string"},
		{"type T struct{ E; F }; type E struct{ A, B int }; type F struct{ A int }", "$.B integer"},
		{"type T struct{ E; F }; type E struct{ A int }; type F struct{ B bool `json:\"A\"` }", "$.A bool"},
		{"type T struct{ Next *T }", "$.Next recursive"},
		{"type T struct{ A E }; type E struct{ B int }; func (E) MarshalText() {}", "$.A p.E"},
	} {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", "package p; "+c.declarations, 0)
		if err != nil {
			t.Fatal(err)
		}
		pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		paths := jsonPaths(pkg.Scope().Lookup("T").Type(), "$", map[types.Type]bool{})
		slices.Sort(paths)
		if got, want := strings.Join(paths, "; "), "$ object; "+c.want; got != want {
			t.Errorf("%s: got %s, want %s", c.declarations, got, want)
		}
	}
}
