package icons

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// gusle is the one-stringed fiddle, with a horse's head and its bow.
func gusle(m *Model) {
	f := World.Roll(.42)
	pear := mirrored(Outline{.04, .12, .12, .02, .23, -.14, .22, -.36, .08, -.46})
	m.Plate(f, .06, .05, darkWood, rounded(pear))
	m.Egg(f.At(0, .052, -.22), .178, .022, .2, Matte(0xf0dcb0, 0xccac78).Painted(func(l, _, _, c Vec) Vec {
		return c.Scale(1 - .85*Rosette(l.X, l.Z-.07, .075))
	}))
	studs(m, towards(f.At(0, .055, -.22)), 12, .185, .013, brass)
	m.Cone(f.P(0, 0, .05), f.P(0, 0, .5), .043, .034, Wood)
	m.Tube(.04, .052, Wood, f.P(0, 0, .48), f.P(.04, 0, .6), f.P(-.02, 0, .66))
	m.Cone(f.P(-.03, 0, .66), f.P(-.16, 0, .58), .052, .03, Wood)
	m.Cone(f.P(0, .02, .69), f.P(.01, .02, .77), .022, .005, Wood)
	m.Ball(f.P(-.055, .045, .66), .012, Pitch)
	m.Cone(f.P(-.06, .02, .42), f.P(.12, .02, .42), .012, .024, Bone)
	m.Cone(f.P(0, .1, -.42), f.P(0, .06, .42), .007, .007, Linen)
	m.Box(f.At(0, .08, -.3), .05, .02, .012, .005, Hide)
	m.Tube(.016, .014, paleWood, V(-.42, .14, .1), V(.08, .14, .16), V(.36, .14, -.32))
	m.Cone(V(-.4, .14, .09), V(.33, .14, -.28), .006, .006, Linen)
}

// cestus is a raised fist in studded straps.
func cestus(m *Model) {
	f := World.Roll(.35).Yaw(-.2)
	m.Lathe(f, Leather, Outline{.19, -.48, .145, -.15, .16, 0}).Flat(.75)
	m.Box(f.At(0, 0, .07), .2, .1, .17, .09, tan).Blend(.04)
	for i := -1.5; i < 2; i++ {
		top := .25 - .012*(i+.5)*(i+.5)
		m.Cone(f.P(i*.1, .02, top), f.P(i*.1, .16, top-.02), .058, .056, tan)
		m.Cone(f.P(i*.1, .16, top-.02), f.P(i*.095, .16, top-.15), .054, .046, tan)
		m.Cone(f.P(i*.1, .07, top+.04), f.P(i*.115, .07, top+.17), .044, .006, plate)
	}
	m.Box(f.At(0, .06, .275), .215, .06, .025, .02, blackIron)
	m.Tube(.07, .046, tan, f.P(-.13, .06, -.05), f.P(-.27, .18, .02), f.P(-.15, .22, .04), f.P(-.02, .22, .03))
	for i, z := range []float64{-.15, -.24, -.33} {
		m.Ring(f.At(0, 0, z).Roll(.18*Sides[i%2]), .145+.013*float64(i), .024, RedWool).Flat(.78)
	}
	m.Ring(f.At(0, 0, -.46), .18, .026, blackIron).Flat(.78)
}

func book(cover, metal *Material) item {
	return func(m *Model) {
		f := World.Roll(.12).Yaw(-.45)
		m.Box(f, .27, .075, .36, .005, Linen.Painted(func(l, _, _, c Vec) Vec { return c.Scale(1.1 + .4*Sin(l.Y*210)) }))
		m.Box(f.At(-.28, 0, 0), .04, .11, .39, .035, cover)
		for _, side := range Sides {
			m.Box(f.At(0, side*.09, 0), .3, .02, .39, .012, cover.Shiny(.2, 14).Painted(func(l, _, _, c Vec) Vec {
				tooled := Step(.012, .005, Abs(max(Abs(l.X)-.23, Abs(l.Z)-.32)))
				return c.Mix(metal.A.Scale(1.3), max(.7*tooled, Rosette(l.X, l.Z, .17)))
			}))
			m.Box(f.At(.27, 0, side*.15), .055, .12, .032, .012, metal.Lit(0xc88a34, .15))
			for _, across := range Sides {
				corner := Outline{0, 0, -across * .14, 0, 0, -side * .14}
				m.Plate(f.At(across*.305, .11, side*.395), .018, .02, metal.Lit(0xc88a34, .2), corner)
			}
		}
		m.Ring(towards(f.At(0, .11, 0)), .18, .014, metal.Lit(0xc88a34, .15))
		m.Ball(f.P(0, .11, 0), .035, glass(0x30a0ff, .6))
		m.Box(f.At(.05, .03, -.44), .028, .005, .07, .004, redThread)
	}
}

// bottledSpirit is a caged jar with a light of this colour curling inside.
func bottledSpirit(hex int) item {
	return func(m *Model) {
		light := Linear(hex)
		jar := glass(0xffffff, 0).Painted(func(l, _, n, _ Vec) Vec {
			x, z := l.X, l.Z-l.Y*.3+.06
			r := Hypot(x, z)
			curl := math.Pow(.5+.5*Sin(math.Atan2(z, x)*2+r*34), 3) * Step(.26, .08, r)
			power := .1 + 5*curl + 14*Step(.13, 0, r) + .8*Step(.6, 0, n.Y)
			return light.Scale(power).Go(All(1), 14*Step(.07, .02, r)).Scale(1 / (.35 + Clamp(n.Dot(V(-.5, .4, .7)))*1.6))
		})
		jar.Metal, jar.Spec, jar.Emit = 0, .9, light.Scale(.03)
		m.Egg(World, .27, .27, .3, jar)
		m.Lathe(World, brass, Outline{.21, -.34, .19, -.29, .15, -.25})
		m.Lathe(World, brass, Outline{.17, .23, .13, .28, .11, .34, .135, .36, .04, .41})
		m.Ring(towards(World.At(0, 0, .46)), .065, .017, brass)
		for _, yaw := range []float64{-1.65, -.85, .85, 1.65} {
			f := World.Yaw(yaw)
			m.Tube(.013, .013, brass, f.P(0, .17, -.28), f.P(0, .33, -.14), f.P(0, .33, .14), f.P(0, .15, .26))
		}
		m.Ring(World.At(0, 0, .31), .115, .02, redThread)
	}
}
