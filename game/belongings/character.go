package belongings

import (
	"net/url"
	"slices"
	"time"

	"meaculpa/game"
)

// Life says whether a character still plays. The values are stored.
type Life string

// The states of a character.
const (
	Active  Life = "activo"
	Dead    Life = "muerto"
	Retired Life = "retirado"
)

// Lives lists the states.
var Lives = []Life{Active, Dead, Retired}

// Label is the state's name for people.
func (l Life) Label() game.Text {
	return map[Life]game.Text{Active: game.Say("Activo"), Dead: game.Say("Muerto"), Retired: game.Say("Retirado")}[l]
}

// MaxLevel is a character's highest level. The lowest is 1.
const MaxLevel = 20

const maxSheetURL = 500

// Profile is what people edit about a character.
type Profile struct {
	Level  int
	Class  string
	Sheet  string // an https address, or ""
	Life   Life
	Since  time.Time // when they died or retired
	Reason string
}

// Character is a player's adventurer, with their profile and their record.
type Character struct {
	ID         int64
	Name       string
	UserID     string
	DiscordID  string
	PlayerName string
	Profile
	Games        int // completed expeditions
	LastGame     time.Time
	DeepestFloor int
}

// RequireActive refuses a character who is dead or retired.
func (c Character) RequireActive() error {
	switch c.Life {
	case Dead:
		return game.Refuse(game.Conflict, "%s ha muerto. Conserva sus cosas, y un DM puede revivirlo desde su ficha.", c.Name)
	case Retired:
		return game.Refuse(game.Conflict, "%s se ha retirado. Conserva sus cosas, y un DM puede reactivarlo desde su ficha.", c.Name)
	default:
		return nil
	}
}

// RequireOwner refuses anyone but the character's player or a DM.
func (c Character) RequireOwner(by game.User) error {
	if by.ID != "" && c.UserID == by.ID || by.Can(game.DM) {
		return nil
	}
	return game.Refuse(game.Forbidden, "Ese personaje no es tuyo.")
}

// ProfileEdit is a change to a profile. A nil field stays as it is.
type ProfileEdit struct {
	Level        *int
	Class, Sheet *string
	Life         *Life
	Reason       *string
}

// Edited applies a change. Players edit the class and the sheet; the rest is for DMs.
func (p Profile) Edited(edit ProfileEdit, by game.User, now time.Time) (Profile, error) {
	var err error
	if edit.Class != nil {
		if p.Class, err = game.OptionalLine("clase", *edit.Class, game.MaxName); err != nil {
			return p, err
		}
	}
	if edit.Sheet != nil {
		if p.Sheet, err = checkSheet(*edit.Sheet); err != nil {
			return p, err
		}
	}
	if edit.Level == nil && edit.Life == nil && edit.Reason == nil {
		return p, nil
	}
	if !by.Can(game.DM) {
		return p, game.Refuse(game.Forbidden, "El nivel y el estado de un personaje los cambia un DM.")
	}
	if edit.Level != nil {
		p.Level = *edit.Level
	}
	if edit.Life != nil && *edit.Life != p.Life {
		p.Life, p.Since, p.Reason = *edit.Life, now, ""
	}
	if edit.Reason != nil {
		if p.Reason, err = game.OptionalLine("motivo", *edit.Reason, game.MaxItemName); err != nil {
			return p, err
		}
	}
	if p.Life == Active {
		p.Since, p.Reason = time.Time{}, ""
	}
	if !slices.Contains(Lives, p.Life) {
		return p, game.RefuseField("estado", "El estado debe ser activo, muerto o retirado.")
	}
	return p, game.InRange("nivel", p.Level, 1, MaxLevel)
}

func checkSheet(text string) (string, error) {
	text, err := game.OptionalLine("ficha", text, maxSheetURL)
	if err != nil || text == "" {
		return text, err
	}
	if parsed, err := url.Parse(text); err != nil || parsed.Scheme != "https" || parsed.Hostname() == "" {
		return "", game.RefuseField("ficha", "El enlace a la ficha debe empezar por https://.")
	}
	return text, nil
}

// Facts are what the profile's form would overwrite.
func (p Profile) Facts() game.Facts {
	return game.Facts{
		{Field: "clase", Label: game.Say("Clase"), Value: p.Class},
		{Field: "ficha", Label: game.Say("Enlace a la ficha"), Value: p.Sheet},
		{Field: "nivel", Label: game.Say("Nivel"), Value: game.ID(p.Level)},
		{Field: "estado", Label: game.Say("Estado"), Value: string(p.Life), Words: p.Life.Label()},
		{Field: "motivo", Label: game.Say("Motivo"), Value: p.Reason},
	}
}

// MayCreate refuses a player another character of this name. Owned are those that they have.
func (r Rules) MayCreate(by game.User, owned []Character, name string) error {
	if by.DiscordID == "" {
		return game.Refuse(game.Forbidden, "Tu cuenta aún no está vinculada a ningún jugador. Pide a un administrador el enlace para vincularla.")
	}
	active := 0
	for _, character := range owned {
		if game.Fold(character.Name) == game.Fold(name) {
			return game.InField("nombre", game.Refuse(game.Conflict, "Ya tienes un personaje llamado %s.", character.Name))
		}
		if character.Life == Active {
			active++
		}
	}
	if active >= r.MaxCharacters {
		return game.Refuse(game.Conflict, "Puedes tener como mucho %d personajes activos. Pide a un DM que retire alguno.", r.MaxCharacters)
	}
	return nil
}
