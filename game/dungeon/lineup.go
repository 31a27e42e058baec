package dungeon

import (
	"slices"

	"meaculpa/game"
)

// Squad is the enemies of one kind in a fight. They are numbered through the whole line-up, from 1.
type Squad struct {
	Enemy // with no name if the encounter names none
	First int
	Count int
}

// LineUp deals the encounter's enemies among its kinds, within their maximums. The same room and roll give the
// same line-up, so nothing is stored. It holds stat notes, which are for DMs only.
func (c Card) LineUp(catalog *Catalog) (squads []Squad) {
	if c.Encounter == nil {
		return nil
	}
	foes, number := c.Encounter.Result.Foes, 1
	for i, count := range c.dealEnemies() {
		if count == 0 {
			continue
		}
		squad := Squad{First: number, Count: count}
		if i < len(foes) {
			squad.Enemy = catalog.enemyNamed(c.Room.Floor, foes[i].Name)
		}
		squads, number = append(squads, squad), number+count
	}
	return squads
}

// dealEnemies counts the enemies of each kind, and last those that no kind has room for. A boss room takes one of
// each kind first, so that its boss is never left out.
func (c Card) dealEnemies() []int {
	foes, left := c.Encounter.Result.Foes, c.Encounter.Result.Enemies
	counts := make([]int, len(foes)+1)
	var places []int // a kind's index for each enemy that it still has room for
	for i, foe := range foes {
		if c.Room.Type == BossRoom && left > 0 {
			counts[i], left = 1, left-1
		}
		places = append(places, slices.Repeat([]int{i}, foe.Max-counts[i])...)
	}
	for ; left > 0 && len(places) > 0; left-- {
		at := int(SpecialSeed(c.Room.ID, left, int(c.Encounter.Face)) % uint64(len(places)))
		counts[places[at]]++
		places = slices.Delete(places, at, at+1)
	}
	counts[len(foes)] = left
	return counts
}

// enemyNamed gives a floor's enemy, or one with only that name if it no longer lives there.
func (p Plan) enemyNamed(floor int, name string) Enemy {
	for _, enemy := range p.Enemies {
		if enemy.Floor == floor && (enemy.Name == name || game.Fold(enemy.Name) == game.Fold(name)) {
			return enemy
		}
	}
	return Enemy{Floor: floor, Name: name}
}

// Looting reports whether the fight is over: an enemy's reward has been rolled.
func (c Card) Looting() bool {
	return slices.ContainsFunc(c.Strands, func(s Strand) bool { return s.Purpose == ForEnemy && len(s.Rolls) > 0 })
}

// Fallen lists the line-up's defeated enemies by number. If the DM ticked none, it is empty while the fight is on,
// and otherwise the first as many as count as defeated.
func (c Card) Fallen() (numbers []int) {
	if c.Encounter == nil || len(c.Room.Ticked) > 0 {
		return c.Room.Ticked
	}
	if total := c.Encounter.Result.Enemies; c.Room.Defeated != total || c.Looting() {
		for number := 1; number <= min(c.Room.Defeated, total); number++ {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Tick marks one enemy of the line-up as fallen or standing, and makes those fallen the room's defeated. Taking back
// the only tick of a fight leaves it as it began, with all counting. EncounterID is the roll that the DM saw.
func (r RoomPlay) Tick(encounterID int64, number int, fallen bool) error {
	card := r.card()
	if card.Encounter == nil || card.Encounter.ID != encounterID {
		return stale()
	}
	if err := r.Room.RequireOpen(); err != nil {
		return err
	}
	total := card.Encounter.Result.Enemies
	if number < 1 || number > total {
		return game.Refuse(game.Invalid, "Ese enemigo no está en este encuentro.")
	}
	if slices.Contains(card.Fallen(), number) == fallen {
		return nil
	}
	ticked := where(card.Fallen(), func(other int) bool { return other != number })
	if fallen {
		ticked = append(ticked, number)
	}
	count := len(ticked)
	if count == 0 && !card.Looting() {
		count = total
	}
	r.note(StepDefeated, StepArgs{Room: r.Room.Order, Amount: int64(count)})
	return r.changeWithConfirmation(func() (doubt, err error) {
		if r.rollAt(Chain{ForEnemy, count + 2}, 0) != nil {
			doubt = game.Ask("Se borrarán las recompensas ya tiradas del enemigo %d en adelante. ¿Seguir?", count+1)
		} else if r.rollAt(Chain{ForEnemy, count + 1}, 0) != nil {
			doubt = game.Ask("Se borrará la recompensa ya tirada del enemigo %d. ¿Seguir?", count+1)
		}
		err = r.setDefeated(count)
		r.Room.Ticked = ticked
		return doubt, err
	})
}

// sameFoes reports whether two encounters have the same line-up.
func sameFoes(a, b *Roll) bool {
	return a.Face == b.Face && a.Result.Enemies == b.Result.Enemies && slices.Equal(a.Result.Foes, b.Result.Foes)
}
