package account

import (
	"context"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/discord"
)

// TripLifetime is how long a user has to come back from Discord.
const TripLifetime = 10 * time.Minute

// Trip is a Discord login in progress. The browser holds it, signed.
type Trip struct {
	State   string
	Began   time.Time
	Next    string         // the page to go on to
	Linking string         // the id of the email account that is to be linked, if one is
	Person  discord.Person `json:",omitzero"` // whom Discord vouched for, while a question awaits its answer
}

func staleTrip() error {
	return game.Refuse(game.Forbidden, "Esta entrada con Discord ha caducado, ya se usó o empezó en otro navegador. Vuelve a empezar.")
}

// EndTrip uses up a trip's state, if it is the one that Discord sent back.
func (s *Service) EndTrip(ctx context.Context, trip Trip, state string) error {
	if state != trip.State || trip.Person.ID != "" {
		return staleTrip()
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return s.spendTrip(tx, trip) })
}

// checkTrip refuses a trip that has expired or was spent.
func (s *Service) checkTrip(tx *db.Tx, trip Trip) error {
	if trip.State == "" || !s.env.Now().Before(trip.Began.Add(TripLifetime)) {
		return staleTrip()
	}
	spent, err := db.FindRequest(tx, "", trip.State)
	if err == nil && spent.Reply != "" {
		return staleTrip()
	}
	return err
}

func (s *Service) spendTrip(tx *db.Tx, trip Trip) error {
	if err := s.checkTrip(tx, trip); err != nil {
		return err
	}
	return db.SaveRequest(tx, "", trip.State, db.Request{BodyHash: []byte{}, Reply: "spent"}, trip.Began.Add(TripLifetime))
}
