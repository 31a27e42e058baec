package main

import (
	"cmp"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// jsonPaths lists the values that encoding/json writes for a type, each as its path and kind: "$.Items[].Name string".
// Parents holds the types that contain this one, so that a recursive type ends.
func jsonPaths(t types.Type, path string, parents map[types.Type]bool) []string {
	if parents[t] {
		return []string{path + " recursive"}
	}
	if hasMethod(t, "MarshalJSON") || hasMethod(t, "MarshalText") {
		return []string{path + " " + types.TypeString(t, nil)}
	}
	parents[t] = true
	defer delete(parents, t)

	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return jsonPaths(t.Elem(), path, parents)
	case *types.Slice:
		return jsonPaths(t.Elem(), path+"[]", parents)
	case *types.Array:
		return jsonPaths(t.Elem(), path+"[]", parents)
	case *types.Map:
		return jsonPaths(t.Elem(), path+".*", parents)
	case *types.Struct:
		paths := []string{path + " object"}
		for name, field := range writtenFields(t) {
			if field.quoted {
				name += ",string"
			}
			paths = append(paths, jsonPaths(field.goType, path+"."+name, parents)...)
		}
		return paths
	case *types.Basic:
		if t.Info()&types.IsInteger != 0 {
			return []string{path + " integer"}
		}
		return []string{path + " " + t.Name()}
	default:
		return []string{path + " any"}
	}
}

func hasMethod(t types.Type, name string) bool {
	return types.NewMethodSet(types.NewPointer(t)).Lookup(nil, name) != nil
}

type jsonField struct {
	goType types.Type
	quoted bool // by the tag's "string" option
	rank   int  // among fields of one name the lowest wins: the least embedded, and then the tagged
}

// writtenFields gives a struct's fields by JSON name. As in encoding/json, two that tie for a name are both dropped.
func writtenFields(s *types.Struct) map[string]jsonField {
	candidates := map[string][]jsonField{}
	collectFields(s, 0, candidates)
	written := map[string]jsonField{}
	for name, fields := range candidates {
		slices.SortFunc(fields, func(a, b jsonField) int { return a.rank - b.rank })
		if len(fields) == 1 || fields[0].rank < fields[1].rank {
			written[name] = fields[0]
		}
	}
	return written
}

func collectFields(s *types.Struct, depth int, into map[string][]jsonField) {
	for i := range s.NumFields() {
		field, tag := s.Field(i), reflect.StructTag(s.Tag(i)).Get("json")
		if tag == "-" {
			continue
		}
		parts := strings.Split(tag, ",")
		tagName, options := parts[0], parts[1:]
		target := field.Type()
		if pointer, ok := target.(*types.Pointer); ok {
			target = pointer.Elem()
		}
		embedded, isStruct := target.Underlying().(*types.Struct)
		if field.Embedded() && isStruct && tagName == "" {
			collectFields(embedded, depth+1, into)
			continue
		}
		if !field.Exported() {
			continue
		}
		rank := 2 * depth
		if tagName == "" {
			rank++
		}
		name := cmp.Or(tagName, field.Name())
		into[name] = append(into[name], jsonField{field.Type(), slices.Contains(options, "string"), rank})
	}
}
