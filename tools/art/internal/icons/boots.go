package icons

import (
	. "ponor/tools/art/internal/sculpt"
)

func boots() []item {
	return []item{
		boot{foot: wovenHide, leg: sock, height: .27, curl: .1, dress: lacing(tan, .1, 2)}.pair,
		boot{foot: Leather, leg: Leather, height: .4, curl: .03, dress: furTop}.pair,
		boot{foot: Leather, leg: ringMail, height: .42, dress: mailStraps}.pair,
		greaves().pair,
	}
}

func greaves() boot { return boot{foot: blackIron, leg: Hide, height: .44, dress: shinPlates} }

var (
	wovenHide = Matte(0xc08c50, 0x98642c).Painted(func(l, p, _, c Vec) Vec {
		if p.Z < .03-p.Y*.05 {
			return c.Scale(.8)
		}
		return wicker(c, l.X*30, l.Z*32).Go(c, .3)
	})
	sock = Linen.Painted(func(l, p, _, c Vec) Vec { return c.Mix(RedWool.A, diamonds(p.X/.024, (l.Z-.085)/.024)) })
)

// boot stands on its frame's origin with its toe along Y.
type boot struct {
	foot, leg *Material
	height    float64
	curl      float64 // how high the toe turns up
	dress     func(m *Model, f Frame)
}

func (b boot) pair(m *Model) {
	for _, f := range []Frame{World.At(-.08, -.1, .01).Yaw(-1.05), World.At(.14, .1, -.01).Yaw(-.85)} {
		m.Cone(f.P(0, -.005, .05), f.P(0, .17, .04), .068, .05, b.foot)
		m.Cone(f.P(0, 0, .11), f.P(0, .12, .05), .056, .045, b.foot).Blend(.03)
		m.Tube(.04, .012, b.foot, f.P(0, .19, .035), f.P(0, .27, .025), f.P(0, .265, .035+b.curl))
		half := (b.height - .09) / 2
		m.Lathe(f.At(0, -.005, .09+half), b.leg, Outline{.06, -half, .064, -half * .4, .08, half * .5, .082, half}).
			Rough(.004, V(9, 9, 40), 1).Cut(V(0, 0, half+.02), .07).Blend(.015)
		m.Egg(f.At(0, -.005, b.height-.025), .06, .06, .02, Pitch)
		m.Egg(f.At(0, .075, -.005), .072, .17, .022, Hide)
		b.dress(m, f)
	}
}

// lacing crosses a thong n times up the leg from a height.
func lacing(thong *Material, from float64, n int) func(*Model, Frame) {
	return func(m *Model, f Frame) {
		for i := range n {
			z := from + .06*float64(i)
			m.Ring(f.At(0, -.005, z).Pitch(.3*Sides[i%2]), .062+(z-.1)*.08, .011, thong)
		}
	}
}

func furTop(m *Model, f Frame) {
	lacing(RedWool, .15, 3)(m, f)
	fleece(m, f.At(0, -.005, .39), .075, .036, wool)
}

func mailStraps(m *Model, f Frame) {
	for _, strap := range []struct{ z, radius float64 }{{.12, .06}, {.41, .078}} {
		m.Ring(f.At(0, -.005, strap.z), strap.radius, .019, Leather)
		m.Ball(f.P(strap.radius, .035, strap.z), .02, brass)
	}
	m.Egg(f.At(0, .2, .04), .052, .07, .046, plate)
}

func shinPlates(m *Model, f Frame) {
	m.Cone(f.P(0, .012, .14), f.P(.005, .012, .35), .06, .082, plate)
	m.Egg(f.At(.01, .05, .44), .078, .07, .068, plate)
	m.Egg(f.At(.08, .02, .44), .016, .045, .045, brass)
	for i := 0.; i < 4; i++ {
		m.Egg(f.At(0, .06+.05*i, .075-.013*i).Pitch(-.3), .068-.006*i, .045, .06-.007*i, plate)
	}
	m.Ring(f.At(0, .008, .14), .06, .011, brass)
	m.Ring(f.At(0, .005, .36), .08, .011, brass)
}
