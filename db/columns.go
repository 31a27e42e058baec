package db

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"time"
)

// TimeColumn reads and writes a time as Unix milliseconds. NULL is the zero time.
type TimeColumn struct{ time *time.Time }

// Time wraps a time for use as a column.
func Time(t *time.Time) TimeColumn { return TimeColumn{t} }

// Scan implements sql.Scanner.
func (c TimeColumn) Scan(value any) error {
	*c.time = time.Time{}
	if millis, set := value.(int64); set {
		*c.time = time.UnixMilli(millis).UTC()
	}
	return nil
}

// Value implements driver.Valuer.
func (c TimeColumn) Value() (driver.Value, error) {
	if c.time.IsZero() {
		return nil, nil
	}
	return c.time.UnixMilli(), nil
}

// JSONColumn reads and writes a value as JSON text.
type JSONColumn[T any] struct{ value *T }

// JSON wraps a value for use as a column.
func JSON[T any](value *T) JSONColumn[T] { return JSONColumn[T]{value} }

// Scan implements sql.Scanner.
func (c JSONColumn[T]) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("want JSON text, got %T", value)
	}
	return json.Unmarshal([]byte(text), c.value)
}

// Value implements driver.Valuer.
func (c JSONColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}
