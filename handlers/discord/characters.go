package discord

import (
	"slices"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/views/chat"
)

// characterOption names one of the caller's own characters.
var characterOption = option{Type: textOption, Name: "personaje", Description: "Cuál de tus personajes, si tienes varios", Autocomplete: true}

func (d *Door) characterCommand() command {
	return command{Name: "personaje", Description: "Tus personajes", run: d.createCharacter, Options: []option{
		subcommandOf("crear", "Crea un personaje",
			option{Type: textOption, Name: "nombre", Description: "Cómo se llama", Required: true},
			option{Type: textOption, Name: "clase", Description: "Su clase"},
			option{Type: textOption, Name: "ficha", Description: "El enlace https a su ficha"}),
	}}
}

func (d *Door) createCharacter(c *call) (message, error) {
	profile := belongings.ProfileEdit{Class: new(c.text("clase")), Sheet: new(c.text("ficha"))}
	character, err := d.Belongings.CreateCharacter(c.ctx, c.player(), c.text("nombre"), profile)
	return private(chat.NewCharacter(c.ctx, character)), err
}

// activePacks gives the Mochilas of the caller's active characters: of all, or of the one that the option names.
func (d *Door) activePacks(c *call) ([]belongings.Mochila, error) {
	own, err := d.Belongings.Own(c.ctx, c.player())
	typed := c.text(characterOption.Name)
	own = slices.DeleteFunc(own, func(m belongings.Mochila) bool {
		if typed == "" {
			return m.Pack.Character.Life != belongings.Active
		}
		return !isNamed(m.Pack.Character, typed)
	})
	switch {
	case err != nil || len(own) > 0:
		return own, err
	case typed != "":
		return nil, game.Refuse(game.NotFound, "No tienes ningún personaje llamado «%s».", game.Brief(typed))
	default:
		return nil, game.Refuse(game.NotFound, "No tienes ningún personaje activo. Crea uno con /personaje crear.")
	}
}

func isNamed(character belongings.Character, typed string) bool {
	return game.Fold(character.Name) == game.Fold(typed)
}

// ownCharacter gives the one character that the caller means.
func (d *Door) ownCharacter(c *call) (int64, error) {
	packs, err := d.activePacks(c)
	if err != nil {
		return 0, err
	}
	if len(packs) > 1 && c.text(characterOption.Name) == "" {
		return 0, game.Refuse(game.Invalid, "Tienes varios personajes. Di cuál con la opción «personaje».")
	}
	return packs[0].Pack.Character.ID, nil
}

func (d *Door) suggestOwnCharacters(c *call) (offered []choice, err error) {
	own, err := d.Belongings.Own(c.ctx, c.player())
	for _, m := range own {
		if character := m.Pack.Character; character.Life == belongings.Active {
			offered = append(offered, choiceOf(character.Name, character.Name))
		}
	}
	return offered, err
}

// heldItem is an item of one of the caller's characters, as an option names it.
type heldItem struct {
	characterID int64
	name        string
	price       *int64 // what the choice said that the shop pays; nil if it was typed by hand
}

// suggestHeld offers what the caller's characters can spend. For the shop, it offers what that buys, with the price.
func (d *Door) suggestHeld(c *call, forShop bool) (offered []choice, err error) {
	packs, err := d.activePacks(c)
	for _, m := range packs {
		for _, holding := range m.Pack.Holdings {
			price, buys := m.Rules.Buyback(holding, m.Listings)
			if holding.Available() <= 0 || (forShop && !buys) {
				continue
			}
			label := clip(holding.Name(), 60) + " ×" + game.ID(holding.Available())
			if forShop {
				label += " · " + game.ID(price) + " de oro"
			}
			if len(packs) > 1 {
				label += " · " + m.Pack.Character.Name
			}
			offered = append(offered, choiceOf(label, clip(game.ID(m.Pack.Character.ID)+"|"+game.ID(price)+"|"+holding.Name(), maxChoice)))
		}
	}
	return offered, err
}

// readHeld reads the option "objeto": a choice of suggestHeld, or a name typed by hand.
func (d *Door) readHeld(c *call) (item heldItem, err error) {
	item.name = c.text("objeto")
	if parts := strings.SplitN(item.name, "|", 3); len(parts) == 3 {
		id, badID := strconv.ParseInt(parts[0], 10, 64)
		price, badPrice := strconv.ParseInt(parts[1], 10, 64)
		if badID == nil && badPrice == nil {
			item = heldItem{id, parts[2], &price}
		}
	}
	if item.characterID == 0 || c.text(characterOption.Name) != "" {
		if item.characterID, err = d.ownCharacter(c); err != nil {
			return item, err
		}
	}
	start, clipped := strings.CutSuffix(item.name, "…")
	if !clipped {
		return item, nil
	}
	// A choice is too short for the longest names.
	m, err := d.Belongings.Mochila(c.ctx, c.player(), item.characterID)
	fits := slices.DeleteFunc(m.Pack.Holdings, func(h belongings.Holding) bool { return !strings.HasPrefix(h.Name(), start) })
	if len(fits) == 1 {
		item.name = fits[0].Name()
	}
	return item, err
}
