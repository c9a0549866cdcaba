package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

// These set the reaches of the last region apart: the meadows where Veles
// grazes the dead, and what grows without colour at the edge of Nav.

var rootsPallor = Flesh(0xd8d4e8, 0x9890b8, .25)

// rootsGrass has gone to seed.
func rootsGrass(p *piece, seed int) {
	ear := Matte(0xe0d080, 0xb8a858).Lit(0xc8b860, .15)
	for i := range 3 {
		o := bearing(float64(i)*2.1+float64(seed), .35)
		blades(&p.Model, o, 16, .65-.1*float64(i), seed*6+2*i+1)
		for k := range 3 {
			top := o.Add(Jitter(k, seed*3+i).Mul(V(.25, .2, .1))).Go(World.Z, .7)
			p.Cone(o, top, .009, .007, ear)
			p.Cone(top, top.Add(V(.06, 0, .1)), .025, .012, ear)
		}
	}
}

// rootsHaycock is stacked round a pole.
func rootsHaycock(p *piece, seed int) {
	hay := Matte(0xc8b468, 0x84783c).Grained(V(50, 50, 3), .6)
	f, high := World.Roll(.06*Sides[seed]), 1.6+.3*float64(seed)
	p.Cone(f.P(0, 0, .1), f.P(0, 0, high-.2), .58, .14, hay)
	for i := range 260 {
		t, j := float64(i)/260, Jitter(i, seed+66)
		wisp, r := f.At(0, 0, Mix(.35, high, t*t*.4+t*.6)).Yaw(float64(i)*goldenAngle), .6*(1-t*t)
		p.Cone(wisp.P(0, r*.8, .05), wisp.P(j.X*.12, r+.14+.06*j.Y, -.33), .06, .01, hay)
	}
	p.Cone(f.O, f.P(0, 0, high+.7), .05, .035, oldWood)
}

// rootsParasol is a toadstool taller than a man, whose rim shines.
func rootsParasol(p *piece, seed int) {
	for i := range 3 {
		size := (1 + .12*float64(seed)) / (1 + .75*float64(i))
		foot := bearing(float64(i*2+seed)-1.2, .3*float64(min(i, 1)))
		top := foot.Scale(2.2).Add(V(.15*float64(seed-1), 0, 2*size))
		p.Tube(.2*size, .1*size, rootsPallor, foot, foot.Go(World.Z, size), top)
		f, r := Aim(top, V(top.X*.4, -.2, 1), World.Y), .8*size
		scaly := Matte(0x8884a8, 0x585474).Shiny(.3, 20).Painted(func(l, _, _, c Vec) Vec {
			return c.Mix(rootsPallor.A, .8*Step(.3, .45, Noise(l.Scale(9/size))))
		})
		p.Lathe(f, scaly, Outline{r, -r * .1, r * .85, r * .16, r * .5, r * .38, r * .15, r * .5}).Rough(.025, All(5), 1)
		p.Ring(f.At(0, 0, -r*.11), r*.96, .025, Glowing(0xb8c0ff, .9))
		p.Lathe(f.At(0, 0, -.75*size), rootsPallor, Outline{.24 * size, 0, .1 * size, .16 * size})
	}
	p.mark(atlas.Glow, V(0, .2, 1))
}

// rootsGhostPipes live on the tree, and need no green.
func rootsGhostPipes(p *piece, seed int) {
	wax := rootsPallor.Lit(0xb8c0ff, .22)
	for i := range 9 {
		j := Jitter(i, seed+43)
		root := V(j.X*.45, j.Y*.3, 0)
		head := root.Add(V(.14*Sides[i%2], .04, .42+.16*j.Z))
		p.Tube(.024, .018, wax, root, root.Go(World.Z, head.Z*1.6), head)
		p.Cone(head, head.Add(V(.02*Sides[i%2], 0, -.09)), .028, .045, wax)
	}
}

// rootsHazel bears mistletoe, which is the sign that the Snake King lives under it.
func rootsHazel(p *piece, _ int) {
	silvery, leaves := Matte(0xd8d4c0, 0x989480).Grained(V(8, 8, 30), .3), foliage(0x4c7830, 0xb0c858)
	for i := range 8 {
		crag(&p.Model, bearing(float64(i)*.72+.65, .8).Go(World.Z, .15), V(.38, .32, .3), i+160, limestone(i, .6))
	}
	p.Egg(World, .85, .75, .55, rootsEarth).Rough(.06, All(5), 2)
	p.Egg(World.At(0, .55, .15), .36, .26, .32, Pitch)
	for i := range 9 {
		j := Jitter(i, 81)
		out := bearing(float64(i)*goldenAngle, .45+.13*float64(i))
		top := V(out.X, out.Y*.6-.2, 3.5-.13*float64(i)+.15*j.Z)
		rootsLimb(p, .095, .035, silvery, out.Scale(.2).Go(World.Z, .3), out.Scale(.25).Go(World.Z, 1.7), top)
		clump(&p.Model, top, .52, leaf{.14, .1, .1}, i, leaves)
	}
	mistletoe := V(.25, .65, 2.05)
	clump(&p.Model, mistletoe, .3, leaf{.1, .035, .2}, 11, Matte(0xe8d860, 0xb8b040).Lit(0xe8d860, .35))
	blossoms(&p.Model, mistletoe, .33, 12, 2, Glowing(0xfff8d8, 2))
	p.mark(atlas.Lamp, mistletoe)
}
