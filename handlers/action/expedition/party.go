package expedition

import (
	"context"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Joiner is who joins: a character that exists, or one to make, for a player who may be new too.
type Joiner struct {
	CharacterID   int64
	DiscordID     string // with a CharacterID it is optional, and must be the owner's
	PlayerName    string
	CharacterName string
}

// Join adds a character to the party.
func (s *Service) Join(ctx context.Context, by game.User, id int64, joiner Joiner) (dungeon.Account, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Account, err error) {
		if _, err := header(tx, id); err != nil {
			return none, err
		}
		character, err := s.joining(tx, joiner)
		if err != nil {
			return none, err
		}
		return s.join(ctx, tx, by, id, character)
	})
}

// JoinByName adds a known player's character of a name to the party, and makes it first if they have none.
func (s *Service) JoinByName(ctx context.Context, by game.User, id int64, discordID, name string) (dungeon.Account, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Account, err error) {
		user, err := accounts.KnownUser(tx, discordID)
		if err != nil {
			return none, err
		}
		character, err := s.findOrAddCharacter(tx, user.ID, "nombre_personaje", name)
		if err != nil {
			return none, err
		}
		return s.join(ctx, tx, by, id, character)
	})
}

func (s *Service) join(ctx context.Context, tx *db.Tx, by game.User, id int64, character dungeon.Character) (none dungeon.Account, err error) {
	play, err := s.begin(ctx, tx, by, id)
	if err != nil {
		return none, err
	}
	if err := requireActive(tx, character); err != nil {
		return none, err
	}
	member, err := play.Join(character)
	if err != nil {
		return none, err
	}
	return play.Tally().Of(member.ID), s.save(tx, play)
}

func (s *Service) joining(tx *db.Tx, joiner Joiner) (none dungeon.Character, err error) {
	if joiner.CharacterID == 0 {
		if joiner == (Joiner{}) {
			return none, game.RefuseField("personaje_id", "Elige un personaje, o crea uno nuevo.")
		}
		return s.enrol(tx, joiner)
	}
	if joiner.CharacterName != "" || joiner.PlayerName != "" {
		return none, game.RefuseField("personaje_id", "Has elegido un personaje y has escrito otro nuevo. Deja solo uno de los dos.")
	}
	character, err := store.Character(tx, joiner.CharacterID)
	if err != nil || joiner.DiscordID == "" || joiner.DiscordID == character.DiscordID {
		return character, err
	}
	if _, err := accounts.KnownUser(tx, joiner.DiscordID); err != nil {
		return none, err
	}
	return none, game.Refuse(game.Invalid, "%s es un personaje de otro jugador.", character.Name)
}

// beginOnMember is begin for a member's expedition.
func (s *Service) beginOnMember(ctx context.Context, tx *db.Tx, by game.User, member Ref) (_ *dungeon.Play, err error) {
	if member.ExpeditionID == 0 {
		if member.ExpeditionID, err = store.ExpeditionOfMember(tx, member.ID); err != nil {
			return nil, err
		}
	}
	return s.begin(ctx, tx, by, member.ExpeditionID)
}

// onMember runs a DM's rule on one member, saves what it changed, and gives that member's account with its items.
func (s *Service) onMember(ctx context.Context, by game.User, member Ref, rule func(*db.Tx, *dungeon.Play) error) (dungeon.Account, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Account, err error) {
		play, err := s.beginOnMember(ctx, tx, by, member)
		if err != nil {
			return none, err
		}
		if err := rule(tx, play); err != nil {
			return none, err
		}
		return play.Summary().Of(member.ID), s.saveAndRefill(ctx, tx, play)
	})
}

// Remove takes out a member who has no loot. That is a no to their sign-up, and their seat goes to the waiting list.
func (s *Service) Remove(ctx context.Context, by game.User, member Ref) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		play, err := s.beginOnMember(ctx, tx, by, member)
		if err != nil {
			return err
		}
		removed, err := play.Before.Member(member.ID)
		if err != nil {
			return err
		}
		if err := play.Remove(member.ID); err != nil {
			return err
		}
		if err := s.save(tx, play); err != nil {
			return err
		}
		if err := s.decline(ctx, tx, by, play.ID, removed.Character.UserID); err != nil {
			return err
		}
		return s.seatElsewhere(ctx, tx, by, dungeon.FreedPlayers(play.Before, play.State)...)
	})
}

func requireActive(tx *db.Tx, character dungeon.Character) error {
	profile, err := owned.Character(tx, character.ID)
	if err != nil {
		return err
	}
	return profile.RequireActive()
}

// Leave marks a member as gone after a room, or at once with 0. A replacement, if given, joins in the same step.
// The member keeps all that they have won.
func (s *Service) Leave(ctx context.Context, by game.User, member Ref, exitRoom int, replacement Joiner) (dungeon.Account, error) {
	return s.onMember(ctx, by, member, func(tx *db.Tx, p *dungeon.Play) error { return s.leave(tx, p, member.ID, exitRoom, replacement) })
}

// LeaveAfter is Leave, but it asks to take back what the member won in later rooms.
func (s *Service) LeaveAfter(ctx context.Context, by game.User, member Ref, exitRoom int, replacement Joiner) (dungeon.Account, error) {
	return s.onMember(ctx, by, member, func(tx *db.Tx, p *dungeon.Play) error {
		leaver, err := p.Member(member.ID)
		if err != nil {
			return err
		}
		if err := action.Fresh(ctx, p.ExitFacts(*leaver)); err != nil {
			return err
		}
		var takenBack []dungeon.Detail
		if exitRoom > 0 {
			if takenBack, err = p.TakeBackAfter(member.ID, exitRoom); err != nil {
				return err
			}
		}
		err = s.leave(tx, p, member.ID, exitRoom, replacement)
		p.Step.Args.Details = takenBack
		return err
	})
}

func (s *Service) leave(tx *db.Tx, p *dungeon.Play, memberID int64, exitRoom int, replacement Joiner) error {
	if replacement == (Joiner{}) {
		return p.Leave(memberID, exitRoom)
	}
	character, err := s.joining(tx, replacement)
	if err != nil {
		return err
	}
	if err := requireActive(tx, character); err != nil {
		return err
	}
	_, err = p.Replace(memberID, exitRoom, character)
	return err
}

// Return undoes an exit.
func (s *Service) Return(ctx context.Context, by game.User, member Ref) (dungeon.Account, error) {
	return s.onMember(ctx, by, member, func(_ *db.Tx, p *dungeon.Play) error { return p.Return(member.ID) })
}

// SetGold sets a member's accumulated gold, by an adjustment.
func (s *Service) SetGold(ctx context.Context, by game.User, member Ref, gold int64, reason string) (dungeon.Account, error) {
	return s.onMember(ctx, by, member, func(_ *db.Tx, p *dungeon.Play) error { return p.SetGold(member.ID, gold, reason) })
}

// SetTotal sets what a member takes from the expedition so far, by an adjustment.
func (s *Service) SetTotal(ctx context.Context, by game.User, member Ref, gold int64, reason string) (dungeon.Account, error) {
	return s.onMember(ctx, by, member, func(_ *db.Tx, p *dungeon.Play) error {
		if err := action.Fresh(ctx, p.Tally().Of(member.ID).Facts()); err != nil {
			return err
		}
		return p.SetTotal(member.ID, gold, reason)
	})
}
