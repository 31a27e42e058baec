package db

import (
	"context"
	"database/sql"
	"errors"
)

// Tx is a transaction. Readers see one state of the database from start to end.
type Tx struct {
	ctx         context.Context
	tx          *sql.Tx
	afterCommit []func()
}

// Write runs work on the one writer, all or nothing.
func (d *DB) Write(ctx context.Context, work func(*Tx) error) error { return run(ctx, d.writer, work) }

// Read runs work on a reader.
func (d *DB) Read(ctx context.Context, work func(*Tx) error) error { return run(ctx, d.readers, work) }

func run(ctx context.Context, pool *sql.DB, work func(*Tx) error) error {
	// A caller who hangs up must not interrupt a statement: that would cost the connection.
	ctx = context.WithoutCancel(ctx)
	inner, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer inner.Rollback() //nolint:errcheck // it fails only once the transaction has ended
	tx := &Tx{ctx: ctx, tx: inner}
	if err := work(tx); err != nil {
		return err
	}
	if err := inner.Commit(); err != nil {
		return err
	}
	for _, effect := range tx.afterCommit {
		effect()
	}
	return nil
}

// AfterCommit holds an effect back until the transaction is durable.
func (t *Tx) AfterCommit(effect func()) { t.afterCommit = append(t.afterCommit, effect) }

// Exec runs statements that return no rows.
func (t *Tx) Exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, args...)
	return err
}

// Columns points at the fields of a T in the order that a query selects them.
type Columns[T any] func(*T) []any

// All reads every row of a query.
func All[T any](t *Tx, columns Columns[T], query string, args ...any) (list []T, err error) {
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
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
	err = t.tx.QueryRowContext(t.ctx, query, args...).Scan(columns(&row)...)
	if errors.Is(err, sql.ErrNoRows) {
		return row, missing
	}
	return row, err
}

// Single is the Columns of a query that selects one value.
func Single[T any](value *T) []any { return []any{value} }

// Value reads one value, or the zero T if there is no row.
func Value[T any](t *Tx, query string, args ...any) (T, error) {
	return One(t, Single[T], nil, query, args...)
}
