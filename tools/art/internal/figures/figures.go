// Package figures models and animates the heroes, the monsters and the villagers.
//
// A figure is a function from a pose to a model, and a list of poses for each
// clip. It stands on the origin and faces +Y, so its right hand is at -X.
package figures

import (
	"slices"

	"ponor/tools/art/internal/sheet"
)

// Assets lists the sheets under figures/.
func Assets() []sheet.Asset {
	heroes := slices.Concat(heroAssets("hajduk", hajduk, 96), heroAssets("hunter", hunter, 64), heroAssets("zduhac", zduhac, 48))
	return append(heroes,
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
