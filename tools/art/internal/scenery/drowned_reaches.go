package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the second region apart: what grows where the
// rusalkas dance, and what is left of a village that the river took.

// whiteWillow is a pollard that has grown pale without the sun.
func whiteWillow(p *piece, seed int) {
	leaves := []*Material{Matte(0xd0e0d8, 0x98b4b0).Lit(0xa8c8d8, .1), Matte(0x90b0a8, 0x648480).Lit(0x88a8b8, .06)}
	head := V(.15*Sides[seed], 0, 1.7)
	p.Cone(Vec{}, head, .3, .19, sodden).Rough(.05, V(12, 12, 2), 2)
	p.Ball(head, .3, sodden).Blend(.15).Rough(.06, All(7), 2)
	for i := range 5 {
		out := bearing(float64(i)*1.3+float64(seed), 1)
		p.Tube(.13, .03, sodden, V(0, 0, .35), out.Scale(.3), out.Scale(.7))
	}
	for i := range 26 {
		j := Jitter(i, seed+6)
		out := bearing(float64(i)*goldenAngle, .85+.3*j.X)
		// The withies on the viewer's side are short, to leave the trunk in sight.
		tip := out.Add(V(head.X, 0, 1+.35*j.Y+.7*max(out.Y, 0)))
		withy := []Vec{head, head.Go(out, .3).Go(World.Z, 1.5), V(tip.X, tip.Y, 3.2), tip}
		p.Tube(.022, .008, sodden, withy...)
		for k := range 12 {
			o := Bezier(withy, .35+.058*float64(k))
			p.Cone(o, o.Add(Jitter(k, i).Scale(.06)).Go(World.Z, -.17), .032, .008, leaves[(i+k/5)%2])
		}
	}
}

// bogCotton has heads that shine.
func bogCotton(p *piece, seed int) {
	stem, down := Matte(0x789c90, 0x486c68), Matte(0xe0ecff, 0xb0c4e8).Lit(0xa0c0ff, .45)
	for i := range 18 {
		j := Jitter(i, seed+27)
		root, top := V(j.X*.3, j.Y*.2, 0), V(j.X*.6, j.Y*.4, .5+.2*j.Z)
		p.Tube(.016, .007, stem, root, root.Go(World.Z, .4), top)
		if i%2 == 0 {
			p.Cone(top, top.Add(V(.1, 0, -.02)), .05, .015, down)
		}
	}
	p.mark(atlas.Glow, V(0, 0, .45))
}

// sunkenRoof is a house in the silt to its eaves, with half of its slabs gone.
func sunkenRoof(p *piece, variant int) {
	side := Sides[variant]
	f := World.Yaw(.45 * side).Roll(.07 * side)
	slabs := riverRock(variant, 1.5)
	p.Plate(f.Yaw(Tau/4), .95, .005, darkWood, Outline{-.7, 0, .7, 0, 0, .85})
	masonry(&p.Model, f.At(-side*1.05, 0, 0), 1.7, squarely, func(q Vec) float64 {
		window := max(Abs(q.Y)-.14, Abs(q.Z-.5)-.17)
		return max(Abs(q.X)-.14, (q.Z-1.3+Abs(q.Y)*1.25)*.62, -q.Z-.1, -window)
	})
	p.Cone(f.P(-1.1, 0, 1.15), f.P(1.25, 0, 1.15), .06, .06, sodden)
	for _, face := range Sides {
		for i := range 6 {
			x := side * (.38*float64(i) - .75)
			p.Cone(f.P(x, face*.95, 0), f.P(x, 0, 1.17), .045, .045, sodden)
			for row := range min(5, 8-i-i/3) {
				j, up := Jitter(i, row+variant*9), .1+.2*float64(row)
				slab := f.At(x-side*.16*float64(row%2), face*(1-up*.93), up*1.17+.07).Pitch(face * (.72 + .06*j.X))
				p.Box(slab.Yaw(j.Y*.08), .185, .19, .022, .01, dimmed(slabs, func(Vec) float64 { return .9 + .15*j.Z }))
			}
		}
	}
	pier(&p.Model, f.At(-side*.5, -.15, 1.35), .2, .2, .45)
	p.Box(f.At(-side*.5, -.15, 1.8), .11, .11, .02, .01, Pitch)
	hangWeed(&p.Model, f.P(side*.95, .06, 1.12), 5, .6, variant)
}

// wattle is a length of garden fence that the flood has leaned on.
func wattle(p *piece, seed int) {
	f := World.Yaw(.4 * float64(seed-1)).Pitch(-.12)
	for i := range 5 {
		x := .4 * float64(i-2)
		p.Cone(f.P(x, 0, 0), f.P(x+.05*Jitter(i, seed).X, 0, .95+.15*Jitter(i, seed).Z), .045, .035, sodden)
	}
	for row := range 8 {
		z := .12 + .09*float64(row)
		for i := range min(4, 9-row-seed%2) {
			x := .4 * float64(i-2)
			p.Tube(.03, .03, sodden, f.P(x, .06*Sides[(i+row)%2], z), f.P(x+.4, -.06*Sides[(i+row)%2], z))
		}
	}
	hangWeed(&p.Model, f.P(-.4+.2*float64(seed), .12, .72), 4, .45, seed)
}

// ferryStage is the landing on the far bank, with a bell to call the boat.
func ferryStage(p *piece, _ int) {
	for i := range 11 {
		j := Jitter(i, 61)
		if i != 8 {
			p.Box(World.At(.29*float64(i-5), j.X*.06, .5).Yaw(j.Y*.04), .13, .75, .035, .01, sodden.Grained(V(30, 3, 30), .35))
		}
	}
	for _, side := range Sides {
		p.Cone(V(-1.55, side*.55, .4), V(1.55, side*.55, .4), .07, .07, darkWood)
		for i := range 3 {
			o := V(1.4*float64(i-1), side*.75, 0)
			p.Cone(o, o.Go(World.Z, .85), .11, .1, sodden).Rough(.02, V(14, 14, 3), 2)
			p.Ring(World.To(o).At(0, 0, .66), .12, .03, hemp)
		}
		p.Cone(V(side*.85, -.65, 0), V(side*.8, -.65, 2.9), .11, .08, sodden)
		p.Cone(V(side*.8, -.65, 2.2), V(side*.35, -.65, 2.75), .045, .045, sodden)
		hangWeed(&p.Model, V(side*.9, -.55, 2.75), 4, .8, int(side))
	}
	p.Cone(V(-1.4, -.65, 2.75), V(1.4, -.65, 2.8), .09, .08, sodden)
	p.Lathe(World.At(0, -.65, 2.68), Bronze, Outline{.3, -.52, .21, -.38, .17, -.1, .06, 0})
	p.Cone(V(0, -.65, 2.2), V(.05, -.6, 1.1), .022, .022, hemp)
	p.Cone(V(1.3, -.65, 2.75), lantern(p, V(1.3, -.65, 2.2)), .015, .015, Iron)
	coil(p, V(-.8, .1, .55), .28)
}
