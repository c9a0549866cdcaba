package scenery

import (
	"math"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var drownedProps = []prop{
	{"wall_tall", 5, rockFadingAt(4.6), func(p *piece, v int) { riverCliff(p, v, 3.7) }},
	{"wall_mid", 4, rockFadingAt(2.5), func(p *piece, v int) { riverCliff(p, 20+v, 1.7) }},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), riverBank},
	{"boulder", 3, render.Prop, riverBoulder},
	{"urn", len(creels), fine, creel},
	{"urn_broken", len(creels), fine, brokenCreel},
	{"river_stack", 2, render.Prop, riverStack},
	{"mussels", 3, render.Prop, mussels},
	{"rushes", 3, wispy, rushes},
	{"wisp_lily", 3, render.Prop, wispLily},
	{"driftwood", 3, render.Prop, driftwood},
	{"cresset", 1, fine, cresset},
	{"loaf_candle", 1, fine, loafCandle},
	{"soul_pots", 2, fine, soulPots},
	{"mooring", 2, render.Prop, mooring},
	{"drying_net", 1, wispy.Turned(-.25), dryingNet},
	{"wreck", 1, render.Prop.Turned(.4), wreck},
	{"millstone", 2, render.Prop, millstone},
	{"sunken_bell", 1, render.Prop, sunkenBell},
	{"mill_wheel", 1, render.Prop.Turned(.35), millWheel},
	{"white_willow", 2, wispy, whiteWillow},
	{"bog_cotton", 3, wispy, bogCotton},
	{"sunken_roof", 2, render.Prop, sunkenRoof},
	{"wattle", 3, render.Prop, wattle},
	{"ferry_stage", 1, render.Prop.Turned(.25), ferryStage},
}

var (
	sodden = Matte(0x9c8868, 0x5c5040).Grained(V(30, 30, 3), .35).Shiny(.2, 25).Painted(slimed)
	wicker = Matte(0xe0bc74, 0xb08848).Painted(func(l, _, _, c Vec) Vec {
		return c.Scale(.75 + .5*Sin(l.Z*52)*Sin(math.Atan2(l.X, l.Y)*8))
	})
	fishScale = Metal(0xd8e4e8, 0x88a0a8).Lit(0x8098a0, .2)
)

// slimed paints green what has lain low in the water.
func slimed(_, p, _, c Vec) Vec {
	return c.Mix(Linear(0x38643c), .8*Step(.3, -.05, p.Z*.45+Fractal(p.Scale(2.5), 3)))
}

// creels are the profiles of a fish basket, an eel trap and a wide pannier.
var creels = [...]Outline{
	{.2, 0, .3, .2, .31, .42, .26, .58, .22, .58, .2, .48},
	{.3, 0, .31, .25, .22, .6, .08, .82, .13, .94},
	{.24, 0, .36, .4, .32, .4, .3, .32},
}

func creel(p *piece, variant int) {
	profile := creels[variant]
	p.Lathe(World, wicker, profile)
	p.Ring(World.At(0, 0, profile[len(profile)-3]), profile[len(profile)-4]+.02, .03, Leather)
	if variant == 1 {
		p.Ring(World.At(0, 0, .25), .31, .025, Leather)
		return
	}
	for i := range 3 {
		fish(p, World.At(.11*float64(i-1), .04*float64(i%2), profile[len(profile)-1]+.08).Roll(.55*float64(i)-.5))
	}
}

// fish has its tail up the Z of f.
func fish(p *piece, f Frame) {
	p.Egg(f, .065, .035, .18, fishScale)
	p.Plate(f.At(0, 0, .14), .015, .01, fishScale, Outline{0, 0, .08, .14, 0, .1, -.08, .14})
}

func brokenCreel(p *piece, variant int) {
	p.Lathe(World, wicker, creels[variant]).Warp(0, func(q Vec, d float64) float64 {
		return max(d, -d-.035, (q.Z-.14-.08*Sin(math.Atan2(q.X, q.Y)*8)+q.Y*.35)*.5)
	})
	for i := range 8 {
		j := Jitter(i, variant+30)
		o := bearing(float64(i)*.8, .45).Add(V(0, 0, .02))
		p.Cone(o, o.Add(V(j.X*.2, j.Y*.2, 0)), .016, .012, wicker)
	}
	fish(p, World.At(.3*float64(variant-1), .42, .05).Yaw(1.2+float64(variant)*.4).Pitch(Tau/4))
}

// mussels lie in a drift, some open.
func mussels(p *piece, seed int) {
	shell, nacre := Matte(0x485878, 0x283048).Shiny(.8, 30), Matte(0xd8e0dc, 0xa8b0c8).Shiny(.5, 30)
	for i := range 22 {
		j := Jitter(i, seed+4)
		f := World.Yaw(float64(seed)-1).At(j.X*.6, j.Y*.2+.15*Sin(j.X*4), .03).Yaw(j.Z * 3).Pitch(j.Y * .4)
		p.Egg(f, .05, .095, .035, [...]*Material{shell, shell, shell, nacre}[i%4])
	}
}

// rushes have grown pale without the sun.
func rushes(p *piece, seed int) {
	stem := Matte(0xa0b878, 0x5c8450)
	for i := range 15 {
		j := Jitter(i, seed+17)
		root, high := V(j.X*.25, j.Y*.2, 0), .75+.35*j.Z
		tip := root.Scale(2.3).Add(V(.1, 0, high))
		p.Tube(.02, .008, stem, root, root.Add(V(0, 0, high*.8)), tip)
		if i%4 == 0 {
			p.Cone(tip, tip.Add(V(j.X*.04, 0, .13)), .03, .026, Leather)
		}
	}
}

// wispLily is a water lily that shines.
func wispLily(p *piece, seed int) {
	petal := Flesh(0xc8f0c0, 0x90d098, .2).Lit(0x98ff90, .45)
	for i := range 6 {
		j := Jitter(i, seed+22)
		f, r := World.To(bearing(float64(i)*goldenAngle+float64(seed), .2*math.Sqrt(float64(i*2)))), .2+.05*j.X
		p.Egg(f.At(0, 0, .03).Yaw(j.Y*3), r, r, .025, riverWeed).Cut(V(r, 0, 0), r*.35)
		if i > seed {
			continue
		}
		heart, size := f.P(0, 0, .28-.08*float64(i)), .2-.035*float64(i)
		p.Cone(f.O, heart, .018, .018, riverWeed)
		p.Ball(heart.Add(V(0, 0, .06)), size*.3, Glowing(0xf8ffb0, 3))
		for k := range 8 {
			p.Cone(heart, heart.Add(bearing(float64(k)*Tau/8, size)).Add(V(0, 0, size*(.35+.4*float64(k%2)))), size*.25, .012, petal)
		}
	}
	p.mark(atlas.Glow, V(0, 0, .3))
}

func driftwood(p *piece, seed int) {
	bleached := Matte(0xb8ac90, 0x78705c).Grained(V(30, 30, 3), .45)
	f := World.Yaw(float64(seed)*.6 - .6)
	p.Tube(.13, .05, bleached, f.P(-.7, 0, .1), f.P(-.2, .3, .1), f.P(.3, -.25, .14), f.P(.9, .05, .05))
	for i := range 4 {
		j := Jitter(i, seed+33)
		p.Tube(.06, .012, bleached, f.P(-.7, 0, .1), f.P(-.9, j.X*.15, .1), f.P(-1+j.Z*.1, j.X*.5, .22+j.Y*.2))
	}
	p.Tube(.06, .015, bleached, f.P(.05, 0, .1), f.P(.3, .1, .35), f.P(.6, .2, .36))
	p.Egg(f.At(-.25, .13, .1), .14, .2, .14, riverWeed).Rough(.04, V(20, 5, 5), 1)
}

// cresset is a night fisher's fire basket, swung out from a stake.
func cresset(p *piece, _ int) {
	p.Tube(.07, .045, sodden, V(-.15, 0, 0), V(-.3, 0, .7), V(-.25, 0, 1.45))
	p.Tube(.025, .025, Iron, V(-.25, 0, .7), V(.1, 0, .7), V(.15, 0, 1.05))
	p.Ring(World.At(-.25, 0, .72), .07, .025, hemp)
	fireBasket(p, World.At(.15, 0, 1.05))
	for i := range 4 {
		o := bearing(float64(i)*1.6, .2)
		cobble(&p.Model, o.X-.12, o.Y, .14, i, riverRock(i, 1.4))
	}
}

// fireBasket is a burning cage of iron that stands on f.
func fireBasket(p *piece, f Frame) {
	p.Ring(f.At(0, 0, .22), .22, .02, Iron)
	for i := range 7 {
		rib := f.Yaw(float64(i) * Tau / 7)
		p.Tube(.018, .014, Iron, f.O, rib.P(0, .22, .02), rib.P(0, .24, .34))
		p.Ball(rib.P(0, .1, .16), .075, Glowing(0xff6018, .6+2*Hash(i, 1, 1)))
	}
	p.mark(atlas.Fire, f.P(0, 0, .22))
}

// loafCandle was set afloat to find someone drowned: it stops where the body lies.
func loafCandle(p *piece, _ int) {
	p.Lathe(World, paleWood, Outline{.24, 0, .33, .07, .29, .07, .24, .04})
	p.Egg(World.At(0, 0, .1), .21, .21, .12, Matte(0xd89c50, 0xa86c30))
	p.Cone(V(0, 0, .2), V(0, 0, .46), .036, .03, Linen.Lit(0xffb060, .35))
	p.Egg(World.At(0, 0, .55), .028, .028, .065, Glowing(0xffc050, 4))
	p.mark(atlas.Lamp, V(0, 0, .55))
}

// soulPots are turned upside down: the Vodenjak keeps a soul under each.
func soulPots(p *piece, variant int) {
	glaze := Matte(0x4c84c0, 0x305890).Shiny(.6, 40).Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(Linear(0xf0e0b8), Step(.03, .018, Abs(l.Z-.2-.025*Sin(math.Atan2(l.X, l.Y)*8))))
	})
	for i := range 2 + variant {
		o := bearing(float64(i)*goldenAngle+float64(variant), .42*math.Sqrt(float64(i)))
		f, s := World.At(o.X, o.Y, .05).Pitch(-.25), 1.4-.2*float64(i)
		p.Lathe(f, glaze, Outline{.17 * s, 0, .14 * s, .05, .17 * s, .15 * s, .11 * s, .33 * s})
		p.Ring(f.At(.19*s*Sides[i%2], 0, .17*s).Pitch(Tau/4), .07*s, .02, glaze)
		p.Egg(World.At(o.X, o.Y+.04, .02), .17*s, .17*s, .04, soulLight)
	}
	p.mark(atlas.Glow, V(0, .2, .1))
}
