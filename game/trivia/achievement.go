package trivia

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"meaculpa/game"
)

// Feat is the key of an achievement.
type Feat string

// The feats.
const (
	FirstGame    Feat = "first_game"
	FirstWin     Feat = "first_win"
	Streak5      Feat = "streak_5"
	Streak10     Feat = "streak_10"
	Streak20     Feat = "streak_20"
	Survival25   Feat = "survival_25"
	LastLife     Feat = "last_life"
	Bullseye     Feat = "bullseye"
	Precision130 Feat = "precision_130"
	SteadyHand   Feat = "steady_hand"
	DuelFirstWin Feat = "duel_first_win"
	Duel10       Feat = "duel_10"
	Untouched    Feat = "untouched"
	Saboteur     Feat = "saboteur"
	RoomHost     Feat = "room_host"
	AllModes     Feat = "all_modes"
	FactChecker  Feat = "fact_checker"
)

// Achievement is a feat with its words, as one player has it.
type Achievement struct {
	Key                         Feat
	Icon                        string
	Category, Name, Description game.Text
	UnlockedAt                  time.Time // zero while locked
}

// Achievements gives the whole catalogue, locked.
func Achievements() []Achievement {
	first, streaks, duels, community := game.Say("Primeros pasos"), game.Say("Rachas"), game.Say("Duelos"), game.Say("Comunidad")
	entry := func(key Feat, icon string, category, name, description game.Text) Achievement {
		return Achievement{Key: key, Icon: icon, Category: category, Name: name, Description: description}
	}
	return []Achievement{
		entry(FirstGame, "first", first, first, game.Say("Juega tu primera partida.")),
		entry(FirstWin, "trophy", first, game.Say("Primera victoria"), game.Say("Gana una partida.")),
		entry(AllModes, "compass", first, game.Say("Todoterreno"), game.Say("Termina una partida en los cinco modos.")),
		entry(Streak5, "spark", streaks, game.Say("En racha"), game.Say("Encadena 5 aciertos en una partida.")),
		entry(Streak10, "flame", streaks, game.Say("Al rojo vivo"), game.Say("Encadena 10 aciertos en una partida.")),
		entry(Streak20, "crown", streaks, game.Say("Imparable"), game.Say("Encadena 20 aciertos en una partida.")),
		entry(Survival25, "mountain", Survival.Name(), game.Say("Superviviente"), game.Say("Acierta 25 preguntas en una partida de Supervivencia.")),
		entry(LastLife, "heart", Survival.Name(), game.Say("Al filo"), game.Say("Encadena 5 aciertos con tu última vida en Supervivencia.")),
		entry(Bullseye, "target", Precision.Name(), game.Say("Diana"), game.Say("Da un número sin ninguna desviación.")),
		entry(Precision130, "potion", Precision.Name(), game.Say("Salud de hierro"), game.Say("Llega a 130 de vida en Precisión.")),
		entry(SteadyHand, "scales", Precision.Name(), game.Say("Pulso firme"), game.Say("Desvíate como mucho un 10 %% de media en las 10 primeras respuestas de Precisión.")),
		entry(DuelFirstWin, "swords", duels, game.Say("Primera sangre"), game.Say("Gana un duelo.")),
		entry(Duel10, "medal", duels, game.Say("Duelista"), game.Say("Termina 10 duelos.")),
		entry(Untouched, "shield", duels, game.Say("Sin un rasguño"), game.Say("Gana un duelo con toda tu vida, sin que el rival abandone.")),
		entry(Saboteur, "bomb", duels, game.Say("Golpe de gracia"), game.Say("Deja a un rival a 0 en Sabotaje.")),
		entry(RoomHost, "house", community, game.Say("En mi casa"), game.Say("Termina un duelo en una sala que creaste.")),
		entry(FactChecker, "lens", community, game.Say("Ojo de halcón"), game.Say("Reporta una pregunta que acabe corregida o retirada.")),
	}
}

// UnlockedOn gives the feat's achievement, unlocked.
func (f Feat) UnlockedOn(moment time.Time) Achievement {
	all := Achievements()
	achievement := Achievement{Key: f}
	if i := slices.IndexFunc(all, func(a Achievement) bool { return a.Key == f }); i >= 0 {
		achievement = all[i]
	}
	achievement.UnlockedAt = moment
	return achievement
}

// Unlocked reports whether the player has it.
func (a Achievement) Unlocked() bool { return !a.UnlockedAt.IsZero() }

// Showcase is the whole catalogue for a player with these achievements. The locked ones hide their details.
func Showcase(unlocked []Achievement) []Achievement {
	all := Achievements()
	for i, entry := range all {
		if at := slices.IndexFunc(unlocked, func(a Achievement) bool { return a.Key == entry.Key }); at >= 0 {
			all[i] = unlocked[at]
		} else {
			all[i].Name, all[i].Description, all[i].Icon = game.Plain("???"), game.Plain("???"), "lock"
		}
	}
	return all
}

// AchievementJSON is an achievement as the API and the sockets send it.
type AchievementJSON struct {
	ID          string     `json:"id"`
	Key         Feat       `json:"key"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	IconKey     string     `json:"iconKey"`
	Category    string     `json:"category"`
	Unlocked    bool       `json:"unlocked"`
	UnlockedAt  *time.Time `json:"unlockedAt"`
}

// JSON gives the achievement in Spanish. Its id follows from its key, so it is the same on every server.
func (a Achievement) JSON() AchievementJSON {
	shape := AchievementJSON{ID: uuid.NewSHA1(uuid.NameSpaceURL, []byte("meaculpa:achievement:"+a.Key)).String(), Key: a.Key,
		Name: a.Name.String(), Description: a.Description.String(), IconKey: a.Icon, Category: a.Category.String(), Unlocked: a.Unlocked()}
	if a.Unlocked() {
		shape.UnlockedAt = &a.UnlockedAt
	}
	return shape
}
