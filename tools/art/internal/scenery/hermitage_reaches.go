package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the fifth region apart: what the brothers planted,
// where they kept their books, and where they sat to be corrected.

// hermitageCypress was planted under a hole cut for the sun.
func hermitageCypress(p *piece, seed int) {
	p.Lathe(World, hermitageMarble, Outline{.52, 0, .48, .22, .53, .3, .42, .3, .4, .2})
	p.Egg(World.At(0, 0, .29), .42, .42, .04, Hide)
	p.Cone(Vec{}, V(0, 0, 1), .08, .06, darkWood)
	green := foliage(0x244428, 0x5c8840)
	for i := range 9 + seed {
		t := float64(i) / float64(8+seed)
		clump(&p.Model, Jitter(i, seed).Scale(.04).Go(World.Z, .85+t*(1.8+.3*float64(seed))), .38-.28*t*t, leaf{.1, .04, .9}, i+seed*9, green)
	}
	p.mark(atlas.Daylight, V(0, .3, 0))
}

// hermitageHerbs have broken through the flags: by variant sage, immortelle and camomile.
func hermitageHerbs(p *piece, variant int) {
	green := foliage(0x3c6038, 0x88a868)
	bloom := []*Material{sagePurple, broomYellow, daisyWhite}[variant]
	for i := range 4 {
		o, r := bearing(float64(i+variant)*goldenAngle, .17*float64(i)), .27-.035*float64(i)
		clump(&p.Model, o.Go(World.Z, r*.5), r, leaf{.08, .04, .4}, variant*4+i, green)
		for k := range 5 {
			top := o.Add(Jitter(k, i+variant*4).Mul(V(r, r, .06))).Go(World.Z, r*1.7)
			p.Cone(top, top.Go(World.Z, .1/float64(1+3*variant)), .033, .022, bloom)
		}
	}
}

// hermitageShelves is a press of books, of which some are out.
func hermitageShelves(p *piece, seed int) {
	f := World.Yaw(.3 * Sides[seed])
	p.Box(f.At(0, -.2, 1), .72, .03, 1, .01, darkWood)
	for _, side := range Sides {
		p.Box(f.At(side*.72, 0, 1.03), .045, .25, 1.03, .01, Wood)
	}
	p.Plate(f.At(0, .2, 2), .03, .005, Wood, Outline{-.8, 0, .8, 0, 0, .32})
	bindings := []*Material{Leather, Matte(0x4468b0, 0x2c447c), Linen, Matte(0x587050, 0x3c5038), Matte(0xb08840, 0x806028)}
	for shelf := range 5 {
		board := f.At(0, 0, .1+.47*float64(shelf))
		p.Box(board, .72, .23, .025, .005, Wood)
		for i := range 10 {
			if shelf < 4 && Hash(i, shelf, seed) > .2 {
				half := .13 + .06*Hash(i, shelf, 9)
				p.Box(board.At(.13*float64(i)-.585, .09, half+.025).Roll(.07*Jitter(i, shelf).X), .052, .15, half, .015, bindings[int(Hash(i, shelf, seed+4)*5)])
			}
		}
	}
}

// hermitageLamp burns behind blue glass, so that the copyists could tell their colours.
func hermitageLamp(p *piece, _ int) {
	for i := range 3 {
		p.Tube(.022, .018, Iron, V(0, 0, .35), bearing(float64(i)*Tau/3, .2).Go(World.Z, .3), bearing(float64(i)*Tau/3, .26))
	}
	p.Tube(.026, .018, Iron, V(0, 0, .3), V(0, 0, 1.9), V(-.05, 0, 2), V(.35, 0, 1.7))
	bowl := World.At(.35, 0, 1.1)
	for i := range 3 {
		p.Cone(V(.35, 0, 1.7), bowl.Yaw(float64(i)*Tau/3).P(0, .15, .18), .008, .008, hermitageBrass)
	}
	p.Lathe(bowl, Glowing(0x5890ff, 1.6), Outline{.03, -.06, .13, .04, .16, .18})
	p.Ring(bowl.At(0, 0, .18), .16, .018, hermitageBrass)
	p.Egg(bowl.At(0, 0, .26), .035, .035, .08, Glowing(0xd8e8ff, 4))
	p.mark(atlas.Glow, bowl.O)
}

// hermitageStall is a brother's seat, or in variant 1 the Abbot's, under a canopy.
func hermitageStall(p *piece, variant int) {
	half, high := .38+.14*float64(variant), 1.5+.9*float64(variant)
	panel := Wood.Painted(func(_, q, _, c Vec) Vec {
		c = frescoFill(c, frescoUmber, Hypot(q.X, max(Abs(q.Z-high*.66)-high*.1, 0))-half*.7)
		return frescoFill(c, frescoGold, frescoCross(q.X, q.Z-high*.7, half*.45))
	})
	p.Box(World.At(0, .05, .06), half+.14, .42, .07, .02, hermitageMarble)
	p.Plate(World.At(0, -.25, 0), .04, .005, panel, Outline{-half, 0, half, 0, half, high, 0, high + .22, -half, high})
	p.Box(World.At(0, 0, .33), half, .24, .22, .02, darkWood)
	p.Box(World.At(0, .02, .57), half, .27, .03, .02, Wood)
	for _, side := range Sides {
		p.Box(World.At(side*half, 0, .5), .04, .29, .42, .03, Wood)
		p.Cone(V(side*half, -.25, 0), V(side*half, -.25, high+.1), .05, .045, darkWood)
		p.Ball(V(side*half, .26, .96), .06, Wood)
		if variant == 1 {
			p.Cone(V(side*half, .26, .9), V(side*half, .26, high), .04, .035, hermitageBrass)
		}
	}
	if variant == 1 {
		p.Lathe(World.At(0, 0, high), hermitageBrass, Outline{.66, 0, .66, .1, .5, .16, .42, .42, .2, .62, .04, .7})
		p.Cone(V(0, 0, high+.6), V(0, 0, high+1.1), .03, .03, Gold)
		p.Cone(V(-.14, 0, high+.94), V(.14, 0, high+.94), .03, .03, Gold)
	}
}
