// Package bridge holds the use cases that join us to Discord: its set-up, the outbox, and who is calling from there.
// It makes no call itself: the Discord door does, outside any transaction.
package bridge

import (
	"cmp"
	"context"
	"sync"

	"meaculpa/db"
	store "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/live"
)

// Options are the operator's choices.
type Options struct {
	PublicKey string // overrides the stored one
}

// Service is those use cases.
type Service struct {
	env     *action.Env
	options Options
	backoff *job.Backoff // by expedition

	mu         sync.Mutex
	connection discord.Connection
	endpoint   string
}

// New makes the service.
func New(env *action.Env, options Options) *Service {
	return &Service{env: env, options: options, backoff: new(job.Backoff)}
}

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

func (s *Service) saveApplication(tx *db.Tx, a discord.Application) error {
	a.BotToken, a.ClientSecret = s.env.Keys.Seal(a.BotToken), s.env.Keys.Seal(a.ClientSecret)
	return store.SaveApplication(tx, a)
}

// SaveCommands stores the settings of slash commands.
func (s *Service) SaveCommands(ctx context.Context, by game.User, typed discord.Application) error {
	typed.PublicKey = cmp.Or(s.options.PublicKey, typed.PublicKey)
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := s.application(tx)
		if err == nil {
			err = action.Fresh(ctx, stored.CommandsFacts())
		}
		if err != nil {
			return err
		}
		next, err := stored.WithCommands(typed)
		if err != nil {
			return err
		}
		return s.replaceCommands(tx, stored, next)
	})
}

// replaceCommands saves the application, and has the Gateway and the bot's channel follow it.
func (s *Service) replaceCommands(tx *db.Tx, stored, next discord.Application) (err error) {
	s.env.Publish(tx, Redial)
	s.env.Publish(tx, live.Outbox)
	if next.GuildID == stored.GuildID {
		err = store.ReviveBotChannel(tx)
	} else {
		err = store.SaveWebhook(tx, discord.Webhook{ExpeditionID: discord.BotChannel}) // it was in the other server
	}
	if err != nil {
		return err
	}
	return s.saveApplication(tx, next)
}

// ConfirmForgetCommands asks the question of ForgetCommands, for a caller that must do something first.
func (s *Service) ConfirmForgetCommands(ctx context.Context) error {
	return action.Confirm(ctx, "Los comandos saldrán de los menús de Discord, y el bot dejará de publicar. ¿Desactivarlos?")
}

// ForgetCommands deletes the settings of slash commands.
func (s *Service) ForgetCommands(ctx context.Context, by game.User) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := s.application(tx)
		if err == nil {
			err = s.ConfirmForgetCommands(ctx)
		}
		if err != nil {
			return err
		}
		return s.replaceCommands(tx, stored, stored.WithoutCommands())
	})
}

// ReadLogin gives the application as SaveLogin would leave it, for the door to test first.
func (s *Service) ReadLogin(ctx context.Context, by game.User, typed discord.Application) (discord.Application, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (discord.Application, error) {
		stored, err := s.application(tx)
		if err == nil {
			err = action.Fresh(ctx, stored.LoginFacts()) // before Discord is asked about a form that will not be saved
		}
		if err != nil {
			return stored, err
		}
		next, err := stored.WithLogin(typed)
		if err != nil || next.ID != stored.ID { // a form sent twice is stale too, but its repeat must pass
			err = cmp.Or(action.Fresh(ctx, stored.LoginFacts()), err)
		}
		return next, err
	})
}

// SaveLogin stores the settings of logging in with Discord.
func (s *Service) SaveLogin(ctx context.Context, by game.User, typed discord.Application) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		stored, err := s.application(tx)
		if err == nil {
			err = action.Fresh(ctx, stored.LoginFacts())
		}
		if err != nil {
			return err
		}
		next, err := stored.WithLogin(typed)
		if err != nil {
			return err
		}
		return s.saveApplication(tx, next)
	})
}

// ForgetLogin deletes them.
func (s *Service) ForgetLogin(ctx context.Context, by game.User) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		a, err := s.application(tx)
		if err == nil {
			err = action.Confirm(ctx, "Quien solo entre con Discord necesitará un enlace para ponerse contraseña. ¿Desactivarlo?")
		}
		if err != nil {
			return err
		}
		a.ClientSecret, a.BadSecret = "", false
		return s.saveApplication(tx, a)
	})
}

// NoteBadSecret records whether Discord rejects the client secret.
func (s *Service) NoteBadSecret(ctx context.Context, rejected bool) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.NoteBadSecret(tx, rejected) })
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
		setup.Connection = s.Connection()
		if setup.Channel, err = s.webhook(tx, discord.BotChannel); err != nil {
			return setup, err
		}
		setup.Webhook, err = s.webhook(tx, discord.Community)
		setup.Webhook.Token, setup.Channel.Token = "", ""
		return setup, err
	})
}
