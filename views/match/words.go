// Package match holds the pages of duels: a mode's lobby, and a match from its invitation to its result.
package match

import (
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"

	"meaculpa/game/trivia"
	"meaculpa/views"
)

var t = views.T

var assets = []string{"question.css", "match.css", "match.js"}

// JoinURL takes a room's code.
const JoinURL = "/versus/unirse"

// URL is a match's page.
func URL(matchID string) string { return "/sala/" + matchID }

// part marks an element that match.js redraws, which it does only when these facts change.
// So what a player is typing survives their rival's moves.
func part(name string, facts ...any) templ.Attributes {
	return templ.Attributes{"data-part": name, "data-facts": fmt.Sprintln(facts...)}
}

func millis(d time.Duration) int64 { return max(0, d.Milliseconds()) }

func rule(ctx context.Context, mode trivia.Mode) string {
	switch mode {
	case trivia.BinaryDuel:
		return t(ctx, "Dos opciones y 3 vidas. Fallar o no responder cuesta una.")
	case trivia.PrecisionDuel:
		return t(ctx, "Un número y 3 vidas. Quien más se aleja pierde una, o dos si es por mucho o no responde.")
	default:
		return t(ctx, "Un número y 100 de vida. Quien más se acerca golpea al rival: de 5 a 40, según su puntería.")
	}
}

func rival(v trivia.MatchView) string { return v.Seats[1-v.Own].Player.Username }

// lastRound is the round whose result is on screen, or nil.
func lastRound(v trivia.MatchView) *trivia.DuelRound {
	if v.Open != nil || v.Interrupted || len(v.Withdrawn) > 0 || len(v.Rounds) == 0 {
		return nil
	}
	return &v.Rounds[len(v.Rounds)-1]
}

// verdict is how something went for the player: its words, its colour and its sound.
type verdict struct{ text, class, cue string }

func roundVerdict(ctx context.Context, mode trivia.Mode, round trivia.DuelRound, own int) verdict {
	answered, scores := round.Moves[own].Answered, round.Scores(own)
	switch {
	case round.Silent():
		return verdict{t(ctx, "Nadie ha respondido"), "is-near", ""}
	case !answered:
		return verdict{t(ctx, "Se acabó el tiempo"), "is-wrong", "hit"}
	case mode == trivia.BinaryDuel && scores:
		return verdict{t(ctx, "¡Has acertado!"), "is-right", "right"}
	case mode == trivia.BinaryDuel:
		return verdict{t(ctx, "Has fallado"), "is-wrong", "wrong"}
	case scores && round.Scores(1-own):
		return verdict{t(ctx, "¡Igual de cerca!"), "is-near", "near"}
	case scores:
		return verdict{t(ctx, "¡Ronda para ti!"), "is-right", "right"}
	default:
		return verdict{t(ctx, "Ronda para tu rival"), "is-wrong", "hit"}
	}
}

func finalVerdict(ctx context.Context, v trivia.MatchView) verdict {
	switch {
	case v.Status == trivia.MatchCancelled:
		return verdict{t(ctx, "Duelo cancelado"), "", ""}
	case v.WinningSeat == nil:
		return verdict{t(ctx, "Empate"), "", "near"}
	case *v.WinningSeat == v.Own:
		return verdict{t(ctx, "¡Has ganado!"), "won", "win"}
	default:
		return verdict{t(ctx, "Has perdido"), "", "lose"}
	}
}

func whyItEnded(ctx context.Context, v trivia.MatchView) string {
	switch v.Ending {
	case trivia.PlayedOut:
		if v.WinningSeat != nil && v.Seats[0].Lives == v.Seats[1].Lives {
			return t(ctx, "Con la misma vida, deciden los puntos.")
		}
		return views.Count(ctx, v.Played, "Ha durado %d ronda.", "Ha durado %d rondas.")
	case trivia.Forfeited, trivia.CalledOff:
		if v.Seats[v.Own].Left {
			return t(ctx, "Has salido del duelo.")
		}
		return t(ctx, "%s ha salido del duelo.", rival(v))
	case trivia.Declined:
		return t(ctx, "Esta vez no habrá revancha.")
	case trivia.Deserted:
		return t(ctx, "Nadie respondió en dos rondas seguidas. No cuenta para nadie.")
	case trivia.NeverResumed:
		return t(ctx, "El servidor se reinició y no volvisteis los dos a tiempo. No cuenta para nadie.")
	case trivia.OutOfQuestions:
		return t(ctx, "No quedan preguntas para este duelo.")
	default:
		return t(ctx, "No empezó a tiempo. No cuenta para nadie.")
	}
}

// seatStatus is the line under a player's name.
func seatStatus(ctx context.Context, v trivia.MatchView, seat int) string {
	switch s := v.Seats[seat]; {
	case v.Over():
		return ""
	case !s.Connected && seat != v.Own:
		return t(ctx, "Sin conexión")
	case v.Status == trivia.MatchWaiting && s.Ready:
		return t(ctx, "A punto")
	case v.Answered(seat):
		return t(ctx, "Ha respondido")
	case v.Open != nil:
		return t(ctx, "Pensando…")
	default:
		return ""
	}
}

// shownLives keeps the rival's wrong answer secret until the round closes.
func shownLives(v trivia.MatchView, seat int) int {
	if seat == v.Own {
		return v.OwnLives(seat)
	}
	return v.Seats[seat].Lives
}

func answerText(ctx context.Context, q trivia.Question, move trivia.DuelMove) string {
	if !move.Answered {
		return t(ctx, "Sin respuesta")
	}
	if option, err := q.Option(move.OptionID); err == nil {
		return option.Text
	}
	return q.WriteAmount(move.Value, views.From(ctx).Language.Code)
}
