package scenery

import (
	"ponor/internal/atlas"
	"ponor/tools/art/internal/render"
	. "ponor/tools/art/internal/sculpt"
)

var rootsProps = []prop{
	{"wall_tall", 6, rockFadingAt(5), func(p *piece, v int) { rootsCliff(p, v, 4.2) }},
	{"wall_mid", 3, rockFadingAt(2.8), func(p *piece, v int) { rootsCliff(p, 20+v, 2.2) }},
	{"wall_low", 4, unrimmed(rockFadingAt(0)), rootsLedge},
	{"boulder", 3, render.Prop, rootsBoulder},
	{"urn", 3, fine, func(p *piece, v int) { rootsPod(p, v, false) }},
	{"urn_broken", 3, fine, func(p *piece, v int) { rootsPod(p, v, true) }},
	{"roots_pillar", 2, render.Prop, rootsPillar},
	{"roots_knee", 3, render.Prop, rootsKnee},
	{"roots_amber", 3, render.Prop, rootsAmber},
	{"roots_foxfire", 3, render.Prop, rootsFoxfire},
	{"roots_fern", 3, render.Prop, rootsFern},
	{"roots_wool", 2, fine, rootsWool},
	{"roots_skull", 2, fine, rootsSkullPole},
	{"roots_bones", 3, render.Prop, rootsBones},
	{"roots_fire", 1, fine, rootsFire},
	{"roots_idol", 1, fine, rootsIdol},
	{"roots_slough", 2, render.Prop, rootsSlough},
	{"roots_riverbed", 3, restyled(render.Prop, 0, .08), rootsRiverbed},
	{"roots_boat", 1, render.Prop.Turned(1.15), rootsBoat},
	{"roots_tree", 1, unrimmed(rockFadingAt(0)), rootsTree},
	{"roots_grass", 3, wispy, rootsGrass},
	{"roots_haycock", 2, render.Prop, rootsHaycock},
	{"roots_parasol", 3, render.Prop, rootsParasol},
	{"roots_ghost_pipes", 3, wispy, rootsGhostPipes},
	{"roots_hazel", 1, render.Prop, rootsHazel},
}

var (
	rootsEarth = Matte(0x3c3028, 0x201c18).Grained(All(12), .5)
	rootsResin = Matte(0xffb030, 0x6c2404).Grained(All(9), .15).Shiny(1.2, 40).Lit(0xe86808, .2).Painted(func(_, _, n, c Vec) Vec {
		// Light gathers in the middle of a drop and leaves its rim dark.
		return c.Scale(.1 + 2.2*Step(.55, 1.1, n.Dot(V(.2, .9, .35))))
	})
)

// rootsBark is furrowed bark with moss on top. Its furrows follow the normal, and so run along any limb.
func rootsBark(seed int) *Material {
	shift := Jitter(seed, 5).Scale(20)
	wood := Linear(0x907858).Mix(Linear(0x684834), Hash(seed, 0, 1))
	return Matte(0, 0).Grained(V(24, 24, 5), .3).Shiny(.12, 14).Painted(func(_, p, n, _ Vec) Vec {
		q := p.Add(shift)
		c := wood.Scale((.35 + .8*Step(0, .35, Abs(Noise(n.Scale(3.5).Go(q, 1.3))))) * (1 + .5*Fractal(q.Scale(2), 3)))
		moss := Linear(0x2c4c24).Mix(Linear(0x648030), Clamp(.5+Noise(q.Scale(16))))
		return c.Mix(moss, .9*Step(.42, .68, n.Z*.6+1.1*Fractal(q.Scale(1.5), 4)))
	})
}

// rootsLimb adds a gnarled root along the Bezier curve of points, tapering from ra to rb.
func rootsLimb(p *piece, ra, rb float64, mat *Material, points ...Vec) {
	const joints = 11
	seed := points[0].X*7 + points[0].Z
	at := func(t float64) Vec {
		return Bezier(points, t).Go(V(Noise(V(t*5, seed, 0)), Noise(V(t*5, seed, 9)), 0), Mix(ra, rb, t)*.4)
	}
	for i := range joints {
		from, to := float64(i)/joints, float64(i+1)/joints
		r := Mix(ra, rb, from)
		limb := p.Cone(at(from), at(to), r, Mix(ra, rb, to), mat)
		if r < .1 {
			continue
		}
		long, furrows := at(to).Sub(at(from)).Len(), (2.4+r*2)/r
		limb.Warp(r*.12, func(q Vec, d float64) float64 {
			if d > r*.4 {
				return d - r*.1
			}
			return d + min(r*.2, .11)*(.4-Abs(Noise(V(q.X*furrows+seed, q.Y*furrows, (float64(i)+q.Z/long)*.4))))
		})
	}
}

// rootsCliff is one overlapping piece of wall: roots that cross as they come down a bank of earth. One seed in three bleeds sap.
func rootsCliff(p *piece, seed int, height float64) {
	p.Box(World.At(0, -.85, height/2), .95, .55, height/2, .4, rootsEarth).Rough(.16, All(3), 3)
	girth := .14 + height*.055
	lean := Sides[seed%2]
	for i := range 3 {
		j, side := Jitter(i, seed+3), float64((i+seed)%3-1)
		thick, out := girth*(1.45-.4*float64(i)), .22*float64(i)
		rootsLimb(p, thick, thick*.55, rootsBark(seed*3+i), V(side*.55, -.8, height), V(side*.6+lean*(1+j.Z), out-.4, height*.7),
			V(side*.6-lean*(1.2+j.X), out-.2, height*.4), V(side*.5+j.X*.6, -.3, .1), V(side*.8+j.Y*.3, .45, -.12))
	}
	for i := range 3 {
		j := Jitter(i, seed+9)
		rootsLimb(p, .095, .03, rootsBark(seed+i+40),
			V(j.Y*.6, -.75, height*(.6+.2*j.Z)), V(j.X, .6, height*.55), V(j.Z*1.2, .1, height*.25), V(j.Y*.8, .05, .05), V(j.X*1.1, .85, 0))
		pebble(&p.Model, j.Z, .2+j.X*.2, .13+.07*j.Y, seed*31+i, rootsEarth)
	}
	switch j := Jitter(seed, 14); seed % 3 {
	case 0:
		rootsDrip(p, V(j.X*.3, .12, min(height*.42, 1.5)), .17, seed)
	case 1:
		for i := range 4 {
			shelf := World.At(j.X*.4+.16*Sides[i%2], .1, height*.2+.2*float64(i))
			p.Egg(shelf, .24-.03*float64(i), .24, .045, Matte(0xe0c070, 0xa87c38).Lit(0xc0d040, .1)).Rough(.02, All(14), 1)
		}
	}
}

// rootsDrip is sap that has run down from o in beads, the largest about r in radius.
func rootsDrip(p *piece, o Vec, r float64, seed int) {
	for i := range 6 {
		j := Jitter(i, seed+2)
		top := o.Add(V((float64(i)-2.5)*r*.45, 0, j.Z*r*1.5))
		p.Cone(top.Add(V(0, -r*.6, 0)), top.Add(V(0, r*.2, -r*(2.4+1.8*j.X))), r*.15, r*(.36+.14*j.Y), rootsResin).Blend(r * .3)
	}
}

// rootsLedge is the wall on the viewer's side of a floor: a bank of roots that sinks into the dark.
func rootsLedge(p *piece, seed int) {
	sinking := func(q Vec) float64 { return .9 * Step(1.9, -.25, q.Y+.75*(.7-q.Z)) }
	p.Egg(World.At(0, .6, 0), 1.1, .7, .35, dimmed(rootsEarth, sinking)).Rough(.1, All(4), 2)
	for i := range 4 {
		j, y, side := Jitter(i, seed+80), float64(i)*.27, Sides[(i+seed)%2]
		rootsLimb(p, .22+.05*j.Z, .08, dimmed(rootsBark(seed+i), sinking),
			V(side*1.05, y+j.X*.6+.2, -.15), V(side*.8, y+j.Y*.9, 1+.3*j.Z), V(-side*.2, y-j.Y*.9, .1+.4*j.X), V(-side*1.25, y-j.X*.4, -.05))
	}
}

// rootsBoulder is a stone in the grip of roots.
func rootsBoulder(p *piece, seed int) {
	crag(&p.Model, V(0, 0, .34), V(.52, .48, .5), seed*5+41, limestone(seed, .45))
	for i := range 5 {
		out := bearing(float64(i)*1.25+float64(seed), 1)
		rootsLimb(p, .11, .035, rootsBark(seed+i), V(0, -.1, .85), out.Scale(.7).Add(V(0, 0, .9)), out.Scale(.4), out.Scale(.85).Go(Jitter(i, seed), .1))
	}
}

// rootsPillar is roots that have twisted together on their way from roof to floor.
func rootsPillar(p *piece, seed int) {
	p.vanish = 5.4
	for i := range 4 {
		turn := func(by, r, z float64) Vec { return bearing(float64(i)*Tau/4+by*Sides[seed], r).Add(V(0, 0, z)) }
		rootsLimb(p, .27, .16, rootsBark(seed*4+i), turn(6, .5, p.vanish), turn(4.2, 1.1, 3.8), turn(2.4, 1.1, 2.2), turn(1, .5, .6), turn(0, .2, .2), turn(0, 1.05, -.08))
	}
	rootsDrip(p, V(0, .5, 1.3), .13, seed)
	p.mark(atlas.Lamp, V(0, .5, 1.1))
}

// rootsKnee is a root that breaks the ground and dives again.
func rootsKnee(p *piece, seed int) {
	f, high := World.Yaw(.45*float64(seed-1)), 1.2+.3*float64(seed)
	rootsLimb(p, .27, .16, rootsBark(seed), f.P(-.8, 0, -.1), f.P(-.5, .2, high), f.P(.5, -.2, high), f.P(.75, 0, -.1))
	for i := range 5 {
		side, j := Sides[i%2], Jitter(i, seed+5)
		rootsLimb(p, .095, .025, rootsBark(seed+i), f.P(side*.6, 0, .45), f.P(side*.8, j.X*.4, 0), f.P(side*(1+.25*j.Y), j.X*.8, 0))
	}
}

// rootsAmber is sap that has welled from a stump and set.
func rootsAmber(p *piece, seed int) {
	for i := range 6 {
		out, j := bearing(float64(i)+float64(seed)*.4+.5, 1), Jitter(i, seed+2)
		rootsLimb(p, .03, .085, rootsBark(i), out.Scale(.16).Add(V(0, 0, .8+.2*j.Z)), out.Scale(.55).Add(V(0, 0, .5)), out.Scale(.1), out.Scale(.6))
		p.Ball(bearing(float64(i)*1.3+j.X, .45).Add(V(0, 0, .03)), .07+.04*j.Y, rootsResin)
	}
	p.Egg(World.At(0, 0, .42), .27, .27, .34+.03*float64(seed), rootsResin.Lit(0xff8010, .4)).Rough(.04, All(5), 1)
	p.mark(atlas.Lamp, V(0, 0, .45))
}

// rootsFoxfire is bell caps that shine on a piece of rotten wood.
func rootsFoxfire(p *piece, seed int) {
	shine, f := Flesh(0x88b040, 0x487828, .3).Lit(0xb0f040, .14), World.Yaw(float64(seed)-.8)
	rootsLimb(p, .12, .07, rootsBark(seed), f.P(-.45, 0, .04), f.P(0, .15, .12), f.P(.5, 0, 0))
	for i := range 8 + seed {
		j, h := Jitter(i, seed+4), .2+.45*Hash(i, seed+1, 9)
		top, r := f.P(j.X*.45, j.Y*.25, h), .045+h*.12
		p.Tube(.018, .012, Linen, f.P(j.X*.3, 0, .05), V(top.X, top.Y, h*.4), top)
		p.Lathe(Aim(top, V(j.X*.3, j.Y*.3, 1), World.Y), shine, Outline{r, -r * .4, r * .75, r * .4, r * .2, r})
	}
	p.mark(atlas.Glow, V(0, 0, .4))
}

func rootsFern(p *piece, seed int) {
	green := Matte(0x5c8c38, 0x34602c).Lit(0x5c8c38, .04)
	for i := range 7 + seed {
		f, long := World.Yaw(float64(i+seed)*goldenAngle), .5+.3*Hash(i, seed, 1)
		stem := []Vec{{}, f.P(0, long*.3, long*(1.2-.08*float64(i))), f.P(0, long, long*.35)}
		for t := .25; t <= 1; t += .11 {
			for _, side := range Sides {
				o := Bezier(stem, t)
				p.Cone(o, o.Add(f.Dir(V(side*.2*(1.1-t), .05, -.02))), .022, .008, green)
			}
		}
	}
}

// rootsPod is a seed pod of the tree, knee high. Burst, it is a star of husks.
func rootsPod(p *piece, variant int, burst bool) {
	const husks = 6
	husk := [...]*Material{Matte(0xc8b458, 0x8c8c38), Matte(0xd09048, 0x985828), Matte(0xa8b868, 0x688440)}[variant].Shiny(.35, 20)
	tall := .62 + .09*float64(variant)
	for i := range husks {
		f := World.Yaw((float64(i) + .3*float64(variant)) * Tau / husks)
		if burst {
			p.Egg(f.At(0, .3, .05).Pitch(1.35), .11, .035, .24, husk)
			p.Ball(f.P(.2, .25+.3*Hash(i, variant, 1), .03), .035, Leather)
			continue
		}
		p.Egg(f.At(0, .15, tall*.45), .115, .125, tall*.45, husk)
		p.Tube(.06, .012, husk, f.P(0, .14, tall*.75), f.P(0, -.02, tall), f.P(0, .11, tall*1.15))
		p.Egg(f.Yaw(.5).At(0, .27, .03), .08, .16, .03, figLeaves)
	}
	if !burst {
		p.Egg(World.At(0, 0, tall*.48), .215, .215, tall*.4, rootsResin)
	}
}

// rootsTree is the foot of Veles's tree. Its trunk goes up out of sight, and a skull hangs over the amber in its hollow.
func rootsTree(p *piece, _ int) {
	const buttresses = 11
	p.vanish = 8
	bark := func(seed int) *Material {
		return dimmed(rootsBark(seed), func(q Vec) float64 { return Step(7.5, 2, q.Z) })
	}
	p.Cone(Vec{}, V(0, 0, p.vanish), 1.75, 1.6, rootsEarth)
	for i := range buttresses {
		j, side := Jitter(i, 51), float64(i-buttresses/2)
		at := func(turn, r, z float64) Vec { return bearing(side*.4+turn, r).Add(V(0, 0, z)) }
		if side == 0 {
			rootsLimb(p, .6, .4, bark(i), at(.45, 1.6, p.vanish+1), at(.1, 1.6, 5), at(0, 1.8, 2.9))
			continue
		}
		part := .22 / side // the nearest two part round the hollow
		rootsLimb(p, .62, .3, bark(i), at(.45, 1.6, p.vanish+1), at(.1, 1.5, 4), at(part, 1.6, .6), at(part+j.X*.2, 2.3, .5), at(part-j.X*.15, 3.6+.4*j.Y, -.2))
		rootsLimb(p, .2, .05, bark(i+20), at(0, 2.2, 1.4), at(part+.2, 2.6, 0), at(part+.3*j.Z, 3.6, .2), at(part+.2, 4.5, -.03))
		if i%3 == 1 {
			rootsDrip(p, at(.06, 2.3, 2.4+j.Z*.5), .2, i)
		}
	}
	var offering piece
	rootsOxSkull(&offering, World.Pitch(-.2))
	p.Join(offering.Scale(2.2).Move(World.At(0, 2.45, 2.6)))
	for i := range 9 {
		j := Jitter(i, 52)
		crag(&p.Model, V(j.X*.6, 2.1+j.Y*.45, .3-.2*j.Y), V(.2, .2, .4-.15*j.Y), i, rootsResin.Lit(0xe86808, .08))
	}
	for i := range 15 {
		o := bearing(float64(i-7)*.2+.1, 2.32).Add(V(0, 0, 3.7+.18*Cos(float64(i)*1.5)))
		next := bearing(float64(i-6)*.2+.1, 2.32).Add(V(0, 0, 3.7+.18*Cos(float64(i+1)*1.5)))
		p.Cone(o, next, .05, .05, RedWool)
		skein(p, World.To(o.Add(V(0, .08, 0))), .5+.3*Hash(i, 1, 1), rootsYarns[i%len(rootsYarns)])
	}
	for _, at := range []Vec{V(0, 2.2, .5), V(-1.3, 2, 2), V(1.7, 1.5, 2)} {
		p.mark(atlas.Lamp, at)
	}
	p.mark(atlas.Glow, V(0, 2.5, 2.5))
}
