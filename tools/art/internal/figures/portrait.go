package figures

import (
	. "ponor/tools/art/internal/sculpt"
	"ponor/tools/art/internal/sheet"
)

// Portraits lists the sheets under portraits/: each hero large, for the screen
// on which one is made.
func Portraits() []sheet.Asset {
	return []sheet.Asset{
		portrait("hajduk", hajduk, -.3, sword, shield),
		portrait("hunter", hunter, .35, bow),
		portrait("zduhac", zduhac, -.3, staff),
	}
}

func portrait(name string, body func(skeleton) *Model, yaw float64, held ...func(*Model, skeleton)) sheet.Asset {
	const density, size = 2, 2.1
	return sheet.Asset{Name: "portraits/" + name, Render: func() ([]sheet.File, error) {
		poses, shot := cycle(8, heroBreathes), shotOf(0).Turned(yaw)
		shot.Scale, shot.Samples, shot.Elevation = shot.Scale*density*size, 2, .3
		sprites := sheet.Map(len(poses), func(i int) sheet.Sprite {
			k := humanBuild.solve(poses[i])
			m := body(k)
			for _, hold := range held {
				hold(m, k)
			}
			return sheet.Sprite{Body: shot.Body(m)}
		})
		return sheet.Atlas{Density: density, Colours: 256, Clips: map[string]sheet.Clip{string(idle): {Sprites: sprites}}}.Files()
	}}
}
