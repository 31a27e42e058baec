package main

import (
	"slices"
	"strings"

	"meaculpa/db/starter"
	"meaculpa/game/trivia"
)

var minecraftCredit = starter.File{
	Source: trivia.Source{Name: "minecraft-data", URL: "https://github.com/PrismarineJS/minecraft-data", License: "MIT", Revision: "3.119.0"},
	Author: "PrismarineJS", LicenseURL: "https://opensource.org/license/mit",
}

const (
	toolNames = `diamond_pickaxe=un pico de diamante; iron_pickaxe=un pico de hierro; stone_axe=un hacha de piedra; wooden_sword=una espada de madera;
		golden_sword=una espada de oro; netherite_sword=una espada de netherita; bow=un arco; crossbow=una ballesta; trident=un tridente;
		shield=un escudo; elytra=unos élitros; fishing_rod=una caña de pescar; shears=unas tijeras; mace=una maza; flint_and_steel=un mechero;
		diamond_chestplate=una pechera de diamante; iron_helmet=un casco de hierro; leather_boots=unas botas de cuero;
		netherite_chestplate=una pechera de netherita; golden_boots=unas botas de oro; turtle_helmet=un caparazón de tortuga; diamond_helmet=un casco de diamante`
	foodNames = `apple=una manzana; bread=un pan; cooked_beef=un filete asado; cooked_chicken=un pollo asado; cookie=una galleta; carrot=una zanahoria;
		golden_carrot=una zanahoria dorada; baked_potato=una patata asada; pumpkin_pie=una tarta de calabaza; melon_slice=una rodaja de sandía;
		rabbit_stew=un estofado de conejo; mushroom_stew=un estofado de champiñones; golden_apple=una manzana dorada; cooked_salmon=un salmón cocinado;
		cooked_porkchop=una chuleta de cerdo asada; beetroot=una remolacha; rotten_flesh=un trozo de carne podrida; cooked_cod=un bacalao cocinado`
)

var (
	durability = trivia.Measure{Key: "minecraft-durability", Kind: trivia.QuantityMeasure, Category: "videogames", Unit: "puntos",
		Ask: "En Minecraft Java 1.21, ¿cuál es la durabilidad de {sujeto}?", Compare: "En Minecraft Java 1.21, ¿qué tiene más durabilidad?"}
	nourishment = trivia.Measure{Key: "minecraft-food", Kind: trivia.QuantityMeasure, Category: "videogames", Unit: "puntos",
		Ask: "En Minecraft Java 1.21, ¿cuántos de los 20 puntos de hambre llena {sujeto}?", Compare: "En Minecraft Java 1.21, ¿qué llena más la barra de hambre?"}
)

func minecraftQuestions() []trivia.Question {
	return append(itemQuestions(durability, "items.json", toolNames), itemQuestions(nourishment, "foods.json", foodNames)...)
}

func itemQuestions(measure trivia.Measure, file, names string) []trivia.Question {
	values := map[string]int{}
	for _, item := range readJSON[[]struct {
		Name                      string
		MaxDurability, FoodPoints float64 // a file has one or the other
	}]("minecraft-data/minecraft-data/data/pc/1.21.1/" + file) {
		values[item.Name] = int(item.MaxDurability + item.FoodPoints)
	}
	var inSentence, asOption []trivia.Card
	for _, name := range namings(names) {
		card := number(name.spanish, find(values, name.key))
		inSentence = append(inSentence, card)
		card.Subject = strings.ToUpper(card.Subject[:1]) + card.Subject[1:]
		asOption = append(asOption, card)
	}
	return slices.Concat(measure.Estimates(inSentence), measure.Comparisons(asOption, between(1.1, 4)))
}
