package scenery

import (
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var minesProps = []prop{
	{"wall_tall", 6, rockFadingAt(4.7), func(p *piece, v int) { mineFace(p, v, 3.2) }},
	{"wall_mid", 3, rockFadingAt(2.8), func(p *piece, v int) { mineFace(p, 21+v, 1.4) }},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), mineBench},
	{"boulder", 3, render.Prop, oreBlock},
	{"urn", 3, fine, oreCrate},
	{"urn_broken", 3, fine, brokenCrate},
	{"ore_chips", 4, render.Prop, oreChips},
	{"ore_heap", 1, render.Prop, func(p *piece, _ int) { oreLumps(p, V(0, 0, .08), .7, 44) }},
	{"silver_spar", 3, render.Prop, silverSpar},
	{"pit_prop", 2, render.Prop.Turned(.3), pitProp},
	{"fire_basket", 1, fine.Turned(.4), minersFire},
	{"cribbing", 1, render.Prop.Turned(.6), cribbing},
	{"rails", 3, render.Prop, rails},
	{"ore_cart", 2, render.Prop.Turned(.2), oreCart},
	{"miners_tools", 2, fine, minersTools},
	{"ingots", 1, fine.Turned(.5), ingots},
	{"smelter", 1, render.Prop.Turned(.3), smelter},
	{"winze", 1, render.Prop.Turned(.35), winze},
	{"silver_throne", 1, fine.Turned(.25), silverThrone},
	{"vitriol", 3, render.Prop, vitriol},
	{"leaching_vat", 2, render.Prop, leachingVat},
	{"wire_silver", 3, render.Prop, wireSilver},
	{"gnawed_bones", 3, render.Prop, gnawedBones},
	{"broken_tether", 1, render.Prop, brokenTether},
}

// oreCrate is, by variant, a shut crate, an open one of ore, or two small ones stacked.
func oreCrate(p *piece, variant int) {
	f := World.Yaw(.6 - .45*float64(variant*variant))
	switch variant {
	case 0:
		crate(p, f, .3)
	case 1:
		crate(p, f.Yaw(-.7), .27)
		oreLumps(p, V(0, 0, .55), .17, 6)
	default:
		crate(p, f, .26)
		crate(p, f.At(0, 0, .52).Yaw(.6), .17)
	}
}

// crate stands on f, and reaches half to each side.
func crate(p *piece, f Frame, half float64) {
	f = f.At(0, 0, half)
	p.Box(f, half-.025, half-.025, half-.025, .01, boards(0xb88c54, 0x8c6438))
	batten := Matte(0xe0bc80, 0xb89058)
	p.Box(f, half, half, half, .01, batten).Warp(0, func(q Vec, d float64) float64 {
		x, y, z := Abs(q.X), Abs(q.Y), Abs(q.Z)
		return max(d, half-.07-max(min(x, y), min(y, z), min(x, z)))
	})
	p.Box(f.Roll(Tau/8), .035, half-.005, half*1.2, .005, batten)
}

func brokenCrate(p *piece, variant int) {
	p.Box(World.Yaw(float64(variant)+.5).At(0, 0, .02), .26, .26, .02, .01, boards(0xb88c54, 0x8c6438))
	splinters(p, 7+variant, .45, paleWood, pitTimber)
}

// pitProp is a post with a lantern, whose top is lost in the dark.
func pitProp(p *piece, variant int) {
	p.vanish = 4.6
	side := Sides[variant]
	balk(&p.Model, Vec{}, V(side*.06, 0, p.vanish), .14)
	for _, z := range []float64{.45, 1.75} {
		p.Box(World.At(side*z*.013, 0, z), .155, .155, .04, .005, Iron)
	}
	for i := range 3 {
		o := bearing(float64(i)*2.1, .24)
		pebble(&p.Model, o.X, o.Y, .14, i+variant*3, oreRock(i, .8))
	}
	p.Cone(V(0, 0, 1.75), lantern(p, V(0, .42, 1.45)), .02, .016, Iron)
}

// minersFire is a fire basket on a cairn of spoil.
func minersFire(p *piece, _ int) {
	for i := range 3 {
		t := float64(i)
		hewn(&p.Model, World.At(0, 0, .12+.22*t).Yaw(t*.6), V(.3-.05*t, .3-.05*t, .12), oreRock(i, .8))
	}
	fireBasket(p, World.At(0, 0, .68))
}

// cribbing is logs laid crosswise round a fill of spoil.
func cribbing(p *piece, _ int) {
	for course := range 7 {
		f := World.At(0, 0, .1+.19*float64(course)).Yaw(float64(course%2)*Tau/4 + .04*Sin(float64(course)*5))
		for _, side := range Sides {
			balk(&p.Model, f.P(-.68, side*.44, 0), f.P(.68, side*.44, 0), .095)
		}
	}
	p.Box(World.At(0, 0, .55), .38, .38, .55, .05, oreRock(1, .3))
	oreLumps(p, V(0, 0, 1.15), .3, 9)
}

// rails are 2.4 m of track along X, which joins end to end. Variant 2 is torn up.
func rails(p *piece, variant int) {
	for i := range 4 {
		j := Jitter(i, variant+44)
		p.Box(World.At(.6*float64(i)-.9, j.X*.05, .02).Yaw(j.Y*(.08+.12*float64(variant))).Pitch(Tau/4), .1, .035, .62, .01, oldWood)
	}
	for _, side := range Sides {
		f, long := World.At(0, side*.36, .08), 1.2
		if variant == 2 {
			f, long = f.Yaw(side*.14+.08), .95+.15*side
		}
		p.Box(f, long, .035, .035, .01, wroughtIron)
	}
}

// oreCart is loaded, or in variant 1 has lost a wheel and spilled.
func oreCart(p *piece, variant int) {
	f := World.At(0, 0, .68-.1*float64(variant)).Pitch(.5 * float64(variant))
	tub := func(q Vec) float64 { return max(Abs(q.X)-.62-q.Z*.2, Abs(q.Y)-.36-q.Z*.15, Abs(q.Z)-.32) }
	p.Add(f, 1, boards(0xa07848, 0x6c4c2c), func(q Vec) float64 { return max(tub(q), -tub(q.Sub(V(0, 0, .35)))-.02) })
	p.Add(f, 1, wroughtIron, func(q Vec) float64 {
		return max(Abs(max(Abs(q.X)-.62-q.Z*.2, Abs(q.Y)-.36-q.Z*.15))-.035, Abs(q.Z)-.36, min(Abs(Abs(q.X)-.4)-.04, Abs(q.Z-.31)-.05))
	})
	for i := range 4 - variant {
		hub := f.At(Sides[i%2]*.38, Sides[i/2]*.41, -.42).Pitch(Tau / 4)
		p.Ring(hub, .2, .04, wroughtIron)
		p.Egg(hub, .2, .2, .025, darkWood)
		p.Ball(hub.O, .06, Steel)
	}
	for _, side := range Sides {
		oreLumps(p, f.P(side*.27, 0, .24), .27, 9+int(side))
	}
	if variant == 1 {
		oreLumps(p, V(.1, .8, .04), .4, 12)
	}
}

// minersTools are a hammer and pick left crossed, or a shovel and a pail.
func minersTools(p *piece, variant int) {
	a, b := World.At(0, 0, .04).Yaw(.9), World.At(0, 0, .09).Yaw(-.9)
	p.Cone(a.P(0, .5, 0), a.P(0, -.45, 0), .026, .03, paleWood)
	if variant == 1 {
		p.Box(a.At(0, -.6, 0), .15, .19, .015, .01, wroughtIron)
		p.Cone(a.P(-.1, .5, 0), a.P(.1, .5, 0), .026, .026, paleWood)
		pail(p, World.At(.3, -.3, 0), .17)
		return
	}
	p.Box(a.At(0, -.45, .02), .16, .065, .06, .015, Steel)
	p.Cone(b.P(0, .5, -.05), b.P(0, -.45, 0), .026, .03, paleWood)
	for _, side := range Sides {
		p.Tube(.045, .01, Steel, b.P(0, -.45, 0), b.P(side*.2, -.45, 0), b.P(side*.36, -.3, -.04))
	}
}

func ingots(p *piece, _ int) {
	for course := range 4 {
		for i := range 4 - course {
			f := World.At(.21*(float64(i)-1.5+.5*float64(course)), 0, .06+.115*float64(course)).Yaw(.08 * Jitter(i, course).X)
			p.Box(f, .09, .27, .055, .025, rawSilver)
		}
	}
	p.Box(World.At(.35, .5, .05).Yaw(1.1), .09, .27, .055, .025, rawSilver)
}
