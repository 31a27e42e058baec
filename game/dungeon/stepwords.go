package dungeon

import "meaculpa/game"

// Words says what a step did.
func (s Step) Words() game.Text {
	if s.Kind == StepGive && len(s.Args.Details) > 0 {
		return game.Say("Sala %d: %v", s.Args.Room, listDetails(s.Args.Details))
	}
	if words, inRoom := roomStep(s.Kind, s.Args); inRoom {
		return game.Say("Sala %d: %v", s.Args.Room, words)
	}
	if len(s.Args.Details) > 0 {
		return game.Say("%v: %v", expeditionStep(s.Kind, s.Args), listDetails(s.Args.Details))
	}
	return expeditionStep(s.Kind, s.Args)
}

func roomStep(kind StepKind, a StepArgs) (game.Text, bool) {
	faces := ListFaces(a.Faces)
	switch kind {
	case StepRoll:
		return game.Say("tirada %s", faces), true
	case StepAppRoll:
		return game.Say("la app tira %s", faces), true
	case StepPlayerRoll:
		return game.Say("%s tira %s", a.Name, faces), true
	case StepSkip:
		return game.Say("tirada saltada"), true
	case StepVariant:
		return game.Say("variante «%s»", a.Name), true
	case StepCorrect:
		if a.Chain != nil {
			return game.Say("tirada corregida de %d a %d (%v)", a.Faces[0], a.Faces[1], correctedDie(a)), true
		}
		return game.Say("tirada corregida de %d a %d", a.Faces[0], a.Faces[1]), true
	case StepErase:
		return game.Say("se borra la tirada %s", faces), true
	case StepDefeated:
		return game.Say("enemigos derrotados: %d", a.Amount), true
	case StepHeadcount:
		return countPrizes(int(a.Amount)), true
	case StepBuy:
		return tradeWords(Bought, a.Name, a.Item, a.Amount), true
	case StepOffer:
		return tradeWords(Offered, a.Name, a.Item, a.Amount), true
	case StepEditRoom:
		return game.Say("cambian sus notas o su estado"), true
	case StepAddItem:
		return game.Say("se añade %s", a.Item), true
	case StepAddGold:
		return game.Say("se añaden %d de oro", a.Amount), true
	case StepGive:
		if a.Name == "" {
			return game.Say("se asignan %s", a.Item), true
		}
		return game.Say("%s para %s", a.Item, a.Name), true
	case StepRollOff:
		return game.Say("%s para %s, a suertes (%v)", a.Item, a.Name, listDetails(a.Details)), true
	case StepBag:
		return game.Say("%s va a la bolsa", a.Item), true
	case StepSell:
		return game.Say("se vende %s por %d", a.Item, a.Amount), true
	case StepDiscard:
		return game.Say("se descarta %s", a.Item), true
	case StepSharer:
		return game.Say("cambia si %s entra en el reparto", a.Name), true
	case StepSplit:
		return game.Say("se reparten %d de oro", a.Amount), true
	case StepFinishRoom:
		return game.Say("completada, con %d de oro", a.Amount), true
	default:
		return game.Text{}, false
	}
}

func expeditionStep(kind StepKind, a StepArgs) game.Text {
	switch kind {
	case StepCreate:
		return game.Say("Se crea la expedición")
	case StepStart:
		return game.Say("Empieza la expedición")
	case StepComplete:
		return game.Say("Se completa la expedición, con %d de oro", a.Amount)
	case StepCancel:
		return game.Say("Se cancela la expedición")
	case StepReopen:
		return game.Say("Se reabre la expedición")
	case StepBin:
		return game.Say("La expedición va a la papelera")
	case StepRestore:
		return game.Say("La expedición sale de la papelera")
	case StepJoin:
		return game.Say("%s se une", a.Name)
	case StepRemove:
		return game.Say("Se quita a %s", a.Name)
	case StepLeave:
		return game.Say("%s se va", a.Name)
	case StepReturn:
		return game.Say("%s vuelve", a.Name)
	case StepReplace:
		return game.Say("%s se va y entra %s", a.Name, a.Other)
	case StepAdjust:
		return game.Say("Ajuste de %+d de oro a %s: %s", a.Amount, a.Name, a.Reason)
	case StepUse:
		return game.Say("%s usa %d × %s", a.Name, a.Amount, a.Item)
	case StepAllUse:
		return game.Say("Todos usan %s", a.Item)
	case StepDrop:
		return game.Say("%s tira %d × %s", a.Name, a.Amount, a.Item)
	case StepHandOver:
		return game.Say("%s da %d × %s a %s", a.Name, a.Amount, a.Item, a.Other)
	case StepLayout:
		return game.Say("Se genera el piso %d", a.Floor)
	case StepSettle:
		return game.Say("Liquidación, con %d de oro", a.Amount)
	default:
		return game.Say("Cambian los datos de la expedición")
	}
}

func correctedDie(a StepArgs) game.Text {
	if a.Table == "" || a.Chain.Purpose == ForEncounter {
		return a.Chain.Label()
	}
	return game.Say("%v, %v", a.Chain.Label(), TableLabel(a.Table))
}
