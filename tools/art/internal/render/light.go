package render

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// The warm key light and the ambient light from above, for pictures that are lit without a model.
var (
	KeyLight = V(1, .9, .76).Scale(1.75)
	SkyLight = V(.26, .31, .42)
)

var (
	keyDirection = V(-.58, .42, .7).Unit()
	rimDirection = V(.8, -.55, .25).Unit()
	rimLight     = V(.5, .72, 1).Scale(1.1)
	floorLight   = V(.15, .11, .09)
)

// Tone rolls off the highlights of linear light and encodes it for display.
func Tone(c Vec) Vec {
	curve := func(x float64) float64 { return math.Sqrt(1 - math.Exp(-1.15*max(x, 0))) }
	return V(curve(c.X), curve(c.Y), curve(c.Z))
}

// shade is the display colour of the point q of s, whose normal is n.
func (t *tracer) shade(s *solid, q, n Vec, open, sun float64) Vec {
	m, local := s.Material, s.Frame.Local(q)
	grain := local.Mul(m.Grain).Add(All(s.Radius * 90))
	c := m.A.Mix(m.B, Clamp(.5+Fractal(grain.Scale(.6), 2)))
	if m.Paint != nil {
		c = m.Paint(local, q, n, c)
	}
	edge := 1 - Clamp(-n.Dot(t.ahead))
	rim := Clamp(n.Dot(rimDirection)) * Step(.4, .85, edge) * t.Rim * open
	n = n.Go(s.Frame.Dir(V(Noise(grain), Noise(grain.Add(All(17))), Noise(grain.Add(All(41))))), m.Bump).Unit()

	out := c.Mul(t.light(m, n, open, sun)).Go(rimLight.Mul(c.Mix(All(1), .1)), rim)
	if sun > 0 {
		highlight := math.Pow(Clamp(n.Dot(keyDirection.Sub(t.ahead).Unit())), m.Gloss) * m.Spec * sun
		out = out.Go(KeyLight.Mul(All(1).Mix(c, m.Metal)), highlight)
	}
	if t.Grounded {
		out = out.Scale(.68 + .32*Step(0, .8, q.Z)) // darker feet lead the eye to the head
	}
	if t.Fade > 0 {
		fade := Step(t.Fade, t.Fade*.3, q.Z-.8*min(q.Y*Cos(t.Yaw)+.3, 0)) // tops and backs go dark
		out = out.Scale(fade * fade)
	}
	return Tone(out.Go(m.Emit, 1-.6*edge))
}

// light is what falls on a surface of m facing n.
func (t *tracer) light(m *Material, n Vec, open, sun float64) Vec {
	facing := n.Dot(keyDirection)
	light := floorLight.Mix(SkyLight, n.Z*.5+.5).Scale(open).Go(KeyLight, Clamp(facing)*sun*(.45+.55*open))
	if m.Organic {
		light = light.Go(V(.24, .1, .07), Clamp(1-Abs(facing)*1.5)*open)
	}
	if m.Metal > 0 {
		r := t.ahead.Go(n, -2*n.Dot(t.ahead))
		floor, horizon, sky := V(.4, .28, .17), All(.02), V(.7, .82, 1.05)
		seen := floor.Mix(horizon, Step(-.95, -.45, r.Z)).Mix(sky, Step(.05, .45, r.Z-.5*r.X))
		light = light.Mix(seen.Scale(open).Go(KeyLight, Step(.25, .9, r.Dot(keyDirection))*(.1+.55*sun)).Go(light, .15), m.Metal)
	}
	return light
}
