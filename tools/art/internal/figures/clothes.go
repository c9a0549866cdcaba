package figures

import (
	"math"

	. "ponor/tools/art/internal/sculpt"
)

// cloak is a pleated part of a cone that hangs from a hero's shoulders.
type cloak struct {
	cloth  *Material
	hem    int     // 0xRRGGBB of the stripe near its foot
	length float64 // metres
	flare  float64 // metres by which its radius grows from top to foot
	wrap   float64 // metres by which its edges come forward round the body
}

// hang adds the cloak. Wind lifts it, curls it and sends ripples down it.
func (c cloak) hang(m *Model, k skeleton) {
	c.length = Mix(c.length, min(c.length, .92), Step(-.2, -.45, k.wind)) // a long one is gathered up in a roll
	half, wind := c.length/2, max(k.wind, 0)
	cloth := c.cloth.Painted(func(l, _, _, colour Vec) Vec {
		return colour.Mix(Linear(c.hem), Step(.12, .1, l.Z+half)*Step(.04, .06, l.Z+half))
	})
	f := k.chest.At(0, -.04, .18).Yaw(-k.twist * .35).Pitch(.08 + k.wind*.55 - k.lean*.55*Step(-.3, 0, k.wind)).Roll(-k.swish * .5)
	m.Add(f.At(0, -.1, -half), half+c.flare+.07, cloth, func(p Vec) float64 {
		t := Clamp((half - p.Z) / c.length)
		ripple := Sin(t*7 - k.phase*Tau + p.X*4)
		p.Y += t*t*k.wind*.22 + t*(.012+.1*wind)*ripple - .1
		p.X -= t * t * k.swish * .3
		around := math.Atan2(p.X, -p.Y)
		r := .17 + c.flare*math.Sqrt(t) + .034*t*Sin(around*10+t*2+.5*ripple)
		return .62 * max(Abs(Hypot(p.X, p.Y*(1.2+.6*wind*t))-r)-.02, Abs(p.Z)-half+.05*wind*t*(1+ripple), p.Y+.04-c.wrap+.08*t*(1-wind))
	})
}

// sashEnd hangs from a knot at the right hip, and streams in the wind.
func sashEnd(m *Model, k skeleton) {
	hip, wind := k.pelvis, max(k.wind, 0)
	m.Tube(.042, .022, RedWool, hip.P(-.15, .12, .08), hip.P(-.28, .16-.15*wind, -.08), hip.P(-.28+.04*Sin(k.phase*Tau), .14-.55*wind, -.38+.3*wind))
}

// skirt hangs from the waist and stretches from thigh to thigh. Its radius grows from waist to foot,
// where its pleats are pleat deep. Its cloth is painted in a frame whose origin is at the hem.
func skirt(m *Model, k skeleton, length, waist, foot, pleat float64, cloth *Material) {
	const aboveHip = .08
	top, knees := k.pelvis.P(0, 0, aboveHip), k.legs[right].joint.Mix(k.legs[left].joint, .5)
	f := Aim(top, top.Sub(knees), k.pelvis.Y)
	a, b := f.Local(k.legs[right].joint), f.Local(k.legs[left].joint)
	spread := V(b.X-a.X, b.Y-a.Y, 0).Scale(-1 / (a.Z + b.Z)) // from the middle to a thigh, for each metre down
	across := spread.Unit()
	// It rides up and draws in as the knees are raised.
	length, foot = min(length, .01-f.Local(knees).Z), foot*Mix(.7, 1, Step(.2, .85, min(f.Z.Z, f.Z.Dot(k.pelvis.Z))))
	hollow := cloth.Painted(func(l, position, normal, c Vec) Vec {
		if cloth.Paint != nil {
			c = cloth.Paint(l, position, normal, c)
		}
		return c.Scale(Mix(.1, 1, Step(.004, .012, l.Z)))
	})
	m.Add(f.At(0, 0, -length), max(length+waist, foot+pleat+length*spread.Len()), hollow, func(p Vec) float64 {
		t := Clamp(1 - p.Z/length)
		reach, flat := t*length*spread.Len(), V(p.X, p.Y, 0)
		flat = flat.Go(across, -min(max(flat.Dot(across), -reach), reach))
		radius := Mix(waist, foot, math.Sqrt(t)) + pleat*t*Sin(math.Atan2(p.X, p.Y)*12)
		return .75 * max(flat.Len()-radius, p.Z-length, -p.Z)
	})
}
