package scenery

import (
	"math"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var hermitageProps = []prop{
	{"wall_tall", len(frescoSaints) + 2, unrimmed(rockFadingAt(0)), hermitageWall},
	{"wall_mid", 4, unrimmed(rockFadingAt(0)), hermitageLowWall},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), hermitageParapet},
	{"boulder", 3, render.Prop, hermitageFallenBlocks},
	{"urn", len(pots), fine, hermitageOilJar},
	{"urn_broken", len(pots), fine, hermitageSpiltJar},
	{"hermitage_column", 2, render.Prop, func(p *piece, v int) { hermitageColumn(p, v, 2.7) }},
	{"hermitage_stump", 3, render.Prop, func(p *piece, v int) { hermitageColumn(p, v+2, .9+.35*float64(v)) }},
	{"hermitage_plaster", 4, render.Prop, hermitageFlakes},
	{"hermitage_candles", 3, fine, hermitageCandles},
	{"hermitage_candelabrum", 1, fine, hermitageCandelabrum},
	{"hermitage_cresset", 1, fine, hermitageCresset},
	{"hermitage_lectern", 2, fine, hermitageLectern},
	{"hermitage_icon", 3, fine, hermitageIcon},
	{"hermitage_tomb", 2, render.Prop.Turned(.3), hermitageTomb},
	{"hermitage_skulls", 2, render.Prop, hermitageSkulls},
	{"hermitage_table", 2, fine.Turned(.12), hermitageTable},
	{"hermitage_paints", 2, fine, hermitagePaints},
	{"hermitage_mosaic", 2, restyled(render.Prop, 0, .05), hermitageMosaic},
	{"hermitage_fresco", 1, unrimmed(render.Prop), hermitageGreatFresco},
	{"hermitage_cypress", 2, render.Prop, hermitageCypress},
	{"hermitage_herbs", 3, render.Prop, hermitageHerbs},
	{"hermitage_shelves", 2, render.Prop, hermitageShelves},
	{"hermitage_lamp", 1, fine, hermitageLamp},
	{"hermitage_stall", 2, render.Prop, hermitageStall},
}

// hermitageRock is warm tufa that still shows the strokes of the pick.
var hermitageRock = Matte(0xb89c78, 0x94785c).Grained(All(11), .25).Painted(func(_, p, _, c Vec) Vec {
	return c.Scale(1 + .3*Noise(V((p.X+p.Z*.7)*22, p.Y*9, p.Z*5)) - .4*Step(0, .5, Fractal(p.Mul(V(3, 3, .7)), 3)))
})

var hermitageMarble = Matte(0xb0a490, 0x847868).Grained(All(9), .14).Shiny(.2, 24)

// hermitageBayWidth is how far apart the game sets pieces along a straight wall,
// so that the half columns of neighbouring bays fall on each other.
const hermitageBayWidth = 1.5

// hermitageBay cuts one bay of wall from the rock, black by its top, and returns the face for niches to be cut in.
func hermitageBay(p *piece, face *Material, height float64, seed int) *Shape {
	sooty := func(mat *Material) *Material {
		return dimmed(mat, func(q Vec) float64 { return Step(height, height*.62, q.Z) * Step(-1.1, .1, q.Y) })
	}
	for _, side := range Sides {
		j, x, top := Jitter(int(side), seed), side*hermitageBayWidth/2, height*.64
		crag(&p.Model, V(side*.42, -.15, height*.95+j.Z*.08), V(.6, .5, height*.14), seed*7+int(side), sooty(hermitageRock))
		p.Cone(V(x, .27, 0), V(x, .27, top), .105, .095, sooty(hermitageMarble))
		p.Box(World.At(x, .27, .12), .16, .17, .14, .03, hermitageRock)
		p.Box(World.At(x, .27, top), .15, .15, .08, .04, sooty(hermitageMarble))
		p.Box(World.At(x, .2, top+height*.15), .11, .16, height*.15, .02, sooty(hermitageRock))
		pebble(&p.Model, j.X*.7, .55+j.Y*.1, .07+.04*j.Z, seed*3+int(side), hermitageRock)
	}
	p.Box(World.At(0, .25, .04), hermitageBayWidth/2, .13, .08, .02, hermitageRock).Rough(.02, All(6), 2)
	return p.Box(World.At(0, -.35, height/2), hermitageBayWidth/2+.1, .6, height/2, .01, sooty(face))
}

// hermitageWall is a bay for each saint, then one with a niche of skulls, and one of bare rock with a cross.
func hermitageWall(p *piece, variant int) {
	const height = 4.1
	switch variant {
	case len(frescoSaints):
		starry := func(x, z float64) Vec {
			arch := Hypot(x, max(z-1.85, 0)) - .52
			c := frescoFill(frescoLapis, frescoGold, frescoCross(x, z-2.68, .22))
			return frescoFill(frescoFill(c, frescoRed, arch), frescoDado(x, z), z-.62)
		}
		hermitageBay(p, frescoPlaster(starry, variant, .2), height, variant).Warp(0, func(q Vec, d float64) float64 {
			return max(d, -max(Hypot(q.X, max(q.Z+.2, 0))-.42, -q.Z-1.15, -q.Y-.1))
		})
		for i, o := range []Vec{V(-.25, .1, 1.02), V(0, .14, 1.02), V(.25, .1, 1.02), V(-.12, .08, 1.22), V(.13, .08, 1.22), V(0, .05, 1.42)} {
			skull(p, World.To(o).Yaw(Jitter(i, 2).X*.4-.2).Pitch(-.3))
		}
	case len(frescoSaints) + 1:
		daubed := hermitageRock.Painted(func(l, q, n, c Vec) Vec {
			cross := min(frescoCross(q.X, q.Z-1.9, .36), max(Abs(q.X)-.09, Abs(q.Z-1.5)-.5))
			return frescoFill(hermitageRock.Paint(l, q, n, c), frescoRed, cross+.04*Noise(q.Scale(14)))
		})
		hermitageBay(p, daubed, height, variant).Rough(.06, All(3.5), 3)
	default:
		hermitageBay(p, frescoPlaster(frescoBay(frescoSaints[variant]), variant, .17+.05*float64(variant%3)), height, variant)
	}
}

func hermitageLowWall(p *piece, variant int) {
	hermitageBay(p, frescoPlaster(frescoRoundel(frescoSaints[variant+1]), variant+20, .15), 2.3, variant+20)
}

// hermitageParapet is the wall on the viewer's side of a floor: a footing of squared stones that sinks into the dark.
func hermitageParapet(p *piece, seed int) {
	for i := range 6 {
		j, row := Jitter(i, seed+60), float64(i/2)
		stone := dimmed(hermitageRock, func(q Vec) float64 { return (.6 + .07*j.Y) * Step(2.4, -.5, q.Y+2.4*(.42-q.Z)) })
		joint := .25 * Jitter(i/2, seed).X
		x, half := (joint+Sides[i%2]*.95)/2, (.95-Sides[i%2]*joint)/2
		p.Box(World.At(x, row*.5, .15+.04*j.Z).Yaw(j.X*.04), half-.01, .24, .26, .035, stone).Rough(.03, All(5), 3)
	}
}

func hermitageFallenBlocks(p *piece, seed int) {
	for i, o := range []Vec{V(-.25, -.1, .2), V(.32, .12, .17), V(0, -.05, .56)} {
		j := Jitter(i, seed+11)
		p.Box(World.To(o).Yaw(j.X).Roll(j.Y*.25), .38, .26, .2, .03, hermitageRock).Rough(.035, All(5), 3)
	}
	hermitageFlakes(p, seed)
}

// hermitageFlakes is painted plaster that has come off a vault.
func hermitageFlakes(p *piece, seed int) {
	for i := range 10 {
		j, size := Jitter(i, seed+30), .2/(1+float64(i)*.25)
		pigment := [...]Vec{frescoLapis, frescoLime.Scale(.5), frescoRed, frescoOchre, frescoLime.Scale(.6)}[(i+seed)%5]
		flake := hermitageMarble.Painted(func(l, _, n, c Vec) Vec {
			return c.Mix(frescoFill(pigment, frescoOchre, Abs(l.X-.07)-.015), .85*Step(.7, .9, n.Z)).Scale(.55)
		})
		o := bearing(float64(i)*goldenAngle, .2+.05*float64(i))
		f := World.At(o.X, o.Y, .04).Yaw(j.Z * 3).Pitch(1.5 + j.X*.25)
		p.Plate(f, .025, .005, flake, Outline{-size, -size * .6, size, -size * .8, size * .6, size * .3, -size * .2, size * 1.2})
	}
}

// hermitageColumn has a twisted or a painted shaft. One that is short has been broken.
func hermitageColumn(p *piece, seed int, height float64) {
	shaft := hermitageMarble.Painted(func(l, q, _, c Vec) Vec {
		tooth, _ := fraction(math.Atan2(l.X, l.Y) / Tau * 7)
		paint := frescoFill(frescoRed, frescoOchre, Abs(Abs(q.Z-1.5)-.3-.2*Abs(tooth-.5))-.05)
		paint = frescoFill(paint, frescoLapis, Abs(q.Z-1.5)-.25-.2*Abs(tooth-.5))
		worn := Step(.2, .1, Fractal(q.Scale(3).Add(All(float64(seed))), 3))
		return c.Mix(paint, .9*worn*Step(2.3, 2.28, q.Z)*float64(seed%2))
	})
	p.Box(World.At(0, 0, .08).Yaw(Tau/8), .42, .42, .12, .03, hermitageRock).Rough(.02, All(6), 2)
	p.Ring(World.At(0, 0, .26), .3, .075, hermitageMarble)
	whole := height > 2
	p.Add(World.At(0, 0, height/2), height/2+.5, shaft, func(q Vec) float64 {
		top := q.Z - height/2
		if !whole {
			top = (top + .5*q.X*Sides[seed%2] + .3*q.Y + .1*Noise(q.Scale(7))) * .7
		}
		flute := .016 * Sin(math.Atan2(q.X, q.Y)*10+q.Z*9) * float64(1-seed%2)
		return max(Hypot(q.X, q.Y)-.28+.012*q.Z+flute, top, -q.Z-height/2)
	})
	if !whole {
		for i := range 5 {
			o := bearing(float64(i+seed)*1.1, .62)
			pebble(&p.Model, o.X, o.Y, .14/(1+float64(i)*.3), seed*9+i, hermitageMarble)
		}
		return
	}
	capital := hermitageMarble.Painted(func(l, _, _, c Vec) Vec { return c.Scale(1 - .7*Rosette(Abs(l.X)+Abs(l.Y)-.35, l.Z-.02, .17)) })
	p.Ring(World.At(0, 0, height-.05), .26, .05, hermitageMarble)
	p.Box(World.At(0, 0, height+.2).Yaw(Tau/8), .36, .36, .22, .02, capital).Warp(0, func(q Vec, d float64) float64 {
		return max(d, q.Sub(V(0, 0, .2)).Len()-.5)
	})
	p.Box(World.At(0, 0, height+.45).Yaw(Tau/8), .41, .41, .055, .015, hermitageRock)
}

// hermitageMosaic is a round of tesserae let into the floor: by variant a sun or a knotted cross.
func hermitageMosaic(p *piece, variant int) {
	const r, tessera = 1.28, .08
	p.shadowless = true
	stones := Matte(0, 0).Painted(func(l, _, _, _ Vec) Vec {
		across, ring := fraction(Hypot(l.X, l.Y) / tessera)
		d, count := (float64(ring)+.5)*tessera, 6*float64(ring)+3
		along, stone := fraction(math.Atan2(l.X, l.Y) / Tau * count)
		angle := (float64(stone) + .5) / count * Tau
		c := frescoFill(frescoLapis, frescoOchre, d-.55-.33*Cos(angle*8))
		if variant == 1 {
			c = frescoFill(frescoRed, frescoLime, Abs(frescoCross(d*Sin(angle), d*Cos(angle), .72))-.07)
		}
		c = frescoFill(frescoFill(c, frescoGold, d-.22), frescoRed.Mix(frescoLime, Step(0, .1, Sin(angle*16))), .98-d)
		c = frescoFill(c, frescoOchre, Abs(Abs(d-1.1)-.13)-.04).Mix(frescoUmber, Step(.3, .36, Fractal(l.Scale(2.2).Add(All(float64(variant))), 3)))
		return c.Mix(frescoUmber, .25).Scale((.42 + .25*Hash(stone, ring, 1)) * (1 - .5*Step(.3, .05, min(along, across))))
	})
	p.Add(World, r+.1, stones, func(q Vec) float64 { return max(Hypot(q.X, q.Y)-r, Abs(q.Z)-.015) })
}

// hermitageGreatFresco shows two saints with nothing between them: where the dragon was painted is clean plaster.
func hermitageGreatFresco(p *piece, _ int) {
	const half, height = 4.2, 4.
	painting := func(x, z float64) Vec {
		offset, _, _ := Cells(x/9, z/9, 20, 3)
		c := frescoFill(frescoLapis, frescoGold, frescoCross(offset.X, offset.Y, .13)*.45)
		peak, _ := fraction(x*.8 + .3*Sin(x*2))
		c = frescoInk(c, frescoGreen.Mix(frescoRed, Step(1.6, .7, z)*.5).Scale(1+.25*Sin(z*22+x*9)), z-1.7+Abs(peak-.5))
		c = frescoSaints[2].over(frescoSaints[3].over(c, (x-3.35)/1.15, (z-.75)/1.15), (x+3.25)/1.15, (z-.75)/1.15)
		c = frescoInk(c, frescoLime.Scale(1.25), frescoDragon(x+.3, z-.8))
		c = frescoFill(c, frescoRed.Mix(frescoOchre, Step(.3, .6, Sin(x*16)*Sin(z*16))), 3.65-z)
		return frescoFill(c, frescoDado(x, z), z-.62)
	}
	p.Box(World.At(0, 0, height/2), half, .35, height/2, .01, frescoPlaster(painting, 4, -.05))
	p.Box(World.At(0, .3, .05), half, .4, .12, .03, hermitageRock).Rough(.02, All(5), 2)
	for i := range 9 {
		j := Jitter(i, 33)
		p.Box(World.At(float64(i-4), 0, height+.12+.03*j.Z), .49, .48, .15, .03, hermitageRock).Rough(.04, All(4), 3)
	}
	for _, side := range Sides {
		var column piece
		hermitageColumn(&column, 0, 3.6)
		p.Join(column.Move(World.At(side*(half+.1), .3, 0)))
		for _, x := range []float64{1, 2.9} {
			hermitageTapers(p, V(side*x, .55, .17), .2, 5, int(x+side))
			p.mark(atlas.Lamp, V(side*x, .55, .5))
		}
	}
}
