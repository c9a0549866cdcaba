package scenery

import (
	"math"

	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the third region apart: what sour water leaves,
// what the richest vein puts forth, and where Iron Tooth was kept.

var (
	verdigrisCrust = Matte(0x58c8a8, 0x207868).Grained(All(14), .3).Shiny(.5, 30).Lit(0x30c0a0, .1)
	leadGlance     = Matte(0x8088a0, 0x484c60).Grained(All(8), .2).Shiny(.7, 30)
)

// vitriol has grown in knobs and candles under a drip.
func vitriol(p *piece, seed int) {
	for i := range 16 {
		j := Jitter(i, seed+12)
		o, r := bearing(float64(i+seed)*goldenAngle, .15*math.Sqrt(float64(i))), .2-.008*float64(i)
		p.Egg(World.To(o), r, r, r*.55, verdigrisCrust).Blend(.05).Rough(.02, All(14), 1)
		if i < 5 {
			p.Cone(o, o.Add(V(0, 0, .55-.08*float64(i)+.12*j.Z)), .075, .025, verdigrisCrust.Lit(0x60f0c8, .3)).Blend(.06).Rough(.02, All(16), 1)
		}
	}
	p.mark(atlas.Glow, V(0, 0, .3))
}

// leachingVat stands under a trough that no longer runs.
func leachingVat(p *piece, variant int) {
	staves := pitTimber.Painted(func(l, q, _, c Vec) Vec {
		across, _ := fraction(math.Atan2(l.X, l.Y) / Tau * 20)
		c = c.Scale(.4 + .7*Step(0, .2, min(across, 1-across)))
		return c.Mix(verdigrisCrust.A, .8*Step(.15, .4, Fractal(q.Mul(V(5, 5, .7)), 2)+.35*(q.Z-.5)))
	})
	p.Add(World, 1.2, staves, func(q Vec) float64 {
		return max(Abs(Hypot(q.X, q.Y)-.62-.06*q.Z)-.04, Abs(q.Z-.4)-.4)
	})
	p.Egg(World.At(0, 0, .62), .64, .64, .03, Matte(0x209080, 0x146058).Shiny(.8, 50).Lit(0x20a088, .12))
	for _, z := range []float64{.18, .62} {
		p.Ring(World.At(0, 0, z), .665+.06*z, .025, Iron)
	}
	side := Sides[variant]
	balk(&p.Model, V(side*.55, -.6, 0), V(side*.55, -.6, 1.45), .06)
	trough := World.At(side*.5, -.5, 1.45).Yaw(-side * .8).Pitch(.2)
	p.Box(trough, .14, .6, .09, .01, pitTimber).Warp(0, func(q Vec, d float64) float64 { return max(d, -max(Abs(q.X)-.09, -q.Z-.03)) })
	p.Box(trough, .09, .6, .02, .01, verdigrisCrust)
	p.Cone(trough.P(0, .6, 0), trough.P(0, .6, 0).Go(World.Z, -.5), .06, .012, verdigrisCrust)
}

// wireSilver has sprouted from a block of galena, and branches like a tree.
func wireSilver(p *piece, seed int) {
	for i := range 6 {
		j, half := Jitter(i, seed+52), .25-.028*float64(i)
		p.Box(World.To(bearing(float64(i)*goldenAngle, .1*float64(i))).At(0, 0, half*.7).Yaw(j.X*2).Roll(j.Y*.3), half, half, half, .01, leadGlance)
	}
	var sprout func(f Frame, long, r float64, n int)
	sprout = func(f Frame, long, r float64, n int) {
		j := Jitter(n, seed+8)
		end := f.At(0, 0, long)
		p.Tube(r, r*.7, rawSilver, f.O, f.P(j.X*long*.4, j.Y*long*.3, long/2), end.O)
		if r < .025 {
			p.Ring(end.At(.05, 0, 0).Pitch(Tau/4), .05, .013, rawSilver)
			return
		}
		for k, side := range Sides {
			sprout(end.Yaw(.7*j.Z).Roll(side*(.5+.2*j.X*side)), long*(.75+.1*j.Y*side), r*.68, 2*n+k)
		}
	}
	sprout(World.At(0, 0, .3), .55+.07*float64(seed), .09, 1)
	p.mark(atlas.Glow, V(0, 0, .9))
}

// gnawedBones were a pit pony, or the man who led it.
func gnawedBones(p *piece, seed int) {
	f := World.Yaw(float64(seed)*1.1 + .6)
	if seed == 1 {
		skull(p, World.At(.2, .2, .1).Pitch(-.4))
	} else {
		ribs(p, f, 5)
	}
	for i := range 5 {
		j := Jitter(i, seed+71)
		bone := World.At(j.X*.55, j.Y*.4, .04).Yaw(j.Z * 3)
		p.Cone(bone.P(-.17, 0, 0), bone.P(.17, 0, 0), .028, .02, Bone)
		p.Egg(bone.At(-.19, 0, 0), .04, .06, .04, Bone)
	}
}

// brokenTether is the post that held Iron Tooth, with his collar burst beside it.
func brokenTether(p *piece, _ int) {
	for i := range 7 {
		crag(&p.Model, bearing(float64(i)*.9, .6).Go(World.Z, .15), V(.36, .3, .28), i+90, leadGlance)
	}
	post := World.Roll(.16)
	p.Cone(Vec{}, post.P(0, 0, 2.5), .36, .3, pitTimber).Rough(.04, V(12, 12, 2), 2).Cut(V(.25, .25, .2), .3).Cut(V(-.3, .2, .75), .26)
	for _, z := range []float64{.7, 1.1, 2.25} {
		p.Ring(post.At(0, 0, z), .36, .055, wroughtIron)
	}
	ironChain(p, 13, .085, post.P(.2, .35, 1.1), V(.8, .7, .1), V(1.2, .3, .05), V(1.6, 1, .08))
	collar := World.At(1.75, 1.45, .1)
	p.Ring(collar, .42, .075, wroughtIron).Cut(V(-.3, .3, 0), .22)
	for i := range 6 {
		spike := collar.Yaw(.2 + .85*float64(i))
		p.Cone(spike.P(0, .45, 0), spike.P(0, .68, .1), .05, .008, Steel)
	}
	for i := range 4 {
		skull(p, World.To(bearing(float64(i)*.5-1.3, 1.05)).At(0, 0, .12).Yaw(Jitter(i, 3).X*.6).Pitch(-.4))
	}
	p.Cone(post.P(0, 0, 2.3), lantern(p, V(-.4, .25, 2)), .025, .02, Iron)
}
