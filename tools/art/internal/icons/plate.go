package icons

import (
	. "ponor/tools/art/internal/sculpt"
)

// harness is a cuirass with a lapped skirt, worn over an arming coat.
type harness struct {
	metal, trim, coat *Material
	laps              int  // of the skirt
	arms              bool // the sleeves are plated to the wrist
}

func (h harness) add(m *Model) {
	under := garment{cloth: h.coat, hem: -.48, pleats: .008, sleeves: h.coat, reach: .5, trim: h.trim}
	if h.arms {
		under.sleeves, under.reach = h.metal, 1
	}
	under.add(m)
	m.Lathe(World, h.metal, turned(.205, -.08, .29, .1, .27, .3, .15, .37)).Flat(.7).Cut(V(0, .06, .44), .13)
	for i := range h.laps {
		down := float64(i)
		lap := World.At(0, 0, -.08-.07*down)
		m.Lathe(lap, h.metal, Outline{.24 + .016*down, -.08, .208 + .016*down, 0}).Flat(.7)
		m.Ring(lap.At(0, 0, -.08), .236+.016*down, .009, h.trim).Flat(.7)
	}
	m.Ring(World.At(0, 0, -.08), .21, .024, h.coat).Flat(.72)
	for _, side := range Sides {
		pauldron(m, side, 3, h.metal)
		if h.arms {
			m.Egg(World.At(side*.295, .04, 0), .075, .075, .05, h.trim)
		}
	}
}

// brigandine is plates riveted inside a cloth cover.
func brigandine(m *Model) {
	harness{metal: morocco, trim: Hide, coat: blackMail, laps: 3}.add(m)
	for z := 0.; z < .3; z += .07 {
		for i := -2.; i <= 2; i++ {
			m.Ball(World.Yaw(i*.38).P(0, .262-1.5*(z-.16)*(z-.16), z).Mul(V(1, .7, 1)), .016, silver)
		}
	}
	for _, side := range Sides {
		pauldron(m, side*1.05, 2, plate)
	}
}

func blackCuirass(m *Model) {
	harness{metal: soot, trim: copper, coat: Leather, laps: 4, arms: true}.add(m)
	m.Plate(World.At(0, .19, .16), .016, .02, copper.Lit(0xb85c34, .4), mirrored(Outline{.001, -.02, .13, .1, .13, .03, .001, -.11}))
}

func flutedHarness(m *Model) {
	harness{metal: fluted(silver), trim: blued, coat: blueCloth, laps: 5, arms: true}.add(m)
	for _, side := range Sides {
		m.Egg(World.At(side*.17, 0, .42).Roll(side*.25), .018, .1, .08, silver)
	}
	cabochon(m, V(0, .18, .2), .04, sapphire)
}

func despotsHarness(m *Model) {
	m.Box(World.At(0, -.14, -.1), .34, .02, .46, .02, purpleCloth)
	harness{metal: gilt, trim: silver, coat: purpleCloth, laps: 4, arms: true}.add(m)
	for _, side := range Sides {
		wing(m, World.At(side*.02, .2, .13).Roll(side*.85), side, .2, silver.Lit(0xb4bcc8, .4))
		for i := 0.; i < 3; i++ {
			m.Cone(V(side*(.2+.05*i), 0, .38-.03*i), V(side*(.22+.08*i), 0, .5-.04*i), .03, .004, silver)
		}
	}
	cabochon(m, V(0, .23, .14), .042, ruby)
}
