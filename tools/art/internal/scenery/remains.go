package scenery

import (
	"ponor/internal/atlas"
	. "ponor/tools/art/internal/sculpt"
)

var (
	paleWood = Matte(0xb89060, 0x80603c).Grained(V(20, 20, 20), .2)
	oldWood  = Matte(0x8a7458, 0x54422e).Grained(V(40, 40, 3), .3)
	darkWood = Matte(0x5c4028, 0x342416).Grained(V(40, 40, 3), .3)
	hemp     = Matte(0xd0b47c, 0xa48450).Painted(func(l, _, _, c Vec) Vec { return c.Scale(.8 + .3*Sin(l.Z*55+l.X*60)) })
)

// bones are, by variant, a whole ribcage and skull, a scatter, a horned beast, and a heap of skulls.
func bones(p *piece, variant int) {
	f := World.Yaw(float64(variant)*.5 - .5)
	switch variant {
	case 0:
		skull(p, f.At(.3, .1, .11).Yaw(.5).Pitch(-.5))
		ribs(p, f, 4)
	case 1:
		skull(p, f.At(-.1, 0, .1).Roll(.7).Pitch(-.4))
	case 2:
		head := f.At(.38, .1, .1).Yaw(.3)
		p.Cone(head.O, head.P(0, .24, -.05), .09, .045, Bone)
		for _, side := range Sides {
			p.Ball(head.P(side*.055, .05, .05), .03, Pitch)
			p.Tube(.035, .01, Hide, head.P(side*.05, -.03, .06), head.P(side*.15, -.2, .3), head.P(side*.32, -.2, .08))
		}
		ribs(p, f, 6)
	default:
		for i, o := range []Vec{V(-.14, 0, .1), V(.13, .06, .1), V(0, -.08, .25)} {
			skull(p, World.To(o).Yaw(float64(i%2)-.5).Pitch(-.35))
		}
	}
	for i := range 5 {
		j := Jitter(i, variant+1)
		long := World.At(j.X*.5-.1, j.Y*.5, .02).Yaw(j.Z * 3)
		p.Cone(long.P(0, -.17, 0), long.P(0, .17, 0), .02, .018, Bone)
		p.Ball(long.P(0, .18, 0), .034, Bone)
	}
}

func skull(p *piece, f Frame) {
	p.Egg(f, .105, .12, .105, Bone).Cut(V(-.045, .11, 0), .042).Cut(V(.045, .11, 0), .042)
	p.Box(f.At(0, .07, -.08), .05, .04, .04, .02, Bone)
	for _, side := range Sides {
		p.Ball(f.P(side*.042, .068, 0), .028, Pitch)
	}
}

func ribs(p *piece, f Frame, n int) {
	for i := range n {
		x := .08 - .085*float64(i)
		p.Tube(.016, .012, Bone, f.P(x, -.16, 0), f.P(x, 0, .3), f.P(x-.03, .16, 0))
	}
}

func brazier(p *piece, _ int) {
	p.Lathe(World.At(0, 0, .8), Iron, Outline{.08, -.1, .24, -.03, .32, .12, .28, .12, .25, .06})
	p.Ring(World.At(0, 0, .92), .31, .026, Bronze)
	p.Ring(World.At(0, 0, .4), .14, .02, Bronze)
	for i := range 9 {
		f := World.Yaw(float64(i) * Tau / 9)
		p.Ball(f.P(0, .096*float64(1+i%2), .92), .075, Glowing(0xff6018, .4+2*Hash(i, 1, 1)))
		p.Cone(f.P(0, .31, .92), f.P(0, .37, 1.08), .022, .008, Iron)
		if i%3 == 0 {
			p.Tube(.032, .028, Iron, f.P(0, .24, .78), f.P(0, 0, .45), f.P(0, .2, .1), f.P(0, .38, .03))
		}
	}
	p.mark(atlas.Fire, V(0, 0, .95))
}

// lantern adds a lit lantern whose flame is at o, and gives the top of its handle.
func lantern(p *piece, o Vec) Vec {
	f := World.To(o).Yaw(.6)
	p.Box(f, .07, .07, .1, .01, Glowing(0xffb850, 2.6))
	p.Box(f.At(0, 0, -.11), .095, .095, .018, .005, Iron)
	p.Lathe(f.At(0, 0, .1), Iron, Outline{.13, 0, .03, .1})
	for i := range 4 {
		corner := f.Yaw(float64(i) * Tau / 4)
		p.Cone(corner.P(.075, .075, -.1), corner.P(.075, .075, .1), .011, .011, Pitch)
	}
	p.Ring(f.At(0, 0, .23).Pitch(Tau/4), .04, .01, Iron)
	p.mark(atlas.Lamp, o)
	return f.P(0, 0, .27)
}

// camp is what somebody left who meant to come back.
func camp(p *piece, _ int) {
	blanket := Matte(0x7c6c54, 0x5c5040).Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(Linear(0x8c2820), Step(.5, .7, Sin(l.Y*24))*Step(.3, .35, Abs(l.Y)))
	})
	bed := World.At(-.25, 0, 0).Yaw(1.05)
	p.Box(bed.At(0, 0, .03), .36, .8, .05, .04, blanket).Rough(.035, V(5, 8, 5), 2)
	p.Cone(bed.P(-.28, -.72, .13), bed.P(.28, -.72, .13), .12, .12, Pelt(0xb8a888, 0x84745c))
	p.Egg(World.At(.25, -.55, .18), .22, .19, .24, Leather).Rough(.03, All(8), 2)
	p.Cone(V(.25, -.55, .38), V(.29, -.53, .5), .04, .08, Leather)
	lantern(p, V(.75, -.15, .14))

	pick := World.At(-.1, .72, .04).Yaw(-1.3)
	p.Cone(pick.P(0, -.45, 0), pick.P(0, .42, .03), .024, .028, Wood)
	for _, side := range Sides {
		p.Tube(.04, .01, Steel, pick.P(0, .4, .03), pick.P(side*.2, .4, .03), pick.P(side*.34, .28, 0))
	}
	p.Lathe(World.At(.8, .42, 0), darkWood, Outline{.07, 0, .13, .09, .11, .09, .05, .03})
}

// coil adds loose turns of rope lying about o.
func coil(p *piece, o Vec, r float64) {
	for i := range 4 {
		j := Jitter(i, 8).Scale(.025)
		p.Ring(World.At(o.X+j.X, o.Y+j.Y, o.Z+.035+.05*float64(i)), r-.02*float64(i), .032, hemp)
	}
}
