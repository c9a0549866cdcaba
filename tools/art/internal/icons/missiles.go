package icons

import (
	. "ponor/tools/art/internal/sculpt"
)

func bows() []item {
	return []item{
		bow{wood: paleWood, wrap: Leather, limb: []Vec{V(-.2, 0, 0), V(-.2, 0, .25), V(-.06, 0, .45), V(.07, 0, .56)}, nock: 1}.add,
		bow{wood: Matte(0x8c3420, 0x48201c).Shiny(.5, 30), wrap: brass, tips: Bone, nock: .8,
			limb: []Vec{V(-.15, 0, 0), V(-.33, 0, .27), V(.2, 0, .36), V(.08, 0, .48), V(-.02, 0, .57)}}.add,
	}
}

// bow is strung, with an arrow on the string.
type bow struct {
	wood, wrap *Material
	tips       *Material // nil for bare wood
	limb       []Vec     // Bezier curve from the grip to the upper tip
	nock       float64   // how far along that the string is tied
}

func (b bow) add(m *Model) {
	f := World.Roll(.3)
	tie := Bezier(b.limb, b.nock)
	for _, side := range Sides {
		var limb []Vec
		for _, p := range b.limb {
			limb = append(limb, f.P(p.X, 0, side*p.Z))
		}
		m.Tube(.038, .018, b.wood, limb...)
		m.Ring(Aim(Bezier(limb, .3), Bezier(limb, .35).Sub(Bezier(limb, .3)), World.Y), .027, .012, b.wrap)
		if b.tips != nil {
			m.Tube(.026, .019, b.tips, Bezier(limb, .8), Bezier(limb, .9), Bezier(limb, 1))
		}
		m.Cone(f.P(tie.X, 0, side*tie.Z), f.P(.17, 0, 0), .007, .007, Linen)
	}
	binding(m, f.At(b.limb[0].X-.005, 0, 0), -.06, .07, .04, RedWool)
	fletched(m, f.At(.2, .05, 0).Roll(-Tau/4), .62, .012)
}

// fletched adds an arrow or a dart from its nock at f along Z. Its head and flights grow with its radius.
func fletched(m *Model, f Frame, length, radius float64) {
	sized := func(half Outline) Outline {
		for i := range half {
			half[i] *= radius
		}
		return mirrored(half)
	}
	m.Cone(f.O, f.P(0, 0, length-8*radius), radius, radius, paleWood)
	m.Plate(f.At(0, 0, length), radius, radius*3, BrightSteel, sized(Outline{0, 0, 3.6, -10, .8, -8.5}))
	m.Plate(f, radius*.5, radius, redThread, sized(Outline{.5, 13, 3.8, 8, 4, 0, .5, 2}))
}

func throwingDarts(m *Model) {
	for i := -1.; i <= 1; i++ {
		f := World.Roll(.7+i*.36).At(0, -.06*Abs(i), -.42)
		fletched(m, f, 1-.06*Abs(i), .018)
		m.Egg(f.At(0, 0, .7-.06*Abs(i)), .038, .038, .075, brass)
	}
}

// slingStone is a pebble lying on the sling that throws it.
func slingStone(m *Model) {
	pebble := Matte(0xa8a49c, 0x686870).Grained(All(22), .25).Shiny(.2, 20).Painted(func(l, _, _, c Vec) Vec {
		return c.Mix(All(.9), Step(.02, .008, Abs(l.X-.08+.03*Noise(l.Scale(8)))))
	})
	f := World.Roll(.7)
	m.Egg(f.At(0, .04, 0), .23, .2, .27, pebble).Rough(.02, All(6), 2)
	m.Egg(f.At(0, 0, -.1), .27, .24, .24, tan).Warp(0, func(p Vec, d float64) float64 {
		return max(d, p.Z+.08-p.X*p.X*3)
	})
	for _, side := range Sides {
		m.Tube(.022, .016, tan, f.P(side*.25, 0, -.04), f.P(side*.27, 0, .25), f.P(0, 0, .5))
	}
	m.Ring(towards(f.At(0, 0, .56)), .06, .02, redThread)
}
