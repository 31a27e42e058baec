package action

import (
	"context"

	"meaculpa/db"
	"meaculpa/game"
)

// Anyone is the role of a use case that needs no login.
const Anyone game.Role = ""

// Done is the result of a use case that has nothing to report.
type Done struct{}

func authorise(by game.User, role game.Role) error {
	if role == Anyone {
		return nil
	}
	return by.Require(role)
}

// Read runs a query for a user in a role.
func Read[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	var result T
	if err := authorise(by, role); err != nil {
		return result, err
	}
	err := e.DB.Read(ctx, func(tx *db.Tx) (err error) {
		result, err = work(tx)
		return err
	})
	return result, err
}

// Write runs a change for a user in a role. If the context carries a Request, the result is
// stored with the change, and a repeat gets that result and changes nothing.
func Write[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	var result T
	if err := authorise(by, role); err != nil {
		return result, err
	}
	request, keyed := ctx.Value(requestKey{}).(Request)
	keyed = keyed && by.ID != ""
	err := e.DB.Write(ctx, func(tx *db.Tx) (err error) {
		if keyed {
			if repeated, err := request.replay(tx, by, &result); repeated || err != nil {
				return err
			}
		}
		if result, err = work(tx); err != nil || !keyed {
			return err
		}
		return request.remember(tx, by, result, e.Now())
	})
	return result, err
}

// Do is Write for a change that has nothing to report.
func Do(ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) error) error {
	_, err := Write(ctx, e, by, role, func(tx *db.Tx) (Done, error) { return Done{}, work(tx) })
	return err
}

// WriteSecret is Write for a result that must not be stored, such as a token. A repeat runs again.
func WriteSecret[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	return Write(context.WithValue(ctx, requestKey{}, nil), e, by, role, work)
}
