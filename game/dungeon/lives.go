package dungeon

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
)

// markLives notes who has died, and the levels gained. They reach the characters on completing.
func (p *Play) markLives(settlement Settlement) error {
	for id, died := range settlement.Died {
		member, err := p.Member(id)
		if err != nil {
			return err
		}
		member.Died = died
	}
	for id, level := range settlement.Levels {
		member, err := p.Member(id)
		if err != nil {
			return err
		}
		if err := game.InRange("nivel_"+game.ID(id), level, 1, belongings.MaxLevel); err != nil {
			return err
		}
		member.Levels = level - p.Packs[member.Character.ID].Character.Level
	}
	return nil
}

// LevelAfter is the level that a member of an open expedition will have once it is completed.
func (v View) LevelAfter(member Member) int {
	return min(max(v.Packs[member.Character.ID].Character.Level+member.Levels, 1), belongings.MaxLevel)
}

// LifeChange is what completing an expedition does to a character, or what taking that back does.
type LifeChange struct {
	CharacterID int64
	Levels      int
	Dies        bool
	Reason      string
	Revives     bool // only from the death that this expedition caused
}

// LifeChanges lists them for a step, or for the undoing of one.
func LifeChanges(before, after *State) (changes []LifeChange) {
	counted, counts := before.Status == Completed && !before.Binned, after.Status == Completed && !after.Binned
	if counts && !counted {
		for _, m := range where(after.Party, Member.lifeChanged) {
			changes = append(changes, LifeChange{CharacterID: m.Character.ID, Levels: m.Levels, Dies: m.Died, Reason: m.Fallen})
		}
	}
	if counted && !counts {
		for _, m := range where(before.Party, Member.lifeChanged) {
			changes = append(changes, LifeChange{CharacterID: m.Character.ID, Levels: -m.Levels, Revives: m.Died})
		}
	}
	return changes
}

func (m Member) lifeChanged() bool { return m.Died || m.Levels != 0 }
