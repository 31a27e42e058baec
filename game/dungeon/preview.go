package dungeon

import (
	"math/rand/v2"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Spot is a floor and a kind of room, to read tables in without storing anything.
type Spot struct {
	Floor int
	Type  RoomType
}

func (c *Catalog) previewThrow(spot Spot, name string, face int) (Throw, error) {
	floor, err := c.Floor(spot.Floor)
	if err != nil {
		return Throw{}, err
	}
	if spot.Type < CommonRoom || spot.Type > EventRoom {
		return Throw{}, game.Refuse(game.NotFound, "Tipo de sala %d no encontrado.", int(spot.Type))
	}
	table, found := c.Table(name, spot.Floor, spot.Type)
	if !found {
		return Throw{}, missingTable(name, spot.Floor, spot.Type)
	}
	return Throw{Table: table, Floor: floor, Face: face, FirstVariant: true}, nil
}

// PreviewEncounter reads an encounter roll.
func (c *Catalog) PreviewEncounter(spot Spot, face int) (Result, error) {
	throw, err := c.previewThrow(spot, EncounterTable, face)
	if err != nil {
		return Result{}, err
	}
	return c.Resolve(throw)
}

// RewardDice are one enemy's reward roll and, if not 0, its second roll.
type RewardDice struct{ Face, SubFace int }

// Reward is how far a chain gets with at most two given dice.
type Reward struct {
	RewardDice
	Spot     Spot
	Bonus    int
	Total    int    // face plus bonus, capped at the table's last row
	Subtable string // the second table, if there is one
	SubDie   int
	Result   Result // still a rolltable.Subtable while the second roll is missing

	SubDice      rolltable.Dice // of the second table
	QuantityDice rolltable.Dice // what the app threw for the item's quantity; zero if that is fixed
}

// PreviewReward follows a reward chain. A second roll that its dice cannot give counts as the nearest,
// a needless one is ignored, and the app throws any deeper table or quantity. Seed gives SpecialSeed for a face.
func (c *Catalog) PreviewReward(spot Spot, given RewardDice, seed func(face int) uint64) (Reward, error) {
	reward := Reward{RewardDice: RewardDice{Face: given.Face}, Spot: spot, Result: Result{Outcome: rolltable.Subtable, Table: RewardTable}}
	deeper := rand.New(rand.NewPCG(seed(given.Face), uint64(given.SubFace)))
	for depth := 0; reward.Result.Outcome == rolltable.Subtable; depth++ {
		throw, err := c.previewThrow(spot, reward.Result.Table, given.Face)
		if err != nil {
			return Reward{}, err
		}
		switch depth {
		case 0:
			reward.Bonus, reward.Total = throw.Bonus(), min(throw.Table.Total(given.Face, throw.Bonus()), throw.Table.Last())
		case 1:
			reward.Subtable, reward.SubDie, reward.SubDice = throw.Table.Name, throw.Table.Die, throw.Table.Dice()
			if given.SubFace == 0 {
				return reward, nil
			}
			reward.SubFace = reward.SubDice.Nearest(given.SubFace)
			throw.Face = reward.SubFace
		case rolltable.MaxDepth:
			return Reward{}, missingTable(throw.Table.Name, spot.Floor, spot.Type)
		default:
			throw.Face = int(throw.Table.Dice().Roll(deeper))
		}
		throw.Seed = seed(throw.Face)
		if reward.Result, err = c.Resolve(throw); err != nil {
			return Reward{}, err
		}
	}
	if reward.Result.QuantityDice != "" {
		reward.QuantityDice = reward.Result.quantityDice()
		reward.Result.Quantity, reward.Result.QuantityDice = int(reward.QuantityDice.Roll(deeper)), ""
	}
	return reward, nil
}
