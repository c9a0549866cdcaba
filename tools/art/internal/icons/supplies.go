package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

func supplies() []item {
	const life, mana, cure = 0xe01820, 0x2860f0, 0x38c030
	return []item{
		vial(life), flask(life), flagon(life), vial(mana), flask(mana), flagon(mana),
		yarnBall(redThread), rakija, antidote(cure),
	}
}

// deepDraughts end the sheet. Each is a grander vessel than the one that it outdoes.
func deepDraughts() []item {
	return []item{jug(0xe01820), jug(0x38040c), decanter(0xff5878), jug(0x2860f0), decanter(0x58c8f8)}
}

// bottle adds glass of this profile, filled to level, and corks it where the profile ends.
func bottle(m *Model, f Frame, hex int, level float64, profile Outline) {
	liquid, empty := Linear(hex), Linear(0x788c98).Scale(.55)
	bottom, neck, top := profile[1], profile[len(profile)-2], profile[len(profile)-1]
	filled := glass(0xffffff, 0).Painted(func(_, p, n, _ Vec) Vec {
		// The light gathers low on the side away from the lamp.
		height := p.Z + p.Y*.1 - level
		gathered := Step(.85, 0, Hypot(n.X-.3, (p.Z-bottom)/(level-bottom)*1.6-.4))
		lit := liquid.Scale(.6+8*gathered).Go(liquid.Add(All(.25)), 1.5*Step(.025, 0, Abs(height)))
		return lit.Mix(empty, Step(0, .01, height)).Go(All(2.2), Step(.24, .04, Hypot((n.X+.5)*1.3, (n.Z-.36)*.7)))
	})
	filled.Emit = liquid.Scale(.04).Add(All(.012))
	m.Lathe(f, filled, profile)
	m.Ring(f.At(0, 0, top), neck, .02, glass(0x98acb8, .15))
	m.Lathe(f.At(0, 0, top), paleWood, Outline{neck * .8, 0, neck, .09})
}

// bulb is the profile of a ball about the origin that narrows to a neck.
func bulb(radius, neck, top float64) Outline {
	var profile Outline
	for a := .35; a < 2.65; a += .11 {
		profile = append(profile, radius*Sin(a), -radius*Cos(a))
	}
	return append(profile, neck*1.15, radius*1.04, neck, radius*1.2, neck, top)
}

func vial(hex int) item {
	return func(m *Model) {
		f := World.Roll(.4)
		bottle(m, f, hex, .12, append(turned(.02, -.3, .1, -.3, .105, -.2, .1, -.15), .1, .15, .065, .21, .065, .28))
		m.Ring(f.At(0, 0, .22), .066, .014, Linen)
	}
}

func flask(hex int) item {
	return func(m *Model) {
		bottle(m, World, hex, .13, bulb(.21, .055, .36))
		m.Ring(World.At(0, 0, .27), .058, .016, Linen)
	}
}

func flagon(hex int) item {
	return func(m *Model) {
		bottle(m, World, hex, .22, bulb(.3, .075, .42))
		m.Lathe(World, brass, Outline{.2, -.33, .19, -.3, .14, -.26})
		m.Lathe(World, brass, Outline{.17, .255, .1, .31, .088, .39})
		m.Ring(World.At(0, 0, .04), .295, .016, brass)
		m.Plate(World.At(0, .305, .04), .025, .04, brass.Lit(0xffd070, .2), Outline{0, .08, .06, 0, 0, -.08, -.06, 0})
		for _, side := range Sides {
			m.Tube(.018, .022, brass, V(side*.09, 0, .36), V(side*.3, 0, .47), V(side*.43, 0, .25), V(side*.29, 0, .08))
		}
	}
}

// jug is square in the shoulder, hooped with brass and sealed with wax.
func jug(hex int) item {
	return func(m *Model) {
		bottle(m, World, hex, .2, append(turned(.24, -.42, .33, -.4, .34, -.1, .33, .2, .1, .28), .09, .38))
		for _, z := range []float64{-.34, .14} {
			m.Ring(World.At(0, 0, z), .34, .028, brass)
		}
		m.Ring(World.At(0, .345, -.1).Pitch(math.Pi/2), .1, .02, brass)
		m.Ball(V(0, .31, -.1), .09, RedWool.Lit(0xff3020, .5))
		m.Ball(V(0, 0, .43), .105, RedWool)
	}
}

// decanter stands on a gilt foot, between two wings.
func decanter(hex int) item {
	return func(m *Model) {
		gilt := brass.Lit(0xffd070, .35)
		bottle(m, World, hex, .14, append(turned(.06, -.34, .2, -.2, .3, .05, .24, .19, .07, .26), .06, .33))
		m.Lathe(World, gilt, Outline{.2, -.46, .18, -.42, .05, -.38, .08, -.31})
		m.Ball(V(0, 0, .42), .075, gilt)
		for _, side := range Sides {
			m.Plate(World, .015, .03, gilt, Outline{side * .2, -.2, side * .42, 0, side * .48, .36, side * .35, .2, side * .28, .08})
		}
	}
}

func antidote(hex int) item {
	return func(m *Model) {
		bottle(m, World, hex, .04, append(turned(.18, -.25, .27, -.25, .22, -.14, .06, .16), .058, .28))
		m.Ring(World.At(0, 0, .19), .06, .016, Linen)
		for i, roll := range []float64{1.1, 1.9} {
			leaf := rounded(mirrored(Outline{0, 0, .065, .09, 0, .24}))
			m.Plate(World.At(.05, .06+.02*float64(i), .19).Roll(roll), .012, .04, Matte(0x88c050, 0x508830), leaf)
		}
	}
}

// yarnBall is wound in three hanks, each across the last.
func yarnBall(yarn *Material) item {
	return func(m *Model) {
		m.Ball(Vec{}, .29, yarn)
		for layer, axis := range []Vec{V(0, .2, 1), V(1, .1, .55), V(-.75, -.25, .8)} {
			radius, strands := .29+.022*float64(layer), []float64{6, 3, 2}[layer]
			for i := -strands; i <= strands; i++ {
				z := i * .043
				m.Ring(Aim(Vec{}, axis, World.Y).At(0, 0, z), math.Sqrt(radius*radius-z*z), .021, yarn)
			}
		}
		cord(m, .02, yarn, V(.2, .15, -.2), V(.42, .2, -.2), V(.42, .25, -.36), V(.15, .3, -.28), V(-.05, .3, -.37), V(-.25, .3, -.3))
	}
}

func rakija(m *Model) {
	bottle(m, World, 0xe0a838, .33, bulb(.25, .058, .45))
	withy := Matte(0xdcb468, 0xac8040)
	m.Lathe(World, withy.Painted(func(l, _, _, c Vec) Vec {
		return wicker(c, math.Atan2(l.X, l.Y)/Tau*20, l.Z*24).Go(c, .1)
	}), turned(.17, -.28, .34, -.16, .3, .08, .21, .16))
	m.Ring(World.At(0, 0, .16), .205, .02, withy)
	m.Ring(World.At(0, 0, -.27), .175, .022, withy)
	m.Tube(.02, .02, withy, V(.06, 0, .37), V(.3, 0, .42), V(.42, 0, .2), V(.26, 0, .02))
	m.Ring(World.At(0, 0, .36), .06, .018, redThread)
}

// sack is tied at the neck and daubed with a question mark.
func sack(m *Model) {
	query := Outline{-.085, .06, -.05, .12, .03, .135, .085, .085, .07, .02, 0, -.03, 0, -.075}
	burlap := Matte(0xb89868, 0x907048).Grained(All(60), .25).Painted(func(_, p, _, c Vec) Vec {
		d := min(Hypot(p.X, p.Z+.16)-.008, strokeDistance(query, p.X, p.Z))
		return c.Mix(Linear(0x300c08), Step(.032, .024, d))
	})
	m.Lathe(World, burlap, turned(.2, -.31, .44, -.27, .3, .15, .08, .24)).Rough(.014, V(12, 12, 4), 1)
	m.Lathe(World.At(0, 0, .4), burlap, Outline{.07, -.18, .1, -.1, .17, -.02}).Folds(8, .02, .02)
	m.Ring(World.At(0, 0, .24), .085, .024, redThread)
	tassel(m, V(.13, .1, .22), .14, redThread)
}
