package discord

import (
	"context"
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/job"
	"meaculpa/views"
	"meaculpa/views/chat"
)

func (d *Door) boardCommands() []command {
	return []command{
		{Name: "tablon", Description: "Las expediciones que buscan grupo", run: d.showBoard, pressed: d.pressOnBoard},
		{Name: "entrar", Description: "Un enlace personal a tu página, sin contraseña", run: d.issueLink},
	}
}

func signUpButton(label string, expeditionID int64) component {
	return button(label, "tablon", argumentsOf("apuntar", expeditionID))
}

func withdrawButton(label string, expeditionID int64) component {
	return button(label, "tablon", argumentsOf("salir", expeditionID)).quiet()
}

func (d *Door) showBoard(c *call) (message, error) { return d.boardPage(c, 0) }

// boardPage shows a page of the board, from 0, with the one button that each expedition has for the caller.
func (d *Door) boardPage(c *call, n int64) (message, error) {
	const pageSize = maxRows - 1 // the last row turns the page
	board, err := d.Expeditions.Board(c.ctx, c.player())
	if err != nil || len(board.Open) == 0 {
		return private("Ahora no hay ninguna expedición en el tablón."), err
	}
	pages := slices.Collect(slices.Chunk(board.Open, pageSize))
	n = min(max(n, 0), int64(len(pages)-1))
	var lines []string
	var rows message
	for _, entry := range pages[n] {
		lines = append(append(lines, ""), chat.BoardSummary(c.ctx, entry)...)
		own, name := entry.Of(c.user.ID), entry.Heading().String()
		if own.State == "" {
			rows = rows.with(signUpButton("Apuntarme: "+name, entry.ID))
			continue
		}
		if lines = append(lines, chat.Escape(own.Words().String())); own.State != dungeon.Refused {
			rows = rows.with(withdrawButton("Salir: "+name, entry.ID))
		}
	}
	var turns []component
	if n > 0 {
		turns = append(turns, button("◀ Anterior", "tablon", argumentsOf("pagina", n-1)).quiet())
	}
	if n < int64(len(pages)-1) {
		turns = append(turns, button("Siguiente ▶", "tablon", argumentsOf("pagina", n+1)).quiet())
	}
	reply := private(lines...)
	reply.Components = rows.with(turns...).Components
	return reply, nil
}

func (d *Door) pressOnBoard(c *call, argument string) (message, error) {
	switch verb, numbers := readArguments(argument); verb {
	case "apuntar":
		return d.signUp(c, numbers[0], numbers[1])
	case "salir":
		return private("Te has borrado de la expedición."), d.Expeditions.Withdraw(c.ctx, c.player(), numbers[0])
	case "pagina":
		reply, err := d.boardPage(c, numbers[0])
		reply.replaces = true
		return reply, err
	default:
		return message{}, unknownButton()
	}
}

// signUp signs a character up. With 0 it is the caller's only one, or else they are asked which.
func (d *Door) signUp(c *call, expeditionID, characterID int64) (message, error) {
	entry, err := d.Expeditions.BoardEntry(c.ctx, c.player(), expeditionID)
	if err != nil {
		return message{}, err
	}
	own := entry.Of(c.user.ID)
	if waits := own.State == dungeon.Waitlist || own.State == dungeon.Requested; waits || (own.State == dungeon.Seated && !entry.CalledOff()) {
		return message{}, game.Refuse(game.Conflict, "Ya te habías apuntado. %v", own.Words())
	}
	if characterID == 0 {
		packs, err := d.activePacks(c)
		if err != nil {
			return message{}, err
		}
		if characterID = packs[0].Pack.Character.ID; len(packs) > 1 && entry.Status == dungeon.Pending {
			var buttons []component
			for _, m := range packs {
				buttons = append(buttons, button(m.Pack.Character.Name, "tablon", argumentsOf("apuntar", expeditionID, m.Pack.Character.ID)))
			}
			return private("¿Con qué personaje?").with(buttons...), nil
		}
	}
	request, err := d.Expeditions.SignUp(c.ctx, c.player(), expeditionID, characterID)
	return private(chat.SignUp(c.ctx, entry.Expedition, request)), err
}

// issueLink makes a personal link. The link is not stored with the answer, so a repeat is refused: it would end the first.
func (d *Door) issueLink(c *call) (message, error) {
	first, err := d.Bridge.IsFirstSending(c.ctx, c.user)
	if err == nil && !first {
		err = game.Refuse(game.Conflict, "Ya respondí a ese comando. Usa /entrar otra vez si necesitas otro enlace.")
	}
	if err != nil {
		return message{}, err
	}
	token, err := d.Accounts.IssueOwnLink(c.ctx, c.user)
	lines := []string{"🔑 <" + d.site + views.LinkPrefix + token + ">",
		"Es solo tuyo: no lo compartas. Vale una vez, durante 24 horas, y anula el anterior."}
	if !d.siteIsPublic {
		lines = append(lines, "El servidor no tiene dirección pública, así que quizá solo abra en su propio ordenador. "+
			"Desde aquí tienes /tablon, /mochila y /mercado.")
	}
	return private(lines...), err
}

// runSchedule queues the posts that fall due with time, until the context ends.
func (d *Door) runSchedule(ctx context.Context) {
	for ctx.Err() == nil {
		if err := job.Try(func() error { return d.Bridge.QueueDue(ctx) }); err != nil {
			d.log.Error("Discord's reminders failed", "err", err)
			pause(ctx, retryDelay)
		}
		pause(ctx, 20*d.tick)
	}
}
