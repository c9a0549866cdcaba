// Package figures models and animates the hero, the monsters and the villagers.
//
// A figure is a function from a pose to a model, and a list of poses for each
// clip. It stands on the origin and faces +Y, so its right hand is at -X.
package figures

import "ponor/tools/art/internal/sheet"

// Assets lists the sheets under figures/.
func Assets() []sheet.Asset {
	return append(heroAssets("hajduk", hajduk),
		drekavacFigure().asset(),
		spiderFigure().asset(),
		olmFigure().asset(),
		vukodlakFigure().asset(),
		batFigure().asset(),
		villager("kosara", kosara, kosaraSpins).asset(),
		villager("tvrtko", tvrtko, tvrtkoWeighsHisHammer).asset(),
		villager("elder", elder, elderSmokes).asset(),
		animal("goat", goat).asset(),
		animal("hen", hen).asset(),
	)
}
