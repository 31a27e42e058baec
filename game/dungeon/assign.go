package dungeon

import (
	"regexp"
	"strconv"
	"strings"

	"meaculpa/game"
)

// A line that is just "v" and a number sells at that price. Within a longer line a price is written "v25".
var saleOnlyLine = regexp.MustCompile(`^v\s+(\d\S*)$`)

// readDestinations reads where finds go: members' numbers, b, v or v25, and x.
func (r RoomPlay) readDestinations(text string) ([]Destination, error) {
	text = saleOnlyLine.ReplaceAllString(strings.ToLower(strings.TrimSpace(text)), "v$1")
	var destinations []Destination
	for word := range strings.FieldsSeq(text) {
		destination, err := r.readDestination(strings.TrimSuffix(word, ","))
		if err != nil {
			return nil, err
		}
		destinations = append(destinations, destination)
	}
	if len(destinations) == 0 {
		return nil, unknownDestination()
	}
	return destinations, nil
}

func (r RoomPlay) readDestination(word string) (Destination, error) {
	switch {
	case word == KeyBag:
		return Destination{Where: InBag}, nil
	case word == KeyDiscard:
		return Destination{Where: Discarded}, nil
	case word == KeySell:
		return Destination{Where: SoldOnSpot}, nil
	case strings.HasPrefix(word, KeySell):
		price, err := game.Gold("", word[1:])
		return Destination{Where: SoldOnSpot, Price: &price}, err
	}
	number, err := strconv.Atoi(word)
	if err != nil {
		return Destination{}, unknownDestination()
	}
	member := first(r.Party, func(m Member) bool { return m.Number == number })
	if member == nil {
		return Destination{}, game.Refuse(game.Invalid, "Nadie del grupo lleva el número %d.", number)
	}
	return Destination{Where: Held, MemberID: member.ID}, nil
}

func unknownDestination() error {
	return game.Refuse(game.Invalid, "Escribe el número de un personaje, b para la bolsa o v para venderlo.")
}

// assign hands out the waiting finds in order. Extra entries are never read as gold.
func (r RoomPlay) assign(text string) error {
	destinations, err := r.readDestinations(text)
	if err != nil {
		return err
	}
	waiting := where(r.card().Prompts, func(p Prompt) bool { return p.Kind == AskHolder })
	if m := saleOnlyLine.FindStringSubmatch(text); m != nil && len(waiting) > 1 {
		if _, err := r.readDestination(m[1]); err == nil {
			return game.Refuse(game.Invalid, "¿Vender por %[1]s, o vender este objeto y dar el siguiente a %[1]s? Escribe v%[1]s, o solo v.", m[1])
		}
	}
	var details []Detail
	for i, destination := range destinations {
		prompt := r.card().Next()
		if prompt.Kind != AskHolder {
			return tooManyEntries(len(destinations) - i)
		}
		find, err := r.Find(prompt.Find.ID)
		if err != nil {
			return err
		}
		if err := r.moveFind(find, destination); err != nil {
			return err
		}
		details = append(details, r.findDetail(*find))
	}
	if len(details) > 1 {
		r.note(StepGive, StepArgs{Room: r.Room.Order, Details: details})
	}
	return nil
}
