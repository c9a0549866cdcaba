package scenery

import (
	"fmt"
	"slices"

	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var kamenicaProps = slices.Concat([]prop{
	{"oak", 3, leafy, oak},
	{"cypress", 2, leafy, cypress},
	{"fig", 2, leafy, fig},
	{"mouth", 1, large, mouth},
	{"cottage", 1, large.Turned(-.45), cottage},
	{"smithy", 1, large.Turned(.38), smithy},
	{"stair_house", 1, large.Turned(-.42), stairHouse},
	{"gable_house", 1, large.Turned(1.1), gableHouse},
	{"arbour_house", 1, large.Turned(.4), arbourHouse},
	{"chapel", 1, large.Turned(1.15), chapel},
	{"bunja", 1, large.Turned(-.4), bunja},
	{"well", 2, fine.Turned(-.45), well},
	{"anvil", 1, fine.Turned(-.25), anvil},
	{"loom", 1, fine.Turned(-.4), loom},
	{"yarn_rack", 1, fine.Turned(-.3), yarnRack},
	{"bench", 1, render.Prop.Turned(-.3), func(p *piece, _ int) { p.bench(World) }},
	{"washing", 1, render.Prop.Turned(-.3), washing},
	{"gate", 1, render.Prop, gate},
	{"haystack", 2, render.Prop, haystack},
	{"cart", 1, render.Prop.Turned(-.45), cart},
	{"barrels", 2, render.Prop, barrels},
	{"woodpile", 1, render.Prop.Turned(-.4), woodpile},
	{"beehives", 1, render.Prop.Turned(-.3), beehives},
	{"trough", 2, render.Prop.Turned(.35), trough},
	{"rain_pots", 3, fine, rainPots},
	{"lantern_post", 1, fine.Turned(-.3), lanternPost},
	{"bonfire", 1, render.Prop, bonfire},
	{"tombstone", 3, render.Prop.Turned(-.3), func(p *piece, v int) { stecak(p, v, fieldStone(v)) }},
	{"outcrop", 3, large, outcrop},
	{"stones", 3, render.Prop, stones},
	{"bush", 4, leafy, bush},
	{"cabbages", 2, leafy, cabbages},
	{"flowers", 4, wispy, flowers},
	{"tussocks", 4, wispy, tussocks},
}, everyWay("drywall", 2, dryWall), everyWay("fence", 1, fence))

var (
	large = restyled(render.Prop, .35, .35)
	leafy = restyled(render.Prop, .3, .12)
	wispy = restyled(fine, 0, .01)
)

// restyled is s with another strength of outline and reach of ambient occlusion.
func restyled(s render.Shot, outline, reach float64) render.Shot {
	s.Outline, s.Reach = outline, reach
	return s
}

// everyWay is a prop that lies along X, and its turns. Each is named for the
// degrees by which its right end has swung towards the viewer: name_0, name_30 and so on.
func everyWay(name string, variants int, build func(*piece, int)) []prop {
	var props []prop
	for degrees := 0; degrees < 180; degrees += 30 {
		shot := render.Prop.Turned(-float64(degrees) * Tau / 360)
		props = append(props, prop{fmt.Sprintf("%s_%d", name, degrees), variants, shot, func(p *piece, v int) { build(p, degrees+v) }})
	}
	return props
}
