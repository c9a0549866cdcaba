package scenery

import (
	"math"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var dripstoneProps = []prop{
	{"wall_tall", 6, rockFadingAt(5), func(p *piece, v int) { cliff(p, v, 3.7) }},
	{"wall_mid", 4, rockFadingAt(2.8), func(p *piece, v int) { cliff(p, 20+2*v, 1.6) }},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), ledge},
	{"stalagmite_tall", 3, render.Prop, func(p *piece, v int) { stalagmites(p, v+1, 1.9+.2*float64(v)) }},
	{"stalagmite", 4, render.Prop, func(p *piece, v int) { stalagmites(p, v+5, 1.05+.1*float64(v)) }},
	{"stalagmite_small", 3, render.Prop, func(p *piece, v int) { stalagmites(p, v+11, .4+.1*float64(v)) }},
	{"boulder", 3, render.Prop, boulder},
	{"rubble", 4, render.Prop, rubble},
	{"rimstone", 2, render.Prop, rimstone},
	{"fungus", 3, render.Prop, fungus},
	{"web", 2, gossamer, web},
	{"bones", 4, render.Prop, bones},
	{"brazier", 1, fine.Turned(.3), brazier},
	{"stecak", 2, render.Prop.Turned(.35), func(p *piece, v int) { stecak(p, v, Limestone) }},
	{"camp", 1, fine, camp},
	{"broken_tomb", 1, render.Prop.Turned(-.35), brokenTomb},
	{"stone_throne", 1, render.Prop.Turned(.3), stoneThrone},
	{"grave_slab", 4, render.Prop, graveSlab},
	{"war_banner", 2, render.Prop, warBanner},
	{"fern", 3, render.Prop, rootsFern},
	{"sapling", 2, render.Prop, sapling},
	{"fallen_beech", 2, render.Prop, fallenBeech},
	{"fallen_leaves", 3, render.Prop, fallenLeaves},
	{"hung_web", 2, gossamer, hungWeb},
	{"cocoon", 3, render.Prop, cocoon},
	{"spider_eggs", 2, render.Prop, spiderEggs},
	{"drip_column", 2, render.Prop, dripColumn},
	{"dogtooth", 3, render.Prop, dogtooth},
	{"dragons_egg", 1, render.Prop, dragonsEgg},
	{"cairn", 2, render.Prop, cairn},
}

// gossamer is the shot for threads thinner than a pixel, which an outline would swamp.
var gossamer = render.Shot{Scale: atlas.PixelsPerMetre, Elevation: render.Elevation, Samples: 4, Reach: .01}

func rockFadingAt(height float64) render.Shot {
	s := render.Rock
	s.Fade = height
	return s
}

func unrimmed(s render.Shot) render.Shot { s.Rim = 0; return s }

// cliff is one overlapping piece of wall: bedded blocks, talus, and flowstone on one seed in five.
func cliff(p *piece, seed int, height float64) {
	rock := limestone(seed, 1)
	for bed, z := 0, 0.; z < height; bed++ {
		thick := min(.35+.45*Hash(bed, seed, 7), height*.33)
		for k := range 3 {
			j, side := Jitter(bed*3+k, seed), float64(k-1)
			o := V(side*.62+j.X*.2, -.4+j.Y*.16-z*.16-.3*Abs(side), z+thick*.6+j.Z*.15)
			crag(&p.Model, o, V(.7, .62, thick), seed*99+bed*3+k, rock).Blend(.12)
		}
		z += thick * 1.5
	}
	for i := range 7 {
		j := Jitter(i, seed+50)
		pebble(&p.Model, j.X*1.2, .45+j.Y*.3, .1+.2*j.Z*j.Z, seed*31+i, rock)
	}
	if seed%5 == 3 {
		flowstone(p, seed)
	}
}

// flowstone hangs three tiers of calcite fringe on a cliff.
func flowstone(p *piece, seed int) {
	for tier := range 3 {
		t := float64(tier)
		f, r := World.At(Jitter(tier, seed).X*.25, .25-t*.22, 1.15+t*.85), .62-t*.07
		p.Egg(f, r, r, .36, Calcite).Blend(.15).Rough(.04, V(9, 9, 2), 2)
		for i := range 11 {
			j := Jitter(i, seed+tier*9)
			top := f.Yaw(float64(i-5)*.33+j.X*.08).P(0, r-.08, -.04)
			p.Cone(top, top.Add(V(0, 0, -.65-.35*j.Z)), .1, .015, Calcite).Blend(.06)
		}
	}
	spire(&p.Model, V(.35, .95, 0), .6, .16)
}

// ledge is the wall on the viewer's side of a floor: a rim whose crest catches
// the light, and which sinks into the dark towards the viewer.
func ledge(p *piece, seed int) {
	rim := dimmed(limestone(seed, 1), func(q Vec) float64 { return .78 * Step(1.6, -.25, q.Y+.75*(.7-q.Z)) })
	for i := range 4 {
		j, x := Jitter(i, seed+80), float64(i)-1.5
		crag(&p.Model, V(x*.52+j.X*.1, .25+j.Y*.16, .25+.16*j.Z-.07*Abs(x)), V(.46, .4, .44), seed*17+i, rim)
	}
	for i := range 3 {
		j := Jitter(i, seed+90)
		crag(&p.Model, V(float64(i-1)*.62, .85+j.Y*.12, .12+.1*j.Z), V(.5, .42, .36), seed*23+i+7, rim)
		pebble(&p.Model, j.X*1.1, -.3, .16, seed*29+i, rim)
	}
	if seed == 3 {
		tip := dimmed(Calcite, func(q Vec) float64 { return .7 * Step(.1, .9, q.Z) })
		p.Cone(V(.3, .15, .3), V(.32, .15, 1.05), .16, .03, tip).Rough(.025, V(14, 14, 5), 2)
	}
}

func stalagmites(p *piece, seed int, height float64) {
	spire(&p.Model, Vec{}, height, .14+height*.11)
	for i := range 4 {
		h := height * (.15 + .45*Hash(i, seed, 1))
		spire(&p.Model, bearing(float64(i)*1.5+float64(seed), .25+height*.14), h, .07+h*.13)
	}
}

func boulder(p *piece, seed int) {
	rock := limestone(seed, .7)
	crag(&p.Model, V(-.12, -.05, .36), V(.48, .44, .5+.06*float64(seed)), seed*5+41, rock)
	crag(&p.Model, V(.25, .1, .2), V(.42, .4, .36), seed*3+60, rock)
	for i := range 4 {
		o := bearing(float64(i)*1.3+float64(seed)*2-1, .62)
		pebble(&p.Model, o.X, o.Y, .26/(1+float64(i)*.5), seed*13+i, rock)
	}
}

func rubble(p *piece, seed int) {
	for i := range 7 {
		j := Jitter(i, seed+1)
		pebble(&p.Model, j.X*.5, j.Y*.5, .18/(1+float64(i)*.45), seed*7+i, limestone(seed, .75))
	}
}

// rimstone is a flight of shallow pools, each dammed by its own scalloped lip of calcite.
func rimstone(p *piece, seed int) {
	lip := Matte(0xb0a084, 0x84745c).Shiny(.3, 40)
	water := Matte(0x3c5450, 0x203c40).Grained(All(5), .04).Shiny(.5, 60)
	pools := [][3]float64{{-.5, .45, .55}, {.45, .5, .5}, {.85, -.05, .42}, {-.75, -.15, .45}, {.1, .05, .55}, {-.1, -.45, .45}}
	for i, pool := range pools {
		j, top := Jitter(i, seed+7), .07+.028*float64(i)
		f, r := World.At((pool[0]+j.X*.12)*Sides[seed], pool[1]+j.Y*.1, top), pool[2]
		outside := func(q Vec) float64 { return Hypot(q.X, q.Y) - r - .13*Noise(V(q.X*5, q.Y*5, j.Z*9)) }
		p.Add(f, r+.4, lip, func(q Vec) float64 {
			d := outside(q)
			return .8 * max(d+q.Z*.35-.012*Sin(math.Atan2(q.X, q.Y)*26), q.Z+.06*Step(-.04, -.1, d), -q.Z-top-.05)
		})
		p.Add(f, r+.1, water, func(q Vec) float64 { return max(outside(q)+.05, Abs(q.Z+.04)-.02) })
	}
}

func fungus(p *piece, seed int) {
	shine := Flesh(0x48b8b0, 0x287888, .4).Lit(0x40e0d0, .2)
	for i := range 7 + seed {
		j, h := Jitter(i, seed+1), .1+.34*Hash(i, seed+1, 9)
		top := V(j.X*.36, j.Y*.3, h)
		p.Cone(V(top.X*.7, top.Y*.7, 0), top, .025, .016, Linen)
		p.Egg(Aim(top, V(j.X*.4, j.Y*.4, 1), World.Y), .04+h*.2, .04+h*.2, .04, shine)
	}
	p.mark(atlas.Glow, V(0, 0, .28))
}

// web is spun flat over the floor, and torn here and there.
func web(p *piece, seed int) {
	p.shadowless = true
	spin(&p.Model, seed, .004)
}

// spin adds a web about a metre in radius, of threads this thick.
func spin(m *Model, seed int, thick float64) {
	const spokes = 11
	silk := Glowing(0xc8ccd0, .7)
	at := func(spoke int, share float64) Vec {
		j := Jitter(spoke%spokes, seed+3)
		return bearing((float64(spoke)+j.X*.3)*Tau/spokes, (1.05+.25*j.Y)*share)
	}
	for spoke := range spokes {
		m.Cone(Vec{}, at(spoke, 1), 2*thick, thick, silk)
		for turn := range 5 {
			if share := .17 * float64(turn+1); Hash(spoke, turn, seed) > share*.35 {
				a, b := at(spoke, share), at(spoke+1, share)
				m.Tube(thick, thick, silk, a, a.Mix(b, .5).Scale(.85), b)
			}
		}
	}
}
