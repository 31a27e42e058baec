package expedition

import (
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

func d20(c *call.Call, field string, value *int) int { return call.InRange(c, field, value, 1, 20) }

func roomRef(c *call.Call, id *int64) expedition.Ref {
	return expedition.Ref{ID: c.ID("historial_habitacion_id", id)}
}

func pathRef(c *call.Call) expedition.Ref { return expedition.Ref{ID: c.PathID()} }

func pathDiscordID(c *call.Call) string { return guard.PathText(c, "discordId") }
