package discord

import "meaculpa/game"

// Fault is what went wrong in a call to Discord. The values are stored.
type Fault string

// The faults.
const (
	RateLimited Fault = "rate_limited"
	Down        Fault = "down"    // it answered with an error of its own
	Silent      Fault = "silent"  // it did not answer
	Blocked     Fault = "blocked" // something in front of it turned the call away
	Gone        Fault = "gone"    // the webhook was deleted, or its token changed
	Unsealed    Fault = "key"     // the token was sealed with a key that we no longer have
	NeedsThread Fault = "forum"   // the webhook is a forum's, and names no thread
	NoAccess    Fault = "access"  // the bot may not write in its channel
	BadToken    Fault = "token"   // the bot's token is not valid
	Refused     Fault = "refused" // it would not take the message
	Interrupted Fault = "interrupted"

	Reposted  Fault = "reposted"  // a correction went out as a new message, and the old one is unchanged
	Discarded Fault = "discarded" // a DM gave up on a change
	Overtaken Fault = "overtaken" // it had nothing left to say when its turn came

	Unsupported Fault = "unsupported" // the Gateway rejects the way that we connect
	Dropped     Fault = "dropped"     // the Gateway's connection ended
	Rationed    Fault = "rationed"    // too many Gateway sessions were started lately
)

// Temporary reports whether the same call may succeed later, with no change on our side.
func (f Fault) Temporary() bool { return f == Down || f == Silent || f == Blocked || f == NoAccess }

// Disables reports whether the webhook or channel must not be called again until it is set up anew.
func (f Fault) Disables() bool { return f == Gone || f == NeedsThread || f == BadToken }

// Words says what happened, and what to do about it.
func (f Fault) Words() game.Text {
	switch f {
	case RateLimited:
		return game.Say("Discord ha pedido que esperemos.")
	case Down:
		return game.Say("Discord ha respondido con un error suyo.")
	case Silent:
		return game.Say("Discord no ha respondido. Comprueba la conexión de este servidor a internet.")
	case Blocked:
		return game.Say("Discord, o algo en el camino, no ha dejado pasar la llamada. Suele ser pasajero.")
	case Gone:
		return game.Say("Discord ya no reconoce el webhook. Crea otro y pega su dirección.")
	case Unsealed:
		return game.Say("La clave de este servidor ha cambiado, y el webhook guardado no se puede leer. Pega su dirección de nuevo.")
	case NeedsThread:
		return game.Say("Ese canal es un foro. Añade ?thread_id= y el ID de un hilo a la dirección del webhook.")
	case NoAccess:
		return game.Say("El bot no puede escribir en ese canal. Revisa el ID, que esté instalado, y que pueda ver el canal y enviar mensajes.")
	case BadToken:
		return game.Say("Discord no acepta el token del bot. Genera otro en la pestaña Bot y pégalo.")
	case Refused:
		return game.Say("Discord ha rechazado el mensaje.")
	case Interrupted:
		return game.Say("El servidor se detuvo mientras lo enviaba, así que puede aparecer dos veces.")
	case Reposted:
		return game.Say("El mensaje original sigue como estaba, en un canal anterior o en un hilo archivado. El cambio salió en uno nuevo.")
	case Discarded:
		return game.Say("El último cambio no llegó al canal, que sigue mostrando lo de antes.")
	case Overtaken:
		return game.Say("Cuando pudo salir, ya no hacía falta.")
	case Unsupported:
		return game.Say("Discord ya no admite la forma en que se conecta esta versión. Actualiza Mea Culpa.")
	case Dropped:
		return game.Say("La conexión con Discord se ha cortado.")
	case Rationed:
		return game.Say("Ha habido muchas conexiones seguidas. Esperamos, para que Discord no anule el token del bot.")
	default:
		return game.Plain("")
	}
}
