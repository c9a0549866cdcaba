package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the first region apart: what falls in from the
// wood above, what spiders leave, what water grows, and what mourners built.

var (
	spun      = Matte(0xe4e0d8, 0xa8a4a8).Grained(V(6, 6, 70), .5).Lit(0xc8ccd0, .05)
	moonmilk  = Matte(0xf4f0e4, 0xc4bca8).Grained(V(16, 16, 2), .3).Shiny(.5, 40)
	mossyBark = bark.Painted(func(_, p, n, c Vec) Vec {
		return c.Scale(1.3).Mix(Linear(0x64842c), Step(.45, .85, n.Z+.7*Fractal(p.Scale(2.5), 3)))
	})
)

// sapling has taken root where a crack in the roof lets the day in.
func sapling(p *piece, seed int) {
	for i := range 3 {
		top := Jitter(i, seed+4).Mul(V(.4, .3, 0)).Add(V(0, 0, 1.35-.3*float64(i)))
		p.Tube(.03, .012, bark, Vec{}, V(0, 0, top.Z*.6), top)
		clump(&p.Model, top, .26, leaf{.1, .06, .1}, seed*3+i, vineLeaves)
	}
	flowers(p, 3-seed)
	p.mark(atlas.Daylight, Vec{})
}

// fallenBeech came down the shaft in a flood, roots and all.
func fallenBeech(p *piece, variant int) {
	f := World.Yaw(Tau/4 + .3*Sides[variant])
	butt, tip := f.P(0, -1.15*Sides[variant], .32), f.P(0, 1.25*Sides[variant], .2)
	p.Cone(butt, tip, .34, .2, mossyBark).Rough(.04, V(9, 9, 1.5), 2)
	crown := Aim(butt, butt.Sub(tip), World.Z)
	for i := range 8 {
		root, j := crown.Yaw(float64(i)*Tau/8), Jitter(i, variant+30)
		p.Tube(.12, .015, mossyBark, butt, root.P(0, .35, .25), root.P(j.X*.2, .7+.15*j.Y, .3+.2*j.Z))
	}
	for i := range 3 {
		o, j := butt.Mix(tip, .35+.25*float64(i)), Jitter(i, variant+40)
		p.Tube(.07, .02, mossyBark, o, o.Add(V(j.X*.2, j.Y*.3, .45)), o.Add(V(j.X*.6, j.Y*.4, .7)))
		p.Egg(World.To(o).At(.1, .26, -.02), .15, .12, .03, Matte(0xe0a050, 0xa86028))
	}
}

func fallenLeaves(p *piece, seed int) {
	p.shadowless = true
	browns := []*Material{Matte(0xc88430, 0xa86024), Matte(0xd8b040, 0xb08428), Matte(0x8c4420, 0x6c3418)}
	for i := range 44 {
		j := Jitter(i, seed+20)
		at := bearing(j.X*9, Hash(i, seed, 3)*.85)
		p.Egg(World.At(at.X, at.Y, .03).Yaw(j.Y*3).Roll(j.Z*.35), .04, .075, .01, browns[i%3])
	}
}

// hungWeb is spun upright between two stalagmites.
func hungWeb(p *piece, seed int) {
	f := World.Yaw(.3 * Sides[seed])
	for i, side := range Sides {
		spire(&p.Model, f.P(side*.95, 0, 0), 2.1-.3*float64((i+seed)%2), .24)
	}
	var net Model
	spin(&net, seed, .008)
	p.Join(net.Scale(.85).Move(f.At(0, 0, 1.05).Pitch(Tau / 4)))
}

// cocoon is what a spider is saving: by variant, somebody standing, a beast, and somebody lying.
func cocoon(p *piece, variant int) {
	f := []Frame{World.At(0, 0, .75).Roll(.14), World.At(0, 0, .34).Roll(1.2), World.At(0, 0, .24).Yaw(.7).Roll(-1.45)}[variant]
	p.Egg(f, .27, .24, .68, spun).Rough(.03, V(3, 3, 18), 2)
	p.Egg(f.At(0, 0, .35), .3, .25, .26, spun).Blend(.1)
	if variant == 1 {
		for _, side := range Sides {
			p.Tube(.05, .012, Hide, f.P(-.1, side*.1, .6), f.P(-.4, side*.25, .75), f.P(-.5, side*.3, .45))
		}
	} else {
		skull(p, f.At(0, .06, .72).Pitch(-.3))
	}
	for i := range 9 {
		p.Cone(f.P(0, 0, .6*Jitter(i, variant).Z), bearing(float64(i)*goldenAngle, .75), .012, .004, spun)
	}
}

// spiderEggs are lit from within.
func spiderEggs(p *piece, seed int) {
	shell := Flesh(0xc8a0e8, 0x7848a8, .5).Lit(0xb060f0, .22)
	p.Egg(World, .45, .4, .07, spun).Rough(.04, All(8), 2)
	for i := range 7 + seed {
		j, r := Jitter(i, seed+14), .15-.009*float64(i)
		p.Egg(World.To(bearing(float64(i)*goldenAngle, .04*float64(i)+.05)).At(0, 0, r+.02*j.Z), r, r, r*1.2, shell)
	}
	p.mark(atlas.Glow, V(0, 0, .25))
}

// dripColumn is a stalagmite that has met its stalactite, and goes up into the dark.
func dripColumn(p *piece, seed int) {
	p.vanish = 4.4
	waist := 1.7 + .3*float64(seed)
	p.Cone(Vec{}, V(0, 0, waist), .5, .2, moonmilk).Rough(.05, V(12, 12, 1.5), 2)
	p.Cone(V(0, 0, 4.6), V(0, 0, waist), .55, .2, moonmilk).Blend(.2).Rough(.05, V(12, 12, 1.5), 2)
	for tier := range 3 {
		z, r := .45+float64(tier)*(waist-.5)/2.4, .52-.1*float64(tier)
		p.Egg(World.At(0, 0, z), r, r, .13, moonmilk).Blend(.14)
		for i := range 12 {
			top := bearing(float64(i)*Tau/12, r-.05).Add(V(0, 0, z))
			p.Cone(top, top.Add(V(0, 0, -.25-.2*Hash(i, tier, seed))), .06, .012, moonmilk).Blend(.04)
		}
	}
	p.Egg(World, .72, .68, .16, moonmilk).Blend(.2).Rough(.05, All(6), 2)
}

// dogtooth is a cluster of calcite crystals.
func dogtooth(p *piece, seed int) {
	spar := Matte(0xdcf4fc, 0x84b8d8).Shiny(.9, 50).Lit(0x80d0f0, .2)
	pebble(&p.Model, 0, 0, .2, seed, moonmilk)
	for i := range 8 {
		long := .8 - .07*float64(i)
		f := Aim(V(0, 0, .05), bearing(float64(i+seed)*goldenAngle, .16*float64(i)).Add(World.Z), World.Y).Yaw(float64(i))
		p.Add(f, long, spar, func(q Vec) float64 {
			across := max(Abs(q.X), Abs(q.X)*.5+Abs(q.Y)*.87)
			return max(across-long*.13, (across*2.6+q.Z-long)*.36, -q.Z)
		})
	}
	p.mark(atlas.Glow, V(0, 0, .35))
}

// dragonsEgg is hatched, in a nest of bones.
func dragonsEgg(p *piece, _ int) {
	shell := Matte(0xe8c890, 0xd0a060).Shiny(.4, 30).Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(Linear(0x983018), Step(.25, .4, Noise(l.Scale(6))))
	})
	half := func(f Frame, rim float64) {
		p.Add(f, 1.3, shell, func(q Vec) float64 {
			jag := rim + .22*Noise(V(q.X*5, q.Y*5, 0)) - .35*q.Y
			return .6 * max(Abs(q.Mul(V(1, 1, .75)).Len()-.8)-.035, q.Z-jag)
		})
	}
	half(World.At(0, 0, .95), .25)
	half(World.At(1.35, .5, .1).Roll(2.7), -.35)
	p.Egg(World.At(0, 0, .6), .62, .62, .15, Glowing(0xff7020, 1.2))
	for i := range 26 {
		j := Jitter(i, 33)
		bone := World.To(bearing(float64(i)*Tau/13, .85+.2*j.X)).At(0, 0, .08+.14*float64(i/13)).Yaw(float64(i)*Tau/13 + j.Y*.6)
		p.Cone(bone.P(-.4, 0, 0), bone.P(.4, 0, .1*j.Z), .04, .03, Bone)
	}
	skull(p, World.At(-.7, .95, .15).Pitch(-.4))
	p.mark(atlas.Lamp, V(0, 0, 1))
}

// cairn is a heap of stones for one of the Knez's men, with his spear and a candle.
func cairn(p *piece, seed int) {
	for i := range 20 {
		o := onSphere(i, 36).Mul(V(.5, .45, .55))
		crag(&p.Model, o, V(.22, .19, .13), seed*20+i, fieldStone(i+seed))
	}
	spear := World.At(-.1, -.1, .4).Roll(.18 * Sides[seed])
	p.Cone(spear.O, spear.P(0, 0, 1.4), .024, .02, oldWood)
	p.Cone(spear.P(0, 0, 1.4), spear.P(0, 0, 1.7), .05, .005, Steel)
	p.Cone(spear.P(0, 0, 1.3), spear.P(.14, .04, .9), .03, .06, RedWool).Flat(.3)
	p.Cone(V(.15, .15, .55), V(.15, .15, .82), .04, .035, Linen)
	p.Egg(World.At(.15, .15, .92), .035, .035, .07, Glowing(0xffb850, 3))
	p.mark(atlas.Lamp, V(.15, .15, .92))
}
