package dungeon

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// verifyInTests fails if a state that was just saved differs from a fresh load. Save stores only the fields that
// compare lists, and takes it that rolls and ledger lines never change. Any other change would live on in the
// cache and never reach the file. Outside tests it does nothing, since it reads the whole expedition again.
func verifyInTests(tx *db.Tx, saved *dungeon.State) error {
	if !testing.Testing() {
		return nil
	}
	expedition, err := Expedition(tx, saved.ID)
	if err != nil {
		return err
	}
	stored, err := Load(tx, expedition)
	if err != nil {
		return err
	}
	if found := firstDifference(reflect.ValueOf(saved), reflect.ValueOf(stored)); found != "" {
		return fmt.Errorf("a rule made a change that Save does not store: State%s", found)
	}
	return nil
}

// firstDifference gives the path and the values of the first field that differs, or "". It visits every field,
// exported or not. Unlike reflect.DeepEqual, it takes nil and empty as the same, and times by their instant.
func firstDifference(cached, stored reflect.Value) string {
	switch kind := cached.Kind(); {
	case !cached.IsValid() || !stored.IsValid() || cached.Type() != stored.Type():
		if cached.IsValid() || stored.IsValid() {
			return mismatch(cached, stored)
		}
	case cached.Type() == reflect.TypeFor[time.Time]() && cached.CanInterface():
		if !cached.Interface().(time.Time).Equal(stored.Interface().(time.Time)) {
			return mismatch(cached, stored)
		}
	case kind == reflect.Pointer || kind == reflect.Interface:
		return firstDifference(cached.Elem(), stored.Elem())
	case kind == reflect.Struct:
		for i := range cached.NumField() {
			if found := firstDifference(cached.Field(i), stored.Field(i)); found != "" {
				return "." + cached.Type().Field(i).Name + found
			}
		}
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		return firstDifferentElement(cached, stored)
	case !cached.Equal(stored):
		return mismatch(cached, stored)
	}
	return ""
}

func firstDifferentElement(cached, stored reflect.Value) string {
	if cached.Len() != stored.Len() {
		return fmt.Sprintf(" has %d elements in memory and %d in the database", cached.Len(), stored.Len())
	}
	if cached.Kind() == reflect.Map {
		for _, key := range cached.MapKeys() {
			if found := firstDifference(cached.MapIndex(key), stored.MapIndex(key)); found != "" {
				return fmt.Sprintf("[%v]%s", key, found)
			}
		}
		return ""
	}
	for i := range cached.Len() {
		if found := firstDifference(cached.Index(i), stored.Index(i)); found != "" {
			return fmt.Sprintf("[%d]%s", i, found)
		}
	}
	return ""
}

func mismatch(cached, stored reflect.Value) string {
	return fmt.Sprintf(" is %v in memory and %v in the database", cached, stored)
}
