package icons

import (
	. "ponor/tools/art/internal/sculpt"
)

// axeHead adds a head whose cutting edge, on the left, is bright from the x of edge outwards.
func axeHead(m *Model, f Frame, edge float64, outline Outline) {
	forged := &Material{A: Linear(0xa8b0bc), B: Linear(0x747880), Grain: All(26), Bump: .07, Spec: .3, Gloss: 30, Metal: .25}
	m.Plate(f, .03, .05, forged.Painted(func(l, _, _, c Vec) Vec {
		beyond := edge - l.X + 1.3*l.Z*l.Z
		return c.Scale(.5 + .5*Step(-.15, 0, beyond) + 3*Step(0, .012, beyond))
	}), rounded(outline))
	m.Box(f.At(.012, 0, 0), .058, .042, .062, .016, blackIron)
}

func hatchet(m *Model) {
	f := World.Roll(.14)
	m.Tube(.038, .03, paleWood, f.P(-.02, 0, -.42), f.P(.05, 0, -.2), f.P(-.02, 0, .1), f.P(0, 0, .38))
	m.Egg(f.At(-.025, 0, -.43), .052, .04, .04, paleWood).Blend(.03)
	axeHead(m, f.At(0, 0, .27), -.225, Outline{0, .05, -.12, .05, -.26, .11, -.26, .11, -.3, 0, -.25, -.14, -.25, -.14, -.12, -.05, 0, -.05})
	binding(m, f.At(.005, 0, 0), .1, .19, .036, Leather)
}

func beardedAxe(m *Model) {
	f := World.Roll(.1)
	m.Cone(f.P(0, 0, -.62), f.P(0, 0, .48), .028, .03, darkWood)
	axeHead(m, f.At(0, 0, .36), -.275, Outline{
		0, .055, -.15, .05, -.3, .16, -.3, .16, -.36, 0, -.33, -.16, -.25, -.29, -.25, -.29, -.19, -.27, -.19, -.27, -.2, -.07, 0, -.05,
	})
	binding(m, f, -.55, -.32, .03, RedWool)
	m.Ring(f.At(0, 0, .26), .028, .012, brass)
	m.Ball(f.P(0, 0, -.63), .042, brass)
}

func flangedMace(m *Model) {
	f := World.Roll(.06)
	m.Cone(f.P(0, 0, -.55), f.P(0, 0, .45), .025, .025, blackIron)
	for i := range 8 {
		flange := Outline{0, .17, .07, .15, .165, .05, .175, 0, .12, -.05, .075, -.14, 0, -.18}
		m.Plate(f.At(0, 0, .35).Yaw((float64(i)+.4)*Tau/8), .016, .02, plate.Lit(0x9098a8, .12).Painted(func(l, _, _, c Vec) Vec {
			return c.Scale(.3 + 1.4*Step(-.03, -.01, flange.Distance(l.X, l.Z)))
		}), flange)
	}
	m.Cone(f.P(0, 0, .52), f.P(0, 0, .6), .036, .006, brass)
	for _, z := range []float64{.16, .11, -.26} {
		m.Ring(f.At(0, 0, z), .028, .017, brass)
	}
	grip(m, f.At(0, 0, -.27), .26, Leather, brass)
}

func crook(m *Model) {
	f := World.Roll(.06)
	cord(m, .028, paleWood, f.P(0, 0, -.7), f.P(.025, 0, -.3), f.P(-.015, 0, .1), f.P(.03, 0, .42), f.P(.01, 0, .62),
		f.P(-.2, 0, .64), f.P(-.25, 0, .46), f.P(-.15, 0, .36), f.P(-.2, 0, .28))
	binding(m, f.At(.004, 0, 0), .08, .2, .032, RedWool)
	tassel(m, f.P(.06, .03, .1), .17, redThread)
	m.Ball(f.P(.022, 0, -.32), .034, paleWood).Blend(.02)
}

func cudgel(m *Model) {
	f := World.Roll(.1)
	m.Cone(f.P(0, 0, -.58), f.P(0, 0, .1), .03, .045, Wood)
	m.Cone(f.P(0, 0, .1), f.P(0, 0, .5), .045, .088, Wood).Rough(.008, All(18), 2)
	for _, hoop := range []struct{ z, radius float64 }{{.5, .094}, {.35, .078}, {.2, .062}} {
		m.Lathe(f.At(0, 0, hoop.z), blackIron, Outline{hoop.radius, -.03, hoop.radius + .005, .03})
		studs(m, f.At(0, 0, hoop.z), 7, hoop.radius+.008, .02, plate)
	}
	binding(m, f, -.45, -.22, .038, Hide)
	m.Cone(f.P(0, 0, -.54), f.P(0, 0, -.62), .038, .028, plate)
}

func antleredStaff(m *Model) {
	f := World.Roll(.03)
	m.Tube(.02, .036, darkWood, f.P(0, 0, -.75), f.P(.07, 0, -.4), f.P(-.07, 0, -.1), f.P(0, 0, .22))
	for _, side := range Sides {
		beam := []Vec{f.P(0, 0, .2), f.P(side*.19, 0, .28), f.P(side*.19, 0, .5), f.P(side*.08, 0, .68)}
		m.Tube(.03, .008, Bone, beam...)
		for i, tine := range []Vec{V(.1, 0, .06), V(.075, 0, .11), V(-.09, 0, .04)} {
			root := Bezier(beam, .3+.2*float64(i))
			m.Tube(.018, .005, Bone, root, root.Add(V(side*tine.X*.8, 0, tine.Z*.3)), root.Add(V(side*tine.X, 0, tine.Z)))
		}
	}
	m.Ball(f.P(0, 0, .37), .062, glass(0x40b8ff, 1.4))
	binding(m, f.At(-.005, 0, 0), .1, .2, .04, RedWool)
	tassel(m, f.P(.06, .03, .1), .18, redThread)
}
