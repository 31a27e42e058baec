package expedition

import (
	"context"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// AddSampleParty makes five made-up players and a pending expedition for them, to try the app with.
func (s *Service) AddSampleParty(ctx context.Context, by game.User) (dungeon.Expedition, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Expedition, error) {
		var party []dungeon.Character
		for i, name := range []string{"Brunilda", "Tristán", "Zoraida", "Gaspar", "Nuño"} {
			number := game.ID(i + 1)
			character, err := s.enrol(tx, Joiner{DiscordID: dungeon.SampleIDPrefix + number, PlayerName: "Ejemplo " + number, CharacterName: name})
			if err != nil {
				return dungeon.Expedition{}, err
			}
			party = append(party, character)
		}
		return s.create(ctx, tx, by, Draft{}, party)
	})
}
