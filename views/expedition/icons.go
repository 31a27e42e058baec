package expedition

import (
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views/ui"
)

// Icons are chosen by the words of a name, so that what an admin adds gets one too.
// After adding one here, run scripts/game-icons.

var thingIcons = byWord(map[string]string{
	"anchor":              "ancla puerto anchor harbour",
	"anvil":               "forja forge",
	"barbed-spear":        "lanza jabalina aguijon spear javelin",
	"barrel":              "guarida bodega barril barrel",
	"battle-axe":          "hacha axe greataxe",
	"boots":               "bota grebas sandalia zapato boot",
	"cape":                "capa manto toga casaca vestido cloak robe",
	"castle":              "muralla castillo castle",
	"chain-mail":          "malla cota escama mail",
	"church":              "catedral templo temple",
	"claw-slashes":        "garra colmillo claw fang",
	"crescent-blade":      "cimitarra sable scimitar",
	"crossbow":            "ballesta balistita crossbow",
	"crossed-bones":       "osario hueso femur mandibula bone",
	"crossed-chains":      "cadena grillete chain",
	"crown":               "corona diadema aureola crown",
	"crystal-growth":      "fragmento piedra obsidiana runa shard stone",
	"cut-diamond":         "gema perla diamante zafiro granate gem pearl",
	"feather":             "pluma alas feather",
	"flanged-mace":        "maza mangual mace flail",
	"gauntlet":            "guante guantelete brazal gauntlet glove",
	"gem-pendant":         "collar amuleto talisman rosario broche camafeo amulet necklace",
	"halberd":             "alabarda guja halberd",
	"heart-organ":         "corazon heart",
	"honeycomb":           "colmena panal jalea hive",
	"hourglass":           "reloj clock",
	"hunting-horn":        "cuerno clarin caracola horn",
	"jeweled-chalice":     "copa caliz cup chalice",
	"lantern-flame":       "linterna farol vela antorcha lantern torch",
	"leather-armor":       "cuero acolchada pieles leather",
	"lightning-storm":     "tormenta storm",
	"maze":                "laberinto maze",
	"meat":                "racion banquete ration",
	"metal-bar":           "lingote aleacion hierro cobre ingot",
	"mirror-mirror":       "espejo mirror",
	"moon":                "luna observatorio moon",
	"musket":              "mosquete pistola musket",
	"mushroom-gills":      "espora semilla raiz mushroom",
	"open-treasure-chest": "cofre caja chest",
	"plain-dagger":        "daga punal dagger knife",
	"pocket-bow":          "arco bow longbow shortbow",
	"puppet":              "taller",
	"quiver":              "carcaj flecha quiver arrow",
	"ring":                "anillo sortija ring",
	"round-potion":        "pocion elixir antidoto nectar botella potion",
	"round-shield":        "escudo broquel egida shield",
	"scales":              "balanza tribunal",
	"scroll-unfurled":     "pergamino mapa indulto scroll map",
	"scythe":              "guadana hoz scythe",
	"skeleton-key":        "llave key",
	"spell-book":          "libro codice indice biblioteca book library",
	"swap-bag":            "bolsa bag",
	"trident":             "tridente trident",
	"two-coins":           "moneda coin",
	"unlit-bomb":          "bomba bomb",
	"visored-helm":        "casco yelmo helm helmet",
	"volcano":             "magma volcan volcano",
	"warhammer":           "martillo mazo hammer warhammer",
	"whip":                "latigo sucubo whip",
	"wizard-staff":        "baston cetro varita staff wand",
	"broadsword":          "espada espadon estoque hoja filo sword longsword shortsword",
	"breastplate":         "armadura coraza peto pecho armour armor",
})

var enemyIcons = byWord(map[string]string{
	"hooded-assassin":   "bandido maton gemelo cazador ladron bandit thug",
	"black-knight-helm": "guardia guardian alguacil mosquetero heraldo caballero guard knight",
	"carnivorous-plant": "brote jardinero micelio planta plant",
	"crab":              "cangrejo crab",
	"crowned-skull":     "rey culpa juez king",
	"cowled":            "fanatico flagelante penitente inquisidora chaman monje escriba astronomo archivero cultist mage",
	"deer-head":         "ciervo deer",
	"dragon-head":       "dragon sierpe",
	"dwarf-face":        "enano minero forja dwarf",
	"evil-book":         "grimorio",
	"brute":             "verdugo knuckles",
	"eyeball":           "ojo estrella eye",
	"ghost":             "espectro espiritu fiscal eco reflejo remordimiento promesa testigo cortesano duquesa fantasma ghost",
	"harpy":             "arpia angel buitre harpy",
	"imp":               "diablillo demonio sucubo imp demon",
	"mermaid":           "sirena",
	"minotaur":          "minotauro minotaur",
	"pig":               "cerdo pig",
	"pirate-skull":      "marinero almirante pirata pirate",
	"puppet":            "marioneta muneca puppet",
	"rat":               "roedor rata rat",
	"robot-golem":       "automata centinela segundero relojero",
	"rock-golem":        "coloso gigante golem giant",
	"salamander":        "salamandra chispa",
	"scorpion":          "escorpion scorpion",
	"skeleton":          "esqueleto momia zombi skeleton zombie",
	"slime":             "mancha limo slime ooze",
	"wasp-sting":        "avispa obrera zangano polilla enjambre reina wasp",
	"werewolf":          "licantropo werewolf",
	"wolf-head":         "lobo perro sabueso wolf hound",
	"worm-mouth":        "larva gusano worm",
})

// The icons for what no word names.
var (
	typeIcons = map[dungeon.ItemType]string{
		dungeon.Weapon: "broadsword",
		dungeon.Armour: "breastplate",
		"consumible":   "round-potion",
		"equipo":       "gem-pendant",
		"material":     "crystal-growth",
	}
	roomIcons = map[dungeon.RoomType]string{
		dungeon.CommonRoom: "crossed-swords",
		dungeon.BonusRoom:  "open-treasure-chest",
		dungeon.BossRoom:   "crowned-skull",
		dungeon.EventRoom:  "sparkles",
	}
)

const (
	otherItemIcon  = "knapsack"
	otherEnemyIcon = "goblin-head"
	otherFloorIcon = "dungeon-gate"
	goldIcon       = "two-coins"
	partyIcon      = "flying-flag"
)

func byWord(wordsByIcon map[string]string) map[string]string {
	icons := map[string]string{}
	for icon, words := range wordsByIcon {
		for word := range strings.FieldsSeq(words) {
			icons[word] = icon
		}
	}
	return icons
}

// iconFor gives the icon of the first word of a name that has one, in the singular or the plural.
func iconFor(name string, icons map[string]string, otherwise string) string {
	for word := range strings.FieldsFuncSeq(game.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) }) {
		for _, ending := range []string{"", "s", "es"} {
			if icon, found := icons[strings.TrimSuffix(word, ending)]; found {
				return icon
			}
		}
	}
	return otherwise
}

func enemyIcon(name string) templ.Component {
	return ui.GameIcon(iconFor(name, enemyIcons, otherEnemyIcon))
}

// itemIcon draws an item by its name, or else by its type.
func itemIcon(name string, kind dungeon.ItemType) templ.Component {
	otherwise, known := typeIcons[kind]
	if !known {
		otherwise = otherItemIcon
	}
	return ui.GameIcon(iconFor(name, thingIcons, otherwise))
}
