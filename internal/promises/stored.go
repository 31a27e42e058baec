package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// storers are the generic functions that write their type argument to the database as JSON,
// each with the word that starts its lines.
var storers = map[string]string{
	"meaculpa/handlers/action.Write": "replay",
	"meaculpa/db.JSON":               "column",
}

// An unexported type may be renamed freely, so it is listed under its package alone.
var unexportedName = regexp.MustCompile(`(meaculpa[\w/]*)\.[a-z]\w*`)

// instances holds the type arguments given anywhere to each type parameter.
type instances map[string][]types.Type

// listStoredFields finds every type that reaches a storer, and lists its JSON fields.
func listStoredFields() ([]string, error) {
	all, err := loadInstances("./db/...", "./handlers/...")
	if err != nil {
		return nil, err
	}
	var lines []string
	for storer, word := range storers {
		stored := all.concrete(parameterKey(storer, 0), map[string]bool{})
		if len(stored) == 0 {
			return nil, fmt.Errorf("nothing calls %s", storer)
		}
		for _, t := range stored {
			name := unexportedName.ReplaceAllString(types.TypeString(t, nil), "$1.(unexported)")
			for _, field := range jsonPaths(t, "$", map[types.Type]bool{}) {
				lines = append(lines, word+" "+strings.ReplaceAll(name, "meaculpa/", "")+" "+field)
			}
		}
	}
	return lines, nil
}

// concrete lists the types given to a type parameter, following generic functions that pass on their own.
func (all instances) concrete(key string, seen map[string]bool) []types.Type {
	if seen[key] {
		return nil
	}
	seen[key] = true
	var found []types.Type
	for _, t := range all[key] {
		if parameter, ok := innermost(t).(*types.TypeParam); ok {
			found = append(found, all.concrete(parameterKey(ownerOf(parameter), parameter.Index()), seen)...)
		} else {
			found = append(found, t)
		}
	}
	return found
}

// innermost removes the pointers, lists and maps around a type.
func innermost(t types.Type) types.Type {
	for {
		container, ok := t.(interface{ Elem() types.Type })
		if !ok {
			return t
		}
		t = container.Elem()
	}
}

func parameterKey(function string, index int) string { return fmt.Sprintf("%s[%d]", function, index) }

// ownerOf names the function that declares a type parameter, or the generic type whose method does.
func ownerOf(parameter *types.TypeParam) string {
	pkg, position := parameter.Obj().Pkg(), parameter.Obj().Pos()
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if function, ok := object.(*types.Func); ok && function.Scope().Contains(position) {
			return pkg.Path() + "." + name
		}
		if named, ok := object.Type().(*types.Named); ok && named.Obj() == object {
			for method := range named.Methods() {
				if method.Scope().Contains(position) {
					return pkg.Path() + "." + name
				}
			}
		}
	}
	panic("no function declares the type parameter " + parameter.String())
}

// listedPackage is part of what `go list -json` prints.
type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

// loadInstances type-checks packages, and collects each use of a generic function or type in them.
func loadInstances(patterns ...string) (instances, error) {
	listing, err := output("go", append([]string{"list", "-json", "-export", "-deps"}, patterns...)...)
	if err != nil {
		return nil, err
	}
	files, exports, all := token.NewFileSet(), map[string]string{}, instances{}
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	// A package is listed after those that it imports.
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		exports[pkg.ImportPath] = pkg.Export
		if pkg.DepOnly {
			continue
		}
		if err := all.addPackage(pkg, files, config); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (all instances) addPackage(pkg listedPackage, files *token.FileSet, config types.Config) error {
	var parsed []*ast.File
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(files, filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		parsed = append(parsed, file)
	}
	info := &types.Info{Instances: map[*ast.Ident]types.Instance{}, Uses: map[*ast.Ident]types.Object{}}
	if _, err := config.Check(pkg.ImportPath, files, parsed, info); err != nil {
		return err
	}
	for ident, instance := range info.Instances {
		generic := info.Uses[ident]
		for i := range instance.TypeArgs.Len() {
			key := parameterKey(generic.Pkg().Path()+"."+generic.Name(), i)
			all[key] = append(all[key], types.Unalias(instance.TypeArgs.At(i)))
		}
	}
	return nil
}
