package scenery

import (
	"math"

	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

var (
	straw      = Matte(0xd4b468, 0x94763c).Grained(V(34, 34, 4), .55)
	stillWater = Matte(0x48708c, 0x2c4860).Grained(All(5), .05).Shiny(.6, 50)
	// rainwater is bright with the sky, and ringed where a drop has fallen.
	rainwater = Matte(0x5490b8, 0x3c7098).Shiny(.6, 50).Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(Linear(0xd8f0ff), .4*Step(.55, 1, Sin(Hypot(l.X-.06, l.Y+.03)*30)))
	})
	staves = Wood.Painted(func(l, _, _, c Vec) Vec {
		across, stave := fraction(math.Atan2(l.X, l.Y) * 14 / Tau)
		return c.Scale((.9 + .5*Hash(stave, 1, 1)) * Mix(.4, 1, Step(0, .2, min(across, 1-across))))
	})
)

// well is dry, and then brimming.
func well(p *piece, variant int) {
	p.Lathe(World, fieldStone(6), Outline{1.15, 0, 1.12, .13}).Rough(.03, All(4), 2)
	masonry(&p.Model, World, 1.3, roundly(.78), func(q Vec) float64 { return max(Abs(Hypot(q.X, q.Y)-.66)-.12, q.Z-.85, -q.Z) })
	if variant == 0 {
		p.Egg(World.At(0, 0, .62), .58, .58, .02, Pitch)
	} else {
		p.Lathe(World, rainwater, Outline{.62, .9, .62, .98})
		for _, angle := range []float64{.15, .8, 1.3} { // it runs over between the coping stones
			over := func(r, z float64) Vec { return bearing(angle, r).Add(V(0, 0, z)) }
			p.Tube(.05, .03, rainwater, over(.6, .95), over(1, 1.05), over(.92, .14))
			p.Egg(World.To(over(.95, .14)), .17, .17, .015, rainwater)
		}
	}
	for i := range 10 {
		p.Box(World.Yaw(float64(i)*Tau/10).At(0, .68, .9), .22, .16, .07, .035, dressedStone).Rough(.012, All(8), 2)
	}
	for _, side := range Sides {
		p.Box(World.At(side*.8, 0, 1.3), .06, .07, 1.25, .02, Wood)
		p.Cone(V(side*.8, -.5, 2.3), V(side*.8, .5, 2.3), .045, .045, Wood)
	}
	tiles.gabled(&p.Model, World.At(0, 0, 2.75), 1.05, .68, .6)
	p.Cone(V(-.9, 0, 1.6), V(1, 0, 1.6), .055, .055, darkWood)
	p.Cone(V(-.15, 0, 1.6), V(.15, 0, 1.6), .11, .11, hemp)
	p.Cone(V(0, .1, 1.6), V(0, .1, .5), .02, .02, hemp)
	p.Tube(.022, .022, Iron, V(1, 0, 1.6), V(1, .15, 1.25), V(1.22, .15, 1.32))
	pail(p, World.At(-.42, .55, .97), .16)
}

// cask is a barrel standing on f along its Z.
func cask(p *piece, f Frame, high float64) {
	r := high * .4
	p.Lathe(f, staves, Outline{r * .8, 0, r * .96, high * .27, r, high / 2, r * .96, high * .73, r * .8, high, r * .7, high, r * .7, high - .04})
	for _, hoop := range [][2]float64{{.1, .86}, {.32, .97}, {.68, .97}, {.9, .86}} {
		p.Ring(f.At(0, 0, high*hoop[0]), r*hoop[1], .02, Iron)
	}
}

func barrels(p *piece, variant int) {
	cask(p, World.At(-.3, -.15, 0), 1)
	if variant == 0 {
		cask(p, World.At(.42, .1, 0), .8)
		return
	}
	for i, o := range []Vec{V(.4, 0, .28), V(.1, .42, .24)} {
		p.Egg(World.To(o), .27, .24, .33, Linen).Rough(.03, All(7), 2)
		p.Cone(o.Add(V(0, 0, .3)), o.Add(V(.05*float64(i), 0, .42)), .04, .08, Linen)
	}
}

// haystack is built round a pole.
func haystack(p *piece, variant int) {
	high := 2.7 - .5*float64(variant)
	p.Lathe(World, straw, Outline{.95, 0, 1.15, high * .25, 1.05, high * .5, .7, high * .76, .12, high}).Rough(.08, V(9, 9, 1.8), 3)
	for i := range 150 {
		j, t := Jitter(i, variant+25), float64(i)/150
		o := bearing(float64(i)*goldenAngle, 1.14*math.Sqrt(1-math.Pow(t, 2.2))).Add(V(0, 0, .25+t*(high-.3)))
		p.Cone(o.Mul(V(.8, .8, .98)), o.Mul(V(1.08, 1.08, 1)).Go(j, .08).Add(V(0, 0, -.36)), .06, .008, straw)
	}
	p.Cone(V(0, 0, high-.2), V(.06, 0, high+.7), .05, .035, oldWood)
}

// cart is two-wheeled, tipped on to its shafts, with a load of hay.
func cart(p *piece, _ int) {
	bed := World.At(-.3, 0, .68).Roll(.24)
	p.Box(bed, 1, .55, .04, .01, oldWood)
	for _, side := range Sides {
		wheel(p, World.At(-.4, side*.7, .58), .58, 10)
		p.Cone(bed.P(-1, side*.45, -.06), bed.P(2.2, side*.32, -.08), .05, .035, Wood)
		p.Cone(bed.P(-1.05, side*.64, .52), bed.P(1.05, side*.64, .52), .035, .035, oldWood)
		for i := range 7 {
			x := float64(i-3) * .31
			p.Cone(bed.P(x, side*.53, 0), bed.P(x, side*.64, .52), .022, .022, oldWood)
		}
	}
	p.Egg(bed.At(0, 0, .4), .95, .52, .42, straw).Rough(.09, V(4, 12, 12), 3)
	p.Tufts(bed.At(0, 0, .4), V(.9, .48, .36), V(0, 0, -.5), 50, .26, .04, straw)
}

func woodpile(p *piece, _ int) {
	firewood := bark.Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(Linear(0xd8b078).Scale(.8+.2*Sin(Hypot(l.X, l.Y)*110)), Step(.33, .345, Abs(l.Z)))
	})
	for row := range 5 {
		for i := range 8 - row/2 - row%2 {
			j := Jitter(i, row+26)
			f := World.At(float64(i)*.23-.8+.115*float64(row/2+row%2), j.Y*.06, .11+.195*float64(row)).Pitch(Tau / 4)
			p.Lathe(f, firewood, Outline{.11 + .018*j.X, -.35, .11 + .018*j.X, .35})
		}
	}
	for _, side := range Sides {
		p.Cone(V(side*.97, 0, 0), V(side*.97, 0, 1.1), .04, .035, oldWood)
	}
}

// beehives are three straw skeps on a bench.
func beehives(p *piece, _ int) {
	p.bench(World.At(-.3, 0, 0))
	p.bench(World.At(.3, 0, 0))
	for i := range 3 {
		f := World.At(float64(i-1)*.66, 0, .5)
		for turn := range 8 {
			t := float64(turn) / 7.3
			p.Ring(f.At(0, 0, .5*t), .24*math.Sqrt(1-t*t*t), .045, straw)
		}
		p.Egg(f.At(0, 0, .25), .22, .22, .29, straw)
		p.Ball(f.P(0, .25, .05), .055, Pitch)
	}
}

// trough is dry, and then brimming.
func trough(p *piece, variant int) {
	p.Box(World.At(0, 0, .24), .85, .36, .26, .06, fieldStone(2)).Warp(0, func(q Vec, d float64) float64 {
		return max(d, -max(Abs(q.X)-.73, Abs(q.Y)-.25, -q.Z))
	}).Rough(.02, All(6), 2)
	if variant > 0 {
		p.Box(World.At(0, 0, .45), .75, .27, .02, .01, rainwater)
	}
}

// rainPots are put out to fill: a wide pan, a crock or a tub, with smaller ones about it.
func rainPots(p *piece, variant int) {
	copper := Matte(0xc87848, 0x8c4828).Shiny(.6, 30)
	for i := range 3 - variant/2 {
		o := bearing(float64(i)*goldenAngle+float64(variant)*2+1, .56*math.Sqrt(float64(i)))
		f, r := World.At(o.X, o.Y, 0), .33-.06*float64(i)
		kind := (i + variant) % 3
		high := r * [...]float64{.6, 1.5, 1.25}[kind]
		p.Lathe(f, [...]*Material{copper, potClay(1), staves}[kind], Outline{r * .7, 0, r, high * .55, r, high, r - .035, high, r - .035, high * .5})
		p.Lathe(f, rainwater, Outline{r - .03, high * .5, r - .03, high - .015})
		if kind == 2 {
			p.Ring(f.At(0, 0, high*.65), r, .018, Iron)
		}
	}
}

// fence is 2 m of hazel woven between stakes.
func fence(p *piece, _ int) {
	for i := range 5 {
		x, j := float64(i-2)*.48, Jitter(i, 27)
		p.Cone(V(x, 0, 0), V(x+.04*j.X, 0, 1+.1*j.Y), .04, .03, oldWood)
	}
	for rod := range 8 {
		at := func(i int) Vec {
			return V(float64(i-2)*.5, .055*Sides[(i+rod)%2], .12+.09*float64(rod)+.02*Jitter(i, rod).Z)
		}
		for i := range 4 {
			p.Cone(at(i), at(i+1), .028, .028, []*Material{oldWood, Wood, oldWood}[rod%3])
		}
	}
}

func lanternPost(p *piece, _ int) {
	p.Box(World.At(0, 0, 1.3), .06, .06, 1.3, .02, Wood)
	p.Cone(V(-.12, 0, 2.45), V(.55, 0, 2.45), .04, .035, Wood)
	p.Cone(V(0, 0, 2.05), V(.3, 0, 2.45), .025, .025, Wood)
	lantern(p, V(.48, 0, 2.14))
	for i := range 5 {
		o := bearing(float64(i)*1.26, .18)
		pebble(&p.Model, o.X, o.Y, .11, i+400, fieldStone(i))
	}
}

func bonfire(p *piece, _ int) {
	p.Egg(World, .65, .65, .05, Matte(0x383230, 0x181414))
	charred := bark.Painted(func(_, q, _, c Vec) Vec { return c.Scale(Step(.1, .55, Hypot(q.X, q.Y))) })
	for i := range 12 {
		angle, j := float64(i)*Tau/12, Jitter(i, 28)
		o := bearing(angle, .72)
		pebble(&p.Model, o.X, o.Y, .14+.03*j.X, i+420, fieldStone(i))
		p.Ball(V(j.X*.3, j.Y*.3, .08), .09, Glowing(0xff6018, 1.6+1.2*j.Z))
		if i%2 == 0 {
			p.Cone(bearing(angle, .52), bearing(angle+2, .08).Add(V(0, 0, .5)), .07, .05, charred)
		}
	}
	p.mark(atlas.Fire, V(0, 0, .25))
}

// outcrop is bare karst, fluted by the rain.
func outcrop(p *piece, variant int) {
	for i := range 7 {
		j, size := Jitter(i, variant+29), 1/(1+float64(i)*.3)
		o := bearing(float64(i+variant)*goldenAngle, .5*math.Sqrt(float64(i))).Mul(V(1.15, .75, 0))
		high := (.65 + .22*float64(variant) + .1*j.Z) * size
		crag(&p.Model, V(o.X, o.Y, high*.45), V(.8*size, .65*size, high), variant*11+i+440, fieldStone(variant*3+i/3)).Rough(.06, V(6, 6, .6), 2)
		blades(&p.Model, bearing(float64(i)*.6-1.8, 1.3).Mul(V(1.15, .8, 0)), 12, .4, i)
	}
}

func stones(p *piece, variant int) {
	for i := range 4 {
		j := Jitter(i, variant+33)
		pebble(&p.Model, j.X*.5, j.Y*.4, .22/(1+float64(i)*.5), variant*5+i+480, fieldStone(variant+i))
	}
	blades(&p.Model, V(.1, .25, 0), 12, .3, variant)
}

// gate shuts 3.8 m of wall along X: two barred leaves between stone piers.
func gate(p *piece, _ int) {
	for _, side := range Sides {
		pier(&p.Model, World.At(side*1.65, 0, .7), .3, .32, .7)
		p.Box(World.At(side*1.65, 0, 1.45), .37, .39, .06, .03, dressedStone)
		for bar := range 4 {
			p.Box(World.At(side*.68, 0, .25+.27*float64(bar)), .66, .025, .05, .01, paleWood)
		}
		p.Cone(V(side*1.3, .05, .25), V(side*.1, .05, 1.06), .04, .04, paleWood)
		p.Cone(V(side*.06, .04, .12), V(side*.06, .04, 1.2), .045, .045, paleWood)
	}
	p.Box(World.At(0, .04, .92), .13, .06, .03, .02, RedWool)
	lantern(p, V(1.65, 0, 1.64))
}

// washing is linen and a kilim pegged on a line.
func washing(p *piece, _ int) {
	for _, side := range Sides {
		p.Cone(V(side*1.55, 0, 0), V(side*1.5, 0, 2), .05, .04, oldWood)
	}
	p.Tube(.014, .014, hemp, V(-1.5, 0, 1.9), V(0, 0, 1.68), V(1.5, 0, 1.9))
	hemmed := Linen.Painted(func(l, _, _, c Vec) Vec { return c.Mix(RedWool.A, Step(.045, .03, Abs(l.Z+.3))) })
	for i, cloth := range []*Material{hemmed, kilim, hemmed} {
		x, drop := float64(i-1)*.92, .56-.07*float64(i)
		p.Add(World.At(x, .02, 1.8+.03*Abs(x)-drop).Roll(-x*.07), .75, cloth, func(q Vec) float64 {
			return max(Abs(q.X)-.38, Abs(q.Z)-drop, .7*(Abs(q.Y-.05*Sin(q.X*17+x)*Clamp(drop-q.Z))-.016))
		})
	}
}
