package game

import (
	"sync"
	"time"
)

// Settings are the community's choices.
type Settings struct {
	Name       string
	TimeZone   string
	Versus     bool
	Camp       bool
	SignUpOpen bool
	// These two follow from the set-up of Discord, and are not saved with the rest.
	SlashCommands, DiscordLogin bool
}

// Facts are what the form of the settings overwrites.
func (s Settings) Facts() Facts {
	return Facts{
		{Field: "comunidad", Label: Say("Nombre de la comunidad"), Value: s.Name},
		{Field: "zona", Label: Say("Zona horaria"), Value: s.TimeZone},
		Tick("correo", Say("Permitir que se registren jugadores nuevos, con correo o con Discord"), s.SignUpOpen),
		Tick("versus", Say("Abrir Versus (preguntas y duelos)"), s.Versus),
		Tick("campamento", Say("Abrir el campamento (minar, pescar y pelear)"), s.Camp),
	}
}

// Pastime is a game that an admin can switch off.
type Pastime int

// The pastimes. The zero value is none: what is always on.
const (
	Versus Pastime = iota + 1
	Camp
)

// Allow refuses a pastime that is switched off.
func (s Settings) Allow(pastime Pastime) error {
	if (pastime == Versus && !s.Versus) || (pastime == Camp && !s.Camp) {
		return Refuse(NotFound, "Este juego está cerrado. Un administrador puede abrirlo.")
	}
	return nil
}

// Checked returns the settings trimmed, or says what is wrong with them.
func (s Settings) Checked() (Settings, error) {
	var err error
	if s.Name, err = Line("comunidad", s.Name, MaxName); err != nil {
		return s, err
	}
	if s.TimeZone, err = Line("zona", s.TimeZone, MaxName); err != nil {
		return s, err
	}
	if _, err := time.LoadLocation(s.TimeZone); err != nil || s.TimeZone == "Local" {
		return s, RefuseField("zona", "No conozco la zona horaria «%s». Usa un nombre como Europe/Madrid.", s.TimeZone)
	}
	return s, nil
}

// zones keeps parsed time zones, which every page needs and time does not cache.
var zones sync.Map

// Zone is the community's time zone.
func (s Settings) Zone() *time.Location {
	cached, _ := zones.Load(s.TimeZone)
	if zone, ok := cached.(*time.Location); ok {
		return zone
	}
	zone, err := time.LoadLocation(s.TimeZone)
	if err != nil {
		return time.UTC
	}
	zones.Store(s.TimeZone, zone)
	return zone
}
