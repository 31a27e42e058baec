// Package bridge holds the use cases that join us to Discord: its set-up, the outbox, and who is calling from there.
// It makes no call itself: the Discord door does, outside any transaction.
package bridge

import (
	"cmp"
	"context"

	"meaculpa/db"
	store "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
)

// Options are the operator's choices.
type Options struct {
	PublicKey string // overrides the stored one
}

// Service is those use cases.
type Service struct {
	env     *action.Env
	options Options
	backoff job.Backoff // by expedition
}

// New makes the service.
func New(env *action.Env, options Options) *Service { return &Service{env: env, options: options} }

// server is the actor of what the server does by itself.
var server game.User

// Application gives the application with its secrets, for the door to act with.
func (s *Service) Application(ctx context.Context) (discord.Application, error) {
	return action.Read(ctx, s.env, server, action.Anyone, s.application)
}

func (s *Service) application(tx *db.Tx) (discord.Application, error) {
	a, err := store.Application(tx)
	a.PublicKey = cmp.Or(s.options.PublicKey, a.PublicKey)
	a.BotToken, a.ClientSecret = s.env.Keys.Unseal(a.BotToken), s.env.Keys.Unseal(a.ClientSecret)
	return a, err
}

func (s *Service) revise(ctx context.Context, by game.User, edit func(discord.Application) (discord.Application, error)) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		a, err := s.application(tx)
		if err == nil {
			a, err = edit(a)
		}
		if err != nil {
			return err
		}
		a.BotToken, a.ClientSecret = s.env.Keys.Seal(a.BotToken), s.env.Keys.Seal(a.ClientSecret)
		return store.SaveApplication(tx, a)
	})
}

// SaveCommands stores the settings of slash commands.
func (s *Service) SaveCommands(ctx context.Context, by game.User, typed discord.Application) error {
	typed.PublicKey = cmp.Or(s.options.PublicKey, typed.PublicKey)
	return s.revise(ctx, by, func(a discord.Application) (discord.Application, error) { return a.WithCommands(typed) })
}

// ForgetCommands deletes them.
func (s *Service) ForgetCommands(ctx context.Context, by game.User) error {
	return s.revise(ctx, by, func(a discord.Application) (discord.Application, error) {
		return a.WithoutCommands(), action.Confirm(ctx, "Los comandos dejarán de responder. ¿Desactivarlos?")
	})
}

// SaveLogin stores the settings of logging in with Discord.
func (s *Service) SaveLogin(ctx context.Context, by game.User, typed discord.Application) error {
	return s.revise(ctx, by, func(a discord.Application) (discord.Application, error) { return a.WithLogin(typed) })
}

// ForgetLogin deletes them.
func (s *Service) ForgetLogin(ctx context.Context, by game.User) error {
	return s.revise(ctx, by, func(a discord.Application) (discord.Application, error) {
		a.ClientSecret = ""
		return a, action.Confirm(ctx, "Quien solo entre con Discord necesitará un enlace para ponerse contraseña. ¿Desactivarlo?")
	})
}

// NoteRegistered records that Discord has taken the commands.
func (s *Service) NoteRegistered(ctx context.Context) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.NoteRegistered(tx, s.env.Now()) })
}

// NoteVerified records that Discord has reached the interactions address, with a good signature.
func (s *Service) NoteVerified(ctx context.Context) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.NoteVerified(tx, s.env.Now()) })
}

// Setup gives an admin the state of every part, with no secret in it.
func (s *Service) Setup(ctx context.Context, by game.User) (discord.Setup, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (setup discord.Setup, err error) {
		a, err := s.application(tx)
		if err != nil {
			return setup, err
		}
		setup = discord.Setup{Application: a, HasToken: a.BotToken != "", HasSecret: a.ClientSecret != "", KeyByFlag: s.options.PublicKey != ""}
		setup.BotToken, setup.ClientSecret = "", ""
		if setup.Backlogs, err = store.Backlogs(tx); err != nil {
			return setup, err
		}
		setup.Webhook, err = s.webhook(tx, discord.Community)
		setup.Webhook.Token = ""
		return setup, err
	})
}
