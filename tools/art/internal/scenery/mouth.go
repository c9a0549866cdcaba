package scenery

import . "ponor/tools/art/internal/sculpt"

// mouth is the ponor itself: a ring of rock round the dark, a gantry across it, and the windlass at its right.
func mouth(p *piece, _ int) {
	const r = 2.9
	p.sink(r, 2.35, limestone(2, .8))
	mouthRim(p, r)
	span := World.Yaw(-.16)
	pulley := gantry(p, span, r+.55)
	drum := windlass(p, World.At(r+2.05, -.1, 0).Yaw(-.55))
	p.Cone(pulley.P(.18, 0, .28), drum, .035, .035, hemp)

	hang := pulley.P(-.33, 0, 0)
	level := V(hang.X, hang.Y, 0)
	p.Cone(hang, level, .042, .042, hemp)
	p.pit.Cone(level, level.Add(V(0, 0, -2.4)), .042, .042, dimmed(hemp, func(q Vec) float64 { return .85 * Step(-2.2, 0, q.Z) }))
	bell(p, span.At(-1.2, .05, 3.95), .16)

	// The stage from which one steps on to the rope.
	for i := range 6 {
		j := Jitter(i, 22)
		plank := World.At(j.X*.06, r+.95-.27*float64(i), .24).Yaw(j.Y * .03)
		p.Box(plank, .85, .122, .035, .012, Matte(0xa08458, 0x705838).Grained(V(3, 40, 40), .3))
	}
	for _, side := range Sides {
		p.Cone(V(side*.65, r+.95, .1), V(side*.65, r-.55, .12), .09, .09, darkWood)
		p.Cone(V(side*.85, r+.6, 0), V(side*.88, r+.6, 1.05), .06, .055, oldWood)
		p.Ring(World.At(side*.87, r+.6, .85), .06, .028, RedWool)
	}
}

// mouthRim rings the pit with rock: high at the back, low in front, and open at the stage.
func mouthRim(p *piece, r float64) {
	const n = 30
	for i := range n {
		j, angle := Jitter(i, 23), float64(i)*Tau/n
		o, back := bearing(angle, r+.38+.1*j.X), Step(.4, -1, Cos(angle))
		high := .27 + .14*j.Z + back*(.42+.25*j.Y)
		if Cos(angle) > .96 {
			high = .12
		}
		crag(&p.Model, V(o.X, o.Y, high*.35), V(.56+.12*j.Y, .46, high), i+300, fieldStone(i))
		if Cos(angle) > .9 {
			continue
		}
		o = bearing(angle+.1, r+.92+.1*j.Y)
		pebble(&p.Model, o.X, o.Y, .13+.06*j.X+.15*back, i+340, fieldStone(i+40))
		blades(&p.Model, bearing(angle, r+.95), 12, .4, i)
		if back > .3 && i%3 == 0 { // ivy spills over the edge
			for k := range 4 {
				o = bearing(angle+.07*Jitter(k, i).X, r+.25-.13*float64(k)).Add(V(0, 0, high*(1.35-.36*float64(k))))
				clump(&p.Model, o, .3-.03*float64(k), leaf{long: .08, wide: .06}, i+k, oakLeaves)
			}
		}
	}
}

// gantry carries a beam along the X of f on two trestles, and gives the frame of its pulley.
func gantry(p *piece, f Frame, half float64) Frame {
	const high = 4.2
	timber := Matte(0x94704a, 0x584028).Grained(V(30, 30, 2), .35)
	beam := func(a, b Vec, thick float64) {
		p.Box(Aim(a.Mix(b, .5), b.Sub(a), f.Y), thick, thick, b.Sub(a).Len()/2, .03, timber)
	}
	beam(f.P(-half-.3, 0, high), f.P(half+.3, 0, high), .16)
	for _, side := range Sides {
		x := side * half
		foot := f.At(x, 0, 0).Yaw(-.42) // turned, or one leg would hide the other
		for _, leg := range Sides {
			beam(foot.P(0, leg*1.2, 0), f.P(x-side*.25, -leg*.14, high+.5), .11)
		}
		beam(foot.P(-side*.08, -1, 1.6), foot.P(-side*.08, 1, 1.6), .07)
		beam(f.P(x-side*.1, 0, 2.7), f.P(x-side*1.5, 0, high), .08)
		beam(foot.P(-side*.14, -.6, 2.7), foot.P(-side*.14, .6, 2.7), .07)
		for i := range 3 {
			p.Ring(f.At(x-side*(.42+.08*float64(i)), 0, high).Roll(Tau/4), .2, .035, hemp)
		}
		hook := lantern(p, f.P(side*(half-1.75), .2, high-.85))
		p.Cone(hook, hook.Add(V(0, 0, .5)), .014, .014, Iron)
	}
	for i, x := range []float64{-2.4, -2.25, -.85, .75, .95, 2.3} { // a thread for each who has gone down
		j := Jitter(i, 24)
		p.Box(f.At(x, 0, high), .025, .175, .175, .03, RedWool)
		p.Tube(.026, .014, RedWool, f.P(x, .18, high-.1), f.P(x-.05, .2, high-.5), f.P(x+.15, .2, high-.8+.2*j.X))
	}
	shield := Matte(0xc8a870, 0x9c7c4c).Painted(func(l, _, _, c Vec) Vec { return c.Mix(Linear(0x901c14), thunderMark(l.X, l.Z, .3)) })
	p.Egg(f.At(0, .18, high+.2), .43, .06, .43, shield)

	pulley := f.At(.33, 0, high-.6)
	wheel(p, pulley, .33, 6)
	p.Box(pulley.At(0, .08, .25), .04, .015, .3, .01, Iron)
	return pulley
}

// windlass is a drum along the Y of f, with a spoked wheel in front. It gives where the rope leaves it.
func windlass(p *piece, f Frame) Vec {
	axle := f.At(0, 0, 1.1)
	p.Cone(axle.P(0, -.85, 0), axle.P(0, .95, 0), .08, .08, darkWood)
	for i := range 9 {
		p.Ring(axle.At(0, float64(i-4)*.1, 0).Pitch(Tau/4), .24, .055, hemp)
	}
	for _, end := range Sides {
		p.Lathe(axle.At(0, end*.5, 0).Pitch(Tau/4), Wood, Outline{.4, -.03, .4, .03})
		p.Box(f.At(0, end*.68, .07), .8, .09, .08, .02, darkWood)
		for _, side := range Sides {
			p.Cone(f.P(side*.62, end*.68, .1), axle.P(-side*.06, end*.68, .12), .07, .06, oldWood)
		}
	}
	wheel(p, axle.At(0, .88, 0), .78, 8)
	for i := range 8 {
		spoke := axle.At(0, .88, 0).Roll(float64(i) * Tau / 8)
		p.Cone(spoke.P(0, 0, .78), spoke.P(0, 0, 1), .03, .04, paleWood)
	}
	coil(p, f.P(.95, .1, 0), .28)
	p.Cone(f.P(.62, -.68, 0), f.P(.62, -.68, 2), .05, .04, oldWood)
	lantern(p, f.P(.62, -.68, 2.13))
	return axle.P(0, 0, .26)
}

// wheel turns about the Y of f.
func wheel(p *piece, f Frame, r float64, spokes int) {
	p.Add(f, r+.1, paleWood, func(q Vec) float64 { return max(Abs(Hypot(q.X, q.Z)-r+.04)-.05, Abs(q.Y)-.045) })
	p.Cone(f.P(0, -.06, 0), f.P(0, .08, 0), .08, .07, Iron)
	for i := range spokes {
		p.Cone(f.O, f.Roll(float64(i)*Tau/float64(spokes)).P(0, 0, r-.04), .03, .026, paleWood)
	}
}
