package apptest

import (
	"meaculpa/db"
	store "meaculpa/db/camp"
	"meaculpa/game/camp"
)

// Camp reads a player's camp, applying no attack and telling of none.
func (a *App) Camp(userID string) (c *camp.Camp) {
	a.T.Helper()
	a.Check(a.Env.DB.Read(a.T.Context(), func(tx *db.Tx) (err error) {
		c, _, err = store.Load(tx, userID, a.Env.Now())
		return err
	}))
	return c
}

// EditCamp changes a player's camp directly, bypassing the use cases. Health returns from this moment on.
func (a *App) EditCamp(userID string, edit func(*camp.Camp)) {
	a.T.Helper()
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) error {
		c, stored, err := store.Load(tx, userID, a.Env.Now())
		if err != nil {
			return err
		}
		edit(c)
		c.HPAt = c.Now
		return store.Save(tx, userID, c, stored)
	}))
}

// LoadRolls fixes the next numbers that the camp draws from a range.
func (a *App) LoadRolls(low, high uint64, rolls ...uint64) *App {
	for _, roll := range rolls {
		a.LoadDie(high-low+1, roll-low+1)
	}
	return a
}

// CampFaults is what the check of the database says of the camps.
func (a *App) CampFaults() (faults []string) {
	a.T.Helper()
	a.Check(a.Env.DB.Read(a.T.Context(), func(tx *db.Tx) (err error) {
		faults, err = store.Check(tx)
		return err
	}))
	return faults
}
