package db

import (
	"context"
	"database/sql"
	"errors"
)

// Tx is a transaction. Readers see one state of the database from start to end.
// The error of a statement names it and its callers, so a query need not wrap it.
type Tx struct {
	conn        *sql.Conn
	afterCommit []func()
}

// noCancel is the context of every statement. A cancelled request must not interrupt one: that would close the
// connection, and lose the other writes of the same commit.
var noCancel = context.Background()

// Read runs work on a reader.
func (d *DB) Read(_ context.Context, work func(*Tx) error) error {
	return d.Glance(func(tx *Tx) error {
		if err := tx.Exec(`BEGIN`); err != nil {
			return err
		}
		defer tx.Exec(`ROLLBACK`) //nolint:errcheck // it fails only once the transaction has ended
		return work(tx)
	})
}

// Glance is a quicker Read, for statements that need not see the same state as each other.
func (d *DB) Glance(work func(*Tx) error) error {
	conn, err := d.readers.Conn(noCancel)
	if err != nil {
		return err
	}
	defer conn.Close()
	tx := &Tx{conn: conn}
	if err := work(tx); err != nil {
		return err
	}
	tx.committed()
	return nil
}

func (t *Tx) committed() {
	for _, effect := range t.afterCommit {
		effect()
	}
}

// AfterCommit delays an effect until what the transaction has seen and done is durable.
func (t *Tx) AfterCommit(effect func()) { t.afterCommit = append(t.afterCommit, effect) }

// Exec runs statements that return no rows.
func (t *Tx) Exec(query string, args ...any) error {
	_, err := t.conn.ExecContext(noCancel, query, args...)
	return statementError(query, err)
}

// Insert runs an INSERT, and gives the new row's id. It is quicker than RETURNING.
func (t *Tx) Insert(query string, args ...any) (int64, error) {
	result, err := t.conn.ExecContext(noCancel, query, args...)
	if err != nil {
		return 0, statementError(query, err)
	}
	return result.LastInsertId()
}

// SQLite plans a join again whenever a value that it compares with = is bound, which can cost more than
// running it. Queries on the path of a roll write +? for such a value, which hides it from the planner.

// Columns points at the fields of a T in the order that a query selects them.
type Columns[T any] func(*T) []any

// All reads every row of a query.
func All[T any](t *Tx, columns Columns[T], query string, args ...any) (list []T, err error) {
	rows, err := t.conn.QueryContext(noCancel, query, args...)
	if err != nil {
		return nil, statementError(query, err)
	}
	defer func() { err = statementError(query, errors.Join(err, rows.Close())) }()
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		list = append(list, row)
	}
	return list, rows.Err()
}

// One reads a query's first row. With none it gives the zero T and the error missing, which may be nil.
func One[T any](t *Tx, columns Columns[T], missing error, query string, args ...any) (row T, err error) {
	err = t.conn.QueryRowContext(noCancel, query, args...).Scan(columns(&row)...)
	if errors.Is(err, sql.ErrNoRows) {
		return row, missing
	}
	return row, statementError(query, err)
}

// Pointers is the Columns of rows that are each made on their own.
func Pointers[T any](columns Columns[T]) Columns[*T] {
	return func(row **T) []any {
		*row = new(T)
		return columns(*row)
	}
}

// Single is the Columns of a query that selects one value.
func Single[T any](value *T) []any { return []any{value} }

// Value reads one value, or the zero T if there is no row.
func Value[T any](t *Tx, query string, args ...any) (T, error) {
	return One(t, Single[T], nil, query, args...)
}
