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

// warPick is the nadžak: a hammer on one side and a beak on the other.
func warPick(m *Model) {
	f := World.Roll(.08)
	m.Cone(f.P(0, 0, -.55), f.P(0, 0, .47), .027, .027, Wood)
	m.Box(f.At(0, 0, .3), .034, .034, .15, .01, blackIron)
	m.Tube(.052, .005, plate, f.P(0, 0, .4), f.P(-.2, 0, .44), f.P(-.32, 0, .26))
	m.Box(f.At(.1, 0, .4).Pitch(.3), .085, .052, .052, .012, plate)
	m.Ball(f.P(0, .045, .4), .022, brass)
	grip(m, f.At(0, 0, -.28), .26, Hide, plate)
}

// broadAxe is the bradva, with a carpenter's long straight edge.
func broadAxe(m *Model) {
	f := World.Roll(.12)
	m.Tube(.034, .032, paleWood, f.P(.04, 0, -.5), f.P(-.02, 0, -.2), f.P(0, 0, .36))
	axeHead(m, f.At(0, 0, .25), -.33, Outline{0, .05, -.13, .04, -.16, .22, -.16, .22, -.37, .26, -.37, .26, -.42, 0, -.37, -.26, -.37, -.26, -.16, -.22, -.16, -.22, -.13, -.04, 0, -.05})
	studs(m, towards(f.At(-.23, .03, .25)), 3, .05, .02, brass)
	binding(m, f.At(.018, 0, 0), -.44, -.22, .04, greenCloth)
}

func spikedMace(m *Model) {
	f := World.Roll(.08)
	head := f.At(0, 0, .34)
	m.Cone(f.P(0, 0, -.52), head.O, .028, .032, soot)
	m.Ball(head.O, .14, copper)
	for ring, n := range []int{1, 6, 8, 6} {
		for i := range n {
			spike := head.Yaw((float64(i) + .5*float64(ring)) * Tau / float64(n)).Pitch(float64(ring) * .78)
			m.Cone(spike.P(0, 0, .12), spike.P(0, 0, .24), .038, .004, silver)
		}
	}
	wire(m, .011, .011, copper, helix(f.At(0, 0, -.25), .032, .45, 5))
	grip(m, f.At(0, 0, -.27), .25, morocco, copper)
}

func moonAxe(m *Model) {
	f := World.Roll(.1)
	m.Cone(f.P(0, 0, -.7), f.P(0, 0, .45), .028, .03, blueCloth.Shiny(.4, 20))
	for _, side := range Sides {
		bit := f.At(0, 0, .3)
		bit.X = bit.X.Scale(side)
		axeHead(m, bit, -.3, Outline{0, .05, -.17, .04, -.2, .18, -.13, .32, -.13, .32, -.33, .2, -.39, 0, -.33, -.2, -.13, -.32, -.13, -.32, -.2, -.18, -.17, -.04, 0, -.05})
	}
	m.Cone(f.P(0, 0, .45), f.P(0, 0, .64), .036, .004, brass)
	cabochon(m, f.P(0, .05, .3), .042, sapphire)
	for _, z := range []float64{.18, -.1, -.38, -.68} {
		m.Ring(f.At(0, 0, z), .028, .017, brass)
	}
}
