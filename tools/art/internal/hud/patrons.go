package hud

import (
	. "ponor/tools/art/internal/sculpt"
)

func patrons() clips {
	return clips{
		"patron_perun": squared(56, medallion(0x244c9c, perunsAxe)),
		"patron_mokos": squared(56, medallion(0x8c181c, mokossSpindle)),
		"patron_veles": squared(56, medallion(0x145434, hornedSerpent)),
	}
}

var castBronze = gilt.Lit(0xd89848, .1)

// medallion sets a device on a field of enamel, within a beaded rim of bronze.
func medallion(hex int, device func(*Model)) func(*Model) {
	return func(m *Model) {
		disc(m, V(0, -.015, 0), .26, Matte(hex, hex).Painted(func(l, _, _, c Vec) Vec {
			return c.Scale(1.5 - 4.5*Hypot(l.X, l.Y))
		}))
		m.Ring(facing, .251, .017, Bronze.Lit(0xa87c48, .15))
		m.Ring(facing, .226, .005, castBronze)
		for i := 0.; i < 12; i++ {
			m.Ball(World.Roll(i*Tau/12).P(0, .012, .251), .012, castBronze)
		}
		device(m)
	}
}

// perunsAxe bears the thunder mark on its blade.
func perunsAxe(m *Model) {
	f := World.At(.045, 0, -.01).Roll(.3)
	m.Cone(f.P(0, 0, -.175), f.P(0, 0, .16), .015, .017, castBronze)
	blade := Outline{.045, .125, -.04, .12, -.1, .135, -.155, .17, -.188, .11, -.2, .04, -.19, -.03, -.155, -.095, -.11, -.02, -.06, .035, .045, .055}
	m.Plate(f.At(0, .014, 0), .012, .022, castBronze, blade)
	mark := f.P(-.125, .03, .058)
	disc(m, mark, .054, redField)
	rosette(m, mark.Add(V(0, .003, 0)), .05, gilt.Lit(0xffe090, .5))
	for i := 0.; i < 3; i++ {
		m.Ring(f.At(0, 0, -.15+.028*i), .014, .007, enamel)
	}
	bolt := Outline{.03, .085, -.028, -.005, -.002, -.005, -.026, -.085, .036, .02, .008, .02}
	m.Plate(World.At(.135, 0, -.05).Roll(.1), .008, .008, silver.Lit(0xffffff, .5), bolt)
}

// mokossSpindle stands between two ears of wheat.
func mokossSpindle(m *Model) {
	wool := Linen.Lit(0xf0e8d8, .2)
	m.Cone(Vec{}, V(0, 0, .2), .016, .006, castBronze)
	m.Cone(Vec{}, V(0, 0, -.2), .016, .006, castBronze)
	m.Egg(World.At(0, 0, -.115), .062, .03, .017, castBronze)
	for i := -4.; i <= 4; i++ {
		m.Egg(World.At(0, 0, .015+i*.021).Roll(-.3), .056-.002*i*i, .036-.001*i*i, .015, wool)
	}
	m.Tube(.005, .005, wool, V(.02, .02, .1), V(-.07, .02, .14), V(.06, .02, .17), V(0, .01, .185))
	for _, side := range Sides {
		stalk := []Vec{V(side*.05, 0, -.175), V(side*.18, 0, -.08), V(side*.135, 0, .1)}
		m.Tube(.006, .005, castBronze, stalk...)
		for i := 0.; i < 4; i++ {
			at := World.To(Bezier(stalk, .48+.14*i)).Roll(side * (.25 - .14*i))
			for _, lean := range Sides {
				m.Egg(at.Roll(lean*.6).At(0, 0, .024), .011, .01, .023, castBronze)
			}
		}
		m.Egg(World.To(stalk[2]).Roll(-side*.25).At(0, 0, .012), .011, .01, .025, castBronze)
	}
}

// hornedSerpent rears from its coils and looks at the viewer.
func hornedSerpent(m *Model) {
	const rings = 70
	coils := []Vec{
		V(0, 0, .07), V(.28, 0, .06), V(.36, 0, -.14), V(-.2, 0, .06), V(-.46, 0, -.02), V(-.08, 0, -.28), V(.08, 0, -.17), V(.14, 0, -.11),
	}
	for i := range rings {
		t, skin := float64(i)/rings, castBronze
		if i%5 == 4 {
			skin = Bronze
		}
		m.Cone(Bezier(coils, t), Bezier(coils, t+1./rings), .031*(1.15-t*t*t), .031*(1.15-t*t*t), skin)
	}
	head := World.At(-.01, .04, .085)
	m.Egg(head, .052, .03, .038, castBronze)
	m.Cone(head.O, head.P(0, .01, -.058), .036, .019, castBronze).Blend(.012)
	for _, side := range Sides {
		m.Tube(.015, .004, Bone.Lit(0xf0e4c4, .2), head.P(side*.03, 0, .022), head.P(side*.13, 0, .03), head.P(side*.085, 0, .105))
		m.Egg(head.At(side*.026, .03, -.008).Roll(-side*.6), .016, .01, .009, enamel.Lit(0xff2010, 1))
		m.Tube(.005, .003, enamel, head.P(0, .02, -.07), head.P(0, .02, -.1), head.P(side*.014, .02, -.118))
	}
}
